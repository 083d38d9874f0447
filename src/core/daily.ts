// The daily challenges. A day's deal follows from its date alone, so every device and the server agree without asking.
/* oxlint-disable no-restricted-globals -- dates in UTC are exact in every engine, and nothing here reads a clock. */
import { phrase } from './language.ts';
import { BadInput, quote } from './bad-input.ts';
import type { Game } from './contract.ts';
import type { Difficulty } from './difficulty.ts';
import type { Json } from './json.ts';
import { seededRandom } from './random.ts';

/** A square of the calendar, in no time zone: `2026-03-29`. Days sort as text. */
export type Day = string;

export const FIRST_DAY: Day = '2025-01-01';

const HOUR_MS = 60 * 60 * 1000;
/** From Monday. */
const WEEK: readonly Difficulty[] = ['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard'];

function dayInUtc(epochMs: number): Day {
  return new Date(epochMs).toISOString().slice(0, 10);
}

/** `Date` alone would take 30 February for a day in March. */
export function isDay(text: string): boolean {
  const start = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return !Number.isNaN(start) && dayInUtc(start) === text;
}

export function addDays(day: Day, days: number): Day {
  return dayInUtc(Date.parse(day) + days * 24 * HOUR_MS);
}

/** 0 is Monday. */
export function weekdayOf(day: Day): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** The date where it is latest, 14 hours ahead of UTC. */
export function latestDayOnEarth(epochMs: number): Day {
  return dayInUtc(epochMs + 14 * HOUR_MS);
}

/** Throws `BadInput` unless it is a day whose challenges are out. */
export function checkDay(text: string, today: Day): void {
  if (!isDay(text))
    throw new BadInput(
      phrase('{text} is not a date such as {firstDay}', { text: quote(text), firstDay: FIRST_DAY }),
    );
  if (text < FIRST_DAY)
    throw new BadInput(phrase('the daily challenges begin on {firstDay}', { firstDay: FIRST_DAY }));
  if (text > today) throw new BadInput(phrase('{text} has not begun yet', { text }));
}

export function difficultyOn(day: Day): Difficulty {
  return WEEK[weekdayOf(day)]!;
}

/** The setup as the rules write it, so that it has the digest of every play of it. */
export function dealDaily(game: Game, day: Day): Json {
  if (!game.daily) throw new BadInput(phrase('{id} has no daily challenge', { id: game.id }));
  const level = game.parseLevel(game.daily(difficultyOn(day)));
  return game.rules[0].parseSetup(game.deal(level, seededRandom(`daily ${game.id} ${day}`)));
}

export const DAILY_TABLES = 'daily ';

/** It names the setup too: a later release may deal the day differently, and a table compares like with like. */
export function dailyTable(day: Day, setupDigest: string): string {
  return `${DAILY_TABLES}${day} ${setupDigest}`;
}

export function dayOfTable(table: string): Day | undefined {
  return table.startsWith(DAILY_TABLES) ? table.split(' ')[1] : undefined;
}
