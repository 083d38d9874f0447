import { expect, test } from 'vitest';
import { notation } from '../../src/games/klondike/formats/notation.ts';
import { boardOf } from '../../src/games/klondike/rules/setup.ts';
import { DECK } from '../../src/kits/cards/card.ts';
import { pastimery } from '../support/command.ts';
import { after, dealt, referenceDeals } from '../support/klondike.ts';

const solve = (words, input) => pastimery(['klondike', 'solve', '-', ...words], input);
const linesOf = (objects) => objects.map((object) => `${JSON.stringify(object)}\n`).join('');
const answersIn = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const wins = (position, solution) =>
  after(position, ...notation.readMoves(position, solution)).status === 'won';

// The stock goes straight home in draw-one, and then the columns do.
const board = boardOf([...DECK.slice(24).toReversed(), ...DECK.slice(0, 24)]);
const typed = notation.writeBoard(dealt(board, { draw: 1, scoring: 'none' }));

test('answers in order with any number of jobs, whatever answers the file claims', (context) => {
  const deals = referenceDeals(context).slice(0, 41);
  const input = linesOf(deals.map(({ line }) => ({ ...line, verdict: 'unwinnable', solution: 'D' })));
  const result = solve(['--json'], input);
  expect(result).toMatchObject({ status: 0, stderr: '' });
  expect(
    answersIn(result).map(({ id, verdict, solution }, index) => [
      id,
      verdict,
      solution && wins(deals[index].position, solution),
    ]),
  ).toEqual(
    deals.map(({ line }) => (line.solution ? [line.id, 'solved', true] : [line.id, 'impossible', undefined])),
  );
  expect(solve(['--json', '--jobs', '2'], input)).toEqual(result);
});

test('prints for people, with a count at the end', (context) => {
  const input = linesOf(
    referenceDeals(context)
      .map(({ line }) => line)
      .slice(0, 2),
  );
  expect(solve([], input).stdout).toMatch(
    /^Deal r1, drawing 3, is solved in \d+ moves\n[^]+\nDeal r2, drawing 3, is impossible.*\n\n1 solved, 1 impossible, 0 undecided\n$/,
  );
});

test('solves a typed board, in fewer moves with --short', (context) => {
  const [{ position }] = referenceDeals(context);
  const [long, short] = [[], ['--short']].map((words) => {
    const [{ id, solution }] = answersIn(solve(['--json', ...words], notation.writeBoard(position)));
    expect([id, wins(position, solution)]).toEqual([1, true]);
    return solution.split(' ').length;
  });
  expect(short).toBeLessThan(long);
});

test('--draw and --vegas set the rules', () => {
  const [{ draw, solution }] = answersIn(solve(['--json', '--draw', '3', '--vegas'], typed));
  expect(draw).toBe(3);
  expect(wins(dealt(board, { draw: 3, scoring: 'vegas' }), solution)).toBe(true);
});

test('--seconds stops a long search', (context) => {
  const { line } = referenceDeals(context).find((deal) => deal.line.id === 'r290' && deal.line.draw === 3);
  expect(answersIn(solve(['--json', '--seconds', '0.000001'], linesOf([line])))).toEqual([
    { id: 'r290', draw: 3, verdict: 'undecided' },
  ]);
});

const line = JSON.stringify({ draw: 1, ...board });

test.each([
  [
    [],
    `${line}\n${line.replace('KS', 'AC')}`,
    'standard input: line 2: AC is there more than once, and KS is missing',
  ],
  [[], typed.replace('Draw: 1', ''), 'does not give the draw. Add --draw 1 or --draw 3'],
  [[], '', 'standard input: it is empty'],
  [[], ' '.repeat(17 * 2 ** 20), 'larger than the limit of 16 MB'],
  [['--seconds', 'soon'], typed, 'It must be a number above 0'],
  [['--draw', '2'], typed, 'It must be 1 or 3'],
  [['--jobs', '0'], typed, 'It must be a whole number from 1'],
])('bad input exits with 2, in one line and before any result: %#', (words, input, cause) => {
  const { status, stdout, stderr } = solve(words, input);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^pastimery: .*\n$/);
  expect(stderr).toContain(cause);
});

test('names a file that is not there', () => {
  expect(pastimery(['klondike', 'solve', 'absent.jsonl'])).toMatchObject({
    status: 2,
    stderr: 'pastimery: absent.jsonl: there is no such file\n',
  });
});
