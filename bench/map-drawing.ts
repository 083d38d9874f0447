// The map painter in real Chromium, with no graphics card.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { launchChromium } from '../tests/drivers/browser.ts';
import { withPainter } from '../tests/drivers/with-painter.ts';
import { type Figure, spread } from './figure.ts';
import { rateFigure } from './probed-page.ts';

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

/** A quick drag, of 900 pixels a second, over ground that has not been seen. */
async function panning(page: Page, map: string, scale: number): Promise<Figure> {
  await zoomTo(page, scale);
  const frames = await withCpu(page, () =>
    page.evaluate(() =>
      rig.run(240, (frame) =>
        rig.camera.panBy({ x: 15 * Math.cos(frame / 38), y: 15 * Math.sin(frame / 38) }),
      ),
    ),
  );
  return rateOf(`Panning ${map}, ${viewOf(scale)}`, frames);
}

async function zooming(page: Page, map: string): Promise<Figure> {
  await zoomTo(page, 0);
  const frames = await withCpu(page, () =>
    page.evaluate(() => {
      const step = (96 / rig.camera.fit) ** (1 / 90);
      return rig.run(180, (frame) => rig.camera.zoomBy(frame < 90 ? step : 1 / step));
    }),
  );
  return rateOf(`Zooming ${map} all the way in and out`, frames);
}

/** On the middle of the map. */
function zoomTo(page: Page, scale: number): Promise<void> {
  return page.evaluate((to) => {
    rig.camera.zoomTo(0);
    return rig.zoom(to);
  }, scale);
}

type Timed<T> = { readonly result: T; readonly cpuMs: number };

/** The page's main thread alone, which other work on the machine disturbs less than it does the clock. */
async function withCpu<T>(page: Page, act: () => Promise<T>): Promise<Timed<T>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const used = async (): Promise<number> =>
    1000 *
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')!.value;
  const before = await used();
  const result = await act();
  const cpuMs = (await used()) - before;
  await session.detach();
  return { result, cpuMs };
}

function viewOf(scale: number): string {
  return scale === 0 ? 'all in sight' : `${scale} pixels a hex`;
}

function rateOf(
  what: string,
  { result: { work, gaps }, cpuMs }: Timed<{ work: number[]; gaps: number[] }>,
): Figure {
  const figure = rateFigure(
    what,
    gaps,
    gaps.reduce((sum, gap) => sum + gap, 0),
  );
  return {
    ...figure,
    value: `${figure.value} frames a second, CPU ${(cpuMs / gaps.length).toFixed(1)} ms a frame; drawing ${spread(work)}`,
  };
}
