import { expect } from '@playwright/test';
import * as Y from 'yjs';
import { signUp } from '../drivers/club-client.ts';
import { clocksText } from '../../src/maps/document/clocks.ts';
import { writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { setTitle } from '../../src/maps/document/meta.ts';
import { copyOf, mapWithPast } from '../support/maps.ts';
import { button, press, STILL, test, textbox, upload } from './fixtures.ts';
import { cards, mapView, savedMap } from './maps.ts';

test.use(STILL);

const expectStatus = (page, words) =>
  expect(button(page, 'Share and sync')).toHaveAccessibleName(`${words}. Share and sync`);
const textOf = ({ doc }) => Buffer.from(Y.encodeStateAsUpdate(doc)).toString();

test('a viewer’s copy from release 0.1.0 loses its history but not its own edits, follows the map, and can be made their own', async ({
  page,
  baseURL,
}) => {
  const [{ map }, ann] = [mapWithPast(), await signUp(baseURL, 'Cartographer')];
  const { id } = (await ann.call('POST', 'maps', writeHexmap(map))).body;
  const { key } = (await ann.call('POST', `maps/${id}/links`, { role: 'viewer' })).body;
  const label = (text) => ann.call('POST', `maps/${id}/edits`, { hexes: { '0101': { note: text } } });

  // That release kept the whole map, with this beside it. The title was changed while an earlier link allowed it.
  const link = {
    id,
    role: 'viewer',
    key,
    syncing: true,
    made: {},
    clocks: clocksText(map.clocks),
    images: [],
  };
  const old = copyOf(map);
  old.apply(setTitle('Unsent'));
  await page.goto('maps');
  await upload(page, 'old.hexmap', writeHexmap(old));
  await expect(mapView(page)).toBeFocused();
  const address = page.url();
  await page.goto('maps');
  await page.evaluate(
    (entry) => localStorage.setItem(...entry),
    [`pastimery.map-link.1./ ${address.split('=')[1]}`, JSON.stringify(link)],
  );
  await page.goto(address);
  await expect(textbox(page, 'Map title')).toHaveValue('Isle');
  await expectStatus(page, 'Live, to view only');
  await expect(button(page, 'clash')).toBeHidden();

  const note = async () => (await savedMap(page)).sheet().hex({ x: 0, y: 0 }).note;
  for (const text of ['SECRET for a moment', 'live']) {
    await label(text);
    await expect.poll(note).toBe(text);
  }
  expect(textOf(await savedMap(page))).not.toContain('SECRET');

  await button(page, 'Share and sync').click();
  await page.getByRole('switch', { name: 'Sync as I work' }).uncheck();
  await label('fetched');
  await press(page, 'Sync');
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Share and sync').click();
  await press(page, 'Make it my own');
  await page
    .getByRole('dialog', { name: 'Part from' })
    .getByRole('button', { name: 'Make it my own' })
    .click();
  await expectStatus(page, 'Saved on this device');
  await textbox(page, 'Map title').fill('Mine');
  const own = await savedMap(page);
  expect([own.sheet().hex({ x: 0, y: 0 }).note, textOf(own).includes('SECRET')]).toEqual(['fetched', false]);
  await press(page, 'Menu');
  await page.getByRole('link', { name: 'All maps' }).click();
  await expect(cards(page).locator('strong')).toHaveText(['Mine', 'Unsent copy', 'Europe']);
});
