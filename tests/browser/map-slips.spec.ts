// A second press, a second tab, and choices that do not go together.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { setField } from '../../src/maps/document/patch.ts';
import { at, copies, meet } from '../support/maps.ts';
import { button, downloadOf, press, STILL, test, textbox, upload } from './fixtures.ts';
import { cards, mapView, hexesWith, savedMap } from './maps.ts';

test.use(STILL);

test('a slip in the editor costs nothing, and the list and the editor keep up with each other', async ({
  page,
  context,
}) => {
  const [ann, ben] = copies();
  for (const [map, terrain] of [
    [ann, 'hills'],
    [ben, 'lake'],
  ])
    map.apply([0, 1, 2].map((x) => setField('base', at(x, 2), 'terrain', terrain)));
  // Unicode has no such character, so no computer has a font for it.
  ann.apply([setField('variant-1', at(0, 0), 'label', '\u0379')]);
  meet(ann, ben);
  await page.goto('maps');
  await upload(page, 'isle.hexmap', writeHexmap(ann));
  await press(page, '3 clashes');
  await button(page, 'Restore Hills').first().dblclick();
  await press(page, 'Close the clashes');
  await expect(button(page, '2 clashes')).toBeVisible();

  await press(page, 'Brush');
  await press(page, 'Own terrain');
  await press(page, 'Remove Pack ice');
  await expect(page.getByRole('dialog', { name: 'Remove Pack ice?' })).toContainText('1 hex will become Sea');
  await press(page, 'Remove it');
  await press(page, 'Close');
  expect(hexesWith(await savedMap(page), 'terrain', 'sea')).toEqual(['0000', '0101']);

  await press(page, 'Export');
  const [format, dialog] = [
    page.getByRole('combobox', { name: 'As', exact: true }),
    page.getByRole('dialog'),
  ];
  await downloadOf(page, button(page, 'Save the file'));
  await expect(dialog.getByRole('alert')).toContainText(
    'The file is saved. No font was found for 1 character',
  );
  await format.selectOption('png');
  await page.getByLabel('Pixels across a hex').fill('20');
  await expect(page.getByRole('switch', { name: 'Hex numbers' })).not.toBeChecked();
  await expect(dialog).toContainText('Hex numbers are left out');
  await page.getByLabel('Pixels across a hex').fill('1');
  await expect(button(page, 'Save the file')).toBeDisabled();
  await format.selectOption('svg');
  expect(readFileSync(await downloadOf(page, button(page, 'Save the file')), 'utf8')).toContain('>0000<');

  const list = await context.newPage();
  await list.goto('maps');
  await textbox(page, 'Map title').fill('Corsica');
  await expect(cards(list).first()).toContainText('Corsica');
  await press(page, 'Undo');
  await press(list, 'Delete Île');
  await press(list, 'Delete it');
  await expect(button(page, 'Share and sync')).toHaveAccessibleName(/^Deleted in another tab/);
  await expect(cards(list)).toHaveCount(1);
  await mapView(page).press('Control+Shift+z');
  await expect(button(page, 'Share and sync')).toHaveAccessibleName(/^Saved on this device/);
  await expect(cards(list).first()).toContainText('Corsica');
  await textbox(page, 'Map title').fill('\u200B');
  await expect(cards(list).first()).toContainText('Untitled');

  await press(page, 'Menu');
  await press(page, 'Grow or crop');
  await page.getByRole('spinbutton', { name: 'Right' }).fill('3');
  await press(page, 'Resize');
  await expect(cards(list).first()).toContainText('9×5 hexes');
  await list.close();
  // With no timers, the page closes before it has written the undo.
  await page.evaluate(() => (window.setTimeout = () => 0));
  await mapView(page).press('Control+z');
  await page.goto('maps');
  await expect(cards(page).first()).toContainText('6×5 hexes');
});
