import { afterEach, describe, expect, test } from 'vitest';
import { savedPlay } from '../../../tests/support/saved.ts';
import { addDays, checkDay, difficultyOn, latestDayOnEarth } from '../../core/daily.ts';
import { loadGame, manifests } from '../../games/index.ts';
import { highScores } from '../play/records/records.ts';
import { entryOf } from '../base/storage/saved-play.ts';
import { readEntry } from '../base/storage/entries.ts';
import { dueAt, endOf, today } from '../base/days.ts';
import { diaryOf, gamesCounted, gamesWon, standingOn, streaks } from './results.ts';
import { sharedText } from './words.ts';

const [WIN, LOSS] = ['open 2, open 4', 'open 1'];
const zone = process.env.TZ;
afterEach(() => (zone === undefined ? delete process.env.TZ : (process.env.TZ = zone)));

/** The times are local. */
function played(day, { begun = `${day}T12:00`, ended = begun, moves = WIN, ...more } = {}) {
  const daily = { day, dueAt: dueAt(day, new Date(begun)) };
  return savedPlay(`${day}-${Date.parse(ended)}`, moves, { daily, playedAt: Date.parse(ended), ...more });
}
const diary = (...plays) => diaryOf(plays.map(({ summary }) => summary));

describe('days', () => {
  test('they run over the ends of months and years, and the week gets harder', () => {
    expect([addDays('2028-02-28', 1), addDays('2027-01-01', -1)]).toEqual(['2028-02-29', '2026-12-31']);
    // A Monday, a Friday and a Sunday.
    expect(['2026-12-21', '2026-12-25', '2026-12-27'].map(difficultyOn)).toEqual(['easy', 'medium', 'hard']);
  });

  test.each([
    ['2026-02-30', 'is not a date'],
    ['2026-13-01', 'is not a date'],
    ['2026-3-1', 'is not a date'],
    ['', 'is not a date'],
    ['2024-12-31', 'begin on 2025-01-01'],
    ['2026-12-26', 'has not begun yet'],
  ])('"%s" is refused', (text, why) => expect(() => checkDay(text, '2026-12-25')).toThrow(why));

  test.each([
    ['Pacific/Kiritimati', '2026-12-26'],
    ['Asia/Kathmandu', '2026-12-25'],
    ['Pacific/Pago_Pago', '2026-12-24'],
  ])('at 10:00 UTC on Christmas Day, %s has %s', (name, day) => {
    process.env.TZ = name;
    expect(today(new Date('2026-12-25T10:00Z'))).toBe(day);
  });

  test('a day begins on Earth at 10:00 UTC the day before', () => {
    const at = Date.parse('2026-12-25T10:00Z');
    expect([at - 1, at].map(latestDayOnEarth)).toEqual(['2026-12-25', '2026-12-26']);
  });

  test.each([
    ['Europe/London', '2026-03-29', 23],
    ['Europe/London', '2026-10-25', 25],
    // This one has no midnight.
    ['America/Havana', '2026-03-08', 23],
  ])('in %s, %s lasts %i hours', (name, day, hours) => {
    process.env.TZ = name;
    expect(endOf(day) - endOf(addDays(day, -1))).toBe(hours * 3_600_000);
    expect([endOf(day) - 1, endOf(day)].map((ms) => today(new Date(ms)))).toEqual([day, addDays(day, 1)]);
  });
});

describe('streaks', () => {
  test('one runs through a change of the clocks, and lasts until a whole day is missed', () => {
    process.env.TZ = 'Europe/London';
    const days = diary(...['2026-03-20', '2026-03-28', '2026-03-29', '2026-03-30'].map((day) => played(day)));
    expect(['2026-03-30', '2026-03-31', '2026-04-01'].map((day) => streaks(days, day).current)).toEqual([
      3, 3, 0,
    ]);
    expect(streaks(days, '2026-04-01').longest).toBe(3);
    expect(streaks(days, '2026-03-29', '2026-03-29').current).toBe(2);
  });

  test.each([
    ['finished after midnight', { begun: '2026-05-01T23:58', ended: '2026-05-02T00:05' }, 1, 1],
    ['won with help', { assisted: true }, 1, 1],
    ['begun after midnight', { begun: '2026-05-02T00:00' }, 0, 1],
    ['left for two days', { ended: '2026-05-03T00:00' }, 0, 1],
    ['lost', { moves: LOSS }, 0, 0],
  ])('a challenge that is %s', (_, how, longest, won) => {
    const days = diary(played('2026-05-01', how));
    expect([streaks(days, '2026-05-03').longest, gamesWon(days, '2026-05-01').size]).toEqual([longest, won]);
  });

  test('a flight changes no day that was won', () => {
    process.env.TZ = 'Pacific/Auckland';
    const plays = [played('2026-05-01'), played('2026-05-02')];
    process.env.TZ = 'Pacific/Honolulu';
    expect(streaks(diary(...plays), '2026-05-01')).toEqual({ current: 2, longest: 2 });
  });
});

describe('games that a release adds', () => {
  const games = manifests.filter(({ daily }) => daily);
  const FIRST_FIVE = ['mines', 'klondike', 'freecell', 'pegs', 'bubbles'];
  const at = (game, day, how) => ({ ...played(day, how).summary, game });
  const wholeDays = ['2027-03-01', '2027-03-02'].flatMap((day) => FIRST_FIVE.map((id) => at(id, day)));
  const marks = (now, ...more) => {
    const days = diaryOf([...wholeDays, ...more]);
    const countedOn = gamesCounted(days, games, now);
    return ['01', '02', '03', '04']
      .map((date) => `2027-03-${date}`)
      .map((day) => `${gamesWon(days, day).size}/${countedOn(day).length}`);
  };

  test('leave earlier days complete, whenever the release arrives', () => {
    expect(marks('2027-03-03')).toEqual(['5/5', '5/5', '0/8', '0/8']);
    expect(marks('2027-03-09', at('spider', '2027-03-03'))).toEqual(['5/5', '5/5', '1/8', '0/8']);
  });

  test('take no mark from an earlier day on which they are won or lost later', () => {
    const begun = '2027-03-04T12:00';
    const late = [at('pyramid', '2027-03-01', { begun }), at('spider', '2027-03-02', { begun, moves: LOSS })];
    expect(marks('2027-03-09', ...late)).toEqual(['6/6', '5/5', '0/5', '0/8']);
  });

  test('carry a streak on', () => {
    const days = diaryOf([...wholeDays, at('tripeaks', '2027-03-03')]);
    expect(streaks(days, '2027-03-03').current).toBe(3);
  });
});

test('an export carries a win, even of a setup that this release does not deal for that day', async () => {
  const entry = JSON.parse(JSON.stringify(entryOf(played('2026-05-01'))));
  expect(streaks(diary(await readEntry(entry, loadGame)), '2026-05-01').current).toBe(1);
  await expect(
    readEntry({ ...entry, daily: { ...entry.daily, day: '2026-02-30' } }, loadGame),
  ).rejects.toThrow('"daily.day"');
});

test('a daily win sets no ordinary record', () => {
  const { summary } = played('2026-05-01');
  expect(highScores([summary], summary.table)).toEqual([]);
  expect(highScores([{ ...summary, daily: undefined }], summary.table)).toHaveLength(1);
});

test('the shared text owns up to help and to second tries', () => {
  const day = '2026-05-01';
  const line = (title, ...plays) => ({
    title,
    standing: standingOn(diary(...plays), day, 'mines'),
    ui: { brief: ({ ms }) => `${ms} ms` },
  });
  const lines = [
    line('Best', played(day, { ms: 900 }), played(day, { ended: `${day}T13:00`, ms: 500, assisted: true })),
    line('Helped', played(day, { assisted: true })),
    line('Again', played(day, { moves: LOSS }), played(day, { ended: `${day}T13:00`, assisted: true })),
    line('Lost', played(day, { moves: LOSS })),
    line('Unplayed'),
  ];
  expect(sharedText(day, lines, 4, 'link').split('\n')).toEqual([
    'Pastimery daily 2026-05-01 · Medium',
    '✅ Best: 900 ms',
    '✅ Helped: 1000 ms (with help)',
    '✅ Again: 1000 ms (try 2)',
    '❌ Lost',
    '⬜ Unplayed',
    '🔥 4-day streak',
    'link',
  ]);
});
