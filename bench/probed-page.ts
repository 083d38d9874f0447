import type { Browser, Page } from '@playwright/test';
import type { Figure } from './figure.ts';

export const FRAME_MS = 1000 / 60;
/** A timer that is set for 60 frames a second gives a little less when it is measured. */
const FULL_RATE = 58;

/** `work` is the handlers' time and the frame's; `frames` is 1 at best. */
export type Click = { readonly work: number; readonly frames: number };

/** A page with page-probe.js in it, on a CPU that is `slowdown` times slower. */
export async function probedPage(browser: Browser, address: string, slowdown: number): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
  });
  const page = await context.newPage();
  await page.addInitScript({ path: 'bench/page-probe.js' });
  await page.goto(address);
  await page.locator('.board > *').waitFor();
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.waitForTimeout(500);
  return page;
}

export function takeClicks(page: Page): Promise<Click[]> {
  return page.evaluate('probe.clicks.splice(0)');
}

/** The main thread's time in each frame while `act` runs, and for half a second after. */
export async function framesDuring(page: Page, act: () => Promise<void>): Promise<number[]> {
  await page.evaluate('probe.frames.length = 0');
  await act();
  await page.waitForTimeout(500);
  return page.evaluate('probe.frames');
}

export function rateFigure(what: string, frames: readonly number[], ms: number): Figure {
  const rate = (1000 * frames.length) / ms;
  return {
    what,
    value: rate.toFixed(1),
    target: `60 (at least ${FULL_RATE} as measured)`,
    met: rate >= FULL_RATE,
  };
}
