// What becomes of a place when its player goes.
import type { Match } from './match.ts';
import { emptyPlace, type PlaceRow } from '../stored/rows.ts';

/** Frees a place. A race has a place only for each racer, so there the rest move up. */
export function freePlace(match: Match, place: PlaceRow, vacancy: PlaceRow['vacancy'] = null): void {
  Object.assign(place, emptyPlace(place.matchCode, place.place), { vacancy });
  if (match.race) closeRanks(match);
  match.changed();
}

/** Goes on without the players who have been deleted. `known` has the ids of the rest. */
export function dropDeleted(match: Match, known: { has(playerId: string): boolean }, now: number): void {
  const { row } = match;
  for (const place of match.places) {
    if (!known.has(place.playerId ?? '')) place.playerId = null;
    const isDeserted =
      !place.playerId && !place.computer && !place.gaveUp && !place.vacancy && place.until === null;
    if (isDeserted && row.phase === 'playing') match.giveUp(place);
  }
  if (!known.has(row.hostId ?? '')) row.hostId = null;
  // An open-ended match needs a host for as long as it lasts, to offer its seats.
  if (row.phase !== 'gathering' && !(row.phase === 'playing' && match.isOpenEnded)) return;
  if (match.race && match.places.some(({ playerId }) => !playerId)) closeRanks(match);
  if (row.hostId !== null) return;
  row.hostId = match.places.find(({ playerId, gaveUp }) => playerId && !gaveUp)?.playerId ?? null;
  if (row.hostId === null) match.end(now);
  match.changed();
}

/** In an open-ended match, nobody waits on a seat whose player has gone. */
export function answerForEmptySeats(match: Match, now: number): void {
  if (!match.isOpenEnded || match.row.phase !== 'playing') return;
  for (const { place, playerId, gaveUp } of match.places) {
    if ((playerId && !gaveUp) || match.spareSeats.includes(place)) continue;
    const input = match.game.openEnded!.forEmptySeat(match.plays[0]!.play.scene(null), place);
    if (input !== undefined) match.move(place, input, now);
  }
}

function closeRanks(match: Match): void {
  match.places = match.places.filter(({ playerId }) => playerId).map((kept, place) => ({ ...kept, place }));
  match.changed();
}
