import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { caller, signUp } from '../drivers/club-client.ts';
import { boundsOfSize, hexesIn, hexId } from '../../src/kits/hex/index.ts';
import { writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { createMap } from '../../src/maps/document/plan.ts';
import { button, exactButton, press, STILL, test, textbox } from './fixtures.ts';
import { mapView, savedMap } from './maps.ts';

test.use(STILL);

const bounds = boundsOfSize(9, 9);
const hexes = [...hexesIn(bounds)];
const MARCHES = createMap({
  title: 'Marches',
  bounds,
  base: { hexes: hexes.map((hex) => [hex, { terrain: 'plain' }]) },
  variants: [{ name: 'Main', hexes: [[{ x: 0, y: 0 }, { label: 'SECRET waste' }]] }],
});

test('a referee hides the map, walks the party by keys and writes a secret, while a player watches', async ({
  page,
  browser,
  baseURL,
}) => {
  const ann = await signUp(baseURL, 'Referee');
  const { id } = (await ann.call('POST', 'maps', writeHexmap(MARCHES))).body;
  const invite = async (role) => (await ann.call('POST', `maps/${id}/links`, { role })).body.key;
  const [editing, viewing] = [await invite('editor'), await invite('viewer')];
  const expectStatus = (tab, words) =>
    expect(button(tab, 'Share and sync')).toHaveAccessibleName(new RegExp(`^${words}`));
  await page.goto(`maps#join=${id}.${editing}`);
  await expectStatus(page, 'Saved on the server');
  await mapView(page).press('h');
  await press(page, 'Hide all');
  const shown = async () => (await caller(baseURL, viewing)('GET', `maps/${id}/variants/Main`)).body.hexes;
  await expect.poll(shown).toEqual({});

  const player = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  const heard = [];
  player.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(JSON.parse(payload))),
  );
  await player.goto(`maps#join=${id}.${viewing}`);
  await expectStatus(player, 'Live, to view only');
  await expect(exactButton(player, 'Secrets')).toBeHidden();

  // The keys' cursor starts in the middle, at 0404. Seven hexes are in sight there, and each step south adds three.
  await page.mouse.move(0, 0);
  for (const key of ['p', 'Enter', 'Shift+ArrowDown', 'Shift+ArrowDown']) await mapView(page).press(key);
  await mapView(page).press('v');
  await mapView(page).press('Enter');
  await page.getByRole('checkbox', { name: 'Secret: Label' }).check();
  await textbox(page, 'Label').fill('SECRET lair');
  await textbox(page, 'Name').fill('Camp');
  const watched = async () => {
    const map = await savedMap(player);
    const sheet = map.sheet(map.variants[0].id);
    const { x, y } = map.layer('base').party ?? {};
    return [
      hexes.filter((hex) => sheet.hex(hex).terrain).length,
      hexId(bounds, { x, y }),
      sheet.hex({ x: 4, y: 6 }),
    ];
  };
  await expect.poll(watched).toEqual([13, '0406', { terrain: 'plain', name: 'Camp' }]);
  expect(heard.flatMap(({ here = [] }) => here)).toEqual([]);
  await player.close();

  const exported = async (reader) => {
    await press(page, 'Export');
    await page.getByRole('combobox', { name: 'As', exact: true }).selectOption('svg');
    if (reader) await page.getByRole('radio', { name: reader }).check();
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save the file')]);
    await expect(page.getByRole('dialog')).toBeHidden();
    const svg = readFileSync(await download.path(), 'utf8');
    return [download.suggestedFilename().toLowerCase(), svg.includes('Camp'), /SECRET/i.test(svg)];
  };
  expect(await exported('Me, with the secrets')).toEqual(['marches-referee.svg', true, true]);
  expect(await exported()).toEqual(['marches.svg', true, false]);

  await press(page, 'Secrets');
  await press(page, 'See it as they do');
  await expect(page.getByRole('status', { name: 'The players’ map' })).toBeVisible();
  await mapView(page).press('ArrowLeft');
  await mapView(page).press('ArrowLeft');
  await expect(page.locator('.map-readout')).toHaveText('0204 · Unexplored');
  await ann.call('POST', `maps/${id}/edits`, { hexes: { '0204': { 'secret:hex': false } } });
  await expect(page.locator('.map-readout')).toHaveText('0204 · Plain');
  await press(page, 'Back to mine');
  await expect(exactButton(page, 'Hide all')).toBeVisible();

  // The players' link, on the referee's own device.
  await page.goto(`maps#join=${id}.${viewing}`);
  await expect(page).toHaveURL(/&players$/);
  await page.reload();
  await expect(exactButton(page, 'Back to mine')).toBeVisible();
});
