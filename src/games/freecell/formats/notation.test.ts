import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dealt, positionOf } from '../../../../tests/support/freecell.ts';
import { readReferenceLines } from '../../../../tests/support/reference.ts';
import { solver } from '../solver/strategy.ts';
import { readBoard } from './board.ts';
import { notation } from './notation.ts';

function after(start, inputs) {
  const position = start.copy();
  expect(inputs.map((input) => position.attempt(input)).filter(Boolean)).toEqual([]);
  return position;
}

const reported = (name) => readFileSync(`tests/reported/${name}`, 'utf8');
const oneLine = (text) => text.trim().replaceAll('\n', ' ');
const solutions = (context) => readReferenceLines(context, 'cards/freecell-solutions.jsonl');

test("fc-solve's solutions win under the real rules, and are written back the same", (context) => {
  expect(solutions(context)).toHaveLength(201);
  for (const { deal, moves } of solutions(context)) {
    const inputs = notation.readMoves(dealt(deal), moves);
    expect(after(dealt(deal), inputs).status).toBe('won');
    expect(oneLine(notation.writeMoves(dealt(deal), inputs))).toBe(moves);
  }
});

test('they still win in standard notation, which does not say how many cards go into a gap', (context) => {
  for (const { deal, moves } of solutions(context).slice(0, 60)) {
    const inputs = notation.readMoves(dealt(deal), moves.replaceAll(/v\w/g, ''));
    expect(after(dealt(deal), inputs).status).toBe('won');
  }
});

test("fc-solve's worded solution wins, with or without positions between its moves", () => {
  const text = reported('freecell-solution-words-a.txt');
  const inputs = notation.readMoves(dealt(5), text);
  expect([inputs.length, after(dealt(5), inputs).status]).toEqual([131, 'won']);

  // Its last row could be the moves 2d and 8h.
  const display = `${reported('freecell-default-state-a.txt').trimEnd()}\n 2D      8H\n`;
  const labelled = `Foundations: H-0 C-A D-A S-0 \nFreecells:  2D\n: 2C 3D\n:\n`;
  const standard = oneLine(notation.writeMoves(dealt(5), inputs)).split(' ');
  for (const position of [display, labelled]) {
    expect(notation.readMoves(dealt(5), text.replaceAll(/^=+$/gm, `${position}\n====`))).toEqual(inputs);
    const withMoves = standard.map((move) => `${position}\n====\n\nMove: ${move} \n\n`).join('');
    expect(notation.readMoves(dealt(5), withMoves)).toEqual(inputs);
  }
});

const ENDING = positionOf(
  readBoard(
    'Founds: H-9 C-9 D-9 S-9\n: TC KH QS JH\n: KS QH JS TH\n: TD KD QC JD\n: TS KC QD JC\n:\n:\n:\n:',
  ),
);

test("the moves that Microsoft's game makes by itself may be left out", () => {
  const inputs = notation.readMoves(ENDING, '15v3 36v3 47v2');
  expect(inputs).toHaveLength(3 + 16);
  expect(after(ENDING, inputs).status).toBe('won');
});

test.each([
  ['after the first move', '1a 1a 2b', 'JH'],
  ['from the start', '1a 2b', 'KH'],
])('automatic moves may be made %s', (_, text, firstInCell) => {
  const start = positionOf(
    readBoard('Founds: H-T C-T D-T S-T\n: QH JC KH JH\n: JD KD\n: KS QS JS\n: KC QC QD\n:\n:\n:\n:'),
  );
  const inputs = notation.readMoves(start, text);
  expect(inputs.find(({ to }) => to === 'cell-0').card).toBe(firstInCell);
  expect(after(start, inputs).status).toBe('won');
});

test('a part of a solution is read as far as it goes', () => {
  expect(notation.readMoves(dealt(1), '5a 5b')).toEqual([
    { kind: 'move', card: '6C', to: 'cell-0' },
    { kind: 'move', card: '8H', to: 'cell-1' },
  ]);
});

test('auto-play and finishing are written out, ten moves to a line', () => {
  const start = dealt(7);
  // A move of a card that has gone home by itself is refused, and left out.
  const position = start.copy();
  const inputs = solver
    .decide(start)
    .moves.map((move) => ({ kind: 'move', ...move, auto: true }))
    .filter((input) => position.attempt(input) === undefined);
  const text = notation.writeMoves(start, inputs);
  expect(inputs.length).toBeLessThan(text.trim().split(/\s+/).length);
  expect(text).toMatch(/^(\S+ ){9}\S+\n/);
  expect(text.match(/h/g)).toHaveLength(52);
  expect(after(start, notation.readMoves(start, text)).status).toBe('won');

  const kings = positionOf(readBoard('Founds: H-Q C-J D-J S-Q\n: KC KS QC QD\n: KD KH\n:\n:\n:\n:\n:\n:'));
  expect(notation.writeMoves(kings, [{ kind: 'finish' }])).toBe('1h 1h 2h 2h 1h 1h\n');
});

test('a run of ten or more is counted in hexadecimal', () => {
  const start = positionOf(
    readBoard(`Founds: H-2 C-2 D-2 S-2
: KS QH JS TH 9S 8H 7S 6H 5S 4H 3S
: KH QS JH TS 9H 8S 7H 6S 5H 4S 3H
: KC QD JC TD 9C 8D 7C 6D 5C 4D 3C
: KD QC JD TC 9D 8C 7D 6C 5D 4C 3D\n:\n:\n:\n:`),
  );
  const inputs = notation.readMoves(start, '15va 2h');
  expect(inputs[0]).toEqual({ kind: 'move', card: 'QH', to: 'column-4' });
  expect(notation.writeMoves(start, inputs.slice(0, 1))).toBe('15va\n');
});

test.each([
  '5A, 5B, 5C, 5D, 5H',
  '\uFEFFGame #1\r\n\r\n5a\t5b\r5c 5d 5h\r\n',
  'Solution: 5a 5b 5c 5d 5h',
  '1. 5a\n2. 5b\n3. 5-c\n4. 5>d\n5. 5h.',
  'Deal 1 is solved in 85 moves\n5a 5b # two\n5c 5d 5h',
  '-=-=-=-\n\n5a 5b 5c 5d 5h \n\nThis game is solveable.\nTotal number of states checked is 25.',
])('%j is read as a clean solution is', (text) => {
  expect(notation.readMoves(dealt(1), text)).toEqual(notation.readMoves(dealt(1), '5a 5b 5c 5d 5h'));
});

test.each([
  ['5a 5b\n5a', 'line 2: move 3, "5a": that cell is full'],
  ['5a 9b', 'line 1: move 2, "9b": this is not a move'],
  ['5a\noops\n5b', 'line 2: move 2, "oops": this is not a move'],
  ['1h', 'move 1, "1h": that card cannot go home yet'],
  ['a1', 'move 1, "a1": there is no card there'],
  ['12', 'move 1, "12": a card must lie on the next rank up'],
  ['12v2', 'move 1, "12v2": those cards are not a run'],
  ['12v9', 'move 1, "12v9": there are not so many cards there'],
  ['Game #1', 'there are no moves in it'],
  ['5a '.repeat(20_001), 'longer than the limit of 20000 moves'],
  [' '.repeat(1_000_001), 'longer than the limit of 1000000 characters'],
  [
    'Move a card from stack 8 to freecell 0',
    'line 1: move 1, "Move a card from stack 8 to freecell 0": this is not a move',
  ],
  ['Move a card from stack 4 to freecell 4', 'this is not a move'],
  ['Move 2 cards from stack 0 to stack 1', 'those cards are not a run'],
  ['5a\nMove a card from stack 4 to', 'line 2: move 2, "Move a card from stack 4 to": this is not a move'],
  [reported('freecell-default-state-a.txt'), 'there are positions in it, but no moves'],
])('a faulty solution is refused at its first bad move: %#', (text, cause) => {
  expect(() => notation.readMoves(dealt(1), text)).toThrow(cause);
});
