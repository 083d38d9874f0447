import { expect } from '@playwright/test';
import { PLAIN_HTTP_HOST } from '../drivers/browser.ts';
import { cell, openSafeCells, peek } from '../drivers/drive-mines.ts';
import { dealDaily } from '../../src/core/daily.ts';
import { game } from '../../src/games/mines/game.ts';
import { button, endScreen, items, link, PHONE, STILL, test } from './fixtures.ts';
import { expectSound } from './screens.ts';

test.use({
  ...STILL,
  ...PHONE,
  timezoneId: 'Pacific/Auckland',
  locale: 'en-GB',
  baseURL: ({ server }, use) => use(server.address.replace('127.0.0.1', PLAIN_HTTP_HOST)),
});

const setupOn = (day) => dealDaily(game, day);
const challenges = (page) => items(page, 'Challenges');
const standings = (page) => items(page, 'Everyone’s best');

test('a challenge begun before midnight keeps the streak, enters its table and is shared on plain HTTP', async ({
  page,
}) => {
  await page.clock.setFixedTime('2025-03-03T23:58+13:00');
  await page.goto('');
  await link(page, 'Daily challenges').click();
  await expect(challenges(page)).toHaveText(Array(8).fill(/Not played/));
  await expect(button(page, / 4 March/)).toBeDisabled();

  await test.step('the deal is the day’s, and outlives a reload and midnight', async () => {
    const { first, rows } = setupOn('2025-03-03');
    await link(page, 'Play Minesweeper').click();
    await expect(page.getByRole('grid')).toBeVisible();
    await page.reload();
    await cell(page, first).click();
    expect(await peek(page)).toBe(rows.join(''));
    await page.clock.setFixedTime('2025-03-04T00:03+13:00');
    await openSafeCells(page);
    await expect(endScreen(page)).toContainText('1-day streak');
    // On the narrowest phone the verdict takes two lines, and the screen has no height to spare.
    await page.setViewportSize({ width: 320, height: 568 });
    expect(await page.locator('.verdict').evaluate((line) => line.scrollHeight - line.clientHeight)).toBe(0);
    await page.setViewportSize(PHONE.viewport);
    await link(page, 'Daily challenges').click();
    await expect(button(page, / 3 March 2025: 1 of 5 won, a streak day/)).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    await expectSound(page);
  });

  await test.step('it is shared, and enters the day’s table', async () => {
    await button(page, 'Share your day').click();
    await expect(page.getByRole('textbox')).toHaveValue(
      /^Pastimery daily 2025-03-03 · Easy\n✅ Minesweeper: [\d.:]+( s)?\n⬜ Klondike\n[^]*daily#day=2025-03-03$/,
    );
    await button(page, 'Copy').click();
    await expect(button(page, 'Copied')).toBeVisible();
    await button(page, 'Close').click();

    await button(page, 'The day’s table for Minesweeper').click();
    await button(page, 'Join the tables').click();
    await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
    await page.keyboard.press('Enter');
    await expect(standings(page)).toHaveText([/^1 Ann \(you\)/]);
    await expect(standings(page).getByRole('link')).toHaveAttribute('href', /^replay#recording=/);
    await button(page, 'Close').click();
  });

  await test.step('the next day is lost, and a second try is still that day’s', async () => {
    await button(page, / 3 March/).press('ArrowRight');
    await expect(button(page, / 4 March/)).toBeFocused();
    await link(page, 'Play Minesweeper').click();
    const { first, rows } = setupOn('2025-03-04');
    await cell(page, first).click();
    await cell(page, rows.join('').indexOf('*')).click();
    await page.clock.setFixedTime('2025-03-04T00:10+13:00');
    await button(page, 'Retry').click();
    await cell(page, first).click();
    await link(page, 'Home').click();
    await link(page, 'Daily challenges 0 of 8 won today · 1-day streak').click();
    await link(page, 'Resume Minesweeper').click();
    await expect(page.getByRole('grid')).toBeVisible();
    await openSafeCells(page);
    await expect(endScreen(page)).toContainText('2-day streak');
    await link(page, 'Daily challenges').click();
    await expect(challenges(page).first()).toContainText('(try 2)');
  });

  await page.goto('play/mines#daily=2025-03-05');
  await expect(page.getByRole('alert').filter({ hasText: '2025-03-05 has not begun yet' })).toBeVisible();
});
