// Cards that are dragged, in real Chromium with the CPU slowed.
import type { Browser } from '@playwright/test';
import { drag, spot } from '../tests/drivers/drive-cards.ts';
import { dealAddress } from '../tests/drivers/drive.ts';
import { withSite } from '../tests/drivers/with-site.ts';
import { type Figure, spread } from './figure.ts';
import { framesDuring, probedPage } from './probed-page.ts';

const SLOWDOWN = 4;

export function measure(): Promise<Figure[]> {
  return withSite(async (browser, address) => [await cardDrag(browser, address)]);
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
