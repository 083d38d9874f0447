// The games that move, in real Chromium with the CPU slowed.
import type { Browser, Page } from '@playwright/test';
import { drag, spot } from '../tests/drivers/drive-cards.ts';
import { dealAddress } from '../tests/drivers/drive.ts';
import { withSite } from '../tests/drivers/with-site.ts';
import type { FieldObject } from '../src/games/pegs/rules/objects.ts';
import { type Figure, spread } from './figure.ts';
import { framesDuring, probedPage, rateFigure } from './probed-page.ts';

const SLOWDOWN = 4;

export function measure(): Promise<Figure[]> {
  return withSite(async (browser, address) => [
    ...(await fullestLevel(browser, address)),
    ...(await fullChain(browser, address)),
    await cardDrag(browser, address),
  ]);
}

async function fullestLevel(browser: Browser, address: string): Promise<Figure[]> {
  const objects = Array.from({ length: 500 }, (_, index): FieldObject => {
    const row = Math.floor(index / 20);
    const place = { x: 12 + (index % 20) * 39.5 + (row % 2) * 20, y: 150 + row * 33, angle: 0 };
    if (index % 10 === 3) return { kind: 'block', ...place, angle: 45, width: 12, height: 10 };
    return { kind: index % 29 === 0 ? 'green' : index % 5 === 0 ? 'orange' : 'blue', ...place, size: 16 };
  });
  const level = { name: 'Full', shots: 30, goal: 'orange', objects };
  const page = await probedPage(browser, address + (await dealAddress('pegs', level)), SLOWDOWN);
  const began = performance.now();
  const frames = await framesDuring(page, () => keepShooting(page));
  const ms = performance.now() - began;
  await page.context().close();
  return rateFigures('on a 500-object peg level', frames, ms);
}

async function keepShooting(page: Page): Promise<void> {
  for (let second = 0; second < 20; second++) {
    await page.keyboard.press('Shift+ArrowLeft');
    await page.keyboard.press('Space');
    await page.waitForTimeout(1000);
  }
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
