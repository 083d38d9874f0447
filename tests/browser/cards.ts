import { expect } from '@playwright/test';
import { spot } from '../drivers/drive-cards.ts';
import { dealAddress } from '../drivers/drive.ts';
import { DECK } from '../../src/kits/cards/card.ts';
import { button } from './fixtures.ts';

const piles = (...texts) => texts.map((text) => text.split(' ').filter(Boolean));

/** A FreeCell ending. Moving the king of hearts off the ten makes the win certain. */
export const ENDING = {
  board: {
    columns: piles('KS QH JS', 'TH KH', 'KD QS JH', 'KC QD JC', 'QC JD TS', 'TC', 'TD', ''),
    cells: [null, null, null, null],
    home: ['9C', '9D', '9H', '9S'],
  },
};

/** A Klondike deal whose stock is the aces to sixes in order. */
export const ORDERED = {
  draw: 3,
  scoring: 'standard',
  board: {
    stock: DECK.slice(0, 24),
    columns: piles(
      '7C',
      '9C 7S',
      'JC TC 8C',
      'KC QC TS 8S',
      'KS QS JS 9S 7D',
      'KD QD JD TD 9D 8D',
      'KH QH JH TH 9H 8H 7H',
    ),
  },
};

export async function openDeal(page, game, level, options = {}) {
  await page.goto(await dealAddress(game, level));
  await expect(spot(page, 'column-0')).toBeVisible();
  await setOptions(page, options);
}

export async function setOptions(page, options) {
  for (const [name, on] of Object.entries(options)) {
    await button(page, 'Menu').click();
    await page.getByRole('switch', { name }).setChecked(on);
    await button(page, 'Close').click();
  }
}

/** The cards that a pile offers to a screen reader. */
export function cardsIn(page, pile) {
  return page
    .locator(`[data-pile="${pile}"]`)
    .evaluateAll((all) => all.map(({ dataset }) => dataset.card ?? '').join(' '));
}

export const expectPile = (page, pile, cards) => expect.poll(() => cardsIn(page, pile)).toBe(cards);
export const remark = (page) => page.locator('.remark');
export const readout = (page, name) => page.getByRole('group', { name, exact: true });

export async function askCoach(page, question) {
  await button(page, 'Coach').click();
  await button(page, question).click();
}
