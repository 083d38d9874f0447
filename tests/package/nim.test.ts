// examples/nim, built against the packed product, as the guide to writing a game tells it.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect as expectOf } from '@playwright/test';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { packChallenge } from '../../src/web/play/challenges/challenge-link.ts';
import { launchChromium } from '../drivers/browser.ts';
import { startServer } from '../drivers/served.ts';

const prefix = inject('prefix');
const example = mkdtempSync(join(tmpdir(), 'pastimery-nim-'));
const node = (...words) => execFileSync(process.execPath, words, { cwd: example, encoding: 'utf8' });
const soon = expectOf.configure({ timeout: 60_000 });

beforeAll(() => {
  cpSync('examples/nim', example, { recursive: true, filter: (file) => !/node_modules|dist/.test(file) });
  mkdirSync(join(example, 'node_modules'));
  symlinkSync(join(prefix, 'lib/node_modules/pastimery'), join(example, 'node_modules/pastimery'));
  symlinkSync(resolve('node_modules/esbuild'), join(example, 'node_modules/esbuild'));
  node('build.js');
});

afterAll(() => rmSync(example, { recursive: true, force: true }));

test('it type-checks against the published types, and passes the conformance suite', () => {
  node(resolve('node_modules/tsc7/bin/tsc'));
  expect(node('test/game.test.js')).toContain('stored recordings still hold');
});

test('two play it on one device, its recording is pinned, and one plays the computer online', async () => {
  const server = await startServer(['--game', example], [join(prefix, 'bin/pastimery')]);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
    page.setDefaultTimeout(60_000);
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    const button = (name) => page.getByRole('button', { name });
    const prompt = page.locator('.nim p');

    const link = await packChallenge({ game: 'nim', version: 1, setup: [1, 3], rival: null });
    await page.goto(`${server.address}play/nim#challenge=${link}`);
    await button('Take 3 from row 2').press('Enter');
    await soon(prompt).toHaveText('South to move');
    await page.reload();
    await button('Take 1 from row 1').click();
    await soon(page.locator('.end-screen')).toContainText('North is beaten.');

    await page.getByRole('link', { name: 'Watch' }).click();
    const [download] = await Promise.all([page.waitForEvent('download'), button(/^Download/).click()]);
    const file = await download.path();
    expect(JSON.parse(node('test/pin.js', file))).toMatchObject({
      recording: JSON.parse(readFileSync(file, 'utf8')),
      expected: { won: true },
    });

    await page.goto(`${server.address}online`);
    await page.getByRole('link', { name: 'Nim' }).click();
    await button('5 rows').click();
    await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
    await button('Continue').click();
    await button(/^Computer/).click();
    // Two moves cannot clear five rows.
    const counters = page.locator('.nim button');
    await soon(prompt).toHaveText('North to move');
    const dealt = await counters.count();
    await button('Take 1 from row 1').click();
    await soon.poll(() => counters.count()).toBeLessThan(dealt - 1);
    await soon(prompt).toHaveText('North to move');
    expect(complaints).toEqual([]);
  } finally {
    await browser.close();
    await server.stop();
  }
});
