import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { openSqlite } from '../../src/server/base/storage/sqlite-binding.ts';
import { boardAddress, cell } from '../drivers/drive-mines.ts';
import { startServer } from '../drivers/served.ts';

function listen(context, complaints) {
  context.on('weberror', (error) => complaints.push(error.error().stack || String(error.error())));
  context.on('console', (message) => {
    // Outside the tests, the service worker answers this one quietly.
    const isProbe = message.location().url.endsWith('/club.json') && message.text().includes('DISCONNECTED');
    if (message.type() === 'error' && !isProbe) complaints.push(message.text());
  });
  context.on('page', (page) =>
    page.on('request', (request) => {
      const stray =
        !request.isNavigationRequest() && new URL(request.url()).origin !== new URL(page.url()).origin;
      if (stray) complaints.push(`a request left for ${request.url()}`);
    }),
  );
}

export const test = base.extend({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
    async ({}, use) => {
      const server = await startServer(['--rate-limit', '0']);
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  /** Tests share the server, so each first frees the names that earlier ones have taken. */
  baseURL: async ({ server }, use) => {
    const database = openSqlite(join(server.folder, 'pastimery.sqlite'));
    database.exec('update players set likeness = id, spelling = id where likeness != id');
    database.close();
    await use(server.address);
  },

  /** Fails any test in which a page throws, logs an error or asks another origin for anything. */
  complaints: [
    async ({ context }, use) => {
      const complaints = [];
      listen(context, complaints);
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens a page in another browser, with storage of its own. Its complaints count too. */
  anotherDevice: async ({ browser, complaints }, use) => {
    const contexts = [];
    await use(async (options) => {
      contexts.push(await browser.newContext(options));
      listen(contexts.at(-1), complaints);
      return contexts.at(-1).newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** With no graphics card, animation is a large part of a test's cost. The tests of each table's own play keep it. */
export const STILL = { contextOptions: { reducedMotion: 'reduce' } };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/**
 * Cells:  0  1  2  3  4      It starts at 1, which shows a 1. Flagging 0 and chording 1 then opens
 *         5  6  7  8  9      the top two rows and 12 to 14. That leaves 10, 15, 17 and 18 to open.
 *        10 11 12 13 14
 *        15 16 17 18 19
 */
export const BOARD = { rows: ['*....', '.....', '.*...', '.*..*'], start: 'safe', first: 1, finish: 'open' };
export const CHORDED = ['F1000', '22100', '##211', '#####'];

export async function openBoard(page, setup = BOARD) {
  await page.goto(await boardAddress(setup));
  await expect(page.getByRole('grid')).toBeVisible();
}

const FACES = {
  covered: '#',
  'covered, start here': 'S',
  flagged: 'F',
  'question mark': '?',
  empty: '0',
  mine: '*',
  'exploded mine': '!',
  'wrong flag': 'X',
};

/** The board as a screen reader finds it, a character to a cell. */
export async function faces(page) {
  const rows = await page
    .locator('[role="row"]')
    .evaluateAll((all) => all.map((row) => [...row.children].map((one) => one.ariaLabel)));
  return rows.map((row) =>
    row.map((name) => FACES[name] ?? (name.endsWith('not opened') ? '-' : name)).join(''),
  );
}

export const expectFaces = (page, rows) => expect.poll(() => faces(page)).toEqual(rows);
export const button = (page, name) => page.getByRole('button', { name });
export const exactButton = (page, name) => page.getByRole('button', { name, exact: true });
export const press = (page, name) => exactButton(page, name).click();
export const textbox = (page, name) => page.getByRole('textbox', { name });
export const link = (page, name) =>
  page.getByRole('link', { name: typeof name === 'string' ? new RegExp(`^${name}`) : name });
export const clock = (page) => button(page, /^(Time|Pause|Continue), /);
export const counter = (page) => page.getByRole('group', { name: 'Mines left' });
export const endScreen = (page) => page.locator('.end-screen');
export const announcer = (page) => page.locator('.announcer');
export const problems = (page) => page.getByRole('region', { name: 'Problems' });
export const items = (page, list) => page.getByRole('list', { name: list }).getByRole('listitem');

export async function middleOf(page, number) {
  const { x, y, width, height } = await cell(page, number).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The colour that the canvas has under the left side of a cell, clear of any number or flag. */
export function paintOf(page, number) {
  return cell(page, number).evaluate((element) => {
    const canvas = document.querySelector('canvas');
    const [box, corner] = [element.getBoundingClientRect(), canvas.getBoundingClientRect()];
    const copy = new OffscreenCanvas(1, 1).getContext('2d');
    const at = [box.x + box.width / 8 - corner.x, box.y + box.height / 2 - corner.y];
    copy.drawImage(canvas, ...at.map((length) => -Math.round(length * devicePixelRatio)));
    return `#${[...copy.getImageData(0, 0, 1, 1).data]
      .slice(0, 3)
      .map((byte) => byte.toString(16).padStart(2, '0'))
      .join('')}`;
  });
}

export const PAINT = { cover: '#3f8f7f', ground: '#fdf6e7', pressed: '#d9c7a1', darkCover: '#367e70' };

export async function chooseCustom(page, width, height, mines) {
  await button(page, /^Level/).click();
  for (const [name, value] of Object.entries({ Width: width, Height: height, Mines: mines })) {
    await page.getByRole('textbox', { name }).fill(String(value));
  }
  await button(page, 'Play custom board').click();
}

/** Deals a board dense enough that the first click cannot win it, and makes that click. */
export async function startGame(page) {
  await page.goto('play/mines');
  await chooseCustom(page, 5, 4, 9);
  await cell(page, 7).click();
  await expect(clock(page)).toHaveAccessibleName(/^Pause/);
}

/** The level that this tab's designer has autosaved. */
export const storedDraft = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const waiting = Object.keys(localStorage).find((key) => key.endsWith(`.${history.state}`));
    if (waiting) return JSON.parse(localStorage.getItem(waiting)).stored?.level;
    const database = await result(indexedDB.open('pastimery-levels'));
    const stored = await result(
      database
        .transaction('levels')
        .objectStore('levels')
        .get(history.state ?? ''),
    );
    database.close();
    return stored?.level;
  });

export async function downloadOf(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return download.path();
}

export async function upload(page, name, content) {
  const file = test.info().outputPath(name);
  writeFileSync(file, content);
  await page.locator('input[type="file"]').setInputFiles(file);
}

/** Puts fingers down at the first points, moves them through the rest, and lifts them after `whileDown`. */
export async function gesture(page, path, whileDown = async () => {}) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, points) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  await Promise.all(path.map((points, step) => touch(step === 0 ? 'touchStart' : 'touchMove', points)));
  await whileDown();
  await touch('touchEnd', []);
}

/** Counts the calls that the page makes to a method, from its start. */
export async function countCalls(page, owner, method) {
  await page.addInitScript(`{
    const real = ${owner}.${method};
    window.calls = 0;
    ${owner}.${method} = function (...values) { window.calls++; return real.apply(this, values); };
  }`);
  return () => page.evaluate('calls');
}
