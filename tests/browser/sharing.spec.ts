import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { boardAddress, cell, openSafeCells, peek } from '../drivers/drive-mines.ts';
import { pastimery } from '../support/command.ts';
import {
  BOARD,
  button,
  downloadOf,
  endScreen,
  expectFaces,
  faces,
  items,
  link,
  startGame,
  STILL,
  test,
  upload,
} from './fixtures.ts';

test.use(STILL);

async function win(page) {
  await startGame(page);
  await openSafeCells(page);
  await expect(endScreen(page)).toContainText('Cleared!');
}

async function challengeLink(page) {
  await button(page, 'Challenge').click();
  const field = page.getByRole('textbox', { name: 'Challenge link' });
  await expect(field).toHaveValue(/\/play\/mines#challenge=1\./);
  return field.inputValue();
}

async function exported(page) {
  await page.goto('settings');
  return readFileSync(await downloadOf(page, button(page, 'Export')), 'utf8');
}

test('a challenge link gives a friend the same board and the time to beat', async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await win(page);
  const time = await endScreen(page).getByRole('definition').first().textContent();
  const address = await challengeLink(page);
  await button(page, 'Copy link').click();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(address);

  const friend = await browser.newPage();
  await friend.goto(address);
  await expect(friend.getByRole('main').getByText(`Can you beat ${time}?`)).toBeVisible();
  await friend.getByRole('gridcell', { name: 'start here' }).click();
  expect(await peek(friend)).toBe(await peek(page));
  await friend.reload();
  await openSafeCells(friend);
  await expect(endScreen(friend)).toContainText(`challenge of ${time}`);
  await expectFaces(friend, await faces(page));
  await friend.close();
});

test('your own challenge is a second try', async ({ page }) => {
  await win(page);
  await page.goto(await challengeLink(page));
  await page.getByRole('gridcell', { name: 'start here' }).click();
  await openSafeCells(page);
  await expect(endScreen(page)).toContainText('Assisted');
});

test('a finished game can be watched and reviewed, and its recording downloaded and verified', async ({
  page,
}) => {
  await win(page);
  const finished = await faces(page);
  const [time, bbbv] = await endScreen(page).getByRole('definition').allTextContents();
  await link(page, 'Watch').click();
  await expect(page).toHaveTitle('Minesweeper replay · Pastimery');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await expectFaces(page, finished);
  await button(page, 'Previous move').click();
  await button(page, 'Review').click();
  await expect(page.getByRole('region', { name: 'Review' })).toBeVisible();

  const file = await downloadOf(page, button(page, 'Download the recording'));
  const verified = JSON.parse(pastimery(['verify', '--json', file]).stdout);
  expect(verified).toMatchObject({ won: true, score: Number(bbbv), assisted: false });
  expect(`${(verified.ms / 1000).toFixed(3)} s`).toBe(time);
  await button(page, 'Back').click();
  await expect(endScreen(page)).toContainText('Cleared!');
});

test('the replay viewer opens a file, seeks, steps and changes speed, and takes no moves', async ({
  page,
}) => {
  const log = [
    [0, 'open', 1],
    [100_000, 'flag', 0],
    [200_000, 'open', 10],
  ].map(([at, kind, number]) => [at, 0, { kind, cell: number }]);
  const recording = {
    format: 1,
    game: 'mines',
    version: 1,
    setup: BOARD,
    log,
    until: 900_000,
    assisted: false,
  };
  const rows = (top, third) => [top, '#####', third, '#####'];
  await page.clock.install({ time: 0 });
  await page.goto('replay');
  await upload(page, 'game.json', JSON.stringify(recording));
  await page.getByRole('slider').fill('250000');
  await expectFaces(page, rows('F1###', '2####'));
  await page.getByRole('slider').fill('99999');
  await cell(page, 4).click();
  await expectFaces(page, rows('#1###', '#####'));
  await page.getByRole('slider').press('ArrowRight');
  await expectFaces(page, rows('F1###', '#####'));
  await button(page, 'Previous move').click();
  await expect(page.getByRole('timer')).toHaveText('0:00');

  await page.clock.pauseAt(600_000);
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('8');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.clock.runFor(2080);
  await expect(page.getByRole('timer')).toHaveText('0:16');
});

test('an export carries games, records and settings to another browser', async ({
  page,
  browser,
  baseURL,
}) => {
  await win(page);
  await startGame(page);
  const going = await faces(page);
  await page.goto('settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  const file = await exported(page);

  const other = await browser.newPage({ baseURL });
  await other.goto('settings');
  await upload(other, 'mine.json', file);
  await expect(other.getByRole('alert')).toHaveText('Imported your settings and 2 games.');
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'dark');
  await upload(other, 'mine.json', file);
  await expect(other.getByRole('alert')).toContainText('0 games. Already here: 2.');
  expect(await exported(other)).toBe(file);
  await other.getByRole('radio', { name: 'Automatic' }).check();
  await other.reload();
  await upload(other, 'mine.json', file);
  await expect(other.getByRole('alert')).toContainText('that you chose on this device were kept');
  await expect(other.getByRole('radio', { name: 'Automatic' })).toBeChecked();
  await button(other, 'Use the file’s settings').click();
  await expect(other.getByRole('radio', { name: 'Dark' })).toBeChecked();
  await upload(
    other,
    'odd.json',
    readFileSync('tests/stored/export-1.json', 'utf8').replace('"flag"', '"x"'),
  );
  await button(other, 'Import all but that entry').click();
  await expect(other.getByRole('alert')).toContainText('Imported 3 games. Left in the file, for a fault: 1.');
  await other.goto('scores/mines');
  await expect(items(other, 'High scores')).toHaveCount(1);
  await link(other, 'Play').click();
  await expectFaces(other, going);
  await other.close();
});

test('a bad link, recording or export is explained, and changes nothing', async ({ page }) => {
  await startGame(page);
  const before = await exported(page);
  const good = await boardAddress(BOARD);
  const stored = readFileSync('tests/stored/export-1.json', 'utf8');

  for (const [text, cause] of [
    [stored.slice(0, -30), 'Could not import <b>.json: line 7: it is cut off'],
    [stored.replace('"format":1', '"format":7'), 'made by a newer Pastimery'],
    [stored.replace('"kind":"flag"', '"kind":"chord"'), 'line 7: play 4: recording: move 2'],
  ]) {
    await upload(page, '<b>.json', text);
    await expect(page.getByRole('alert')).toContainText(cause);
  }

  await page.goto('replay');
  for (const [text, cause] of [
    ['{"format":3}', 'made by a newer Pastimery'],
    [' '.repeat(33 * 2 ** 20), 'larger than the limit of 32 MB'],
  ]) {
    await upload(page, 'game.json', text);
    await expect(page.getByRole('alert')).toContainText(cause);
  }

  for (const [address, cause] of [
    [good.slice(0, -9), 'damaged or cut short'],
    [good.replace('=1.', '=2.'), 'made by a newer Pastimery'],
    [good + 'A'.repeat(70_000), 'longer than the limit'],
    [await boardAddress({ ...BOARD, first: 0 }), 'there is a mine where the safe start allows none'],
    ['play/mines#play=unknown', 'not saved on this device'],
    ['replay#play=unknown', 'not saved on this device'],
  ]) {
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await exported(page)).toBe(before);
});
