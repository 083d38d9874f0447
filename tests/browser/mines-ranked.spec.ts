import { expect } from '@playwright/test';
import { cell, openSafeCells } from '../drivers/drive-mines.ts';
import { seededRandom } from '../../src/core/random.ts';
import { game } from '../../src/games/mines/game.ts';
import { cleanWin } from '../support/mines.ts';
import { button, endScreen, items, openBoard, STILL, test, upload } from './fixtures.ts';
import { expectSound } from './screens.ts';

test.use({ ...STILL, viewport: { width: 701, height: 603 }, deviceScaleFactor: 1.25 });

test('the counters follow a game, and the classic skin is small, sharp and kept', async ({ page }) => {
  const counters = page.locator('.mines-counters dd');
  const width = async () => (await cell(page, 0).boundingBox()).width;
  async function flip() {
    await button(page, 'Menu').click();
    for (const name of [/^Live counters/, /^Classic skin/]) await page.getByRole('switch', { name }).click();
    await page.keyboard.press('Escape');
  }
  await openBoard(page);
  await flip();
  await page.reload();
  await expect.poll(width).toBeCloseTo(24);
  await cell(page, 1).click();
  await cell(page, 0).click({ button: 'right' });
  // The 1 is counted, though it borders an opening: nothing in sight says so.
  await expect(counters).toHaveText([/^\d+\.[1-9]$/, '2', '1', /\d/, '50%']);
  await cell(page, 1).click();
  await cell(page, 16).click();
  await expect(counters).toHaveText([/^\d+\.\d{3}$/, '4', '2/6', /\d/, '50%']);
  const softPixels = await page.locator('canvas.mines-canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const style = getComputedStyle(canvas);
    const pen = new OffscreenCanvas(1, 1).getContext('2d');
    const own =
      'frame frame-edge bed ground cover cover-light cover-edge flag pole mine mine-shine blast numbers'
        .split(' ')
        .flatMap((name) => style.getPropertyValue(`--mines-${name}`).trim().split(' '))
        .map((colour) => Object.assign(pen, { fillStyle: colour }).fillStyle + 'ff');
    const found = [...new Set(new Uint32Array(data.buffer))].map((pixel) =>
      [...new Uint8Array(Uint32Array.of(pixel).buffer)]
        .map((byte) => byte.toString(16).padStart(2, '0'))
        .join(''),
    );
    return found.filter((pixel) => !own.includes(`#${pixel}`));
  });
  expect(softPixels).toEqual(['00000000']);
  await flip();
  await expect(counters).toHaveCount(0);
  await expect.poll(width).toBeGreaterThan(40);
});

test('a win on 8×8 enters the rankings and the sum, beside earlier wins', async ({ page }) => {
  const plays = ['beginner', 'medium', 'hard'].map((level, index) => ({
    id: level,
    playedAt: 1e12 + index,
    givenUp: false,
    challenge: null,
    undone: [],
    recording: cleanWin(game.levels[level], seededRandom(level), 1_000_000 * (index + 1), { flags: 1 }),
  }));
  await page.goto('settings');
  await upload(
    page,
    'all.json',
    JSON.stringify({
      kind: 'pastimery-export',
      format: 1,
      settings: { format: 1 },
      plays,
      levels: [],
      maps: [],
    }),
  );
  await expect(page.getByText('and 3 games')).toBeVisible();

  // The deal takes its numbers from here.
  await page.addInitScript(() => {
    let seed = 1;
    crypto.getRandomValues = (array) =>
      Object.assign(
        array,
        array.map(() => (seed = (seed * 48_271) % 2_147_483_647)),
      );
  });
  await page.goto('play/mines');
  await button(page, /^Level/).click();
  await button(page, /^Beginner 8×8/).click();
  await cell(page, 0).click();
  await openSafeCells(page);
  await expect(endScreen(page)).toContainText(/Your best yet in 3BV\/s.* and No flags!/);

  await page.goto('scores/mines');
  await page.getByRole('radio', { name: 'No flags' }).check();
  await expect(items(page, 'High scores')).toHaveCount(1);
  await page.getByRole('radio', { name: 'Time' }).check();
  await page.getByRole('combobox', { name: 'Level' }).selectOption('sum safe open');
  await page.reload();
  await expect(items(page, 'Your bests')).toHaveText([
    /^Beginner/,
    /^Medium: 2,000.000 s/,
    /^Hard: 3,000.000 s/,
  ]);
  await expect(page.getByRole('figure')).toContainText(/First sum: 6,000.000 s. Last sum: 5,0\d\d/);
  await expectSound(page);
});
