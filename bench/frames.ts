// The games that move, in real Chromium with the CPU slowed.
import type { Browser } from '@playwright/test';
import { drag, spot } from '../tests/drivers/drive-cards.ts';
import { dealAddress } from '../tests/drivers/drive.ts';
import { withSite } from '../tests/drivers/with-site.ts';
import { type Figure, spread } from './figure.ts';
import { framesDuring, probedPage, rateFigure } from './probed-page.ts';

const SLOWDOWN = 4;

export function measure(): Promise<Figure[]> {
  return withSite(async (browser, address) => [
    ...(await fullChain(browser, address)),
    await cardDrag(browser, address),
  ]);
}

/** One shot sets off every power on a full board, and the win's fireworks follow. */
async function fullChain(browser: Browser, address: string): Promise<Figure[]> {
  const rows = Array.from({ length: 9 }, (_, row) => (row % 2 === 0 ? 'BLSB?BBLBSB?' : 'BBrBbBoBgBB'));
  const level = { name: 'Full', grid: 'staggered', cannons: 1, seconds: 120, rows };
  const page = await probedPage(browser, address + (await dealAddress('bubbles', level)), SLOWDOWN);
  const frames: number[] = [];
  let ms = 0;
  for (let round = 0; round < 6; round++) {
    await page.keyboard.press('Space');
    const began = performance.now();
    frames.push(...(await framesDuring(page, () => page.waitForTimeout(1500))));
    ms += performance.now() - began;
    await page.getByText('Clear skies!').first().waitFor();
    await page.keyboard.press('r');
    await page.waitForTimeout(1000);
  }
  await page.context().close();
  return rateFigures('through a chain that clears a full bubble board', frames, ms);
}

function rateFigures(when: string, frames: readonly number[], ms: number): Figure[] {
  return [
    rateFigure(`Frames a second ${when}, CPU slowed ${SLOWDOWN}×`, frames, ms),
    { what: 'The main thread’s time in those frames', value: spread(frames) },
  ];
}

async function cardDrag(browser: Browser, address: string): Promise<Figure> {
  const page = await probedPage(browser, address + (await dealAddress('freecell', { number: 1 })), SLOWDOWN);
  await spot(page, '6S').waitFor();
  await page.waitForTimeout(1500);
  const frames = await framesDuring(page, async () => {
    for (let round = 0; round < 12; round++) await drag(page, '6S', `cell-${round % 4}`);
  });
  await page.context().close();
  return {
    what: `Frames while cards are dragged and dropped, CPU slowed ${SLOWDOWN}×`,
    value: spread(frames),
  };
}
