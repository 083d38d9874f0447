import { expect, test } from 'vitest';
import { dealt, legalMoves, positionOf, scattered, wandered } from '../../../../tests/support/freecell.ts';
import { readReference } from '../../../../tests/support/reference.ts';
import { seededRandom } from '../../../core/random.ts';
import { DECK } from '../../../kits/cards/card.ts';
import { follow } from '../../../kits/cards/solving.ts';
import { Search } from './search.ts';
import { decide, solver } from './strategy.ts';
import { HASTY, THOROUGH } from './weights.ts';

/** Every move must be legal as it stands: `follow` alone would pass over one that does nothing. */
function wins(position, verdict) {
  return verdict.kind === 'solved' && follow(position, verdict.moves)?.length === verdict.moves.length;
}

function range(first, count) {
  return Array.from({ length: count }, (_, index) => first + index);
}

test('deals from every band are solved, under the real rules', () => {
  const deals = [...range(1, 300), ...range(2 ** 31 - 50, 100), ...range(2 ** 33 - 100, 100)];
  expect(deals.filter((deal) => !wins(dealt(deal), solver.decide(dealt(deal))))).toEqual([]);
});

test('the eight impossible deals of the first million are proved so', (context) => {
  const deals = JSON.parse(readReference(context, 'cards/freecell-unsolvable.json')).unsolvable;
  expect(deals.map(({ deal }) => solver.decide(dealt(deal)).kind)).toEqual(Array(8).fill('impossible'));
});

test('short solutions win, with auto-play too, and average under 85 moves', () => {
  const lengths = range(500, 12).map((deal) => {
    const position = dealt(deal);
    const verdict = solver.solveShort(position);
    expect(wins(position, verdict)).toBe(true);
    // A move of a card that has gone home by itself is refused, and does no harm.
    const withAutoPlay = position.copy();
    for (const move of verdict.moves) withAutoPlay.attempt({ kind: 'move', ...move, auto: true });
    expect(withAutoPlay.status).toBe('won');
    expect(verdict.moves.length).toBeLessThanOrEqual(solver.decide(position).moves.length);
    return verdict.moves.length;
  });
  expect(lengths.reduce((sum, length) => sum + length) / lengths.length).toBeLessThan(85);
});

test('an impossible deal has no short solution either', () => {
  expect(solver.solveShort(dealt(11_982))).toEqual({ kind: 'impossible' });
});

test('an answer does not depend on what was solved before, and the position is left alone', () => {
  const position = dealt(617);
  const first = [solver.decide(position), solver.solveShort(position)];
  solver.decide(positionOf(scattered(seededRandom(1), { ranksHome: 3, cells: 2, columns: 5 })));
  expect([solver.decide(position), solver.solveShort(position)]).toEqual(first);
  expect(position).toEqual(dealt(617));
});

test('a game that is won needs no moves', () => {
  const won = positionOf(scattered(seededRandom(1), { ranksHome: 13 }));
  expect([solver.decide(won), solver.solveShort(won)]).toEqual([
    { kind: 'solved', moves: [] },
    { kind: 'solved', moves: [] },
  ]);
});

test('every position on a winning line is winnable', () => {
  const position = dealt(1941);
  for (const move of solver.decide(position).moves) {
    expect(wins(position, solver.decide(position))).toBe(true);
    position.apply({ kind: 'move', ...move });
  }
});

test('columns may have any length', () => {
  const tower = (cards) =>
    positionOf({ columns: [cards, [], [], [], [], [], [], []], cells: [null, null, null, null], home: [] });
  const sorted = tower(DECK.toReversed());
  expect(solver.decide(sorted).moves).toHaveLength(52);

  const below = seededRandom('long');
  const positions = range(0, 24).map((index) =>
    positionOf(scattered(below, { ranksHome: 5, columns: 1 + (index % 4) })),
  );
  expect(positions.filter((position) => !wins(position, solver.decide(position)))).toEqual([]);
});

/** The same for any order of the cells and of the columns. */
const keyOf = ({ piles }) =>
  piles
    .map(({ name, up }) => name.slice(0, 2) + up.join(''))
    .toSorted()
    .join();

/** Tries every legal move, with no auto-play and no cleverness. Undefined if there are too many positions. */
function naiveVerdict(start, limit) {
  const seen = new Set([keyOf(start)]);
  const open = [start];
  while (open.length > 0 && seen.size < limit) {
    const position = open.pop();
    if (position.status === 'won') return 'solved';
    const isHome = ({ to }) => Number(to.startsWith('foundation'));
    for (const move of legalMoves(position).toSorted((a, b) => isHome(a) - isHome(b))) {
      const next = position.copy();
      next.apply(move);
      if (seen.size < seen.add(keyOf(next)).size) open.push(next);
    }
  }
  return open.length === 0 ? 'impossible' : undefined;
}

test('verdicts on cramped positions agree with a naive search of the real rules', () => {
  const below = seededRandom('cramped');
  const positions = [
    ...range(1, 120).map((deal) => wandered(deal, 8, below)),
    ...range(0, 200).map((index) =>
      positionOf(scattered(below, { ranksHome: index % 2 ? 0 : index % 9, cells: 3 + below(2) })),
    ),
  ];
  const agreed = { solved: 0, impossible: 0 };
  for (const position of positions) {
    const verdict = solver.decide(position);
    // A solution is its own proof, so the naive search is needed only where the solver finds none.
    const truth = wins(position, verdict) ? 'solved' : naiveVerdict(position, 600);
    expect(verdict.kind).toBe(truth ?? 'impossible');
    if (truth) agreed[truth]++;
  }
  expect(agreed.solved).toBeGreaterThan(40);
  expect(agreed.impossible).toBeGreaterThan(25);
});

test('no legal move from a lost position leads to a winnable one', () => {
  const below = seededRandom('lost');
  const lost = range(100, 160)
    .map((deal) => wandered(deal, 4, below))
    .filter((position) => solver.decide(position).kind === 'impossible');
  expect(lost.length).toBeGreaterThan(10);
  for (const position of lost) {
    for (const move of legalMoves(position)) {
      const next = position.copy();
      next.apply(move);
      expect(solver.decide(next).kind).toBe('impossible');
    }
  }
});

test('a search that runs out of budget admits it', () => {
  expect(decide(dealt(11_982).piles, 4, 1000)).toEqual({ kind: 'undecided' });
});

test('a proof reaches exactly the positions that the real rules do with auto-play', () => {
  const below = seededRandom('proofs');
  const search = new Search();
  let compared = 0;
  for (const deal of range(1, 150)) {
    const start = wandered(deal, 5, below);
    const [move] = legalMoves(start);
    if (!move) continue;
    start.apply({ ...move, auto: true });
    if (search.run(start.piles, THOROUGH, 500, 4).kind !== 'impossible') continue;

    const reached = new Map([[keyOf(start), start]]);
    for (const position of reached.values()) {
      for (const step of legalMoves(position)) {
        const next = position.copy();
        next.apply({ ...step, auto: true });
        if (!reached.has(keyOf(next))) reached.set(keyOf(next), next);
      }
    }
    expect(search.positions).toBe(reached.size);
    compared += reached.size;
  }
  expect(compared).toBeGreaterThan(400);
});

test('a search that has left steps out proves nothing', () => {
  const search = new Search();
  expect(search.run(dealt(781_948).piles, HASTY, 100_000, 4).kind).toBe('undecided');
  expect(search.positions).toBeLessThan(100_000);
});
