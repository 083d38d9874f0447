import { digest } from '../../core/digest.ts';
import { sameJson } from '../../core/json.ts';
import { newId } from '../chance.ts';
import { readPlay, type Transaction, writePlay } from './database.ts';
import { branchOff, type SavedPlay } from './saved-play.ts';

/** Adds an imported play without losing a move of what is here. Returns whether it brought anything new. */
export async function mergePlay(
  transaction: Transaction<'readwrite'>,
  incoming: SavedPlay,
): Promise<boolean> {
  const here = (await readPlay(transaction, incoming.summary.id))?.play;
  if (here && leadsTo(incoming, here)) return false;
  if (here && !leadsTo(here, incoming)) {
    // The branch's id follows from its moves, so importing the same file again adds nothing.
    const { setup, log } = incoming.recording;
    return mergePlay(transaction, branchOff(incoming, digest([incoming.summary.id, setup, log])));
  }
  await writePlay(transaction, { play: incoming, stamp: newId() });
  return true;
}

/** Whether the second play is the first, or the first played on. */
export function leadsTo(first: SavedPlay, second: SavedPlay): boolean {
  const [earlier, later] = [first.recording, second.recording];
  return (
    earlier.game === later.game &&
    sameJson(earlier.setup, later.setup) &&
    sameJson(earlier.log, later.log.slice(0, earlier.log.length)) &&
    (earlier.log.length < later.log.length || isNoLater(first, second))
  );
}

/** Of two copies with the same moves. Time spent only looking at one must not outweigh newer notes in the other. */
function isNoLater(first: SavedPlay, second: SavedPlay): boolean {
  if (sameJson(first.notes, second.notes)) return first.recording.until <= second.recording.until;
  if (first.notes === undefined || second.notes === undefined) return first.notes === undefined;
  return first.summary.playedAt <= second.summary.playedAt;
}
