import { expect } from '@playwright/test';
import { storedRecording } from '../drivers/drive.ts';
import { cell, openSafeCells } from '../drivers/drive-mines.ts';
import { seededRandom } from '../../src/core/random.ts';
import { lattice } from '../support/mines-layouts.ts';
import { remark } from './cards.ts';
import {
  button,
  chooseCustom,
  clock,
  endScreen,
  expectFaces,
  faces,
  link,
  openBoard,
  STILL,
  test,
} from './fixtures.ts';
import { expectSound, SCREENS } from './screens.ts';

/**
 * Cells:  0  1  2  3  4      0 1 # # #      The mines are 2, 4, 18 and 19. Single numbers prove 2, and then
 *         5  6  7  8  9      0 1 1 # #      3, 8 and 13. Two numbers together prove 14, and only the count of
 *        10 11 12 13 14      0 0 1 # #      the mines proves 9.
 *        15 16 17 18 19      0 0 1 # #
 */
const LESSON = { rows: ['..*.*', '.....', '.....', '...**'], start: 'safe', first: 0, finish: 'open' };
const OPENED = ['01###', '011##', '001##', '001##'];

// A service worker would fetch every file, wanted or not.
test.use(STILL);

const expectName = (page, number, name) => expect(cell(page, number)).toHaveAttribute('aria-label', name);
const review = (page) => page.getByRole('region', { name: 'Review' });

async function askCoach(page, role, name) {
  await button(page, 'Coach').click();
  await page.getByRole('dialog').getByRole(role, { name }).click();
}

/** Whether the coach has drawn something solid in the middle of a cell. */
function isMarked(page, number) {
  return cell(page, number).evaluate((element) => {
    const canvas = document.querySelector('.mines-overlay');
    const [box, corner] = [element.getBoundingClientRect(), canvas.getBoundingClientRect()];
    const at = [box.x + box.width / 2 - corner.x, box.y + box.height / 2 - corner.y];
    const copy = new OffscreenCanvas(1, 1).getContext('2d');
    copy.drawImage(canvas, ...at.map((length) => -Math.round(length * devicePixelRatio)));
    return !canvas.hidden && copy.getImageData(0, 0, 1, 1).data[3] === 255;
  });
}

test('hints teach by keyboard: step by step, past a wrong flag, up to the mine count, and at the cost of the record', async ({
  page,
}) => {
  const onDemand = [];
  page.on(
    'request',
    (request) => /\/(coach|files|file-jobs)-[^/]*\.js$/.test(request.url()) && onDemand.push(request.url()),
  );
  await openBoard(page, LESSON);
  await page.keyboard.press('Space');
  await cell(page, 3).click({ button: 'right' });
  await expectFaces(page, ['01#F#', ...OPENED.slice(1)]);
  expect(onDemand).toEqual([]);

  await page.keyboard.press('h');
  await expect(remark(page)).toContainText(
    'One of your flags is wrong. To see why, start here. This 1 touches only one covered cell, so it is a mine.',
  );
  await expect(remark(page)).toContainText(
    'Mines: row 1, column 3. Wrong flags: row 1, column 4. Step 1 of 2. This game now counts as assisted.',
  );
  expect(onDemand).toHaveLength(1);
  await expectName(page, 2, 'covered, must be a mine');
  await expect.poll(async () => [await isMarked(page, 2), await isMarked(page, 4)]).toEqual([true, false]);
  await expectSound(page);

  // The cursor is on the mine, and flagging it brings the next step.
  await page.keyboard.press('f');
  await expect(remark(page)).toContainText('This 1 already touches a mine, so its other cells are safe.');
  await expectName(page, 7, '1, part of the reason');
  await expectName(page, 3, 'flagged, safe');
  await page.keyboard.press('f');
  await page.keyboard.press('Space');
  await cell(page, 8).click();
  await expectName(page, 13, 'covered, safe');
  await cell(page, 13).click();
  await expect(remark(page)).toBeHidden();
  await expectFaces(page, ['01F2#', '0112#', '0012#', '001##']);

  await page.keyboard.press('h');
  await expectName(page, 14, 'covered, safe');
  await page.keyboard.press('Escape');
  await expectName(page, 14, 'covered');
  await page.keyboard.press('Space');
  await page.keyboard.press('h');
  await expect(remark(page)).toContainText('Step 1 of 2');
  await page.keyboard.press('h');
  await expect(remark(page)).toContainText('two mines are left');
  await page.keyboard.press('Space');
  await expect(endScreen(page)).toContainText('Assisted');
});

test('the coach’s words keep off a board that is seen whole, and it stays put when they go', async ({
  page,
}) => {
  const grid = page.getByRole('grid');
  const isClear = async () => {
    const [board, words] = [await grid.boundingBox(), await remark(page).boundingBox()];
    return words.x >= board.x + board.width || words.y >= board.y + board.height;
  };
  await openBoard(page, {
    ...LESSON,
    rows: [...LESSON.rows, ...Array(12).fill('.....')].map((row) => row.padEnd(16, '*')),
  });
  await page.keyboard.press('Space');
  await page.keyboard.press('h');
  await expect(remark(page)).toContainText('assisted');
  for (const [position, width] of Object.entries({ margin: 1280, beside: 1000, under: 800 })) {
    await page.setViewportSize({ width, height: 800 });
    await expect(page.locator('.mines')).toHaveAttribute('data-messages', position);
    await expect.poll(isClear).toBe(true);
  }
  const place = await grid.boundingBox();
  await page.keyboard.press('Escape');
  await expect(remark(page)).toBeHidden();
  expect(await grid.boundingBox()).toEqual(place);
});

test.describe('on a phone', () => {
  test.use(SCREENS['a phone']);

  test('the odds follow every move and undo, distrust flags, and end with the game', async ({ page }) => {
    await openBoard(page, LESSON);
    await cell(page, 0).tap();
    await askCoach(page, 'switch', 'Show the odds');
    // Three numbers prove 2 and 18. The other two mines lie anywhere in the last column.
    await expectName(page, 4, 'covered, 50% chance of a mine');
    await expectName(page, 18, 'covered, must be a mine');
    await expectName(page, 13, 'covered, safe');
    await expect.poll(async () => [await isMarked(page, 4), await isMarked(page, 1)]).toEqual([true, false]);
    await expectSound(page);

    // The 2 at 13 has one mine among 9, 14 and 19, which leaves the last for 4.
    await cell(page, 13).tap();
    await expectName(page, 4, 'covered, must be a mine');
    await cell(page, 9).press('f');
    await expectName(page, 9, 'flagged, 33% chance of a mine');
    await button(page, 'Undo').tap();
    await button(page, 'Undo').tap();
    await expectName(page, 4, 'covered, 50% chance of a mine');

    await cell(page, 4).tap();
    await expect(endScreen(page)).toBeVisible();
    await expectName(page, 19, 'mine');
    expect((await storedRecording(page)).assisted).toBe(true);
  });
});

test('the odds say when a position is too tangled, and cover a 255×255 board', async ({ page }) => {
  const { rows, open } = lattice(41, seededRandom(3));
  await openBoard(page, { rows, start: 'imported', first: null, finish: 'open' });
  await page.evaluate(
    (cells) => cells.forEach((one) => document.querySelector(`[data-cell="${one}"]`).click()),
    open,
  );
  await page.keyboard.press('o');
  await expect(remark(page)).toContainText('too tangled for exact odds');

  await chooseCustom(page, 255, 255, 13_005);
  await page.keyboard.press('o');
  await expect(remark(page)).toHaveText('The odds will show once a cell is open.');
  await page.keyboard.press('Space');
  await page.keyboard.press('Control+End');
  await expectName(page, 255 * 255 - 1, 'covered, 20% chance of a mine');
  await expect.poll(() => isMarked(page, 255 * 255 - 1)).toBe(true);
  await button(page, 'Hide odds').click();
  await expectName(page, 255 * 255 - 1, 'covered');
});

test.describe('on a phone on its side', () => {
  test.use(SCREENS['a phone on its side']);

  test('a review judges each click on the board as it was, and shows what a loss missed', async ({
    page,
  }) => {
    await openBoard(page, LESSON);
    for (const number of [0, 13, 19]) await cell(page, number).tap();
    await button(endScreen(page), 'Review').tap();
    await expect(review(page)).toBeFocused();
    await expect(endScreen(page)).toBeHidden();
    await expect(review(page)).toContainText('Click 3 of 3: needless guess');
    await expect(review(page)).toContainText('The chance of a mine here was 33%.');
    await expect(review(page).locator('.unseen', { hasText: 'Better was' })).toHaveCount(0);
    await expect(review(page)).toContainText('Better was row');
    await expectName(page, 19, 'covered, clicked');
    await expectName(page, 8, 'covered, safe');
    await expectSound(page);

    await button(page, 'Why?').tap();
    await expect(review(page)).toContainText('so it is a mine');
    await button(page, 'Go on').tap();
    await expect(review(page)).toContainText('already touches a mine');
    await button(page, 'Overview').tap();
    await expect(review(page).getByRole('listitem')).toHaveText(['1 certain', '0 forced', '1 needless']);
    await cell(page, 13).tap();
    await expect(review(page)).toContainText('Click 2 of 3: certain');
    await page.getByRole('slider', { name: 'Click' }).press('ArrowLeft');
    await expectFaces(page, ['S####', '#####', '#####', '#####']);

    await page.keyboard.press('Escape');
    await expect(endScreen(page)).toBeFocused();
    await expectName(page, 19, 'exploded mine');
    expect((await storedRecording(page)).assisted).toBe(false);

    // An undo ends a review. A mine that nothing could tell from its neighbour is bad luck.
    await askCoach(page, 'button', 'Review this game');
    await expect(review(page)).toBeVisible();
    await button(page, 'Undo').tap();
    await expectFaces(page, ['01###', '011##', '0012#', '001##']);
    await expect(review(page)).toBeHidden();
    await openBoard(page, { ...LESSON, rows: ['..', '..', '*.'] });
    await expectFaces(page, ['S#', '##', '##']);
    for (const number of [0, 4]) await cell(page, number).tap();
    await button(page, 'Review').tap();
    await expect(review(page)).toContainText(
      'The chance of a mine here was 50%. No cell was safer. Bad luck!',
    );
  });
});

test('no-guess boards can be cancelled, are refused where none exists, have their own records, and fall to the bot', async ({
  page,
}) => {
  await page.goto('play/mines');
  await button(page, /^Level/).click();
  await page.getByRole('radio', { name: 'No guessing' }).check();
  await page.getByRole('textbox', { name: 'Width' }).fill('3');
  await page.getByRole('textbox', { name: 'Height' }).fill('5');
  await page.getByRole('textbox', { name: 'Mines' }).fill('3');
  await button(page, 'Play custom board').click();
  await cell(page, 0).click();
  await openSafeCells(page);
  await expect(endScreen(page)).toContainText('Your first record!');

  // So dense a board takes seconds. A click made meanwhile could only be a blind one.
  await chooseCustom(page, 200, 200, 24_000);
  await page.keyboard.press('Space');
  await expect(page.getByText('Dealing…')).toBeVisible();
  await page.keyboard.press('Space');
  await button(page, 'Cancel').click();
  await expect(page.getByText('Dealing…')).toBeHidden();
  await expect(clock(page)).toHaveAccessibleName('Time, 0:00');

  // In two columns each number sees both cells of a row, so an odd mine can never be placed.
  await chooseCustom(page, 2, 6, 3);
  await cell(page, 0).click();
  await expect(page.getByRole('alert')).toContainText(
    'no 2×6 board with 3 mines was found that needs no guess',
  );
  await expectFaces(page, Array(6).fill('##'));
  await button(page, 'Dismiss').click();

  await chooseCustom(page, 7, 7, 14);
  await askCoach(page, 'button', 'Let the bot play');
  await expect(clock(page)).toHaveAccessibleName(/^Pause/);
  await button(page, 'Stop').click();
  const stopped = await faces(page);
  await page.waitForTimeout(700);
  await expectFaces(page, stopped);
  // The focus is still on the toolbar.
  await askCoach(page, 'button', 'Let the bot play');
  await expect(remark(page)).toContainText('The bot is playing');
  await page.keyboard.press('Escape');
  await expect(remark(page)).toBeHidden();
  await askCoach(page, 'button', 'Let the bot play');
  await button(page, 'Faster').click();
  await expect(endScreen(page)).toContainText('Assisted', { timeout: 30_000 });
  await button(page, 'Review').click();
  await expect(review(page)).toContainText('Not one guess. Flawless!');

  await button(page, 'Menu').click();
  await link(page, 'Scores').click();
  await expect(page.getByText('Only a win without help sets a record')).toBeVisible();
  await page.getByRole('combobox').selectOption('Custom: 3×5, 3 mines, no guessing');
  await expect(page.getByRole('list', { name: 'High scores' }).getByRole('listitem')).toHaveCount(1);
});
