import { expect } from '@playwright/test';
import { drag, makeByMouse, spot } from '../drivers/drive-cards.ts';
import { storedRecording } from '../drivers/drive.ts';
import { loadGame } from '../../src/games/index.ts';
import {
  askCoach,
  cardsIn,
  ENDING,
  expectPile,
  openDeal,
  ORDERED,
  readout,
  remark,
  setOptions,
} from './cards.ts';
import { button, endScreen, gesture, link, PHONE, STILL, test, announcer } from './fixtures.ts';
import { DEVICES, expectSoundEachWay } from './screens.ts';

const MANUAL = { 'Auto-play': false };

test('one click on the home page is a winnable Klondike deal, won by dragging for a record, and its option set has statistics that can be hidden @long', async ({
  page,
}) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('');
  await link(page, 'Play Klondike').click();
  await setOptions(page, MANUAL);
  await spot(page, 'stock').click();
  await expect.poll(async () => (await storedRecording(page))?.log.length).toBe(1);
  const recording = await storedRecording(page);
  const game = await loadGame('klondike');
  // The coach is asked out here, so that the page's play stays unassisted.
  for (const input of game.coach(recording, { ask: 'line' }).inputs) {
    if (await button(page, 'Finish').isVisible()) break;
    await makeByMouse(page, input);
  }
  await button(page, 'Finish').click();
  await expect(endScreen(page)).toContainText('Your first record!');

  await page.goto('scores/klondike');
  for (const figure of ['Played', 'Won', 'Streak', 'Best time', 'Fewest moves', 'Best score']) {
    await expect(
      page
        .getByRole('term')
        .filter({ hasText: new RegExp(`^${figure}$`) })
        .locator('..'),
    ).toContainText(/[1-9]/);
  }
  await page.getByRole('switch', { name: 'Show records and statistics' }).uncheck();
  await page.reload();
  await expect(page.getByRole('switch')).toBeVisible();
  await expect(page.getByText('Best time')).toBeHidden();
});

test('legal targets light up, and an illegal drop returns the cards and says why', async ({ page }) => {
  await openDeal(page, 'freecell', { number: 1 }, MANUAL);
  const place = () =>
    page.locator('.playing-card', { has: page.locator('.suit-S', { hasText: '6' }) }).boundingBox();
  await expect.poll(() => page.evaluate('document.getAnimations().length')).toBe(0);
  const before = await place();
  await drag(page, '6S', 'column-1', async () => {
    await expect(page.getByRole('button', { name: /fits here/ })).toHaveText(['', '', '', '']);
    await expect(page.locator('.card-mark.target')).toHaveCount(4);
    expect((await place()).x).toBeGreaterThan(before.x + 100);
  });
  await expect(remark(page)).toHaveText('A card goes on one that is one rank higher.');
  await expect.poll(place).toEqual(before);
  await drag(page, '6S', 'cell-2');
  await expectPile(page, 'cell-2', '6S');
});

test('a click plays a card, a double click plays only one, and a right click sends it home', async ({
  page,
}) => {
  await openDeal(page, 'klondike', ORDERED, MANUAL);
  await spot(page, 'stock').click();
  await spot(page, 'AH').dblclick();
  await expectPile(page, 'waste', 'AC AD');
  await spot(page, 'AD').click({ button: 'right' });
  await expectPile(page, 'foundation-D', 'AD');
  await spot(page, '7C').click();
  await expectPile(page, 'column-5', '8D 7C');
  await spot(page, '7S').click();
  await expect(remark(page)).toHaveText('The 7 of spades has nowhere to go.');
  await expect(readout(page, 'Score')).toHaveText('20');
});

test('drawing three, undoing and drawing again gives the same three, and a reload keeps them', async ({
  page,
}) => {
  await openDeal(page, 'klondike', ORDERED);
  await spot(page, 'stock').click();
  await expectPile(page, 'waste', 'AC AD AH');
  await button(page, 'Undo').click();
  await expectPile(page, 'waste', '');
  // Nothing in the page says what a face-down card is.
  await expect(page.locator('.card-face')).toHaveCount(7);
  await spot(page, 'stock').click();
  await page.reload();
  await expectPile(page, 'waste', 'AC AD AH');
});

test('a reload keeps a deal that has no move yet', async ({ page }) => {
  await page.goto('play/freecell');
  const deal = await page.getByText(/^Deal \d+/).textContent();
  await page.reload();
  await expect(page.getByText(/^Deal \d+/)).toHaveText(deal);
});

test('a move and the automatic moves that it caused undo together', async ({ page }) => {
  await openDeal(page, 'freecell', { number: 2 });
  await drag(page, '5S', 'cell-0');
  await expectPile(page, 'foundation-S', 'AS');
  await expectPile(page, 'foundation-D', 'AD');
  await button(page, 'Undo').click();
  await expect(readout(page, 'Moves')).toHaveText('0');
  await expectPile(page, 'foundation-S', '');
});

test('the keyboard picks the length of a run, finishes, and a screen reader hears each move', async ({
  page,
}) => {
  await openDeal(page, 'freecell', ENDING, MANUAL);
  await page.reload();
  await expect(spot(page, 'cell-0')).toBeFocused();
  const heard = announcer(page);
  for (const key of ['1', 'ArrowUp', 'Space']) await page.keyboard.press(key);
  await expect(spot(page, 'QH')).toHaveAccessibleName('queen of hearts');
  await expect(heard).toHaveText('holding the queen of hearts; it fits column 8');
  for (const key of ['ArrowLeft', 'Space']) await page.keyboard.press(key);
  await expect(heard).toHaveText('queen of hearts to column 8');
  await expectPile(page, 'column-7', 'QH JS');
  await expect(spot(page, 'JS')).toBeFocused();
  await expect(button(page, 'Finish')).toBeHidden();
  for (const key of ['2', 'Enter']) await page.keyboard.press(key);
  await expectPile(page, 'cell-0', 'KH');
  await expect(button(page, 'Finish')).toBeVisible();
  await page.keyboard.press('a');
  await expect(endScreen(page)).toContainText('All home!');
  await expect(page.locator('.pack.wheel')).toBeVisible();

  await link(page, 'Watch').click();
  await expectPile(page, 'foundation-S', 'KS');
});

test('a timed game counts down by itself, and Vegas keeps a running total', async ({ page }) => {
  await page.clock.install();
  await openDeal(page, 'klondike', { ...ORDERED, draw: 1, scoring: 'timed' });
  await spot(page, 'stock').click();
  await expect(readout(page, 'Score')).toHaveText('10');
  await page.clock.fastForward(11_000);
  await expect(readout(page, 'Score')).toHaveText('8');

  await button(page, /^Level/).click();
  await page.getByRole('radio', { name: 'Vegas' }).check();
  await button(page, /^Random/).click();
  await setOptions(page, { ...MANUAL, 'Running total': true });
  await expect(page.getByText('Pass 1 of 1')).toBeVisible();
  await spot(page, 'stock').click();
  await button(page, 'New game').click();
  await expect(readout(page, 'Score')).toHaveText('−$104');
  await setOptions(page, { 'Running total': false });
  await expect(readout(page, 'Score')).toHaveText('−$52');
});

test('the four-colour deck has two warm suits and two dark ones', async ({ page }) => {
  await openDeal(page, 'freecell', { number: 1 }, { 'Four-colour deck': true });
  const inks = await page.evaluate(() =>
    ['C', 'S', 'D', 'H'].map((suit) => getComputedStyle(document.querySelector(`.suit-${suit}`)).color),
  );
  expect(new Set(inks).size).toBe(4);
  expect(inks.map((ink) => Number(/\d+/.exec(ink)[0]) > 150)).toEqual([false, false, true, true]);
  await expect
    .poll(() =>
      page.locator('.card-court img').evaluateAll((all) => all.filter((img) => img.naturalWidth > 0).length),
    )
    .toBe(12);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger taps and drags, a second finger cancels, and two taps can stand in for a drag', async ({
    page,
  }) => {
    await openDeal(page, 'freecell', { number: 1 }, MANUAL);
    const at = async (name) => {
      const { x, y, width } = await spot(page, name).boundingBox();
      return { x: x + width / 2, y: y + 12 };
    };
    await spot(page, '6S').tap();
    await expectPile(page, 'cell-0', '6S');
    await gesture(page, [[await at('9C')], [await at('column-3')], [await at('cell-3')]]);
    await expectPile(page, 'cell-3', '9C');
    await gesture(page, [[await at('2H')], [await at('cell-2')], [await at('cell-2'), { x: 300, y: 500 }]]);
    await setOptions(page, { 'Tap to pick up': true });
    expect(await cardsIn(page, 'cell-2')).toBe('');
    await spot(page, '2H').tap();
    await spot(page, 'cell-2').tap();
    await expectPile(page, 'cell-2', '2H');
  });
});

for (const [name, screen] of Object.entries(DEVICES)) {
  test.describe(`on ${name}`, () => {
    test.use({ ...screen, ...STILL });

    test('every screen of the card table is accessible', async ({ page }) => {
      await openDeal(page, 'klondike', ORDERED, { 'Live verdict': true });
      await spot(page, 'stock').click();
      await button(page, 'Hint').click();
      await expect(remark(page)).toContainText('assisted');
      await expect(page.getByRole('status', { name: 'Verdict' })).toHaveText('Winnable');
      await expectSoundEachWay(page);
      for (const opener of [/^Level/, 'Coach']) {
        await button(page, opener).click();
        await expectSoundEachWay(page);
        await button(page, 'Close').click();
      }
      await askCoach(page, 'End this game');
      await expect(endScreen(page)).toBeVisible();
      await expectSoundEachWay(page);
    });
  });
}
