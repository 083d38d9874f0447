// The platform's part in the table, on plain HTTP: pictures that travel, seats, chat and news.
import { readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect } from '@playwright/test';
import { writeLevelFile } from '../../src/core/files/level-file.ts';
import { withPictures } from '../../src/core/pictures/files.ts';
import { PLAIN_HTTP_HOST } from '../drivers/browser.ts';
import { dragBetween, surveyBoard, tableBoard } from '../drivers/drive-table.ts';
import { PICTURES, picturedTable, pngOf } from '../drivers/pictured-table.ts';
import { button, downloadOf, link, PHONE, press, STILL, test as base, textbox, upload } from './fixtures.ts';
import { expectSound } from './screens.ts';

const test = base.extend({
  baseURL: ({ server }, use) => use(server.address.replace('127.0.0.1', PLAIN_HTTP_HOST)),
});
test.use({ ...STILL, viewport: { width: 900, height: 600 } });

const level = picturedTable();
const dialog = (page) => page.locator('dialog[open]').last();

async function type(scope, name, text) {
  await textbox(scope, name).fill(text);
  await textbox(scope, name).press('Enter');
}

const keptPictures = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('pastimery-pictures'));
    return result(database.transaction('heads').objectStore('heads').getAllKeys());
  });

/** The scout's picture is all magenta. */
async function expectScoutAt(page, place) {
  const colour = async () => {
    const { x, y } = (await surveyBoard(page, level.boards[0]))(place);
    const pen = createCanvas(1, 1).getContext('2d');
    pen.drawImage(await loadImage(await page.screenshot({ clip: { x, y, width: 1, height: 1 } })), 0, 0);
    return [...pen.getImageData(0, 0, 1, 1).data];
  };
  await expect.poll(colour).toEqual([255, 0, 255, 255]);
}

test('a table’s pictures go from a file to the library and a match, where a latecomer asks only for those in sight @long', async ({
  page,
  anotherDevice,
  baseURL,
}) => {
  test.slow();
  await test.step('a file is opened, published and made a match of', async () => {
    await page.goto('./');
    await upload(
      page,
      'outpost.json',
      withPictures(writeLevelFile('table', level), Object.values(PICTURES)).join(''),
    );
    await expectScoutAt(page, { x: 30, y: 30 });
    await button(page, /^Level/).click();
    await press(page, 'Publish Outpost');
    await press(page, 'Publish');
    await type(page, 'Your name', 'Ann');
    await link(page, 'See its page').click();
    await link(page, 'Play together').click();
    await press(page, 'Start the match');
    await type(page, 'Your message', '<b>Anyone?</b>');
    await expect(page.getByRole('log')).toContainText('<b>Anyone?</b>');
    await expectSound(page);
    await press(page, 'Begin now');
    await expect(button(page, /Invite players/)).toBeVisible();
  });

  const phone = await anotherDevice({ ...PHONE, baseURL, colorScheme: 'dark', reducedMotion: 'reduce' });
  await test.step('a visitor takes the free side, and chats', async () => {
    await phone.goto(page.url());
    await button(phone, /Take a seat/).click();
    await expect(dialog(phone).getByRole('listitem')).toHaveText([
      /^Ann/,
      /^Free Blue.*Join/,
      /^Closed Referee$/,
    ]);
    await expectSound(phone);
    await button(phone, /^Join/).click();
    await type(phone, 'Your name', 'Bo');
    await expect(dialog(phone)).toContainText(/Bo Blue · you/);
    await phone.keyboard.press('Escape');
    await expectScoutAt(phone, { x: 30, y: 30 });
    await button(phone, /^Chat/).click();
    await type(dialog(phone), 'Your message', 'Back tomorrow');
    await expect(page.getByRole('group', { name: 'Log', exact: true })).toContainText(
      /Anyone.*Joined as Blue.*Back tomorrow/,
    );
    await phone.keyboard.press('Escape');
    await link(phone, 'Home').click();
    await expect(button(page, /Away: Bo/)).toBeVisible();
  });

  await test.step('a move in their absence is news', async () => {
    const at = await surveyBoard(page, level.boards[0]);
    await dragBetween(page, at({ x: 30, y: 30 }), at({ x: 110, y: 60 }));
    await expect(page.getByRole('group', { name: 'Lines of the log' })).toContainText('scout');
    await phone.reload();
    await link(phone, /Something new/).click();
    await expect(tableBoard(phone)).toBeVisible();
    await expectScoutAt(phone, { x: 110, y: 60 });
    // The server has all four, and a device keeps each that it is sent.
    const kept = await keptPictures(phone);
    const named = Object.entries(PICTURES).filter(([, { id }]) => kept.includes(id));
    expect(named.map(([name]) => name)).toEqual(['board', 'scout']);
  });
});

test('pictures follow a profile to another device, whose export and level file hold them, and whose link says that it does not @long', async ({
  page,
  anotherDevice,
  baseURL,
}) => {
  await page.goto('profile');
  await type(page, 'Your name', 'Cy');
  await expect(page.locator('.sync-status strong')).toHaveText('Up to date');
  await page.goto('./');
  // Its board is a picture that the server does not have yet.
  const board = pngOf('#ccddee');
  const pictures = [board, PICTURES.scout, PICTURES.spy, PICTURES.plan];
  await upload(
    page,
    'own.json',
    withPictures(writeLevelFile('table', picturedTable('Own', board)), pictures).join(''),
  );
  await expect(tableBoard(page)).toBeVisible();
  await link(page, 'Home').click();
  await link(page, 'Profile').click();
  await expect(page.locator('.sync-status strong')).toHaveText('Up to date');
  await button(page, 'Link another device').click();

  const other = await anotherDevice({
    baseURL,
    reducedMotion: 'reduce',
    viewport: { width: 900, height: 600 },
  });
  await other.goto('profile');
  await button(other, 'I have a code').click();
  await type(other, 'Your code', await textbox(page, 'Link code').inputValue());
  await expect(other.locator('.sync-status strong')).toHaveText('Up to date');
  // From here on, it has only what it has kept.
  await other.route('**/api/pictures/**', (route) => route.fulfill({ status: 404, json: {} }));
  const downloaded = async (name) =>
    JSON.parse(readFileSync(await downloadOf(other, button(other, name)), 'utf8'));
  const wanted = Object.fromEntries(pictures.map(({ id, bytes }) => [id, bytes.toString('base64')]));

  await other.goto('settings');
  expect(
    Object.fromEntries((await downloaded(/^Export/)).pictures.map(({ id, base64 }) => [id, base64])),
  ).toEqual(wanted);
  await other.goto('design/table');
  await press(other, 'Menu');
  expect((await downloaded('Export a file')).pictures).toEqual(wanted);
  await press(other, 'Share a link');
  await expect(dialog(other).getByRole('note')).toContainText('A link cannot carry this game’s 4 pictures');
});
