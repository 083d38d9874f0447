import { describe, expect, test } from 'vitest';
import { after, dealt, OPTION_SETS, referenceDeals, shuffled } from '../../../../tests/support/klondike.ts';
import { seededRandom } from '../../../core/random.ts';
import { DECK } from '../../../kits/cards/card.ts';
import { follow } from '../../../kits/cards/solving.ts';
import { notation } from '../formats/notation.ts';
import { boardOf } from '../rules/setup.ts';
import { solver, solveWhile } from './index.ts';

const briefly = (position) => solveWhile(position, false, (work) => work < 100_000);

/** Shuffles that are quickly found winnable, each with the inputs that win it. */
function winnable(options, count) {
  const below = seededRandom(JSON.stringify(options));
  const found = [];
  while (found.length < count) {
    const position = shuffled(options, below);
    const verdict = briefly(position);
    if (verdict.kind === 'solved') found.push({ position, inputs: follow(position, verdict.moves) });
  }
  return found;
}

const takeBacks = (position, inputs) => notation.writeMoves(position, inputs).match(/:f/g)?.length ?? 0;

test('decides every reference deal as the peers did, and the rules accept each solution', (context) => {
  const deals = referenceDeals(context);
  const answers = deals.map(({ line: { id, draw }, position }) => {
    const { kind, moves } = solver.decide(position);
    const verdict =
      kind === 'impossible' ? 'unwinnable' : moves && follow(position, moves) ? 'winnable' : kind;
    return { id, draw, verdict };
  });
  expect(answers).toHaveLength(400);
  expect(answers).toEqual(deals.map(({ line: { id, draw, verdict } }) => ({ id, draw, verdict })));
});

test('takes cards back from the foundations where the win needs it', (context) => {
  const { position } = referenceDeals(context).find(
    ({ line }) => line.id === 'shootme-39209' && line.draw === 3,
  );
  expect(takeBacks(position, follow(position, solver.solveShort(position).moves))).toBeGreaterThan(0);
});

describe.each(OPTION_SETS)('draw $draw, scoring $scoring', (options) => {
  test('solves from any point along a win, the end included', () => {
    for (const { position, inputs } of winnable(options, 3)) {
      for (let made = inputs.length; made >= 0; made -= 7) {
        const midGame = after(position, ...inputs.slice(0, made));
        const { moves } = made % 5 === 0 ? solver.solveShort(midGame) : solver.decide(midGame);
        expect(follow(midGame, moves)).toBeDefined();
      }
    }
  });

  test('a short solution wins in fewer moves and draws, and seldom takes a card back', () => {
    const wins = winnable(options, 5).map(({ position, inputs }) => {
      const short = follow(position, solver.solveShort(position).moves);
      return { saved: inputs.length - short.length, takenBack: takeBacks(position, short) };
    });
    expect(Math.min(...wins.map(({ saved }) => saved))).toBeGreaterThanOrEqual(0);
    expect(wins.reduce((sum, { saved }) => sum + saved, 0)).toBeGreaterThan(5 * 10);
    expect(wins.reduce((sum, { takenBack }) => sum + takenBack, 0)).toBeLessThan(5);
  });
});

test.each([1, 3])('drawing %i, the Vegas limit loses a game that more passes would win', (draw) => {
  // The aces are drawn first, and no column can move without the stock.
  const board = boardOf([...DECK.slice(24).toReversed(), ...DECK.slice(0, 24)]);
  const verdicts = ['none', 'vegas'].map((scoring) => {
    const position = dealt(board, { draw, scoring });
    while (position.pass < draw || position.piles[0].down.length > 0) position.apply({ kind: 'draw' });
    return solver.decide(position).kind;
  });
  expect(verdicts).toEqual(['solved', 'impossible']);
});

test('an answer depends on nothing but the position, which is left as it was', () => {
  const [first, second] = winnable(OPTION_SETS[1], 2).map(({ position }) => position);
  const untouched = first.copy();
  const answer = solver.solveShort(first);
  solver.solveShort(second);
  expect(solver.solveShort(first)).toEqual(answer);
  expect(first).toEqual(untouched);
});

test('admits it when it is stopped before the end', (context) => {
  const { position } = referenceDeals(context).find(({ line }) => line.id === 'r290' && line.draw === 3);
  expect(solveWhile(position, false, () => false)).toEqual({ kind: 'undecided' });
});

test('still gives a win when it is stopped while shortening', () => {
  const [{ position }] = winnable(OPTION_SETS[1], 1);
  expect(follow(position, solveWhile(position, true, (work) => work > 0).moves)).toBeDefined();
});
