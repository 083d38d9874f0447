import { expect } from '@playwright/test';
import { drag, spot } from '../drivers/drive-cards.ts';
import { storedRecording } from '../drivers/drive.ts';
import { pastimery } from '../support/command.ts';
import { askCoach, cardsIn, ENDING, expectPile, openDeal, ORDERED, readout, remark } from './cards.ts';
import { button, endScreen, STILL, test, upload, textbox } from './fixtures.ts';

test.use(STILL);

const verdict = (page) => page.getByRole('status', { name: 'Verdict' });

/** Deal 617 can be won after the first of these moves, and not after the second. */
async function spoilDeal(page, options) {
  await openDeal(page, 'freecell', { number: 617 }, options);
  for (const [cell, card] of ['JD', 'KC', '2H'].entries()) await drag(page, card, `cell-${cell}`);
}

test('a Klondike hint says that the coach sees the face-down cards, and marks the play assisted', async ({
  page,
}) => {
  await openDeal(page, 'klondike', ORDERED);
  await spot(page, 'stock').click();
  await expect.poll(async () => (await storedRecording(page))?.assisted).toBe(false);
  await page.keyboard.press('h');
  await expect(remark(page)).toContainText(/(Move the|Draw).*sees the face-down cards/);
  await expect(page.locator('.card-mark.hint')).toBeVisible();
  await expect.poll(async () => (await storedRecording(page)).assisted).toBe(true);
  await page.keyboard.press('Escape');
  await expect(remark(page)).toBeHidden();
});

test('the live verdict follows the game, and the coach goes back to the last winnable position', async ({
  page,
}) => {
  await spoilDeal(page, { 'Live verdict': true });
  await expect(verdict(page)).toHaveText('Lost', { timeout: 45_000 });
  await button(page, 'Hint').click();
  await expect(remark(page)).toContainText('This game is dead', { timeout: 45_000 });
  await button(page, 'Take me back').click();
  await expect(remark(page)).toContainText('Move 2 lost the game: king of clubs to cell 2.', {
    timeout: 45_000,
  });
  await expect(readout(page, 'Moves')).toHaveText('1');
  await expect(verdict(page)).toHaveText('Winnable');
});

test('a game with no way on is called dead unasked, and after the loss the coach names the move', async ({
  page,
}) => {
  await spoilDeal(page);
  await drag(page, '9C', 'cell-3');
  await expect(remark(page)).toContainText('No move is left that leads anywhere.');
  await button(page, 'End game').click();
  await expect(endScreen(page)).toContainText('Game over');
  await expect(remark(page)).toContainText('Move 2 lost the game', { timeout: 45_000 });
  expect((await storedRecording(page)).assisted).toBe(false);
  await button(page, 'Take me back').click();
  await expect(endScreen(page)).toBeHidden();
  await expect(readout(page, 'Moves')).toHaveText('1');
});

test('"show me" plays to a win that sets no record, and can be stopped', async ({ page }) => {
  await openDeal(page, 'freecell', { number: 1 });
  await askCoach(page, 'Show me');
  await expect(readout(page, 'Moves')).not.toHaveText(/^[01]$/);
  await expect(button(page, 'Stop')).toBeVisible();
  await spot(page, 'foundation-C').click();
  await expect(button(page, 'Stop')).toBeHidden();
  const moves = await readout(page, 'Moves').textContent();
  await page.waitForTimeout(1200);
  await expect(readout(page, 'Moves')).toHaveText(moves);

  await openDeal(page, 'freecell', ENDING);
  await askCoach(page, 'Show me');
  await expect(endScreen(page)).toContainText(/All home!.*Assisted/, { timeout: 30_000 });
});

test('a FreeCell deal is played by its number, and a bad number is refused', async ({ page }) => {
  await page.goto('play/freecell');
  await button(page, /^Level/).click();
  await textbox(page, 'Deal number').fill('8589934592');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Deals are numbered from 1 to 8,589,934,591.');
  await textbox(page, 'Deal number').fill('#1');
  await page.keyboard.press('Enter');
  await expectPile(page, 'column-0', 'JD KD 2S 4C 3S 6D 6S');
  await button(page, 'New game').click();
  await expect(page.getByRole('main').getByText('Deal 2')).toBeVisible();
});

test('a board and a solution are copied out, and pasted or opened again', async ({ page }) => {
  await openDeal(page, 'freecell', ENDING);
  await askCoach(page, 'Copy the board');
  const board = await textbox(page, 'This position').inputValue();
  expect(JSON.parse(pastimery(['freecell', 'solve', '--json', '-'], board).stdout).verdict).toBe('solved');
  expect(await storedRecording(page)).toBeUndefined();
  await button(page, 'Ask the coach').click();
  const solution = await textbox(page, 'A solution').inputValue();
  await expect(page.getByRole('dialog')).toBeFocused();
  await button(page, 'Close').click();
  await button(page, 'New game').click();
  await expect.poll(() => cardsIn(page, 'foundation-S')).toBe('');

  await button(page, /^Level/).click();
  await page.getByText('Paste or open a board').click();
  await textbox(page, 'Board').fill(board.replace('QH', 'KD'));
  await button(page, 'Play this board').click();
  await expect(page.getByRole('alert')).toContainText(/KD.*QH/);
  await upload(
    page,
    'board.txt',
    Buffer.from(`\uFEFF${board.toLowerCase().replaceAll('\n', '\r\n')}`, 'utf16le'),
  );
  await expectPile(page, 'column-1', 'TH KH');

  await askCoach(page, 'Play a solution');
  await textbox(page, 'Moves').fill('2a 2a');
  await button(page, 'Play these moves').click();
  await expect(page.getByRole('alert')).toContainText(/move 2/i);
  await textbox(page, 'Moves').fill(solution);
  await button(page, 'Play these moves').click();
  await expect(endScreen(page)).toContainText('All home!', { timeout: 30_000 });
});

test('a Klondike deal is copied out and pasted again, draw and all', async ({ page }) => {
  await openDeal(page, 'klondike', ORDERED);
  await askCoach(page, 'Copy the board');
  await button(page, 'Ask the coach').click();
  const board = await textbox(page, 'The deal').inputValue();
  await button(page, 'Close').click();
  await button(page, /^Level/).click();
  await page.getByRole('radio', { name: 'One card' }).check();
  await page.getByText('Paste or open a board').click();
  await textbox(page, 'Board').fill(board);
  await button(page, 'Play this board').click();
  await spot(page, 'stock').click();
  await expectPile(page, 'waste', 'AC AD AH');
});
