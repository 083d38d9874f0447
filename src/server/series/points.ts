import { compareRanks } from '../../core/result.ts';
import type { Person } from '../../protocol/fields.ts';
import type { MatchView } from '../../protocol/matches.ts';
import { merit, positionOf } from '../../protocol/race-order.ts';
import { POINTS_FOR_FINISHING, type SeriesStanding } from '../../protocol/series.ts';

type Result = { readonly place: number; readonly points: number };

/** A point for each racer who is left behind, so that a game which few can win still tells them apart. */
export function resultsOf(match: MatchView): (Result & { playerId: string })[] {
  return match.places.flatMap((place) => {
    if (!place.player) return [];
    const behind = match.places.filter((other) => compareRanks(merit(place), merit(other)) < 0).length;
    const points = behind + (place.result?.won ? POINTS_FOR_FINISHING : 0);
    return { playerId: place.player.id, place: positionOf(match, place), points };
  });
}

/** Of two with the same points, the one who has come first more often is ahead. */
export function standingsOf(
  races: readonly number[],
  joined: readonly Person[],
  results: readonly (Person & Result & { number: number })[],
): SeriesStanding[] {
  const players = new Map([...joined, ...results].map(({ id, name }) => [id, { id, name }]));
  const byRace = new Map(
    results.map(({ id, number, place, points }) => [`${id} ${number}`, { place, points }]),
  );
  const rows = [...players.values()].map((player) => {
    const own = races.map((number) => byRace.get(`${player.id} ${number}`) ?? null);
    const points = own.reduce((sum, result) => sum + (result?.points ?? 0), 0);
    const firsts = own.filter((result) => result?.place === 1 && result.points > 0).length;
    return { player, points, results: own, rank: [-points, -firsts] };
  });
  rows.sort((a, b) => compareRanks(a.rank, b.rank) || (a.player.name < b.player.name ? -1 : 1));
  return rows.map(({ rank, ...row }) => ({
    ...row,
    place: 1 + rows.findIndex((other) => compareRanks(other.rank, rank) === 0),
  }));
}
