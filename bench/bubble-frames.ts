// The bubble shooter in real Chromium. Slowing the CPU slows only the page's thread, so the painter's is measured too.
import type { Browser, Page } from '@playwright/test';
import type { Json } from '../src/core/json.ts';
import { dealAddress } from '../tests/drivers/drive.ts';
import { withSite } from '../tests/drivers/with-site.ts';
import { type Figure, spread } from './figure.ts';
import { framesDuring, probedPage, rateFigure } from './probed-page.ts';

const SLOWDOWN = 4;
const ROUNDS = 4;

/** Plays, and hands `timed` each stretch in which every frame differs from the last. */
type Playing = (
  page: Page,
  timed: (act: () => Promise<void>) => Promise<void>,
  rounds: number,
) => Promise<void>;

export function measure(): Promise<Figure[]> {
  const rows = Array.from({ length: 9 }, (_, row) => (row % 2 === 0 ? 'BLSB?BBLBSB?' : 'BBrBbBoBgBB'));
  const full = { name: 'Full', grid: 'staggered', cannons: 1, seconds: 120, rows, rockets: false };
  return withSite(async (browser, address) => {
    const figures = async (when: string, level: Json, play: Playing): Promise<Figure[]> =>
      figuresOf(browser, address + (await dealAddress('bubbles', level)), when, play);
    return [
      ...(await figures('through a chain that clears a full bubble board, and its finale', full, chains)),
      ...(await figures(
        'in a bubble duel with the strongest computer',
        { mode: 'duel', computer: 'hard' },
        duel,
      )),
    ];
  });
}

/** One shot sets off every power on a full board. */
const chains: Playing = async (page, timed, rounds) => {
  for (let round = 0; round < rounds; round++) {
    await page.keyboard.press('Space');
    await timed(() => page.waitForTimeout(2500));
    await page.locator('.end-screen').waitFor();
    await page.keyboard.press('r');
    await page.waitForTimeout(1000);
  }
};

/** The cannon sweeps to and fro without a rest, and fires at each turn. */
const duel: Playing = async (page, timed, rounds) => {
  await page.keyboard.press('Space');
  await timed(async () => {
    for (let sweep = 0; sweep < 4 * rounds; sweep++) {
      const [key, last] = sweep % 2 === 0 ? (['a', 'd'] as const) : (['d', 'a'] as const);
      await page.keyboard.down(key);
      await page.keyboard.up(last);
      await page.waitForTimeout(800);
      await page.keyboard.press('Space');
    }
  });
};

async function figuresOf(browser: Browser, address: string, when: string, play: Playing): Promise<Figure[]> {
  const slowed = await run(browser, address, SLOWDOWN, play, ROUNDS);
  // A slowed thread is kept busy, so the CPU's time is taken at full speed.
  const free = await run(browser, address, 1, play, 1);
  return [
    rateFigure(`Frames a second ${when}, CPU slowed ${SLOWDOWN}×`, slowed.frames, slowed.ms),
    { what: 'The main thread’s time in those frames', value: spread(slowed.frames) },
    {
      what: 'Frames that the worker was given and painted',
      value: `${slowed.painted} of ${slowed.frames.length}`,
    },
    {
      what: 'The CPU time of a frame at full speed, in all of the browser’s threads',
      value: `${(free.cpuMs / free.frames.length).toFixed(1)} ms`,
    },
  ];
}

type Run = { frames: number[]; ms: number; painted: number; cpuMs: number };

async function run(
  browser: Browser,
  address: string,
  slowdown: number,
  play: Playing,
  rounds: number,
): Promise<Run> {
  const [page, session] = [
    await probedPage(browser, address, slowdown),
    await browser.newBrowserCDPSession(),
  ];
  const cpuMs = async (): Promise<number> =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (sum, { cpuTime }) => sum + 1000 * cpuTime,
      0,
    );
  const total: Run = { frames: [], ms: 0, painted: 0, cpuMs: 0 };
  async function timed(act: () => Promise<void>): Promise<void> {
    const [cpuBefore, paintedBefore] = [await cpuMs(), await page.evaluate<number>('probe.painted')];
    const began = performance.now();
    total.frames.push(...(await framesDuring(page, act)));
    total.ms += performance.now() - began;
    total.painted += (await page.evaluate<number>('probe.painted')) - paintedBefore;
    total.cpuMs += (await cpuMs()) - cpuBefore;
  }
  await play(page, timed, rounds);
  await page.context().close();
  return total;
}
