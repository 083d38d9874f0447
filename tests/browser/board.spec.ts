import { expect } from '@playwright/test';
import { cell } from '../drivers/drive-mines.ts';
import {
  button,
  chooseCustom,
  clock,
  countCalls,
  endScreen,
  middleOf,
  openBoard,
  PAINT,
  paintOf,
  test,
  announcer,
} from './fixtures.ts';

const MIDDLE = 127 * 255 + 127;
const LAST = 255 * 255 - 1;

test('a 255×255 board floods, pans, zooms and can be crossed by keyboard', async ({ page }) => {
  // Three mines wall in the corner cell, so that the flood does not win.
  const rows = ['.*', '**', ...Array(253).fill('')].map((row) => row.padEnd(255, '.'));
  await openBoard(page, { rows, start: 'opening', first: MIDDLE, finish: 'open' });
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '255');
  await cell(page, MIDDLE).click();
  await expect(announcer(page)).toHaveText('opened 65,021 cells');

  const before = await middleOf(page, MIDDLE);
  await page.mouse.wheel(90, 120);
  await expect.poll(() => middleOf(page, MIDDLE)).toEqual({ x: before.x - 90, y: before.y - 120 });

  await page.keyboard.press('Control+End');
  await expect(cell(page, LAST)).toBeFocused();
  await expect(cell(page, LAST)).toBeInViewport({ ratio: 1 });
  await expect.poll(() => paintOf(page, LAST)).toBe(PAINT.ground);

  await page.keyboard.press('0');
  await page.keyboard.press('Control+Home');
  await expect(button(page, 'Zoom out')).toBeDisabled();
  await expect.poll(() => paintOf(page, 256)).toBe(PAINT.cover);
  await expect.poll(() => paintOf(page, 10 * 256)).toBe(PAINT.ground);
  await page.keyboard.press('Space');
  await expect(endScreen(page)).toContainText('Cleared!');
});

test('dragging a large board with the mouse moves it and opens nothing', async ({ page }) => {
  await page.goto('play/mines');
  await chooseCustom(page, 255, 255, '10,000');
  await expect(cell(page, MIDDLE)).toBeInViewport();
  const { x, y } = await middleOf(page, MIDDLE);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 200, y - 100, { steps: 5 });
  await page.mouse.up();
  await expect.poll(() => middleOf(page, MIDDLE)).toEqual({ x: x + 200, y: y - 100 });
  await expect(clock(page)).toHaveAccessibleName('Time, 0:00');
});

test('the board follows the theme, and has a pixel for every device pixel', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ baseURL, deviceScaleFactor: 3 });
  await openBoard(page);
  await expect.poll(() => paintOf(page, 9)).toBe(PAINT.cover);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => paintOf(page, 9)).toBe(PAINT.darkCover);
  expect(await page.locator('canvas').evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(3);
  await page.close();
});

test('with reduced motion a flood takes one frame, and a still board takes none', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const frames = await countCalls(page, 'window', 'requestAnimationFrame');
  await openBoard(page, {
    rows: ['.....', '.....', '.*...', '.*..*'],
    start: 'safe',
    first: 4,
    finish: 'open',
  });
  await page.evaluate('document.fonts.ready');
  await expect.poll(() => paintOf(page, 0)).toBe(PAINT.cover);
  const before = await frames();
  await page.keyboard.press('Space');
  await expect(clock(page)).toHaveText('0:02');
  expect(await paintOf(page, 0)).toBe(PAINT.ground);
  expect((await frames()) - before).toBeLessThanOrEqual(2);
});

test('sound starts after a gesture, and effects and music have a switch each', async ({ page }) => {
  const sounds = await countCalls(page, 'AudioScheduledSourceNode.prototype', 'stop');
  const winInOneClick = async (first, switches) => {
    await page.goto('settings');
    for (const [name, on] of Object.entries(switches))
      await page.getByRole('switch', { name }).setChecked(on);
    await openBoard(page, { rows: ['....*'], start: 'safe', first, finish: 'open' });
    expect(await sounds()).toBe(0);
    await cell(page, first).click();
    await expect(endScreen(page)).toBeVisible();
  };
  await winInOneClick(0, { 'Sound effects': true, Music: false });
  await expect.poll(sounds).toBe(1);
  await winInOneClick(1, { 'Sound effects': false, Music: true });
  await expect.poll(sounds).toBe(4);
  await winInOneClick(2, { 'Sound effects': false, Music: false });
  expect(await sounds()).toBe(0);
});
