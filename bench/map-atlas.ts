// The atlas: what a map fetches, finding a name, and the dialog's preview in real Chromium.
import type { Page } from '@playwright/test';
import { Atlas } from '../src/maps/geography/atlas/atlas.ts';
import { SIZES } from '../src/maps/geography/atlas/contents.ts';
import { LEVELS, nameOfPiece, piecesUnder } from '../src/maps/geography/atlas/levels.ts';
import { frameOf } from '../src/maps/geography/globe.ts';
import { atlas, readPieceFile } from '../tests/drivers/atlas.ts';
import { withSite } from '../tests/drivers/with-site.ts';
import { cpuMsAwaited } from './cpu-time.ts';
import { type Figure, percentile } from './figure.ts';

export async function measure(): Promise<Figure[]> {
  return [bytes(), ...(await names()), ...(await previews())];
}

function bytes(): Figure {
  let most = 0;
  for (const level of LEVELS) {
    for (let latitude = -88; latitude < 90; latitude += 4) {
      for (let longitude = -180; longitude < 180; longitude += 4) {
        const frame = frameOf({
          centre: [longitude, latitude],
          km: Math.min(level.upTo, 400),
          columns: 100,
          rows: 100,
        });
        most = Math.max(
          most,
          piecesUnder(frame, level).reduce((sum, piece) => sum + (SIZES[nameOfPiece(level, piece)] ?? 0), 0),
        );
      }
    }
  }
  const lists = SIZES['names-s']! + SIZES['names-greatest']!;
  return {
    what: 'The most that 100×100 fetches, anywhere and at any scale',
    value: `${(most / 1000).toFixed(0)} KB, and up to ${(lists / 1000).toFixed(0)} KB to find its name`,
    target: '1.5 MB',
    met: most + lists <= 1.5e6,
  };
}

/** S has the most names. */
async function names(): Promise<Figure[]> {
  const times: number[] = [];
  for (const text of ['S', 'Seoul', 'San José, Costa Rica', 'Stokholm', 'Santa Cruz de Tenerfie'])
    times.push(await cpuMsAwaited(() => atlas.find(text)));
  const first = await cpuMsAwaited(() => new Atlas(readPieceFile).find('Seoul'));
  const worst = Math.max(...times);
  return [
    {
      what: 'Finding a name, whole, begun or misspelt',
      value: `at most ${worst.toFixed(1)} ms`,
      target: '50 ms',
      met: worst <= 50,
    },
    {
      what: 'The first name of a letter, with unpacking its list',
      value: `${first.toFixed(0)} ms`,
      target: '50 ms',
      met: first <= 50,
    },
  ];
}

function previews(): Promise<Figure[]> {
  return withSite(async (browser, address) => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      serviceWorkers: 'block',
    });
    const page = await context.newPage();
    await page.goto(`${address}maps`);
    await page.getByRole('button', { name: 'New map' }).click();
    const devtools = await browser.newBrowserCDPSession();
    async function pageCpuMs(): Promise<number> {
      const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
      return processInfo.reduce(
        (sum, { type, cpuTime }) => sum + (type === 'renderer' ? 1000 * cpuTime : 0),
        0,
      );
    }
    const figures: Figure[] = [];
    for (const [place, columns, rows, km] of [
      ['Korea', 60, 45, 20],
      ['Ardennes', 60, 45, 3],
      ['Europe', 100, 100, 44],
    ] as const) {
      await page.getByRole('textbox', { name: 'Place' }).fill(place);
      await page.getByRole('spinbutton', { name: 'Columns' }).fill(String(columns));
      await page.getByRole('spinbutton', { name: 'Rows' }).fill(String(rows));
      await page.locator('.map-result[aria-busy="false"]').waitFor();
      await page.waitForTimeout(500);
      const runs: Redrawn[] = [];
      const cpuBefore = await pageCpuMs();
      for (let change = 0; change < 12; change++) runs.push(await redraw(page, km * (1 + change / 100)));
      const cpu = ((await pageCpuMs()) - cpuBefore) / runs.length;
      // The first fetches the pieces.
      const [first, last] = (['first', 'last'] as const).map((when) =>
        percentile(
          runs.slice(1).map((run) => run[when]),
          0.5,
        ),
      );
      figures.push({
        what: `From a change of scale to the preview of ${place}, ${columns}×${rows}`,
        value: `median ${first!.toFixed(0)} ms${last === first ? '' : ` to a sketch, and ${last!.toFixed(0)} ms to every hex`}; ${cpu.toFixed(0)} ms of CPU on all threads`,
        target: '200 ms',
        met: first! <= 200,
      });
    }
    return figures;
  });
}

/** Milliseconds to the first new picture, and to the last. */
type Redrawn = { readonly first: number; readonly last: number };

function redraw(page: Page, km: number): Promise<Redrawn> {
  return page.getByRole('spinbutton', { name: 'Km a hex' }).evaluate(
    (field: HTMLInputElement, value) =>
      new Promise<Redrawn>((resolve) => {
        const began = performance.now();
        const times: number[] = [];
        // The canvas is given its size just as a new picture is put on it.
        new MutationObserver((_, observer) => {
          times.push(performance.now() - began);
          if (!document.querySelector('.map-result[aria-busy="false"]')) return;
          observer.disconnect();
          resolve({ first: times[0]!, last: times.at(-1)! });
        }).observe(document.querySelector('.map-result canvas')!, { attributeFilter: ['width'] });
        field.value = value;
        field.dispatchEvent(new Event('input'));
      }),
    km.toFixed(2),
  );
}
