import { describe, expect, test } from 'vitest';
import { savedPlay } from '../../../../tests/support/saved.ts';
import { highScores, statistics } from './records.ts';
import { verdictOn } from './verdict.ts';
import { originOf, whyNoRecord } from './words.ts';

const TABLE = '5x1/2 safe open';
let clock = 0;
const played = (id, moves, more) => savedPlay(id, moves, { playedAt: ++clock, ...more }).summary;
const win = (id, ms, more) => played(id, 'open 2, open 4', { ms, ...more });
const loss = () => played('loss', 'open 1');

describe('the high scores', () => {
  test('are the best times, and a tie does not displace', () => {
    const plays = [win('slow', 900), win('first', 500), win('tied', 500), win('fast', 499)].toReversed();
    expect(highScores(plays, TABLE).map(({ id }) => id)).toEqual(['fast', 'first', 'tied', 'slow']);
  });

  test('leave out losses, assisted plays, boards dealt elsewhere and other tables', () => {
    const plays = [
      loss(),
      win('undo', 100, { assisted: true }),
      win('challenge', 100, { challenge: { rival: null } }),
      { ...win('other', 100), table: '9x9/10 safe open' },
      win('fair', 800),
    ];
    expect(highScores(plays, TABLE).map(({ id }) => id)).toEqual(['fair']);
  });
});

test('statistics count a win with help as a win, a game given up as played, and one in progress not at all', () => {
  const plays = [
    win('a', 100),
    win('b', 200),
    win('c', 300),
    loss(),
    win('d', 400),
    win('helped', 250, { assisted: true }),
    win('f', 700),
    win('g', 350),
    played('left', '', { givenUp: true }),
    win('e', 500),
    played('going', ''),
  ];
  expect(statistics(plays.toReversed(), TABLE)).toEqual({
    played: 10,
    wonWithHelp: 1,
    won: 8,
    streak: 1,
    longestStreak: 4,
    averageWinMs: 350,
  });
});

test.each([
  [[loss()], 'No record yet. Win without help to set one.'],
  [[win('a', 1, { assisted: true })], 'Only a win without help sets a record.'],
  [
    [win('a', 1, { daily: { day: '2025-03-03', dueAt: 0 } }), win('b', 1, { challenge: { rival: null } })],
    'A win in a daily challenge or from a friend’s link sets no record here.',
  ],
])('a table with no record says why: %#', (plays, text) => {
  expect(whyNoRecord(plays)).toBe(text);
});

test('a list gives the date of an earlier day’s challenge', () => {
  expect(originOf({ challenge: null, daily: { day: '2025-03-04' } })).toMatch(
    /^daily of (4 Mar|Mar 4,) 2025$/,
  );
});

describe('the end screen', () => {
  const record = win('record', 500);
  const challenge = { rival: { ms: 700, score: 3, rank: [700] } };

  test.each([
    [win('now', 400), 'New record! It was 500.'],
    [win('now', 500), 'Number 2 in your high scores. Your record is 500.'],
    [loss(), 'Your record is 500.'],
    [
      win('now', 400, { assisted: true }),
      'Assisted (an undo, the computer’s help or a second try), so no record.',
    ],
    [win('now', 400, { challenge: { rival: null } }), 'It was dealt elsewhere, so no record.'],
    [win('now', 699, { challenge }), 'You beat the challenge of 700!'],
    [win('now', 700, { challenge }), 'A dead heat at 700!'],
    [win('now', 701, { challenge }), 'The challenge of 700 still stands.'],
  ])('says how the result stands: %#', (play, text) => {
    // The store may hold the play itself already.
    expect(verdictOn(play, { rank: [play.ms] }, [{ ...play }, record], ({ ms }) => String(ms)).text).toBe(
      text,
    );
  });

  test('blames no deal for a win in a game that keeps no records', () => {
    for (const more of [{}, { challenge: { rival: null } }])
      expect(verdictOn({ ...win('now', 400, more), rank: null }, null, [], String).text).toBe(
        'This game sets no record.',
      );
  });
});
