// A play that is drawn on a stage. Slowing the CPU slows only the page's thread, so the painter's is measured too.
import type { Browser, Page } from '@playwright/test';
import { type Figure, spread } from './figure.ts';
import { framesDuring, probedPage, rateFigure } from './probed-page.ts';

const SLOWDOWN = 4;
const ROUNDS = 4;

/** Plays, and hands `timed` each stretch in which every frame differs from the last. */
export type Playing = (
  page: Page,
  timed: (act: () => Promise<void>) => Promise<void>,
  rounds: number,
) => Promise<void>;

export async function figuresOf(
  browser: Browser,
  address: string,
  when: string,
  play: Playing,
): Promise<Figure[]> {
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
