// The solver leaves out most moves. These tests ask the real rules whether any of them would have won.
import { describe, expect, test } from 'vitest';
import { after, legalInputs, OPTION_SETS } from '../../../../tests/support/klondike.ts';
import { sample, seededRandom } from '../../../core/random.ts';
import { DECK, rankOf, SUITS, suitOf } from '../../../kits/cards/card.ts';
import { Position } from '../../../kits/cards/position.ts';
import { follow } from '../../../kits/cards/solving.ts';
import { klondike } from '../rules/index.ts';
import { solver } from './index.ts';

/** Only the last card of a column is face up, and the cards that are not given are home. */
function laidOut(options, { stock, waste, columns }) {
  const home = DECK.filter((card) => ![stock, waste, ...columns].flat().includes(card));
  const piles = [
    { name: 'stock', down: stock, up: [] },
    { name: 'waste', down: [], up: waste },
    ...SUITS.map((suit) => ({
      name: `foundation-${suit}`,
      down: [],
      up: home.filter((card) => suitOf(card) === suit),
    })),
    ...columns.map((cards, index) => ({
      name: `column-${index}`,
      down: cards.slice(0, -1),
      up: cards.slice(-1),
    })),
  ];
  return Position.dealt({ ...klondike, lay: () => piles }, options);
}

/** An ending with few columns, so that places are scarce, and with uneven foundations. */
function ending(options, below, { lowest, width, mostInStock }) {
  const heights = Object.fromEntries(SUITS.map((suit) => [suit, lowest + below(4)]));
  const out = DECK.filter((card) => rankOf(card) > heights[suitOf(card)]);
  const cards = sample(out, out.length, below);
  const stock = cards.splice(0, Math.max(cards.length - 28, below(mostInStock + 1)));
  const waste = stock.splice(0, below(stock.length + 1));
  const columns = Array.from({ length: width }, (_, index) =>
    cards.filter((_card, at) => at % width === index),
  );
  const position = laidOut(options, { stock, waste, columns });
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
      const position = ending(options, below, { lowest: 8, width: 2, mostInStock: 6 });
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
    while (blunders < 100) {
      let position = ending(options, below, { lowest: 2 + below(4), width: 4, mostInStock: 14 });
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

test.each([
  ['keeps a loose card back to relieve its twin', 'QS QD KD / 9S KC / KS JH JS TH JD / TS KH QC QH JC'],
  ['plays from the stock to take a card back', 'JH QD / KH / 9H QS KC / QC KD KS / QH TH'],
  ['plays from the stock to relieve a twin', 'KC QH KH / QC / TH QS JH 9H / TS JC KS JS / KD TC QD'],
])('finds the rare win that %s', (_, layout) => {
  const [stock, waste, ...columns] = layout.split(' / ').map((pile) => pile.split(' '));
  const position = laidOut(OPTION_SETS[0], { stock, waste, columns });
  expect(follow(position, solver.decide(position).moves)).toBeDefined();
});
