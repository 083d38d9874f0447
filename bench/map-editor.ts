// The whole map editor in real Chromium, worked by the mouse. bench/map-drawing.ts has the painter alone.
import type { Page } from '@playwright/test';
import { withSite } from '../tests/drivers/with-site.ts';
import { writeHexmap } from '../src/maps/document/hexmap-file.ts';
import { createMap } from '../src/maps/document/plan.ts';
import { planWorld } from '../src/maps/geography/world/generate.ts';
import { type Figure, percentile, spread } from './figure.ts';
import { framesDuring, rateFigure } from './probed-page.ts';

export function measure(): Promise<Figure[]> {
  return withSite(async (browser, address) => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      serviceWorkers: 'block',
    });
    const page = await context.newPage();
    await page.addInitScript({ path: 'bench/page-probe.js' });
    const openings = [];
    for (let run = 0; run < 5; run++) {
      await page.goto('about:blank');
      await page.goto(`${address}maps/europe`, { waitUntil: 'commit' });
      openings.push(await drawnAt(page));
    }
    const opening = percentile(openings, 0.5);
    const figures: Figure[] = [
      {
        what: 'From asking for /maps/europe to the map on the screen',
        value: `median ${opening.toFixed(0)} ms; the first time ${openings[0]!.toFixed(0)} ms`,
        target: '1 s',
        met: opening <= 1000,
      },
      ...(await working(page, 'Europe')),
    ];

    const buffer = Buffer.from(writeHexmap(createMap(planWorld({ seed: 1, columns: 320, rows: 320 }))));
    await page.goto(`${address}maps`);
    await page.locator('input[type="file"]').setInputFiles({ name: 'big.hexmap', mimeType: '', buffer });
    await drawnAt(page);
    await page.reload({ waitUntil: 'commit' });
    const large = await drawnAt(page);
    return [
      ...figures,
      { what: 'Opening a 320×320 map', value: `${large.toFixed(0)} ms` },
      ...(await working(page, '320×320')),
    ];
  });
}

async function working(page: Page, map: string): Promise<Figure[]> {
  await page.getByRole('button', { name: 'Zoom in' }).click();
  const figures = [await circling(page, `Dragging ${map} about`)];
  for (const name of ['Brush', 'Hills']) await page.getByRole('button', { name, exact: true }).click();
  await page.getByRole('radio', { name: '5' }).check();
  return [...figures, await circling(page, `Painting ${map} with a brush of 19 hexes, and saving`)];
}

async function circling(page: Page, what: string): Promise<Figure> {
  await page.waitForTimeout(2000);
  await page.mouse.move(900, 380);
  await page.mouse.down();
  const began = performance.now();
  const frames = await framesDuring(page, async () => {
    for (let step = 1; step <= 240; step++) {
      const reach = 260 - step;
      await page.mouse.move(640 + reach * Math.cos(step / 15), 380 + reach * Math.sin(step / 15));
    }
    await page.mouse.up();
  });
  const figure = rateFigure(`${what}, frames a second`, frames, performance.now() - began);
  return { ...figure, value: `${figure.value}; ${spread(frames)}` };
}

/** In milliseconds since the page was asked for. The canvas gets its size in the frame that first paints it. */
async function drawnAt(page: Page): Promise<number> {
  const time = await page.waitForFunction(
    () =>
      (document.querySelector<HTMLCanvasElement>('.map-view canvas')?.width ?? 0) > 300 && performance.now(),
  );
  return Number(await time.jsonValue());
}
