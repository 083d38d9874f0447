// The map painter in real Chromium, with no graphics card.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { launchChromium } from '../tests/drivers/browser.ts';
import { withPainter } from '../tests/drivers/with-painter.ts';
import type { Figure } from './figure.ts';
import { panning, rateOf, viewOf, withCpu, zooming, zoomTo } from './painted-page.ts';

const FLIP_MS = 100;
const LOOKING_MS = 4000;

export async function measure(): Promise<Figure[]> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    return await withPainter(page, async () => [...(await europe(page)), ...(await largest(page))]);
  } finally {
    await browser.close();
  }
}

async function europe(page: Page): Promise<Figure[]> {
  const file = [...readFileSync('src/maps/europe/europe.hexmap')];
  const opening = await page.evaluate(async (bytes) => {
    const began = performance.now();
    await (globalThis.rig = new maps.Rig(maps.open(bytes), -1)).finish();
    return performance.now() - began;
  }, file);
  const figures: Figure[] = [
    { what: 'Europe, from its file to the whole map drawn', value: `${opening.toFixed(0)} ms` },
  ];
  for (const scale of [0, 32]) {
    await zoomTo(page, scale);
    await page.evaluate(() => rig.painter.expect(rig.map.variants.map(({ id }) => rig.map.sheet(id))));
    await page.waitForTimeout(LOOKING_MS);
    figures.push(await flipping(page, `each variant after a pause, ${viewOf(scale)}`, [0, 1, 2, 3]));
    // A change of options lets go of the other variants.
    await page.evaluate(() => {
      rig.painter.expect([]);
      rig.painter.setOptions({ numbers: false });
      rig.painter.setOptions({ numbers: true });
      return rig.finish();
    });
    figures.push(await flipping(page, `an unprepared one, ${viewOf(scale)}`, [0, 1, 2]));
    await page.evaluate(() => rig.flip(3));
  }
  figures.push(
    await panning(page, 'Europe', 20),
    await panning(page, 'Europe', 64),
    await zooming(page, 'Europe'),
  );
  for (const scale of [0, 32]) {
    await zoomTo(page, scale);
    const frames = await withCpu(page, () =>
      page.evaluate(() => {
        return rig.run(120, (frame) => {
          const centre = { x: 35 + (frame % 30), y: 41 + 5 * Math.floor(frame / 30) };
          rig.map.apply(rig.brush(centre, 2, frame % 2 === 0 ? 'hills' : 'sea'));
        });
      }),
    );
    figures.push(rateOf(`Painting with a brush of 19 hexes, ${viewOf(scale)}`, frames));
  }
  return figures;
}

async function largest(page: Page): Promise<Figure[]> {
  await page.evaluate(() => (globalThis.rig = new maps.Rig(maps.landscape(320))).finish());
  const figures = [
    await panning(page, '320×320', 6),
    await panning(page, '320×320', 32),
    await zooming(page, '320×320'),
  ];
  const bytes = await page.evaluate(() => rig.painter.bytes);
  return [...figures, { what: 'Its tiles after all that', value: `${(bytes / 2 ** 20).toFixed(0)} MB` }];
}

async function flipping(page: Page, which: string, variants: number[]): Promise<Figure> {
  const flips = [];
  for (const variant of variants)
    flips.push(await withCpu(page, () => page.evaluate((to) => rig.flip(to), variant)));
  const wall = Math.max(...flips.map(({ result }) => result));
  const cpu = Math.max(...flips.map(({ cpuMs }) => cpuMs));
  return {
    what: `Flipping to ${which}`,
    value: `at worst ${wall.toFixed(0)} ms (CPU ${cpu.toFixed(0)} ms)`,
    target: `${FLIP_MS} ms`,
    met: wall <= FLIP_MS,
  };
}
