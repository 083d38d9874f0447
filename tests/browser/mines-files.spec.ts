import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { storedRecording } from '../drivers/drive.ts';
import { cell, openSafeCells, peek } from '../drivers/drive-mines.ts';
import { avf, rmv, SHORT_GAME } from '../drivers/mines-replays.ts';
import { readReference } from '../support/reference.ts';
import { button, downloadOf, endScreen, expectFaces, openBoard, STILL, test, upload } from './fixtures.ts';
import { expectSound, SCREENS } from './screens.ts';

test.use({ ...STILL, permissions: ['clipboard-read', 'clipboard-write'] });

const MBF = Buffer.from([3, 2, 0, 1, 2, 0]);
const RAWVF = `Width: 3\r\nHeight: 2\r\nMines: 1\r\nBBBV: 7\r\nBoard:\r\n00*\r\n000\r\nEvents:\r
0.000 lc 1 1 (8 8)\r\n0.000 lr 1 1 (8 8)\r\n0.450 lc 3 2 (40 24)\r\n0.520 lr 3 2 (40 24)\r\n`;

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('Control+V');
}

async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const carried = new DataTransfer();
      carried.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return carried;
    },
    { name, bytes: [...Buffer.from(content)] },
  );
  await page.dispatchEvent('main', 'dragover', { dataTransfer });
  const overlay = await page.evaluate(
    () => getComputedStyle(document.querySelector('dialog[open]') ?? document.body, '::after').content,
  );
  expect(overlay).toBe('"Drop it to open it"');
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

async function fromMenu(page, name) {
  await button(page, 'Menu').click();
  await button(page, name).click();
}

const exported = async (page, name) => readFileSync(await downloadOf(page, button(page, name)));

test('boards open by picker, paste and drop, name their faults, last through a reload, and set no record', async ({
  page,
}) => {
  await page.goto('play/mines');
  await button(page, /^Level/).click();
  await button(page, 'Paste or open a board').click();
  await page.getByRole('textbox', { name: 'Paste it here' }).fill('..*\n.*');
  await button(page, 'Open this text').click();
  await expect(page.getByRole('alert')).toContainText('line 2: this row has 2 cells, but the first has 3');
  await expect(page.getByRole('textbox')).toHaveValue('..*\n.*');
  await expectSound(page);
  await upload(page, 'game.rmv', '*rmv\0\u0001');
  await expect(page.getByRole('alert')).toContainText(
    'game.rmv: read as RMV: it is cut off in its header, after 6 bytes',
  );
  await upload(page, 'huge.rawvf', Buffer.alloc(17 * 1024 * 1024));
  await expect(page.getByRole('alert')).toContainText('larger than the limit of 16 MB');
  await upload(page, 'board.mbf', MBF);
  await expectFaces(page, ['###', '###']);
  await page.reload();
  await expect(button(page, 'Level: Imported')).toBeVisible();
  await cell(page, 0).click();
  await openSafeCells(page);
  await expect(endScreen(page)).toContainText('It was dealt elsewhere, so no record.');

  await paste(page, '04 01 00 01 01 00');
  await expectFaces(page, ['####']);
  await cell(page, 0).click();
  expect(await peek(page)).toBe('.*..');
  await paste(page, '3x3:0,0,u008');
  await expectFaces(page, ['S##', '###', '###']);
  await paste(page, 'https://example.org/?b=32&m=4g');
  await expectFaces(page, ['###', '###']);
  await drop(
    page,
    'game.sav',
    `${readFileSync('tests/reported/mines-tatham-save-a.sav', 'utf8')}MOVE    :4:O8,7\n`,
  );
  await expect(cell(page, 80)).toBeVisible();
  await expect(page.getByText('without the 1 move of the saved game')).toBeVisible();
  await drop(page, 'board.txt', '\uFEFF*.\r\n..\r\n');
  await expectFaces(page, ['##', '##']);

  // On Linux the middle button pastes, and here it is a chord.
  await cell(page, 3).click();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', '*....');
    dispatchEvent(new MouseEvent('mouseup', { button: 1 }));
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
  await paste(page, 'hello there');
  await expect(page.getByRole('alert').filter({ hasText: 'Could not open the pasted text' })).toBeVisible();
  await expectFaces(page, ['##', '#1']);
});

test.describe('on a phone', () => {
  test.use(SCREENS['a phone']);

  test('a game exports as MBF and RAWVF, early at the cost of its record, and replays open with their doubts', async ({
    page,
  }) => {
    await openBoard(page, { rows: ['..*', '...'], start: 'safe', first: 0, finish: 'open' });
    await cell(page, 0).tap();
    await fromMenu(page, 'Export');
    await expect(page.getByRole('dialog')).toContainText('this game counts as assisted');
    await expectSound(page);
    expect((await storedRecording(page)).assisted).toBe(false);
    expect(await exported(page, 'Board as MBF')).toEqual(MBF);
    await cell(page, 5).tap();
    await expect(endScreen(page)).toContainText('Assisted');
    await fromMenu(page, 'Export');
    const replay = await exported(page, 'Replay as RAWVF');
    expect(String(replay)).toMatch(/Status: won\nMode: Cheat\nBoard:\n00\*\n000\n[^]* lr 3 2 \(40 24\)\n$/);

    await drop(page, 'theirs.rawvf', RAWVF);
    await expect(page.getByRole('alert')).toContainText(`line 4: BBBV is "7", but the board's 3BV is 2`);
    await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', '0.520 s, move 2 of 2');
    await expectFaces(page, ['01F', '011']);
    await button(page, 'Dismiss').tap();
    await expectSound(page);
    await button(page, 'Export').tap();
    expect(String(await exported(page, 'Board as text'))).toBe('..*\n...\n');
    await page.goBack();
    await expect(endScreen(page)).toBeVisible();
  });
});

test('the replay page shows a real Arbiter game', async ({ page }, info) => {
  const context = { skip: (reason) => info.skip(true, reason) };
  const bytes = (name) => Buffer.from(readReference(context, `mines/replays/${name}`), 'latin1');
  await page.goto('replay');
  await upload(page, 'game.avf', bytes('arbiter-beginner.avf'));
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /^3\.070 s/);
  await expect(page.getByRole('gridcell', { name: 'flagged' })).toHaveCount(10);
});

test('many replays open as an archive, which outlasts a reload and leads to each review', async ({
  page,
}) => {
  const lost = { ...SHORT_GAME, log: [SHORT_GAME.log[0], [900, 0, { kind: 'open', cell: 0 }]], until: 900 };
  const files = {
    'won.avf': avf(SHORT_GAME),
    'twin.rmv': rmv(SHORT_GAME, 1),
    'lost.avf': avf(lost),
    'cut.avf': avf(lost).subarray(0, 20),
  };
  await page.goto('replay#archive');
  await page
    .getByLabel('Choose files')
    .setInputFiles(
      Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: 'application/octet-stream' })),
    );
  await expect(page.getByRole('heading', { name: '2 games' })).toBeVisible();
  await page.reload();
  await page.getByText('2 files left out').click();
  await expect(page.getByRole('list', { name: '2 files left out' }).getByRole('listitem')).toHaveText([
    'cut.avf Read as AVF: it is cut off in its mines, after 20 bytes.',
    'won.avf It is the same game as twin.rmv.',
  ]);
  await expectSound(page);
  await button(page, /^Clicked a known mine/).click();
  await page.getByRole('link', { name: 'Review lost.avf' }).click();
  await expect(page.getByRole('region', { name: 'Review' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('heading', { name: '1 game', exact: true })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Review lost.avf' })).toBeFocused();
});
