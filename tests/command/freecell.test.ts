import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { notation } from '../../src/games/freecell/formats/notation.ts';
import { numberedDeal } from '../../src/games/freecell/rules/numbered-deals.ts';
import { pastimery } from '../support/command.ts';
import { dealt } from '../support/freecell.ts';
import { readReferenceLines } from '../support/reference.ts';

function results(words, input) {
  const { status, stdout, stderr } = pastimery(['freecell', ...words, '--json'], input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Every move must be written out, so there are as many inputs as words. */
function wins(deal, moves) {
  const position = dealt(deal);
  const inputs = notation.readMoves(position, moves);
  return (
    inputs.length === moves.split(' ').length &&
    inputs.every((input) => !position.attempt(input)) &&
    position.status === 'won'
  );
}

const board = numberedDeal(617)
  .map((cards) => cards.join(' '))
  .join('\n');

test("deals match other programs'", (context) => {
  const deals = readReferenceLines(context, 'cards/freecell-deals.jsonl');
  expect(deals).toHaveLength(64);

  for (const line of [deals[0], deals.at(-1)]) expect(results(['deal', String(line.deal)])).toEqual([line]);
});

test.each(['617', '0x269', '#617'])('deal %s is printed as a board', (number) => {
  expect(pastimery(['freecell', 'deal', number]).stdout).toBe(`${board}\n`);
});

test('a range is solved in order, and the same on several threads', () => {
  const solved = results(['solve', '11,700..12300']);
  expect(solved.map(({ deal }) => deal)).toEqual(Array.from({ length: 601 }, (_, index) => 11_700 + index));
  expect(solved.filter(({ verdict }) => verdict !== 'solved')).toEqual([
    { deal: 11_982, verdict: 'impossible', moves: '' },
  ]);
  expect(solved.slice(0, 100).filter(({ deal, moves }) => !wins(deal, moves))).toEqual([]);
  expect(results(['solve', '11700..0x300C', '--jobs', '3'])).toEqual(solved);
});

test('--short finds a shorter solution', () => {
  const [[quick], [short]] = [results(['solve', '617']), results(['solve', '617', '--short'])];
  expect(wins(617, short.moves)).toBe(true);
  expect(short.moves.split(' ').length).toBeLessThan(quick.moves.split(' ').length);
});

test('a board saved by Windows is solved as its deal is', () => {
  const [{ moves }] = results(['solve', '617']);
  const saved = Buffer.from(
    `\uFEFFGame #617\r\n${board.replaceAll('\n', '\r\n').replaceAll('S', '♠')}`,
    'utf16le',
  );
  expect(results(['solve', '-'], saved)).toEqual([{ verdict: 'solved', moves }]);
});

test('prints for people', () => {
  expect(pastimery(['freecell', 'solve', '11981..11982']).stdout).toMatch(
    /^Deal 11981 is solved in \d+ moves\n(\w.*\n)+Deal 11982 is impossible.*\n\n1 solved, 1 impossible, 0 undecided\n$/,
  );
});

test.each(['1', '2'])('a huge range streams, and stops with its reader, on %s threads', async (jobs) => {
  const child = spawn(
    process.execPath,
    ['dist/cli.js', 'freecell', 'solve', '1..8589934591', '--jobs', jobs],
    { timeout: 60_000 },
  );
  const [start] = await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(String(start)).toMatch(/^Deal 1 is solved/);
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test.each([
  [['deal', '0'], '', '"0" is not a deal. They are numbered 1..8589934591'],
  [['deal', '8589934592'], '', 'is not a deal'],
  [['solve', '1.5'], '', '"1.5" is not a deal'],
  [['solve', '1..'], '', '"1.." is not a deal'],
  [['solve', '9..3'], '', 'the range runs backwards'],
  [['solve', '1', '--jobs', '0'], '', 'from 1 to 256'],
  [['solve', 'absent.txt'], '', 'absent.txt: there is no such file'],
  [
    ['solve', '-'],
    board.replace('7D', 'AD'),
    'standard input: line 1 and line 2: AD is there more than once, and 7D is missing',
  ],
  [['solve', '-'], '', 'there are no cards in it'],
  [['solve'], '', "missing required argument 'deals'"],
])('bad input exits with 2 and one line: %j', (words, input, cause) => {
  const { status, stdout, stderr } = pastimery(['freecell', ...words], input);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^pastimery: .*\n$/);
  expect(stderr).toContain(cause);
});
