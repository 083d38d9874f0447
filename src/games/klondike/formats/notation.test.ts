import { expect, test } from 'vitest';
import { after, dealt, OPTION_SETS, referenceDeals } from '../../../../tests/support/klondike.ts';
import { BadInput } from '../../../core/bad-input.ts';
import { seededRandom } from '../../../core/random.ts';
import { DECK } from '../../../kits/cards/card.ts';
import { follow } from '../../../kits/cards/solving.ts';
import { boardOf } from '../rules/setup.ts';
import { dealGraded } from '../solver/grade.ts';
import { solver } from '../solver/index.ts';
import { notation } from './notation.ts';

// The cards on show are AC AH 2D 3D 4H 6C 7S, and the stock starts 8C 8D.
const start = dealt(boardOf(DECK), { draw: 1, scoring: 'vegas' });

test('every reference solution wins under the real rules, and is written back the same', (context) => {
  const solved = referenceDeals(context).filter(({ line }) => line.solution);
  expect(solved).toHaveLength(367);
  for (const { line, position } of solved) {
    const inputs = notation.readMoves(position, line.solution);
    expect(after(position, ...inputs).status).toBe('won');
    expect(notation.writeMoves(position, inputs)).toBe(line.solution);
  }
});

test.each(['AC:1f AH:2f D', '\uFEFFac:1F,\r\n\r\n1♥\uFE0F : 2f;d\n'])(
  'reads part of a solution: %j',
  (text) => {
    expect(notation.readMoves(start, text)).toEqual([
      { kind: 'move', card: 'AC', to: 'foundation-C' },
      { kind: 'move', card: 'AH', to: 'foundation-H' },
      { kind: 'draw' },
    ]);
  },
);

test('a solution is read with the title that `klondike solve` prints, and with comments', () => {
  const text = 'Deal 1, drawing 3, is solved in 2 moves\nD # look\nAC:1f\n\nGood luck!';
  expect(notation.readMoves(start, text)).toEqual(notation.readMoves(start, 'D AC:1f'));
  expect(() => notation.readMoves(start, 'D\nnot this one\nD')).toThrow('move 2, "not"');
});

test('writes out automatic moves', () => {
  expect(notation.writeMoves(start, [{ kind: 'draw', auto: true }])).toMatch(/^D AC:1f AH:2f AD:2f 2D:3f /);
});

test.each(OPTION_SETS)('writes auto-finish as legal moves: draw $draw, scoring $scoring', (options) => {
  const below = seededRandom('finish');
  for (let round = 0; round < 3; round++) {
    const position = dealt(dealGraded('medium', options, below), options);
    const inputs = follow(position, solver.decide(position).moves);
    const made = inputs.findIndex(
      (_, count) => !after(position, ...inputs.slice(0, count)).attempt({ kind: 'finish' }),
    );
    const text = notation.writeMoves(position, [...inputs.slice(0, made), { kind: 'finish' }]);
    expect(after(position, ...notation.readMoves(position, text)).status).toBe('won');
  }
});

test.each([
  [' \n', 'there are no moves'],
  ['AC:1f hello', 'move 2, "hello": it is not a move'],
  ['AX:1f', 'move 1, "AX:1f": "AX" is not a card'],
  ['AC:18', 'move 1, "AC:18": it is not a move'],
  ['D AC:2f', 'move 2, "AC:2f": AC is not face up in column 2'],
  ['8C:w7', 'move 1, "8C:w7": 8C is not face up in the waste'],
  ['D D 2D:3f 2D:3f', 'move 3, "2D:3f": that card cannot go home yet'],
  ['2D:34', 'move 1, "2D:34": a card must lie on the other colour'],
  ['D '.repeat(25), 'move 25, "D": there are no passes left'],
  ['D '.repeat(50_001), 'longer than the limit of 100000 characters'],
])('names the first bad move: %#', (text, cause) => {
  expect(() => notation.readMoves(start, text)).toThrow(BadInput);
  expect(() => notation.readMoves(start, text)).toThrow(cause);
});
