// examples/bakers-game, built against the packed product and installed beside it.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect as expectOf } from '@playwright/test';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { launchChromium } from '../drivers/browser.ts';
import { signUp } from '../drivers/club-client.ts';
import { drag, spot } from '../drivers/drive-cards.ts';
import { MatchClient } from '../drivers/match-client.ts';
import { startServer } from '../drivers/served.ts';
import { Play } from '../../src/core/play.ts';
import { DECK } from '../../src/kits/cards/card.ts';
import { packChallenge } from '../../src/web/play/challenges/challenge-link.ts';
import { usersShell } from './users-shell.ts';

const NAME = 'pastimery-bakers-game';
const prefix = inject('prefix');
const command = join(prefix, 'bin/pastimery');
const scratch = mkdtempSync(join(tmpdir(), 'pastimery-outside-'));
const example = join(scratch, 'example');

const run = (cwd, program, ...words) =>
  execFileSync(program, words, { cwd, env: usersShell, encoding: 'utf8', stdio: 'pipe' });
const soon = expectOf.configure({ timeout: 60_000 });
const button = (page, name) => page.getByRole('button', { name });
const link = (page, name) => page.getByRole('link', { name });
const look = (page, name) =>
  process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
const tap = (page, card) => spot(page, card).click({ position: { x: 12, y: 8 } });
const expectIn = (page, card, pile) => soon(spot(page, card)).toHaveAttribute('data-pile', pile);

let browser;

beforeAll(async () => {
  cpSync('examples/bakers-game', example, {
    recursive: true,
    filter: (file) => !/node_modules|dist/.test(file),
  });
  mkdirSync(join(example, 'node_modules'));
  symlinkSync(join(prefix, 'lib/node_modules/pastimery'), join(example, 'node_modules/pastimery'));
  symlinkSync(resolve('node_modules/esbuild'), join(example, 'node_modules/esbuild'));
  run(example, 'npm', 'pack');
  run(
    example,
    'npm',
    'install',
    '--offline',
    '--no-audit',
    '--global',
    '--prefix',
    prefix,
    `./${NAME}-1.0.0.tgz`,
  );
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true, force: true });
});

async function openPage(serviceWorkers = 'block') {
  const context = await browser.newContext({ reducedMotion: 'reduce', serviceWorkers });
  context.setDefaultTimeout(60_000);
  const complaints = [];
  context.on('weberror', (error) => complaints.push(error.error().message));
  context.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  return { page: await context.newPage(), complaints };
}

/** The example under another id and title, with some of its files replaced or, given null, removed. */
function damaged(id, files) {
  const folder = join(scratch, id);
  cpSync(join(prefix, 'lib/node_modules', NAME), folder, { recursive: true });
  const edit = (file, ...change) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(...change));
  edit('dist/game.js', '"bakers"', `"${id}"`);
  edit('index.js', 'Baker’s Game', `<b>"${id}"</b>`);
  for (const [file, text] of Object.entries(files)) {
    if (text === null) rmSync(join(folder, file));
    else writeFileSync(join(folder, file), text);
  }
  return ['--game', folder];
}

test('it type-checks against the published types, and passes the conformance suite', () => {
  run(example, process.execPath, resolve('node_modules/tsc7/bin/tsc'));
  expect(run(example, process.execPath, 'test/game.test.js')).toContain('stored recordings still hold');
});

// Node cannot import this one, since it imports its styles. Like the others, the list may grow but never shrink.
test('pastimery/card-table exports just what it promises, and a game bundles no built-in game with it', () => {
  const { metafile } = buildSync({
    entryPoints: [join(example, 'node_modules/pastimery/dist/card-table/index.js')],
    format: 'esm',
    write: false,
    metafile: true,
  });
  expect(Object.values(metafile.outputs)[0].exports).toEqual(['patienceUi']);
  expect(readFileSync(join(example, 'dist/game.js'), 'utf8').includes('freecell')).toBe(false);
});

test('verify replays its recordings only when given the package', () => {
  const input = JSON.stringify(JSON.parse(readFileSync(join(example, 'test/won.json'), 'utf8')).recording);
  const verify = (...flags) =>
    spawnSync(command, ['verify', '--json', ...flags, '-'], { input, encoding: 'utf8' });
  expect(JSON.parse(verify('--game', NAME).stdout)).toMatchObject({ game: 'bakers', won: true });
  expect(verify()).toMatchObject({ status: 2, stderr: expect.stringContaining('no game called "bakers"') });
  expect(verify('--game', './absent')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('./absent is not installed'),
  });
  expect(verify(...damaged('mines', {}))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already a game called mines'),
  });
});

/** In order but for the 3 of spades, which lies on the ace. Moving it lets auto-play win. */
async function nearlyWon() {
  const deck = DECK.toReversed().map((card) => ({ AS: '3S', '3S': 'AS' })[card] ?? card);
  const setup = { level: 'shuffled', deck };
  return `play/bakers#challenge=${await packChallenge({ game: 'bakers', version: 1, setup, rival: null })}`;
}

test('served under a base path, it is played, undone, reloaded, won, watched, passed on and raced', async () => {
  const server = await startServer(['--game', NAME, '--base-path', '/club'], [command]);
  const { page, complaints } = await openPage();
  try {
    await page.goto(server.address);
    await link(page, /^Play Baker’s Game/).scrollIntoViewIfNeeded();
    await look(page, 'home');
    await link(page, /^Play Baker’s Game/).click();
    // Both the deal and the hint come from the worker.
    await button(page, 'Hint').click();
    await soon(page.locator('.remark')).toContainText('Move the');
    const courts = () =>
      page
        .locator('.pack img')
        .evaluateAll(
          (all) => all.filter((img) => img.naturalWidth && img.src.includes('/club/assets/games/')).length,
        );
    await soon.poll(courts).toBe(12);
    await look(page, 'hint');
    await button(page, /^Level/).click();
    await soon(button(page, 'Random')).toBeVisible();
    await look(page, 'chooser');

    await page.goto(server.address + (await nearlyWon()));
    await button(page, 'Menu').click();
    await page.getByRole('switch', { name: 'Auto-play' }).setChecked(false);
    await button(page, 'Close').click();
    await drag(page, 'AH', 'column-4');
    await soon(page.locator('.remark')).toContainText('A card goes only on its own suit.');
    await tap(page, 'AH');
    await tap(page, 'AD');
    await expectIn(page, 'AD', 'foundation-D');
    await button(page, 'Undo').click();
    await expectIn(page, 'AD', 'column-2');
    await page.reload();
    await expectIn(page, 'AH', 'foundation-H');
    await expectIn(page, 'AD', 'column-2');
    await tap(page, '3S');
    await button(page, 'Finish').click();
    await soon(page.locator('.end-screen')).toContainText('All home!');
    await look(page, 'won');

    await button(page, 'Challenge').click();
    await soon(page.getByRole('textbox', { name: 'Challenge link' })).toHaveValue(
      /\/club\/play\/bakers#challenge=/,
    );
    await button(page, 'Close').click();
    await link(page, 'Watch').click();
    await page.getByRole('slider', { name: 'Position' }).press('End');
    await soon(page.getByRole('group', { name: 'Moves', exact: true })).toHaveText('53');

    await page.goto(`${server.address}scores/bakers`);
    await soon(page.getByRole('list', { name: 'Recent games' })).toContainText('Won');
    await page.goto(`${server.address}help/bakers/`);
    await soon(page.getByText('Cards of one suit that fall in rank.')).toBeVisible();
    await look(page, 'help');

    await page.goto(`${server.address}online`);
    await link(page, 'Baker’s Game').click();
    await button(page, 'Fair').click();
    await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
    await button(page, 'Continue').click();
    await soon(button(page, 'Play alone')).toBeVisible();
    const code = new URL(page.url()).hash.split('=')[1];
    await raceAgainst(page, server.address, code);
  } finally {
    await page.context().close();
    await server.stop();
  }
  expect(complaints).toEqual([]);
});

async function raceAgainst(page, address, code) {
  const rival = await MatchClient.join(address, code, (await signUp(address, 'Bo')).token);
  await rival.act({ do: 'sit' });
  await button(page, 'Start the race').click();
  const { scene } = await rival.until((sight) => sight.scene !== null && sight.match.phase === 'playing');
  const columns = scene.piles.slice(-8);
  const deck = DECK.map((_, place) => columns[place % 8].up[place >> 3]);
  const { game } = await import(join(prefix, 'lib/node_modules', NAME, 'index.js'));
  const { inputs } = game.coach(new Play(game, { level: 'winnable', deck }).recording(), { ask: 'line' });

  await soon(spot(page, 'column-0')).toBeVisible();
  await drag(page, inputs[0].card, inputs[0].to);
  await expectIn(page, inputs[0].card, inputs[0].to);
  await page.reload();
  await expectIn(page, inputs[0].card, inputs[0].to);
  await look(page, 'race');
  for (const input of inputs) expect(await rival.send(input)).toBeUndefined();
  await button(page, 'Menu').click();
  await button(page, 'Give up this match').click();
  await button(page, /^Give up$/).click();
  await soon(page.locator('.end-screen')).toContainText('Bo wins the race');
  rival.socket.close();
  const table = await fetch(`${address}api/scores/bakers?table=winnable&proof=refereed`);
  expect(await table.text()).toContain('"Bo"');
}

test('it works offline, outlives its removal, and is not harmed by broken packages', async () => {
  const broken = [
    ...damaged('throws', { 'index.js': 'throw new Error("out of cards")' }),
    ...damaged('hollow', { 'index.js': 'export const game = { id: "hollow", rules: [] }' }),
    ...damaged('unbuilt', { 'dist/ui.js': null }),
    ...damaged('garbled', { 'dist/ui.js': 'export const ui = {' }),
  ];
  let server = await startServer(['--game', NAME, ...broken], [command]);
  const { address } = server;
  const restart = async (...flags) => {
    await server.stop();
    server = await startServer(['--port', new URL(address).port, ...flags], [command]);
  };
  const { page } = await openPage('allow');
  try {
    await soon.poll(() => server.log()).toContain('throws cannot be loaded: out of cards');
    await soon.poll(() => server.log()).toContain('hollow has a game that lacks rules, levels, parseLevel');
    await soon.poll(() => server.log()).toMatch(/unbuilt.*has no ui\.js/);
    await page.goto(address);
    await link(page, /^Play <b>"garbled"<\/b>/).click();
    await soon(page.getByText(/its ui\.js did not load \(SyntaxError/)).toBeVisible();
    await look(page, 'broken');

    await page.evaluate('navigator.serviceWorker.ready.then(() => {})');
    await server.stop();
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.goto(`${address}play/bakers`);
    await spot(page, 'column-0').click();
    await soon(button(page, 'Undo')).toBeEnabled();
    await look(page, 'phone');
    await page.goto(address);
    const saved = link(page, /Baker’s Game · Fair/);
    await soon(saved).toBeVisible();

    // To the browser, each change of games is a new release.
    const update = async () => {
      await page.evaluate('navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => {})');
      await soon(button(page, 'Update')).toBeVisible();
      // The hosting tests press that button. Starting afresh does not wait on the old service worker.
      await page.evaluate('navigator.serviceWorker.ready.then((worker) => worker.unregister())');
      await page.reload();
      await soon(link(page, /^Play FreeCell/)).toBeVisible();
      // The page stores the site a little after it loads, and that fails if the server is just restarting.
      await page.evaluate('navigator.serviceWorker.ready.then(() => {})');
    };
    await restart();
    await update();
    await soon(page.getByText(/Baker’s Game|In progress/)).toHaveCount(0);
    await restart('--game', NAME);
    await update();
    await soon(saved).toBeVisible();
  } finally {
    await page.context().close();
    await server.stop();
  }
});
