import { expect, test } from 'vitest';
import { readReference, readReferenceLines } from '../../../../../tests/support/reference.ts';
import { RECORDING_FORMAT } from '../../../../core/recording.ts';
import { readMinesFile } from '../../formats/read.ts';
import { game } from '../../game.ts';
import { importedBoard } from '../../rules/setup.ts';
import { bestOf, lossesOf, pointsOf, sorted, summedTimes } from './measures.ts';
import { summarise } from './summary.ts';

const summaryOf = (recording) => summarise(recording, (...values) => Promise.resolve(game.coach(...values)));

function played(rows, moves) {
  const log = moves
    .split(', ')
    .map((move) => [0, 0, { kind: move.split(' ')[0], cell: Number(move.split(' ')[1]) }]);
  const setup = importedBoard(rows);
  return { format: RECORDING_FORMAT, game: 'mines', version: 1, setup, log, until: 0, assisted: false };
}

test('real games have the figures that another program found', async (context) => {
  const games = readReferenceLines(context, 'mines/replays/expected.jsonl');
  expect(games.length).toBeGreaterThan(5);
  for (const { file, result, time, bbbv, solvedBbbv, leftClicks, rightClicks, chords } of games) {
    const { recording } = readMinesFile(
      Buffer.from(readReference(context, `mines/replays/${file}`), 'latin1'),
    );
    const clicks = leftClicks + rightClicks + chords;
    expect(await summaryOf(recording)).toMatchObject({
      result,
      ms: Math.round(time * 1000),
      bbbv,
      solved: solvedBbbv,
      clicks,
    });
  }
});

test.each([
  // The only covered neighbour of a 1.
  ['known-mine', ['..*..*'], 'open 0, open 2'],
  // The 1 at cell 3 has its mine on the left, which the 1 at cell 1 proves.
  ['wrong-flag', ['..*..*'], 'open 0, open 3, flag 4, chord 3'],
  ['one-number', ['..*...*.'], 'open 0, open 3, open 6'],
  // A row of 1s against a wall: the first two make the third cell safe.
  ['two-numbers', ['.....', '.....', '*..*.', '*....', '.....'], 'open 0, open 15'],
  // Two cells, and one mine.
  ['fifty-fifty', ['...*', '....'], 'open 0, open 3'],
  // Three cells, and one mine.
  ['luck', ['.*', '..'], 'open 0, open 1'],
  // One in two beside the 1, and one in seven beyond it.
  ['worse-odds', ['*....*....'], 'open 1, open 0'],
])('a loss is put down to %s', async (cause, rows, moves) => {
  expect(await summaryOf(played(rows, moves))).toMatchObject({ result: 'lost', cause });
});

const row = (name, summary) => ({
  name,
  playedAt: 0,
  summary: { result: 'won', assisted: false, cause: null, ...summary },
});
const ROWS = [
  row('slow', { ms: 9000 }),
  row('lost', { ms: 10, result: 'lost', cause: 'luck' }),
  row('helped', { ms: 20, assisted: true }),
  row('fast', { ms: 5000 }),
  row('slip', { ms: 30, result: 'lost', cause: 'known-mine' }),
  row('slip again', { ms: 40, result: 'lost', cause: 'known-mine' }),
];

test('a quick loss or an assisted win is no best time', () => {
  expect(pointsOf(ROWS, 'time').map(({ value }) => value)).toEqual([9000, 5000]);
  expect(pointsOf(ROWS, 'wins').map(({ value }) => value)).toEqual([1, 0, 1, 0, 0]);
  const names = sorted(ROWS, { by: 'time', rising: true }).map(({ name }) => name);
  expect(names.slice(0, 3)).toEqual(['fast', 'slow', 'lost']);
});

test('a board of too little 3BV sets no best, and the sum needs all three levels', () => {
  const rows = [
    ['8x8/10', 1, 100],
    ['8x8/10', 3, 1000],
    ['8x8/10', 10, 5000],
    ['9x9/10', 10, 900],
    ['16x16/40', 30, 20_000],
    ['30x16/99', 100, 75_000],
  ].map(([board, bbbv, ms]) => row(board, { board, bbbv, solved: bbbv, ms }));
  expect(bestOf(rows.slice(0, 3), 'speed')).toBe(2);
  expect([summedTimes(rows), summedTimes(rows.slice(0, -1))]).toEqual([[1000, 20_000, 75_000], undefined]);
});

test('the cause that lost most games comes first', () => {
  expect(lossesOf(ROWS)).toEqual([
    ['known-mine', 2],
    ['luck', 1],
  ]);
});

test('a 50/50 that nothing can settle is no mistake, even where other cells were safer', async () => {
  // Cells 0 and 1 share one mine, and a wall of mines hides the right half, where two lie among twelve cells.
  const recording = played(['*.*....', '..*...*', '..*..*.'], 'open 14, open 0');
  const { clicks } = game.coach(recording, { ask: 'review' });
  expect(clicks.at(-1).verdict).toBe('forced');
  expect(clicks.at(-1).risk - clicks.at(-1).leastRisk).toBeGreaterThan(0.05);
  expect((await summaryOf(recording)).cause).toBe('fifty-fifty');
});
