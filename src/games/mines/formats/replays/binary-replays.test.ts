import { expect, test } from 'vitest';
import { avf, evf, inEveryFormat, rmv, SHORT_GAME } from '../../../../../tests/drivers/mines-replays.ts';
import { readReference, readReferenceLines } from '../../../../../tests/support/reference.ts';
import { replay } from '../../../../core/replay.ts';
import { game } from '../../game.ts';
import { readMinesFile } from '../read.ts';

const real = (context, path) => Buffer.from(readReference(context, `mines/${path}`), 'latin1');
const WRITTEN = Object.entries(inEveryFormat(SHORT_GAME)).flatMap(([name, files]) =>
  files.map((bytes) => [name, bytes]),
);

test('real games have the size, result, time and 3BV that their programs gave, and can be reviewed', (context) => {
  const games = readReferenceLines(context, 'mines/binary-replays/expected.jsonl');
  expect(games).toHaveLength(12);
  for (const expected of games) {
    const { file } = expected;
    const { format, recording, warnings } = readMinesFile(real(context, `binary-replays/${file}`));
    const { width, height, mines, status, bbbv } = replay(game, recording).scene(0);
    const time = recording.until / 1000;
    expect({ file, width, height, mines, result: status, time, bbbv: bbbv.total }).toEqual(expected);
    expect([format, warnings, recording.assisted]).toEqual([file.slice(-3), [], false]);
    expect(game.coach(recording, { ask: 'review' }).clicks[0].verdict).toBe('first');
  }
});

test.for([
  ['replays/arbiter-beginner.avf', 'arbiter-beginner'],
  ['binary-replays/arbiter-0.52-lost.avf', 'arbiter-expert-wasted-clicks'],
  ['replays/vienna-beginner.rmv', 'vienna-beginner'],
])('%s has the moves and date that another program found in it', ([binary, text], context) => {
  const { recording, playedAt } = readMinesFile(real(context, `replays/${text}.rawvf`));
  expect(playedAt).toBeGreaterThan(0);
  expect(readMinesFile(real(context, binary))).toMatchObject({ recording, playedAt });
});

test('a real game that is cut off says so', (context) => {
  for (const { file } of readReferenceLines(context, 'mines/binary-replays/expected.jsonl')) {
    const bytes = real(context, `binary-replays/${file}`);
    for (const length of [20, 100, 300, 1001, bytes.length - 200])
      expect(() => readMinesFile(bytes.subarray(0, length)), `${file} at ${length}`).toThrow('cut off');
  }
});

test.each(WRITTEN)('%s opens with a name that is not UTF-8: %#', (name, bytes) => {
  expect(readMinesFile(bytes)).toMatchObject({
    format: name.toLowerCase(),
    recording: SHORT_GAME,
    warnings: [],
  });
});

test.each(WRITTEN)('%s names the part in which it is cut off: %#', (name, bytes) => {
  for (let length = 36; length < bytes.length; length++)
    expect(() => readMinesFile(bytes.subarray(0, length))).toThrow(
      new RegExp(`^read as ${String(name)}: it is cut off in its .+, after ${length} bytes$`),
    );
});

test('flags from before the clock started are placed first', () => {
  const { recording } = readMinesFile(rmv(SHORT_GAME, 1, { flagged: [[2, 0]] }));
  expect(recording.log).toEqual([[0, 0, { kind: 'flag', cell: 2 }], ...SHORT_GAME.log]);
});

test('a known board counts as assisted, and a mode with other rules is refused', () => {
  expect(readMinesFile(evf(SHORT_GAME, 4, { mode: 1 })).recording.assisted).toBe(true);
  expect(readMinesFile(evf(SHORT_GAME, 4, { mode: 5 })).recording.assisted).toBe(false);
  expect(() => readMinesFile(rmv(SHORT_GAME, 2, { mode: 11 }))).toThrow('recursive mode');
});

test('the program’s clock is taken if it is within a tick or two of the events, and doubted if not', () => {
  expect(readMinesFile(avf({ ...SHORT_GAME, until: 2490 })).recording.until).toBe(2490);
  expect(readMinesFile(avf({ ...SHORT_GAME, until: 1000 }))).toMatchObject({
    recording: { until: 2500 },
    warnings: ['it gives a time of 1.000 s, but its clicks end the game at 2.500 s'],
  });
});

test.each([
  [avf(SHORT_GAME), 10, 9, 'one of its mines is off the 8×8 board'],
  [avf(SHORT_GAME), 13, 1, 'one of its mines is listed twice'],
  [rmv(SHORT_GAME, 1), 5, 3, 'it is version 3'],
  [evf(SHORT_GAME, 4), 0, 5, 'it is version 5'],
  [evf(SHORT_GAME, 4), 6, 9, 'should have 9 mines, but has 10'],
])('a changed byte is refused with its cause: %#', (bytes, at, value, cause) => {
  expect(() => readMinesFile(bytes.with(at, value))).toThrow(cause);
});
