// Moves the map painter's camera in a page, and measures its frames.
import type { Page } from '@playwright/test';
import { type Figure, spread } from './figure.ts';
import { rateFigure } from './probed-page.ts';

/** A quick drag, of 900 pixels a second, over ground that has not been seen. */
export async function panning(page: Page, map: string, scale: number): Promise<Figure> {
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

export async function zooming(page: Page, map: string): Promise<Figure> {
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
export function zoomTo(page: Page, scale: number): Promise<void> {
  return page.evaluate((to) => {
    rig.camera.zoomTo(0);
    return rig.zoom(to);
  }, scale);
}

type Timed<T> = { readonly result: T; readonly cpuMs: number };

/** The page's main thread alone, which other work on the machine disturbs less than it does the clock. */
export async function withCpu<T>(page: Page, act: () => Promise<T>): Promise<Timed<T>> {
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

export function viewOf(scale: number): string {
  return scale === 0 ? 'all in sight' : `${scale} pixels a hex`;
}

export function rateOf(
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
