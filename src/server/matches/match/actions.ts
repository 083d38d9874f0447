// Who may do what to a match, besides playing it. Each returns the reason if it is refused.
import { type Phrase, phrase } from '../../../core/language.ts';
import { type Action, MOST_RACERS } from '../../../protocol/matches.ts';
import type { Attendance } from './attendance.ts';
import { JOINED, refuseLine, tidyLine } from './chat.ts';
import { freePlace } from './leaving.ts';
import type { Match } from './match.ts';
import { emptyPlace, type PlaceRow } from '../stored/rows.ts';

/** The rules give a code. */
export type Refusal = string | Phrase;

const HOST_ONLY = phrase('only the host can do that');
const TAKEN = phrase('that place is taken');

export function act(
  match: Match,
  playerId: string,
  action: Action,
  now: number,
  attendance: Attendance,
): Phrase | undefined {
  const { phase, hostId } = match.row;
  const own = match.placeOf(playerId);
  if (action.do === 'sit' && own && (action.place ?? own.place) === own.place) return undefined;
  if (action.do === 'start' && phase === 'playing' && match.isOpenEnded) return undefined;
  if (phase === 'over') return phrase('this match is over');
  if (phase === 'playing') return actInPlay(match, playerId, action, now, attendance);

  if (action.do === 'sit') return sit(match, playerId, action.place, now);
  if (action.do === 'vacate' && action.place === own?.place) return vacate(match, own);
  if (playerId !== hostId) return HOST_ONLY;
  switch (action.do) {
    case 'vacate':
      return vacate(match, match.places[action.place]);
    case 'seat-computer':
      return seatComputer(match, match.places[action.place], action.strength, now);
    case 'start':
      if (!(match.race || match.isOpenEnded) || match.places.every(isFree))
        return phrase('it starts when every place is taken');
      match.start(now);
      return undefined;
    case 'end':
      match.end(now);
      return undefined;
    default:
      return phrase('this match has not started');
  }
}

/** `ticket` is the sender's name for the line, by which a repeat is known. */
export function say(
  match: Match,
  playerId: string,
  { text, ticket, isPaced }: { text: string; ticket: string; isPaced: boolean },
  now: number,
): Phrase | undefined {
  if (!match.placeOf(playerId) && playerId !== match.row.hostId)
    return phrase('only players and the host can chat');
  if (match.chat.has(playerId, ticket)) return undefined;
  if (isPaced && match.chat.isTooFast(playerId, now))
    return phrase('you are writing too fast. Wait a few seconds');
  const line = tidyLine(text);
  const refusal = refuseLine(line);
  if (refusal === undefined) match.say(playerId, line, now, ticket);
  return refusal;
}

function actInPlay(
  match: Match,
  playerId: string,
  action: Action,
  now: number,
  attendance: Attendance,
): Phrase | undefined {
  const own = match.placeOf(playerId);
  // A host need not race: a teacher may only start it and watch.
  const isHost = playerId === match.row.hostId;
  if (action.do === 'give-up' && own) {
    // It may have been won by a move in this same round.
    if (own.until === null && !match.playOf(own.place)!.play.outcome) match.giveUp(own);
    return undefined;
  }
  if (match.isOpenEnded && action.do === 'sit') return sitLate(match, playerId, action.place, now);
  if (match.isOpenEnded && (action.do === 'offer' || action.do === 'vacate'))
    return isHost ? changeSeat(match, action.do, match.places[action.place], own) : HOST_ONLY;
  if (action.do !== 'end' || !match.race || !(own || isHost)) return phrase('this match has started');
  if (own?.until === null) return phrase('finish your own game first');
  const isAnyoneRacing = match.racing.some((place) => !attendance.isAway(place.playerId, now));
  if (!isHost && (own?.gaveUp || isAnyoneRacing)) return HOST_ONLY;
  match.end(now);
  return undefined;
}

/** A seat shows its secrets to whoever takes it, so nobody changes seats, and the chat says who came. */
function sitLate(
  match: Match,
  playerId: string,
  wanted: number | undefined,
  now: number,
): Phrase | undefined {
  if (match.placeOf(playerId)) return phrase('you cannot change places once the match has begun');
  const place = match.places.find((any) => any.vacancy === 'open' && any.place === (wanted ?? any.place));
  if (!place) return phrase('no such place is open. The host can offer one');
  Object.assign(place, { playerId, vacancy: null });
  match.say(
    playerId,
    `Joined as ${match.seatNames[place.place] ?? `player ${place.place + 1}`}.`,
    now,
    JOINED,
  );
  match.changed();
  return undefined;
}

function changeSeat(
  match: Match,
  change: 'offer' | 'vacate',
  place: PlaceRow | undefined,
  own: PlaceRow | undefined,
): Phrase | undefined {
  if (!place) return phrase('there is no such place');
  if (place === own && !own.gaveUp) return phrase('give up first to leave your own place');
  if (change === 'offer' && place.playerId && !place.gaveUp) return TAKEN;
  freePlace(match, place, change === 'offer' ? 'open' : 'closed');
  return undefined;
}

function isFree({ playerId, computer }: PlaceRow): boolean {
  return playerId === null && !computer;
}

function sit(match: Match, playerId: string, wanted: number | undefined, now: number): Phrase | undefined {
  const { places, race, row } = match;
  const own = match.placeOf(playerId);
  if (race && !places.some(isFree) && !own && places.length < MOST_RACERS)
    places.push(emptyPlace(row.code, places.length));
  const place = race || wanted === undefined ? places.find(isFree) : places[wanted];
  if (!place || !isFree(place)) return wanted === undefined ? phrase('every place is taken') : TAKEN;
  if (own) own.playerId = null;
  return fill(match, place, { playerId }, now);
}

/** A game with seats starts by itself, so that an invitation to play by post needs no second visit. */
function seatComputer(
  match: Match,
  place: PlaceRow | undefined,
  strength: string | undefined,
  now: number,
): Phrase | undefined {
  const { game } = match;
  const { strengths = [] } = game;
  if (match.race || !game.choose || !game.turn) return phrase('the computer cannot play this online');
  const computer = strength === undefined ? 1 : strengths.indexOf(strength) + 1;
  if (computer > 0) return fill(match, place, { computer }, now);
  return strengths.length > 0
    ? phrase('the computer’s strengths are {strengths}', { strengths: strengths.join(', ') })
    : phrase('the computer has only one strength in this game');
}

function fill(
  match: Match,
  place: PlaceRow | undefined,
  taker: Partial<PlaceRow>,
  now: number,
): Phrase | undefined {
  if (!place || !isFree(place)) return TAKEN;
  Object.assign(place, taker);
  match.changed();
  const isAwaited = (any: PlaceRow): boolean => isFree(any) && !match.spareSeats.includes(any.place);
  if (!match.race && !match.places.some(isAwaited)) match.start(now);
  return undefined;
}

function vacate(match: Match, place: PlaceRow | undefined): Phrase | undefined {
  if (!place) return phrase('there is no such place');
  freePlace(match, place);
  return undefined;
}
