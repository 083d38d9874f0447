import { expect, test } from 'vitest';
import { randomRules } from '../../../tests/support/random-rules.ts';
import { dealOf, laidBy, rulesOf } from '../../../tests/support/ruled-cards.ts';
import { seededRandom } from '../../core/random.ts';
import { faceOf } from './card.ts';
import { legalInputs, refuseLifting } from './choices.ts';
import { progressOf } from './game.ts';
import { kindOf } from './piles.ts';
import { plainNotation } from './text/plain-notation.ts';
import { refuseMove } from './refuse.ts';
import { cardsOf } from './rule-file/rule-file.ts';
import { ruled } from './ruled.ts';

/** The notation does not say which of a suit's foundations a card goes to. */
const looks = ({ piles }) =>
  piles
    .map(
      ({ name, down, up }) =>
        `${kindOf(name) === 'foundation' ? '' : name} ${down.length} ${up.map(faceOf).join()}`,
    )
    .toSorted();

const wordsFor = (moves) => moves.map(({ card, to }) => `${card} ${to}`).toSorted();

test('under any rules that are accepted, no card is lost, a win is whole, and written moves read back', () => {
  const below = seededRandom('any rules');
  const notation = plainNotation();
  const won = new Set();
  for (let round = 0; round < 150; round++) {
    const rules = randomRules(below, 16);
    const deal = dealOf(rules, round);
    const position = deal.copy();
    const made = [];
    while (position.status === 'playing' && made.length < 20) {
      const inputs = legalInputs(ruled, position.scene());
      if (inputs.length === 0) break;
      made.push({ ...inputs[below(inputs.length)], auto: true });
      position.apply(made.at(-1));
    }
    const cards = position.piles.flatMap(({ down, up }) => [...down, ...up]);
    expect(cards.toSorted()).toEqual(cardsOf(rules.pack).toSorted());
    expect(progressOf(position.scene()) === 1).toBe(position.status === 'won');
    if (position.status === 'won') won.add(rules.foundations.kind);
    if (made.length === 0) continue;

    const again = deal.copy();
    for (const input of notation.readMoves(deal, notation.writeMoves(deal, made))) again.apply(input);
    expect([looks(again), again.score]).toEqual([looks(position), position.score]);
  }
  expect(won.size).toBe(4);
});

test('under any rules, the moves on offer are all that the rules allow', () => {
  const below = seededRandom('every move');
  for (let round = 0; round < 150; round++) {
    const scene = dealOf(randomRules(below, 16), round).scene();
    const allowed = scene.piles
      .flatMap(({ up }) => up.flatMap((card) => scene.piles.map(({ name }) => ({ card, to: name }))))
      .filter((move) => !refuseMove(ruled, scene, move));
    const offered = legalInputs(ruled, scene).filter(({ kind }) => kind === 'move');
    expect(wordsFor(offered)).toEqual(wordsFor(allowed));
  }
});

test('the last card of a shape can be picked up, though the one before it is covered', () => {
  const rules = rulesOf('pyramid', { tableau: { kind: 'shape', rows: ['o.o', '.o'] } });
  const scene = laidBy(rules, { 'place-1': '5C', 'place-2': 'KS' }).scene();
  expect(['5C', 'KS'].map((card) => refuseLifting(ruled, scene, card))).toEqual(['card-not-free', undefined]);
});
