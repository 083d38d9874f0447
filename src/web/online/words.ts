import { t, translated } from '../../core/language.ts';
import { compareRanks } from '../../core/result.ts';

import { listed } from '../../core/words.ts';
import type { MatchView, MatchPlace } from '../../protocol/matches.ts';
import type { GameUi } from '../../ui/contract.ts';
import { clockTime, percent } from '../../ui/words.ts';
import { merit } from '../../protocol/race-order.ts';

const HOUR_MS = 60 * 60 * 1000;
const MOST_NAMED = 3;

export function nameOf({ player, computer, strength, vacancy }: MatchPlace): string {
  if (vacancy) return vacancy === 'open' ? t('Free') : t('Closed');
  if (player) return player.name;
  return !computer
    ? t('A former player')
    : strength
      ? t('The computer ({strength})', { strength: translated(strength) })
      : t('The computer');
}

export function seatName({ name }: Pick<MatchPlace, 'name'>, number: number): string {
  return name ? translated(name) : t('place {number}', { number: number + 1 });
}

/** For the middle of a sentence. */
export function namesOf(places: readonly MatchPlace[]): string {
  return listed(
    places.map(({ player, computer, strength }) => {
      if (player) return player.name;
      if (!computer) return t('a former player');
      return strength
        ? t('the computer ({strength})', { strength: translated(strength) })
        : t('the computer');
    }),
  );
}

/** A crowd is counted rather than named. */
export function someOf(names: readonly string[]): string {
  return names.length > MOST_NAMED
    ? t('{count, plural, one {# player} other {# players}}', { count: names.length })
    : listed(names);
}

/** Who has gone from a match. One who deleted their profile has no name. */
export function departures(names: readonly (string | null)[]): string {
  const named = names.filter((name) => name !== null);
  if (named.length === names.length)
    return t('{count, plural, one {{names} gave up} other {{names} gave up}}', {
      count: named.length,
      names: someOf(named),
    });
  return t('{count, plural, one {A player has left} other {# players have left}}', { count: names.length });
}

/** What will come of it if this player gives up. */
export function givingUp(
  { race, turn, places }: MatchView,
  own: MatchPlace | undefined,
  isOpenEnded = false,
): string {
  if (race) return t('You cannot come back into this match.');
  if (!places.some((place) => place !== own && place.player && !place.gaveUp))
    return t('Nobody else is playing, so the match will end.');
  if (isOpenEnded)
    return t('The game goes on without you, and the host may offer your seat to someone else.');
  return turn === null
    ? t('You cannot come back into this match.')
    : t('The computer will play on in your place. You cannot come back.');
}

export function isRacing({ result, gaveUp }: MatchPlace): boolean {
  return !result && !gaveUp;
}

const inDays = (count: number): string => t('{count, plural, one {# day} other {# days}}', { count });
const inHours = (count: number): string => t('{count, plural, one {# hour} other {# hours}}', { count });
const inMinutes = (count: number): string =>
  t('{count, plural, one {# minute} other {# minutes}}', { count });
const inSeconds = (count: number): string =>
  t('{count, plural, one {# second} other {# seconds}}', { count });

/** Days and hours are enough for a game by post. */
export function timeLeft(ms: number): string {
  if (ms >= 48 * HOUR_MS) return inDays(Math.round(ms / (24 * HOUR_MS)));
  return ms >= HOUR_MS ? inHours(Math.round(ms / HOUR_MS)) : clockTime(Math.max(0, ms) + 999);
}

/** In the largest unit that measures it exactly. */
export function turnLength(seconds: number): string {
  const units = [
    [86_400, inDays],
    [3600, inHours],
    [60, inMinutes],
  ] as const;
  const [length, unit] = units.find(([each]) => seconds % each === 0) ?? [1, inSeconds];
  return unit(seconds / length);
}

/** A few words on how a place stands. */
export function stateOf(place: MatchPlace, { race, phase, turn, table }: MatchView, ui: GameUi): string {
  const { player, result, gaveUp, present, away, computer, awaited, progress } = place;
  if (place.vacancy) return '';
  if (result?.won) return race ? ui.brief(result.feat, table) : t('Won');
  if (gaveUp) return player ? t('Gave up') : t('Left', {}, 'has gone');
  if (result) return race ? t('Out') : '';
  if (phase === 'over') return race ? t('Did not finish') : '';
  if (turn !== null) return awaited ? t('To move') : t('Ready');
  if (race ? away : !present && !computer) return t('Away');
  return progress === null ? t('Playing') : percent(progress, 100);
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
  if (match.phase !== 'over') return { text: t('The others are still racing.'), triumph: false };
  const leader = inOrder(match)[0]!;
  const place = match.places[leader]!;
  if (!place.result?.won) return { text: t('Nobody won the race.'), triumph: false };
  const level = match.places.filter((other) => compareRanks(merit(other), merit(place)) === 0);
  if (level.length > 1)
    return {
      text: t('A dead heat between {names}!', { names: namesOf(level) }),
      triumph: level.includes(match.places[you ?? -1]!),
    };
  return {
    text: leader === you ? t('You win the race!') : t('{name} wins the race.', { name: nameOf(place) }),
    triumph: leader === you,
  };
}
