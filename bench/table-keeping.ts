// What the platform keeps of a table in the browser: each move of a long game, and a large module's pictures.
import type { Browser, Locator, Page } from '@playwright/test';
import { writeLevelFile } from '../src/core/files/level-file.ts';
import { withPictures } from '../src/core/pictures/files.ts';
import { seededRandom } from '../src/core/random.ts';
import { crowdedMove, crowdedTable, pngOf } from '../tests/drivers/pictured-table.ts';
import { launchChromium } from '../tests/drivers/browser.ts';
import { startServer } from '../tests/drivers/served.ts';
import { type Figure, percentile } from './figure.ts';
import { withFile } from './scratch.ts';

const [COUNTERS, FACES, SAVES] = [2000, 1000, 20];

async function pageOn(browser: Browser, address: string): Promise<Page> {
  const page = await browser.newPage({
    baseURL: address,
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
  });
  page.setDefaultTimeout(60_000);
  return page;
}

/** Resolves once the page shows `done`. */
async function openFile(page: Page, text: string, done: Locator): Promise<void> {
  await page.goto('./');
  await withFile('file.json', text, async (file) => {
    await page.locator('input[type="file"]').setInputFiles(file);
    await done.waitFor();
  });
}

/** The size of what each save hands to the database, and how long the main thread takes to do that. */
async function savesAfter(page: Page, moves: number): Promise<{ bytes: number; ms: number }> {
  const below = seededRandom('saves');
  const log = Array.from({ length: moves }, () => [0, 0, crowdedMove(COUNTERS, below)]);
  const setup = { key: '0'.repeat(32), table: crowdedTable(COUNTERS) };
  const recording = { format: 1, game: 'table', version: 1, setup, log, until: 0, assisted: false };
  const plays = [{ id: 'long', playedAt: 1, givenUp: false, challenge: null, undone: [], recording }];
  const confirm = page.getByRole('button', { name: 'Import it' });
  await page.addLocatorHandler(confirm, () => confirm.click());
  await openFile(
    page,
    JSON.stringify({ kind: 'pastimery-export', format: 1, plays }),
    page.getByText('Imported 1 game'),
  );
  await page.goto('play/table#play=long');
  await page.evaluate(`{
    const put = IDBObjectStore.prototype.put;
    window.saves = [];
    IDBObjectStore.prototype.put = function (...values) {
      const [from, request] = [performance.now(), put.apply(this, values)];
      if (this.name === 'recordings') saves.push({ ms: performance.now() - from, bytes: JSON.stringify(values[0]).length });
      return request;
    };
  }`);
  for (let count = 1; count <= SAVES; count++) {
    await page.getByRole('button', { name: 'End turn' }).click();
    while (await page.evaluate(`saves.length < ${count}`)) await page.waitForTimeout(50);
    await page.waitForTimeout(550);
  }
  const saves: { bytes: number; ms: number }[] = await page.evaluate('saves');
  await page.close();
  return {
    bytes: Math.max(...saves.map(({ bytes }) => bytes)),
    ms: percentile(
      saves.map(({ ms }) => ms),
      0.5,
    ),
  };
}

async function seconds(work: () => Promise<unknown>): Promise<string> {
  const from = performance.now();
  await work();
  return `${((performance.now() - from) / 1000).toFixed(1)} s`;
}

/** From a file to a match, and on to someone who has none of them. */
async function pictures(host: Page, visitor: Page): Promise<Figure[]> {
  const board = pngOf('#000000', 6000, 700, true);
  const faces = Array.from({ length: FACES }, (_, at) =>
    pngOf(`#${String(at).padStart(6, '0')}`, 48, 48, true),
  );
  const table = crowdedTable(FACES);
  const level = {
    ...table,
    boards: table.boards.map((plain) => ({ ...plain, picture: board.id })),
    kinds: faces.map(({ id }, at) => ({ ...table.kinds[0]!, id: `k${at}`, faces: [{ picture: id }] })),
    setups: table.setups.map((setup) => ({
      ...setup,
      pieces: setup.pieces.map((piece, at) => ({ ...piece, kind: `k${at}` })),
    })),
  };
  const file = withPictures(writeLevelFile('table', level), [board, ...faces]).join('');
  const opened = await seconds(() => openFile(host, file, host.getByRole('application')));

  await host.goto('online#new=table');
  await host.getByRole('button', { name: 'Crowded 6 sides' }).click();
  await host.getByRole('button', { name: 'Start the match' }).click();
  await host.getByRole('textbox', { name: 'Your name' }).fill('Host');
  const sent = await seconds(async () => {
    await host.keyboard.press('Enter');
    await host.getByRole('button', { name: 'Begin now' }).click();
  });
  const address = host.url();
  await host.close();

  let requests = 0;
  visitor.on('request', (request) => request.url().includes('api/pictures') && requests++);
  const fetched = await seconds(async () => {
    await visitor.goto(address);
    await visitor.getByRole('application').waitFor();
    await visitor.waitForLoadState('networkidle');
  });
  const megabytes = [board, ...faces].reduce((sum, { bytes }) => sum + bytes.length, 0) / 2 ** 20;
  return [
    {
      what: `A file with a board 6,000 pixels wide and ${FACES} counters, ${megabytes.toFixed(0)} MB of pictures, opens`,
      value: opened,
    },
    { what: '  a match of it is made', value: sent },
    { what: '  a new browser has the pictures that it shows', value: `${fetched}, in ${requests} requests` },
  ];
}

export async function measure(): Promise<Figure[]> {
  const [server, browser] = [await startServer(), await launchChromium()];
  const page = (): Promise<Page> => pageOn(browser, server.address);
  try {
    const [early, late] = [await savesAfter(await page(), 170), await savesAfter(await page(), 20_170)];
    const words = ({ bytes, ms }: typeof early): string =>
      `at most ${bytes} bytes, median ${ms.toFixed(1)} ms`;
    return [
      { what: 'Saving a move after 170 others', value: words(early) },
      { what: '  after 20,170', value: words(late), target: 'no more', met: late.bytes < 1.1 * early.bytes },
      ...(await pictures(await page(), await page())),
    ];
  } finally {
    await browser.close();
    await server.stop();
  }
}
