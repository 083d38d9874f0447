import { expect } from '@playwright/test';
import { button, link, press, STILL, test, textbox } from './fixtures.ts';
import { hexesWith, mapView, savedMap } from './maps.ts';
import { expectSound } from './screens.ts';

test.use({ ...STILL, serviceWorkers: 'allow' });

const number = (page, name) => page.getByRole('spinbutton', { name });
const notes = (page) => page.getByRole('dialog').getByRole('status');
const SLOW = { timeout: 45_000 };
const whenDrawn = (page) => page.locator('.map-result[aria-busy="false"]').waitFor(SLOW);

test('a place is found by name, made and grown; its pieces are fetched only then, and serve offline @long', async ({
  page,
  context,
  complaints,
}) => {
  const pieces = [];
  context.on('request', (request) => request.url().includes('/atlas/') && pieces.push(request.url()));
  await page.goto('');
  await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, SLOW);
  expect(pieces).toEqual([]);

  await link(page, 'New map').click();
  await number(page, 'Columns').fill('16');
  await number(page, 'Rows').fill('12');
  await textbox(page, 'Place').fill('bastonge');
  await button(page, /^Bastogne .*Belgium/).click();
  await expect(notes(page)).toContainText('finer than the data', SLOW);
  await page.getByRole('checkbox', { name: 'Forest' }).uncheck();
  await whenDrawn(page);
  await expectSound(page);
  await button(page, 'Create this map').dblclick();
  await expect(mapView(page)).toBeFocused(SLOW);
  const made = await savedMap(page);
  expect(made.meta.title).toBe('Bastogne');
  expect(hexesWith(made, 'name', 'Bastogne')).toHaveLength(1);
  expect(hexesWith(made, 'cover', 'forest')).toEqual([]);

  await context.setOffline(true);
  await press(page, 'Menu');
  await button(page, /^Grow or crop/).click();
  await number(page, 'Top').fill('20');
  await press(page, 'Resize');
  await expect(page.getByRole('dialog')).toBeHidden(SLOW);
  expect(hexesWith(await savedMap(page), 'name', 'Liège')).toHaveLength(1);

  await page.goto('maps');
  await press(page, 'New map');
  await number(page, 'Columns').fill('16');
  await number(page, 'Rows').fill('12');
  await textbox(page, 'Place').fill('Seoul');
  await expect(page.getByRole('search')).toContainText('could not be loaded', SLOW);
  await textbox(page, 'Place').fill('Bastogne');
  await expect(notes(page)).toHaveText(/^The hexes are finer/, SLOW);
  await number(page, 'Longitude').fill('128');
  await number(page, 'Latitude').fill('35');
  await number(page, 'Km a hex').fill('30');
  await expect(notes(page)).toContainText(/has only coarse coasts/, SLOW);
  await whenDrawn(page);
  await press(page, 'Create this map');
  await expect(mapView(page)).toBeFocused(SLOW);
  const coarse = await savedMap(page);
  expect(
    ['sea', 'plain', 'hills'].map((terrain) => hexesWith(coarse, 'terrain', terrain).length > 0),
  ).toEqual([true, true, false]);
  // The browser logs each request that fails.
  complaints.splice(0, Infinity, ...complaints.filter((text) => !text.includes('DISCONNECTED')));
});
