import { expect } from '@playwright/test';
import { cell } from '../drivers/drive-mines.ts';
import {
  button,
  CHORDED,
  clock,
  counter,
  endScreen,
  expectFaces,
  gesture,
  middleOf,
  openBoard,
  PHONE,
  test,
} from './fixtures.ts';

test.use(PHONE);

async function longPress(page, number, becomes) {
  await gesture(page, [[await middleOf(page, number)]], () =>
    expect(cell(page, number)).toHaveAccessibleName(becomes),
  );
}

async function openHard(page) {
  await page.goto('play/mines');
  await button(page, /^Level/).tap();
  await button(page, /^Hard/).tap();
  await expect(page.getByRole('gridcell')).toHaveCount(480);
}

const sideOf = async (page) => Math.round((await cell(page, 255).boundingBox()).width);

async function expectUntouched(page) {
  await expect(counter(page)).toHaveText('99');
  await expect(clock(page)).toHaveAccessibleName('Time, 0:00');
}

test('a tap opens, a long press flags, and a tap on a number chords, all the way to a win', async ({
  page,
}) => {
  await openBoard(page);
  await cell(page, 1).tap();
  await longPress(page, 0, 'flagged');
  await cell(page, 1).tap();
  await expectFaces(page, CHORDED);
  for (const number of [10, 15, 17, 18]) await cell(page, number).tap();
  await expect(endScreen(page)).toContainText('Cleared!');
  await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
});

test('the switch swaps the tap and the long press', async ({ page }) => {
  await openBoard(page);
  await page.getByRole('switch', { name: 'Tap to flag' }).tap();
  await longPress(page, 1, '1');
  await cell(page, 0).tap();
  await cell(page, 1).tap();
  await expectFaces(page, CHORDED);
});

test('dragging moves the board and neither opens nor flags, however long the finger stays', async ({
  page,
}) => {
  await openHard(page);
  const before = await middleOf(page, 255);
  const path = [280, 250, 200, 130].map((x) => [{ x, y: 300 }]);
  await gesture(page, path, () => page.waitForTimeout(700));
  await expect.poll(async () => (await middleOf(page, 255)).x).toBeCloseTo(before.x - 150, 0);
  await expectUntouched(page);
});

test('pinching zooms and neither opens nor flags', async ({ page }) => {
  await openHard(page);
  expect(await sideOf(page)).toBe(36);
  const path = [50, 70, 100].map((reach) => [-reach, reach].map((x) => ({ x: 180 + x, y: 400 })));
  await gesture(page, path, () => page.waitForTimeout(700));
  await expect.poll(() => sideOf(page)).toBe(72);
  await expectUntouched(page);
});

test('a tap on cells too small to aim at zooms in instead', async ({ page }) => {
  await openHard(page);
  await gesture(
    page,
    [120, 60, 20].map((reach) => [-reach, reach].map((x) => ({ x: 180 + x, y: 400 }))),
  );
  await expect.poll(() => sideOf(page)).toBe(11);
  await cell(page, 255).tap();
  await expect.poll(() => sideOf(page)).toBe(36);
  await expectUntouched(page);
});

test('a tap beside a dialog closes it, and a swipe there does not', async ({ page }) => {
  await openBoard(page);
  await button(page, 'Menu').tap();
  await gesture(page, [[{ x: 100, y: 5 }], [{ x: 160, y: 5 }], [{ x: 260, y: 5 }]]);
  await page.getByRole('switch', { name: 'Sound effects' }).click();
  await expect(page.getByRole('switch', { name: 'Sound effects' })).not.toBeChecked();
  await page.touchscreen.tap(20, 5);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('the tap that resumes does nothing else', async ({ page }) => {
  await openBoard(page);
  await cell(page, 1).tap();
  await clock(page).tap();
  await button(page, 'Resume').tap();
  await longPress(page, 0, 'flagged');
  await expectFaces(page, ['F1###', '#####', '#####', '#####']);
});

test('the left-handed layout puts the switch on the left', async ({ page }) => {
  const switchAt = async () => {
    await page.goto('play/mines');
    return (await page.getByRole('switch', { name: 'Tap to flag' }).boundingBox()).x;
  };
  expect(await switchAt()).toBeGreaterThan(250);
  await page.goto('settings');
  await page.getByRole('radio', { name: 'Left-handed' }).check();
  expect(await switchAt()).toBeLessThan(20);
  await page.setViewportSize({ width: 740, height: 360 });
  await expect(page.locator('.toolbar.bottom')).toHaveCSS('flex-direction', 'column');
  expect((await page.locator('.toolbar.bottom').boundingBox()).x).toBe(0);
});

test('a pen taps and long-presses like a finger', async ({ page }) => {
  await openBoard(page);
  const devtools = await page.context().newCDPSession(page);
  const pen = async (type, number) =>
    devtools.send('Input.dispatchMouseEvent', {
      type,
      pointerType: 'pen',
      button: 'left',
      clickCount: 1,
      ...(await middleOf(page, number)),
    });
  await pen('mousePressed', 1);
  await pen('mouseReleased', 1);
  await pen('mousePressed', 0);
  await expect(cell(page, 0)).toHaveAccessibleName('flagged');
  await pen('mouseReleased', 0);
  await expectFaces(page, ['F1###', '#####', '#####', '#####']);
});
