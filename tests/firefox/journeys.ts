// The main journeys in a stock Firefox: `npm run test:firefox`. It leaves screenshots in test-results/firefox.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { buildSync } from 'esbuild';
import { dealAddress, storedRecording } from '../drivers/drive.ts';
import { startServer } from '../drivers/served.ts';
import { dealDaily } from '../../src/core/daily.ts';
import { digest } from '../../src/core/digest.ts';
import { gameIds, loadGame, manifests } from '../../src/games/index.ts';
import { allPages } from '../../src/web/base/addresses.ts';
import { designWith as bubbleLevel } from '../support/bubbles.ts';
import { pinnedOf } from '../support/pinned.ts';
import { downloaded, drag, fill, find, journey, photograph, pointOf, press, until } from './firefox.ts';

const server = await startServer(['--rate-limit', '0']);
after(() => server.stop());
const site = server.address;
const PAGES = allPages(manifests);

const cell = (page, number) => find(page, `[role="gridcell"][data-cell="${number}"]`);
const ending = (page, words) => find(page, '.end-screen', words);
const played = (page, moves) =>
  until(`${moves} stored moves`, async () => {
    const recording = await storedRecording(page);
    return recording?.log.length === moves && recording;
  });

async function clearBoard(page, rows) {
  for (const [number, content] of rows.join('').split('').entries()) {
    const square = content === '*' ? undefined : await cell(page, number);
    if (await square?.evaluate(({ ariaLabel }) => ariaLabel.startsWith('covered'))) await square.click();
  }
}

/** Leaving a page while it loads makes Firefox log the requests that were cut off. */
async function openEveryPage(page, address, paths, look) {
  for (const path of paths) {
    await page.goto(address + path);
    await find(page, 'main');
    assert.doesNotMatch(await page.title(), /^This (page|game) could not/, path);
    await page.waitForNetworkIdle({ idleTime: 700 });
    await look(path);
  }
}

journey('every page opens', async (visit) => {
  const page = await visit(`${site}settings`);
  await openEveryPage(page, site, PAGES, async (path) => {
    await photograph(page, `page ${path}`);
    await page.setViewport({ width: 360, height: 740 });
    await until(`${path} to fit a phone`, () =>
      page.evaluate('document.documentElement.scrollWidth <= innerWidth'),
    );
    await photograph(page, `phone ${path}`);
    await page.setViewport({ width: 1280, height: 800 });
  });
});

journey('Minesweeper outlives a reload, is won, and goes to a friend as a challenge', async (visit) => {
  const page = await visit(site);
  await press(page, /^Play Minesweeper/);
  await (await cell(page, 40)).click();
  const { rows } = (await played(page, 1)).setup;
  await (await cell(page, rows.join('').indexOf('*'))).click({ button: 'right' });
  await page.reload();
  await find(page, '[role="gridcell"]', /^flagged/);
  await clearBoard(page, rows);
  await ending(page, /Cleared!.*first record/);
  await press(page, /^Challenge/);
  await press(page, /^Copy link/);
  await find(page, 'button', /^Copied/);

  const friend = await visit(await page.$eval('dialog input', ({ value }) => value));
  await (await find(friend, '[role="gridcell"]', /start here/)).click();
  assert.deepEqual((await played(friend, 1)).setup.rows, rows);
});

journey('a card is dragged, and stays there over a reload', async (visit) => {
  const page = await visit(site + (await dealAddress('freecell', { number: 1 })));
  const card = await find(page, '[data-card="6S"]');
  await drag(page, await pointOf(card), await pointOf(await find(page, '[data-pile="cell-2"]')));
  assert.equal((await played(page, 1)).log[0][2].to, 'cell-2');
  await page.reload();
  await find(page, '[data-card="6S"][data-pile="cell-2"]');
});

journey('a bubble pops its kind and wins', async (visit) => {
  const page = await visit(site + (await dealAddress('bubbles', bubbleLevel(['.....rr']))));
  const { x, y } = await pointOf(await find(page, '.bubbles'), 0.5, 0.3);
  await page.mouse.click(x, y);
  await ending(page, /Clear skies!/);
});

journey('a peg level is designed, and won with one shot', async (visit) => {
  const page = await visit(`${site}design/pegs`);
  const field = await find(page, '[role="application"]');
  await page.keyboard.press('2');
  const { x, y } = await pointOf(field, 0.505, 0.3);
  await page.mouse.click(x, y);
  await page.reload();
  await find(page, '[aria-label="Problems"]');
  await press(page, /^Start/);
  await press(page, /^Launch/);
  await ending(page, /Well played!/);
});

journey('a map is made, painted and exported', async (visit) => {
  const page = await visit(`${site}maps#new`);
  await press(page, /^Invented/);
  await find(page, '.map-result[aria-busy="false"]');
  await press(page, /^Create this map/);
  const mapView = await find(page, '[role="application"]');
  await press(page, /^Brush/);
  await drag(page, await pointOf(mapView, 0.3, 0.2), await pointOf(mapView, 0.7, 0.8));
  await find(page, 'button', /^Undo/);
  const expected = { png: /^.PNG/, svg: /<svg/, csv: /^hex,column,row,terrain/, pdf: /^%PDF/ };
  for (const [format, content] of Object.entries(expected)) {
    await press(page, /^Export$/);
    await (await find(page, 'dialog select')).select(format);
    await press(page, /^Save the file/);
    assert.match(await downloaded(format), content);
  }
});

journey('the computer answers a turn of the wargame', async (visit) => {
  const page = await visit(`${site}play/wargame`);
  await press(page, /^Suggest orders/);
  await find(page, 'p', /^Orders for [1-9]/);
  await press(page, /^Send orders/);
  await find(page, '.announcer', /Turn 1 was played/);
});

journey('the daily challenge is the one that Node deals, and starts a streak', async (visit) => {
  const page = await visit(`${site}daily`);
  await press(page, /^Play Minesweeper/);
  await (await find(page, '[role="gridcell"]', /start here/)).click();
  const { setup } = await played(page, 1);
  assert.deepEqual(setup, dealDaily(await loadGame('mines'), page.url().split('#daily=')[1]));
  await clearBoard(page, setup.rows);
  await ending(page, /1-day streak/);
  await press(page, /^Daily challenges/);
  await find(page, 'p', /1 of 8 won/);
});

journey('two browsers race', async (visit) => {
  const host = await visit(`${site}online`);
  await press(host, /^Minesweeper/);
  // Any first cell leaves one that is safe, between mines.
  for (const [label, text] of Object.entries({ Width: '3', Height: '3', Mines: '7' }))
    await fill(host, new RegExp(`^${label}`), text);
  await press(host, /^Play custom board/);
  await fill(host, /^Your name/, 'Ann\n');
  await find(host, 'button', /^Play alone/);

  const guest = await visit(host.url());
  await press(guest, /^Join the race/);
  await fill(guest, /^Your name/, 'Bo\n');
  // A tab that is behind another paints nothing.
  await host.bringToFront();
  await press(host, /^Start the race/);
  await (await find(host, '[role="gridcell"]', /start here/)).click();
  await find(host, '[role="gridcell"]', /^\d/);
  await find(guest, 'li', /Ann.*50%/);
});

journey('the stored recordings and the daily deals give the same bits', async (visit) => {
  const page = await visit('about:blank');
  const probe = (file, argument) => {
    const [{ text }] = buildSync({ entryPoints: [file], bundle: true, write: false }).outputFiles;
    return page.evaluate(`${text};probe(${JSON.stringify(argument)})`);
  };
  const pinned = gameIds.flatMap(pinnedOf);
  const recordings = pinned.map(({ recording }) => recording);
  assert.deepEqual(
    JSON.parse(await probe('tests/engines/probe.ts', recordings)).pins,
    pinned.map(({ expected }) => expected),
  );

  const games = (await Promise.all(gameIds.map(loadGame))).filter((game) => 'daily' in game);
  const day = '2026-12-26';
  const cases = games.map(({ id }) => [id, day]);
  assert.deepEqual(
    await probe('tests/engines/daily-probe.ts', cases),
    games.map((game) => digest(dealDaily(game, day))),
  );
});

journey('after one visit, every page opens with the server gone', async (visit) => {
  const brief = await startServer();
  let page;
  try {
    page = await visit(`${brief.address}settings`);
    await find(page, 'p', /works with no connection/);
  } finally {
    await brief.stop();
  }
  // These show nothing but what the server holds.
  const ownPages = PAGES.filter((path) => !['library', 'host', 'series'].includes(path));
  await openEveryPage(page, brief.address, ownPages, async () => {});
  await page.goto(`${brief.address}play/klondike`);
  await (await find(page, '[data-pile="stock"]')).click();
  await until('a stored move', () => storedRecording(page));
  await page.reload();
  await find(page, '[data-pile="waste"][data-card]');
});
