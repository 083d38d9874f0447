import { expect } from '@playwright/test';
import { cell } from '../drivers/drive-mines.ts';
import { button, CHORDED, clock, endScreen, expectFaces, openBoard, test, announcer } from './fixtures.ts';

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('arrows move a cursor, and keys open, flag and chord, all the way to a win and the next game', async ({
  page,
}) => {
  await openBoard(page);
  await expect(cell(page, 1)).toBeFocused();
  await press(page, 'Space ArrowLeft ArrowLeft f ArrowRight c');
  await expectFaces(page, CHORDED);
  await press(page, 'Control+End ArrowLeft Enter ArrowLeft Space Home Space ArrowUp');
  await expect(cell(page, 10)).toHaveCSS('outline-style', 'solid');
  await press(page, 'Space');
  await expect(endScreen(page)).toBeFocused();
  await press(page, 'Space Escape');
  await expect(cell(page, 10)).toBeFocused();
  await press(page, 'n');
  await expectFaces(page, Array(4).fill('#####'));
  await expect(page.locator('[role="gridcell"]:focus')).toHaveCount(1);
});

test('a screen reader hears each move and can ask what is around', async ({ page }) => {
  await openBoard(page);
  await expect(page.getByRole('grid')).toHaveAccessibleName('Minefield, 5 columns by 4 rows');
  const heard = {
    Space: '1',
    c: 'the flags do not match this number',
    'ArrowLeft f': 'flagged, 3 mines left',
    a: 'Row 1, column 1. right: 1. down: covered. down right: covered',
    'ArrowRight Enter': 'opened 11 cells',
  };
  for (const [keys, words] of Object.entries(heard)) {
    await press(page, keys);
    await expect(announcer(page)).toHaveText(words);
  }
});

test('a click with no press, as assistive tools send, opens a cell', async ({ page }) => {
  await openBoard(page);
  await cell(page, 1).dispatchEvent('click');
  await expect(cell(page, 1)).toHaveAccessibleName('1');
});

test('keys undo, redo, pause and restart', async ({ page }) => {
  await openBoard(page);
  await press(page, 'Space ArrowLeft Space');
  await expect(endScreen(page)).toBeFocused();
  await press(page, 'Control+z f');
  await expect(cell(page, 0)).toHaveAccessibleName('flagged');
  await press(page, 'u');
  await expect(cell(page, 0)).toHaveAccessibleName('covered');
  await press(page, 'Control+Shift+z p');
  await expect(button(page, 'Resume')).toBeFocused();
  await press(page, 'Space');
  await expect(cell(page, 0)).toBeFocused();
  await expectFaces(page, ['F1###', '#####', '#####', '#####']);
  await press(page, 'r');
  await expectFaces(page, ['#S###', '#####', '#####', '#####']);
});

test('? lists the keys, and stops the clock meanwhile', async ({ page }) => {
  await openBoard(page);
  await press(page, 'Space ?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Flag or unflag');
  await expect(page.getByLabel(/^Continue/)).toBeAttached();
  await press(page, 'Escape');
  await expect(clock(page)).toHaveAccessibleName(/^Pause/);
  await expect(cell(page, 1)).toBeFocused();
});

test('one-key shortcuts can be switched off', async ({ page }) => {
  await page.goto('settings');
  await page.getByRole('switch', { name: 'One-key shortcuts' }).uncheck();
  await openBoard(page);
  await press(page, 'Space n ArrowLeft f');
  await expectFaces(page, ['F1###', '#####', '#####', '#####']);
});
