// Minesweeper in real Chromium, driven by real mouse events.
import type { Browser, Page } from '@playwright/test';
import { boardAddress, cell } from '../tests/drivers/drive-mines.ts';
import { withSite } from '../tests/drivers/with-site.ts';
import { sample, seededRandom } from '../src/core/random.ts';
import { game as mines } from '../src/games/mines/game.ts';
import { PRESETS } from '../src/games/mines/level.ts';
import { type Figure, percentile, spread } from './figure.ts';
import { type Click, FRAME_MS, framesDuring, probedPage, takeClicks } from './probed-page.ts';

const SLOWDOWN = 4;
/** A frame that takes longer than this is what browsers call a long task, and players a stall. */
const STALL_MS = 50;

export function measure(): Promise<Figure[]> {
  return withSite(async (browser, address) => [
    ...(await hardClicks(browser, address)),
    await firstClicks(browser, address),
    ...(await largestBoard(browser, address)),
  ]);
}

/** Hovers first and holds the button for a moment, as a hand does. */
async function click(page: Page, number: number): Promise<void> {
  const { x, y, width, height } = (await cell(page, number).boundingBox())!;
  await page.mouse.click(x + width / 2, y + height / 2, { delay: 60 });
  await page.waitForTimeout(200);
}

async function hardClicks(browser: Browser, address: string): Promise<Figure[]> {
  const clicks: Click[] = [];
  for (const seed of [1, 2, 3]) {
    const below = seededRandom(seed);
    const setup = mines.deal({ ...PRESETS.hard, start: 'opening', first: 255 }, below);
    const page = await probedPage(browser, address + (await boardAddress(setup)), SLOWDOWN);
    const contents = setup.rows.join('').split('');
    const safe = [...contents.keys()].filter((number) => contents[number] !== '*');
    for (const number of [255, ...sample(safe, 60, below)]) {
      if ((await cell(page, number).getAttribute('aria-label'))?.startsWith('covered'))
        await click(page, number);
    }
    clicks.push(...(await takeClicks(page)));
    await page.context().close();
  }
  const work = clicks.map((one) => one.work);
  const late = clicks.filter(({ frames }) => frames > 1).length;
  return [
    {
      what: `A click on Hard, handled and painted, CPU slowed ${SLOWDOWN}×`,
      value: spread(work),
      target: `one frame, ${FRAME_MS.toFixed(1)} ms, at the 95th percentile`,
      met: percentile(work, 0.95) <= FRAME_MS,
    },
    {
      what: 'Clicks that the very next frame did not show',
      value: String(late),
      target: 'none',
      met: late === 0,
    },
  ];
}

/** A game's first click also deals the board. */
async function firstClicks(browser: Browser, address: string): Promise<Figure> {
  const page = await probedPage(browser, `${address}play/mines`, SLOWDOWN);
  await page.getByRole('button', { name: /^Level/ }).click();
  await page.getByRole('button', { name: /^Hard/ }).click();
  const times: number[] = [];
  for (let game = 0; game < 15; game++) {
    await page.waitForTimeout(400);
    await takeClicks(page);
    await click(page, 255);
    times.push(...(await takeClicks(page)).map(({ work }) => work));
    await page.keyboard.press('n');
  }
  await page.context().close();
  return {
    what: `The click that deals Hard, handled and painted, CPU slowed ${SLOWDOWN}×`,
    value: spread(times),
  };
}

async function largestBoard(browser: Browser, address: string): Promise<Figure[]> {
  const first = 127 * 255 + 127;
  const level = { width: 255, height: 255, mines: 2000, start: 'opening', finish: 'open', first } as const;
  const page = await probedPage(
    browser,
    address + (await boardAddress(mines.deal(level, seededRandom(1)))),
    1,
  );

  const flood = await framesDuring(page, () => click(page, first));
  flood.push(...(await takeClicks(page)).map(({ work }) => work));
  const pan = await framesDuring(page, async () => {
    await page.mouse.down();
    for (const x of [100, 1200, 100]) await page.mouse.move(x, x / 2 + 100, { steps: 40 });
    await page.mouse.up();
  });
  const zoom = await framesDuring(page, async () => {
    await page.keyboard.down('Control');
    for (let notch = 0; notch < 80; notch++) await page.mouse.wheel(0, notch < 40 ? 30 : -30);
  });
  await page.context().close();

  return Object.entries({ flood, pan, zoom }).map(([name, frames]) => ({
    what: `Frames of a ${name} on 255×255`,
    value: spread(frames),
    target: `none over ${STALL_MS} ms`,
    met: percentile(frames, 1) <= STALL_MS,
  }));
}
