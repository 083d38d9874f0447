import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { setField } from '../../src/maps/document/patch.ts';
import { button, press, test, upload } from './fixtures.ts';
import { drag, mapView, hexesWith, openSea, savedMap } from './maps.ts';
import { expectSound } from './screens.ts';

test('a friend’s file is merged, its clash is shown and restored, and a named version is viewed and restored', async ({
  page,
}) => {
  const at = await openSea(page);
  const friend = Object.assign(await savedMap(page), { author: '<b>Ben' });
  // The highest client wins every tie.
  friend.doc.clientID = 2 ** 32 - 1;
  friend.apply([2, 7].map((x) => setField('base', { x, y: 4 }, 'terrain', 'hills')));

  await press(page, 'Menu');
  await press(page, 'Versions');
  await page.getByRole('textbox', { name: 'Name this version' }).fill('All sea');
  await page.keyboard.press('Enter');
  await press(page, 'Close');
  await button(page, 'Share and sync').click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await press(page, 'Close');
  await press(page, 'Brush');
  await drag(page, at('0204'), at('0205'));

  await button(page, 'Share and sync').click();
  await upload(page, 'other.hexmap', readFileSync('tests/stored/map-1.hexmap'));
  await expect(page.getByRole('alert')).toContainText('it is not a copy of "Isle"');
  await upload(page, 'cut.hexmap', writeHexmap(friend).subarray(0, 99));
  await expect(page.getByRole('alert')).toContainText('it is cut off');
  await upload(page, 'ben.hexmap', writeHexmap(friend));
  await expect(page.getByRole('status', { name: 'What came in' })).toHaveText(
    'From <b>Ben2 hexes in the base',
  );
  await press(page, '1 clash');
  await expect(page.getByRole('region', { name: 'Clashes' })).toContainText(
    /0204: Terrain.*Hills by <b>Ben, on the map now.*Plain by Ann/,
  );
  await expectSound(page);
  await press(page, 'Restore Plain');
  await expect(mapView(page)).toBeFocused();
  await expect(button(page, 'clash')).toBeHidden();
  const merged = await savedMap(page);
  expect([hexesWith(merged, 'terrain', 'plain'), hexesWith(merged, 'terrain', 'hills')]).toEqual([
    ['0204', '0205'],
    ['0704'],
  ]);

  await press(page, 'Menu');
  await press(page, 'Versions');
  await press(page, 'View All sea');
  await expect(button(page, 'Brush')).toBeHidden();
  await mapView(page).press('b');
  await drag(page, at('0505'));
  await expect(page.getByRole('combobox', { name: 'Terrain' })).toBeDisabled();
  expect(hexesWith(await savedMap(page), 'terrain', 'sea')).toHaveLength(80);
  await press(page, 'Restore');
  await page.reload();
  await press(page, 'Menu');
  await press(page, 'Versions');
  await expect(page.getByRole('list', { name: 'Versions' }).locator('strong')).toHaveText([
    'Before restoring All sea',
    'Before merging ben.hexmap',
    'All sea',
  ]);
  await press(page, 'Make a copy without history');
  await expect(page.getByText('This is the new copy')).toBeVisible();
  await expect(mapView(page)).toBeFocused();
  const fresh = await savedMap(page);
  expect([hexesWith(fresh, 'terrain', 'sea').length, fresh.clocks.size]).toEqual([80, 1]);
});

const status = (page) => button(page, 'Share and sync');
const expectStatus = (page, words) => expect(status(page)).toHaveAccessibleName(`${words}. Share and sync`);
const painted = async (page, terrain) => hexesWith(await savedMap(page), 'terrain', terrain);

test('two browsers edit live, go offline, reload and rejoin; a viewer only watches; a link is withdrawn @long', async ({
  page: ann,
  browser,
  complaints,
}) => {
  const at = await openSea(ann);
  await status(ann).click();
  await press(ann, 'Put it on the server');
  await ann.getByRole('textbox', { name: 'Your name', exact: true }).fill('Ann');
  await press(ann, 'Continue');
  const links = [];
  for (const right of ['view', 'edit']) {
    await press(ann, `To ${right}`);
    links.push(await ann.getByRole('textbox', { name: `Anyone with the link can ${right}` }).inputValue());
  }
  await expectSound(ann);
  await press(ann, 'Close');
  await press(ann, 'Guide image');
  await upload(ann, 'guide.png', readFileSync('public/icon-192.png'));

  const context = await browser.newContext();
  context.on('weberror', (error) => complaints.push(error.error().stack));
  const ben = await context.newPage();
  await ben.goto(links[0]);
  await expectStatus(ben, 'Live, to view only');
  await expect(button(ben, 'Brush')).toBeHidden();
  await expect(ben.locator('.map-guide')).toHaveAttribute('width', '192');
  await press(ann, 'Brush');
  // The stroke and the cursor show while the button is still down.
  await ann.mouse.move(at('0101').x, at('0101').y);
  await ann.mouse.down();
  await ann.mouse.move(at('0102').x, at('0102').y);
  await expect(ben.locator('.map-cursors span')).toHaveText(['Visitor 1']);
  await ben.mouse.move(at('0102').x, at('0102').y);
  await expect(ben.locator('.map-readout')).toHaveText('0102 · Plain');
  await ann.mouse.up();

  await ben.goto(links[1]);
  await expectStatus(ben, 'Saved on the server');
  expect(ben.url()).not.toContain('join');
  expect((await savedMap(ben)).meta.origin).toBe((await savedMap(ann)).meta.origin);
  await press(ben, 'Brush');
  await press(ben, 'Hills');
  await context.setOffline(true);
  await drag(ben, at('0505'), at('0506'));
  await expectStatus(ben, 'Offline, with edits to send');
  await drag(ann, at('0505'));
  await expectStatus(ann, 'Saved on the server');
  // The page itself can be fetched again, but not the server's answers.
  let isAway = true;
  await ben.routeWebSocket(/live/, (socket) => (isAway ? socket.close() : void socket.connectToServer()));
  await ben.goto('about:blank');
  await context.setOffline(false);
  await ben.goBack();
  await expectStatus(ben, 'Offline, with edits to send');
  isAway = false;
  await expect(ben.getByRole('status', { name: 'What came in' })).toHaveText('From Ann1 hex in the base');
  for (const page of [ann, ben]) await expect(button(page, '1 clash')).toBeVisible();
  await press(ann, 'Undo');
  await press(ann, 'Undo');
  await expect.poll(() => painted(ben, 'plain')).toEqual([]);
  expect(await painted(ann, 'hills')).toContain('0506');

  // An edit made offline goes up later from any page, with the map closed.
  const copy = ben.url();
  await press(ben, 'Brush');
  await context.setOffline(true);
  await drag(ben, at('0901'));
  await ben.goto('about:blank');
  await context.setOffline(false);
  await ben.goto(new URL('./', copy).href);
  await ann.mouse.move(at('0901').x, at('0901').y);
  await expect(ann.locator('.map-readout')).toHaveText('0901 · Plain');
  await ben.goto(copy);
  await expectStatus(ben, 'Saved on the server');

  // A server that fails for a moment is asked again, even if it was a press that asked.
  const failures = [502, 503];
  await ben.route(/\/sync$/, (route) => route.fulfill({ status: failures.shift() }), { times: 2 });
  await status(ben).click();
  await press(ben, 'Sync');
  const whereabouts = ben.getByRole('list', { name: 'Where it is saved' });
  await expect(whereabouts).toContainText('Offline');
  await expect(whereabouts).toContainText('Saved on the server');
  await ben.getByRole('switch', { name: 'Sync as I work' }).uncheck();
  await expect(ann.locator('.map-status i')).toHaveCount(0);
  await drag(ann, at('0707'));
  await expectStatus(ann, 'Saved on the server');
  await press(ben, 'Close');
  await ben.getByRole('textbox', { name: 'Map title' }).fill('Ben’s isle');
  await expectStatus(ben, 'Syncing is off, with edits to send');
  expect(await painted(ben, 'plain')).toEqual(['0901']);
  await status(ben).click();
  await press(ben, 'Sync');
  await expect(ann.getByRole('textbox', { name: 'Map title' })).toHaveValue('Ben’s isle');
  await expectStatus(ben, 'Syncing is off');
  expect(await painted(ben, 'plain')).toEqual(['0901', '0707']);

  await status(ann).click();
  await press(ann, 'Withdraw: Anyone with the link can edit');
  await press(ann, 'Withdraw it');
  await expect(ann.getByRole('group', { name: 'Share and sync' })).toBeFocused();
  await expect(ann.getByRole('list', { name: 'Links' }).getByRole('listitem')).toHaveCount(1);
  await status(ben).click();
  await ben.getByRole('switch', { name: 'Sync as I work' }).check();
  await expect(whereabouts).toContainText('the link has been withdrawn');
  await context.close();
});
