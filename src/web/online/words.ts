import { compareRanks } from '../../core/result.ts';
import { counted } from '../../core/words.ts';
import type { MatchView, MatchPlace } from '../../protocol/matches.ts';
import type { GameUi } from '../../ui/contract.ts';
import { clockTime, listed } from '../../ui/words.ts';
import { merit } from '../../protocol/race-order.ts';

const HOUR_MS = 60 * 60 * 1000;
const MOST_NAMED = 3;

export function nameOf({ player, computer, strength, vacancy }: MatchPlace): string {
  if (vacancy) return vacancy === 'open' ? 'Free' : 'Closed';
  if (player) return player.name;
  return !computer ? 'A former player' : strength ? `The computer (${strength})` : 'The computer';
}

/** For the middle of a sentence. */
export function namesOf(places: readonly MatchPlace[]): string {
  return listed(places.map((place) => place.player?.name ?? nameOf(place).toLowerCase()));
}

/** A crowd is counted rather than named. */
export function someOf(names: readonly string[]): string {
  return names.length > MOST_NAMED ? counted(names.length, 'player') : listed(names);
}

/** Who has gone from a match. One who deleted their profile has no name. */
export function departures(names: readonly (string | null)[]): string {
  const named = names.filter((name) => name !== null);
  if (named.length === names.length) return `${someOf(named)} gave up`;
  return names.length === 1 ? 'A player has left' : `${names.length} players have left`;
}

/** What will come of it if this player gives up. */
export function givingUp(
  { race, turn, places }: MatchView,
  own: MatchPlace | undefined,
  isOpenEnded = false,
): string {
  if (race) return 'You cannot come back into this match.';
  if (!places.some((place) => place !== own && place.player && !place.gaveUp))
    return 'Nobody else is playing, so the match will end.';
  if (isOpenEnded) return 'The game goes on without you, and the host may offer your seat to someone else.';
  return turn === null
    ? 'You cannot come back into this match.'
    : 'The computer will play on in your place. You cannot come back.';
}

export function isRacing({ result, gaveUp }: MatchPlace): boolean {
  return !result && !gaveUp;
}

/** Days and hours are enough for a game by post. */
export function timeLeft(ms: number): string {
  if (ms >= 48 * HOUR_MS) return counted(Math.round(ms / (24 * HOUR_MS)), 'day');
  return ms >= HOUR_MS ? counted(Math.round(ms / HOUR_MS), 'hour') : clockTime(Math.max(0, ms) + 999);
}

/** In the largest unit that measures it exactly. */
export function turnLength(seconds: number): string {
  const units = [
    [86_400, 'day'],
    [3600, 'hour'],
    [60, 'minute'],
  ] as const;
  const [length, unit] = units.find(([each]) => seconds % each === 0) ?? [1, 'second'];
  return counted(seconds / length, unit);
}

/** A few words on how a place stands. */
export function stateOf(place: MatchPlace, { race, phase, turn, table }: MatchView, ui: GameUi): string {
  const { player, result, gaveUp, present, away, computer, awaited, progress } = place;
  if (place.vacancy) return '';
  if (result?.won) return race ? ui.brief(result.feat, table) : 'Won';
  if (gaveUp) return player ? 'Gave up' : 'Left';
  if (result) return race ? 'Out' : '';
  if (phase === 'over') return race ? 'Did not finish' : '';
  if (turn !== null) return awaited ? 'To move' : 'Ready';
  if (race ? away : !present && !computer) return 'Away';
  return progress === null ? 'Playing' : `${progress}%`;
}

/** The numbers of the places, the leader first. Only a race has an order of merit. */
export function inOrder({ race, places }: MatchView): number[] {
  const numbers = [...places.keys()];
  return race ? numbers.toSorted((a, b) => compareRanks(merit(places[a]!), merit(places[b]!))) : numbers;
}

/** The outcome of a race, or what is still to come. */
export function raceVerdict(
  match: MatchView,
  you: number | null,
): { text: string; triumph: boolean } | undefined {
  if (!match.race || match.places.length < 2) return undefined;
  if (match.phase !== 'over') return { text: 'The others are still racing.', triumph: false };
  const leader = inOrder(match)[0]!;
  const place = match.places[leader]!;
  if (!place.result?.won) return { text: 'Nobody won the race.', triumph: false };
  const level = match.places.filter((other) => compareRanks(merit(other), merit(place)) === 0);
  if (level.length > 1)
    return {
      text: `A dead heat between ${namesOf(level)}!`,
      triumph: level.includes(match.places[you ?? -1]!),
    };
  return {
    text: leader === you ? 'You win the race!' : `${nameOf(place)} wins the race.`,
    triumph: leader === you,
  };
}
