// The solver leaves out most moves. These tests ask the real rules whether any of them would have won.
import { describe, expect, test } from 'vitest';
import { after, legalInputs, OPTION_SETS } from '../../../../tests/support/klondike.ts';
import { sample, seededRandom } from '../../../core/random.ts';
import { DECK, rankOf, SUITS, suitOf } from '../../../kits/cards/card.ts';
import { Position } from '../../../kits/cards/position.ts';
import { follow } from '../../../kits/cards/solving.ts';
import { klondike } from '../rules/index.ts';
import { solver } from './index.ts';

/** An ending with few columns, so that places are scarce, and with uneven foundations. */
function ending(options, below, { lowest, columns, mostInStock }) {
  const heights = Object.fromEntries(SUITS.map((suit) => [suit, lowest + below(4)]));
  const isHome = (card) => rankOf(card) <= heights[suitOf(card)];
  const out = DECK.filter((card) => !isHome(card));
  const cards = sample(out, out.length, below);
  const stock = cards.splice(0, below(mostInStock + 1));
  const waste = stock.splice(0, below(stock.length + 1));
  const piles = [
    { name: 'stock', down: stock, up: [] },
    { name: 'waste', down: [], up: waste },
    ...SUITS.map((suit) => {
      const up = DECK.filter((card) => suitOf(card) === suit && isHome(card));
      return { name: `foundation-${suit}`, down: [], up };
    }),
    ...Array.from({ length: columns }, (_, index) => {
      const pile = cards.filter((_card, place) => place % columns === index);
      return { name: `column-${index}`, down: pile.slice(0, -1), up: pile.slice(-1) };
    }),
  ];
  const position = Position.dealt({ ...klondike, lay: () => piles }, options);
  position.pass += below(options.draw);
  return position;
}

/** Tries every legal input from every position, unless there are too many. */
function searchNaively(start, mostPositions) {
  const seen = new Set();
  const waiting = [start];
  while (waiting.length > 0 && seen.size < mostPositions) {
    const position = waiting.pop();
    if (position.status === 'won') return 'solved';
    const key = JSON.stringify([position.piles, position.terms.passes && position.pass]);
    if (seen.has(key)) continue;
    seen.add(key);
    waiting.push(...legalInputs(position).map((input) => after(position, input)));
  }
  return waiting.length === 0 ? 'impossible' : 'undecided';
}

describe.each(OPTION_SETS)('draw $draw, scoring $scoring', (options) => {
  test('verdicts on small endings agree with a naive search', () => {
    const below = seededRandom(`naive ${JSON.stringify(options)}`);
    const agreed = { solved: 0, impossible: 0 };
    for (let round = 0; round < 150; round++) {
      const position = ending(options, below, { lowest: 8, columns: 2, mostInStock: 6 });
      const truth = searchNaively(position, 400);
      if (truth === 'undecided') continue;
      expect(solver.decide(position).kind).toBe(truth);
      agreed[truth]++;
    }
    expect(Math.min(agreed.solved, agreed.impossible)).toBeGreaterThanOrEqual(10);
  });

  // A win that is wrongly called impossible has a last position so called, from which one input leads to a win.
  test('in larger endings, no legal input leads from impossible to solved', () => {
    const below = seededRandom(`walk ${JSON.stringify(options)}`);
    let blunders = 0;
    while (blunders < 150) {
      let position = ending(options, below, { lowest: 2 + below(4), columns: 4, mostInStock: 14 });
      if (solver.decide(position).kind !== 'solved') continue;
      // It walks at random among winnable positions, and looks round each blunder on the way.
      for (let walked = 0; walked < 60 && position.status === 'playing'; walked++) {
        const next = after(position, sample(legalInputs(position), 1, below)[0]);
        if (solver.decide(next).kind === 'solved') {
          position = next;
          continue;
        }
        blunders++;
        const verdicts = legalInputs(next).map((input) => solver.decide(after(next, input)).kind);
        expect(verdicts).not.toContain('solved');
      }
      expect(follow(position, solver.decide(position).moves)).toBeDefined();
    }
  });
});
