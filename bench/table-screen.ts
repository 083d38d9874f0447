// The table's view in real Chromium, with 2,000 counters and a long log.
import type { Browser, Page } from '@playwright/test';
import { seededRandom } from '../src/core/random.ts';
import { parseTable } from '../src/games/table/rules/parse/index.ts';
import { cellCentre, gridOf } from '../src/games/table/rules/places.ts';
import type { Board, Table } from '../src/games/table/rules/table.ts';
import type { Point } from '../src/kits/hex/index.ts';
import { UNIT_SYMBOLS } from '../src/maps/counters/portable/face.ts';
import { dragBetween, surveyBoard, tableBoard } from '../tests/drivers/drive-table.ts';
import { withSite } from '../tests/drivers/with-site.ts';
import { type Figure, percentile, spread } from './figure.ts';
import { rateFigure } from './probed-page.ts';
import { greatWar } from './wargame.ts';

const [COUNTERS, MOVES, FRAMES] = [2000, 20_000, 240];
/** The counters stand in a block of so many columns, one to a hex, from this column and row. */
const [COLUMNS, FIRST] = [56, 20];
/** The counter in the middle of them. */
const MIDMOST = 1036;

/** Every counter has a face of its own. */
function crowd(board: object): Table {
  const sides = ['#b8402f', '#3d6db5'].map((colour, at) => ({
    id: `s${at}`,
    name: `Side ${at + 1}`,
    colour,
  }));
  const kinds = Array.from({ length: COUNTERS }, (_, at) => {
    const [{ id: side, colour }, symbol] = [sides[at % 2]!, UNIT_SYMBOLS[at % UNIT_SYMBOLS.length]];
    const face = { colour, symbol, name: `${at + 1}`, figures: `${at % 9}-${at % 7}` };
    return { id: `k${at}`, name: `Unit ${at + 1}`, side, faces: [face] };
  });
  const table = { name: 'Crowd', sides, boards: [{ id: 'field', name: 'Field', ...board }], kinds };
  const [parsed] = parseTable({ ...table, setups: [{ id: 'all', name: 'All', pieces: [] }] }).boards;
  const pieces = kinds.map(({ id }, at) => ({
    kind: id,
    place: { board: 'field', ...placeOf(parsed!, at) },
  }));
  // The view opens on a side's first piece.
  return parseTable({
    ...table,
    setups: [{ id: 'all', name: 'All', pieces: [...pieces.slice(MIDMOST), ...pieces.slice(0, MIDMOST)] }],
  });
}

function placeOf(board: Board, at: number): Point {
  return cellCentre(gridOf(board)!, { x: FIRST + (at % COLUMNS), y: FIRST + Math.floor(at / COLUMNS) });
}

export function measure(): Promise<Figure[]> {
  const grid = { type: 'hex', x: 10, y: 10, dx: 17.32, dy: 20, lines: '#8d9468', numbering: { shown: true } };
  const map = crowd({ type: 'map', hexSize: 20, map: greatWar(2).map });
  const plain = crowd({ type: 'plain', width: 1740, height: 2000, grid });
  return withSite(async (browser, address) => [
    ...(await moving(await opened(browser, address, map), map.boards[0]!, 'a map of 100×100')),
    ...(await moving(await opened(browser, address, plain), plain.boards[0]!, 'a numbered grid')),
    ...(await longLog(await newPage(browser, address), map)),
  ]);
}

function newPage(browser: Browser, baseURL: string): Promise<Page> {
  return browser.newPage({ baseURL, viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });
}

async function opened(browser: Browser, address: string, level: Table): Promise<Page> {
  const page = await newPage(browser, address);
  const stored = JSON.stringify({ id: 'crowd', game: 'table', draft: false, savedAt: 0, level });
  await page.goto(`${address}help/table`);
  await page.evaluate((text) => localStorage.setItem('pastimery.level.1.crowd', text), stored);
  await page.addInitScript({ path: 'bench/page-probe.js' });
  await page.goto(`${address}play/table#levels`);
  await page.getByRole('button', { name: 'YOURS Crowd' }).click();
  await page.getByRole('application', { name: /^Field/ }).waitFor();
  await page.waitForTimeout(2000);
  return page;
}

/** Returns what tells the milliseconds of CPU time used since, by the page's main thread and by all of the browser. */
async function cpuClock(page: Page): Promise<() => Promise<[main: number, all: number]>> {
  const [tab, browser] = [
    await page.context().newCDPSession(page),
    await page.context().browser()!.newBrowserCDPSession(),
  ];
  await tab.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function read(): Promise<[number, number]> {
    const [{ metrics }, { processInfo }] = [
      await tab.send('Performance.getMetrics'),
      await browser.send('SystemInfo.getProcessInfo'),
    ];
    return [
      metrics.find(({ name }) => name === 'TaskDuration')!.value,
      processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
    ];
  }
  const before = await read();
  return async () => {
    const [main, all] = await read();
    await Promise.all([tab.detach(), browser.detach()]);
    return [1000 * (main - before[0]), 1000 * (all - before[1])];
  };
}

/** Holds a button while the mouse goes twice round a wide loop, a step in each frame. */
async function loop(page: Page, board: Board, what: string, button: 'left' | 'middle'): Promise<Figure[]> {
  const middle = (await surveyBoard(page, board))(placeOf(board, MIDMOST));
  await page.mouse.move(middle.x, middle.y);
  await page.mouse.down({ button });
  await page.mouse.move(middle.x + 10, middle.y);
  if (button === 'left') await page.locator('.tt-ghost').waitFor({ state: 'attached' });
  // Playwright's own drag asks the page things between its steps, which would leave frames with nothing to do.
  const [devtools, cpu] = [await page.context().newCDPSession(page), await cpuClock(page)];
  await page.evaluate('probe.frames.length = 0');
  const began = performance.now();
  for (let step = 1; step <= FRAMES; step++) {
    const angle = (4 * Math.PI * step) / FRAMES;
    const [x, y] = [middle.x + 400 * Math.sin(angle), middle.y + 250 * Math.sin(2 * angle)];
    await devtools.send('Input.dispatchMouseEvent', {
      type: 'mouseMoved',
      x,
      y,
      button,
      buttons: button === 'left' ? 1 : 4,
    });
  }
  const ms = performance.now() - began;
  const frames: number[] = await page.evaluate('probe.frames');
  const [main, all] = (await cpu()).map((used) => (used / FRAMES).toFixed(1));
  await page.mouse.up({ button });
  return [
    // Only a frame in which the mouse moved counts.
    rateFigure(`Frames a second, ${what}`, frames.slice(0, FRAMES), ms),
    { what: '  CPU time for each: the main thread’s, and the whole browser’s', value: `${main}, ${all} ms` },
  ];
}

async function moving(page: Page, board: Board, name: string): Promise<Figure[]> {
  const figures = [
    ...(await loop(page, board, `panning 2,000 counters on ${name}, near enough to read`, 'middle')),
    ...(await loop(page, board, 'dragging one of them', 'left')),
  ];
  for (let step = 0; step < 3; step++) await tableBoard(page).press('-');
  await page.waitForTimeout(3000);
  figures.push(...(await loop(page, board, 'panning from so far that all are in sight', 'middle')));
  const middle = (await surveyBoard(page, board))(placeOf(board, MIDMOST));
  await page.keyboard.down('Shift');
  await dragBetween(page, { x: middle.x - 130, y: middle.y - 130 }, { x: middle.x + 130, y: middle.y + 130 });
  await page.keyboard.up('Shift');
  const selected = await page.getByText(/^\d+ pieces$/).textContent();
  figures.push(...(await loop(page, board, `dragging ${selected} there`, 'left')));
  await page.close();
  return figures;
}

/** From pressing a key until the frame after the line over the board has changed. */
function timeStep(page: Page, key: string, shiftKey = false): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const [began, shown] = [performance.now(), () => document.querySelector('.tt-then input')?.value];
    const before = shown();
    const board = document.querySelector('.viewport');
    board.dispatchEvent(new KeyboardEvent('keydown', { key: '${key}', shiftKey: ${shiftKey}, bubbles: true }));
    const look = () =>
      shown() === before ? requestAnimationFrame(look) : setTimeout(() => resolve(performance.now() - began));
    requestAnimationFrame(look);
  })`);
}

async function longLog(page: Page, table: Table): Promise<Figure[]> {
  const board = table.boards[0]!;
  const below = seededRandom('long log');
  const log = Array.from({ length: MOVES }, (_, at) => {
    const to = [{ board: board.id, ...placeOf(board, below(COUNTERS)) }];
    const turn = at % 200 === 198 ? 'clear-trails' : at % 200 === 199 ? 'end-turn' : undefined;
    return [
      0,
      Math.floor(at / 200) % 2,
      turn ? { type: turn } : { type: 'move', pieces: [1 + below(COUNTERS)], to },
    ];
  });
  const setup = { key: '0'.repeat(32), table };
  const recording = { format: 1, game: 'table', version: 1, setup, log, until: 0, assisted: false };
  const plays = [{ id: 'long', playedAt: 1, givenUp: false, challenge: null, undone: [], recording }];
  const buffer = Buffer.from(JSON.stringify({ kind: 'pastimery-export', format: 1, plays }));
  await page.goto('./');
  await page
    .locator('input[type="file"]')
    .setInputFiles({ name: 'long.json', mimeType: 'application/json', buffer });
  await page.getByRole('button', { name: 'Import it' }).click();
  await page.getByText('Imported 1 game').waitFor();

  await page.goto('play/table#play=long');
  await page.locator(`[data-move="${MOVES - 1}"]`).waitFor({ state: 'attached' });
  const opening: number = await page.evaluate('performance.now()');
  await surveyBoard(page, board);
  await page.waitForTimeout(2000);
  const steps: number[] = [];
  for (let step = 0; step < 60; step++) steps.push(await timeStep(page, 'PageUp', step >= 40));
  await page.close();
  return [
    {
      what: 'Opening a saved game of 20,000 moves, to its log',
      value: `${opening.toFixed(0)} ms`,
      target: '2 s',
      met: opening <= 2000,
    },
    {
      what: 'A step back through it, by a move or a turn, to the frame that shows it',
      value: spread(steps),
      target: '100 ms, 19 times in 20',
      met: percentile(steps, 0.95) <= 100,
    },
  ];
}
