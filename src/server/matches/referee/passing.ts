// What players' hands are doing between inputs. It is passed on at once, and never stored.
import { BadInput } from '../../../core/bad-input.ts';
import type { Json } from '../../../core/json.ts';
import { rulesOf } from '../../../core/recording.ts';
import { type Gesture, LONGEST_SIGNAL, type Signal } from '../../../protocol/matches.ts';
import type { Guest } from './guest.ts';
import type { Match } from '../match/match.ts';

/** Only where all play on one board, in real time. */
export function passGesture(
  match: Match,
  from: Guest,
  to: readonly Guest[],
  numbers: readonly number[],
): void {
  const place = match.placeOf(from.player?.id)?.place;
  if (place === undefined || match.race || !match.plays[0]?.realTime) return;
  const json = JSON.stringify({ type: 'gesture', place, numbers } satisfies Gesture);
  for (const guest of to) guest.send(json);
}

/** Each visitor gets what the rules show to their seat. One that is malformed or too long is dropped. */
export function passSignal(match: Match, from: Guest, to: readonly Guest[], raw: Json): void {
  const [own, { signals }] = [match.placeOf(from.player?.id), rulesOf(match.game, match.row.version)];
  if (!own || own.gaveUp || !signals || match.race || match.row.phase !== 'playing') return;
  let parsed: Json;
  try {
    parsed = signals.parse(raw);
  } catch (error) {
    if (error instanceof BadInput) return;
    throw error;
  }
  if (JSON.stringify(parsed).length > LONGEST_SIGNAL) return;
  for (const guest of to) {
    const signal = match.plays[0]!.play.signalShown(
      own.place,
      match.placeOf(guest.player?.id)?.place ?? null,
      parsed,
    );
    if (signal !== undefined)
      guest.send(JSON.stringify({ type: 'signal', place: own.place, signal } satisfies Signal));
  }
}
