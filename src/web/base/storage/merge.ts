import { digest } from '../../../core/digest.ts';
import { sameJson } from '../../../core/json.ts';
import { newId } from '../random.ts';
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

/** Whether the second play is what became of the first: the same, played on, or with moves undone that redo brings back. */
export function leadsTo(first: SavedPlay, second: SavedPlay): boolean {
  const [earlier, later] = [first.recording, second.recording];
  const shared = Math.min(earlier.log.length, later.log.length);
  const isOneLine =
    earlier.game === later.game &&
    sameJson(earlier.setup, later.setup) &&
    sameJson(earlier.log.slice(0, shared), later.log.slice(0, shared));
  // Help that has been taken is never forgotten.
  if (!isOneLine || (earlier.assisted && !later.assisted)) return false;
  if (later.log.length > shared) return !wasUndoneAfter(first, second);
  if (earlier.log.length === shared) return earlier.assisted !== later.assisted || isNoLater(first, second);
  const takenBack = earlier.log.slice(shared).map(([, , input]) => input);
  return (
    wasUndoneAfter(second, first) && sameJson(takenBack, second.undone.slice(-takenBack.length).toReversed())
  );
}

/** Whether the copy with fewer moves is the later one. An undo takes back no time played. */
function wasUndoneAfter(shorter: SavedPlay, longer: SavedPlay): boolean {
  return (
    shorter.undone.length > 0 &&
    shorter.recording.until >= longer.recording.until &&
    shorter.summary.playedAt >= longer.summary.playedAt
  );
}

/** Of two copies with the same moves. Time spent only looking at one must not outweigh newer notes in the other. */
function isNoLater(first: SavedPlay, second: SavedPlay): boolean {
  if (sameJson(first.notes, second.notes)) return first.recording.until <= second.recording.until;
  if (first.notes === undefined || second.notes === undefined) return first.notes === undefined;
  return first.summary.playedAt <= second.summary.playedAt;
}
