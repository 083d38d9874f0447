import { expect, test } from 'vitest';
import { DECK } from '../card.ts';
import { readCards } from './typed-cards.ts';

test('every card reads as itself', () => {
  expect(readCards(DECK.join(' '))).toEqual(DECK);
});

test.each([
  'td as 5h qc',
  '10D 1S 5H QC',
  ': 10♦, A♠, 5♥, Q♣',
  '10♦\uFE0F A♠\uFE0E 5❤\uFE0F Q♧',
  '♦10 ♠A ♥5 ♣Q',
  'D10 SA H5 CQ',
  '10 ♦ A ♠ 5 ♥ Q ♣',
  '10♦A♠5♥Q♣',
  '\uFEFF"TD";"AS"\t5H\u00A0|\u200BＱＣ\r',
])('%j is read as people mean it', (line) => {
  expect(readCards(line)).toEqual(['TD', 'AS', '5H', 'QC']);
});

test.each(['11H', 'ZS', '5', 'H', '0S', '5HX', '5H5', 'Game'])('%s is named as no card', (word) => {
  expect(() => readCards(`AS ${word} 2C`)).toThrow(`"${word}" is not a card`);
});
