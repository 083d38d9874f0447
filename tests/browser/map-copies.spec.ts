import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { setField } from '../../src/maps/document/patch.ts';
import { button, test, upload } from './fixtures.ts';
import { drag, easel, hexesWith, openSea, press, savedMap } from './maps.ts';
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
  await expect(easel(page)).toBeFocused();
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
  await easel(page).press('b');
  await drag(page, at('0505'));
  await expect(page.getByRole('textbox', { name: 'Label' })).toBeDisabled();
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
  await press(page, 'Close');
  expect(hexesWith(await savedMap(page), 'terrain', 'sea')).toHaveLength(80);
});
