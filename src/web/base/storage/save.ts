import { type Stamped, type Transaction, writeLatest, writePlay } from './database.ts';
import { branchOff } from './saved-play.ts';

/** A play as one tab has it. */
export type Save = Stamped & {
  /** The stamps that this tab may find in the store: the last that it knows to be there, then any sent since. */
  readonly follows: readonly string[];
  /** Its log has lost no input since any of those, so only its end need be written. */
  readonly hasOnlyGrown?: boolean;
};

/** `branched` means that another tab played on too, so this one's moves are now a play whose id is the stamp. */
export type Saved = 'saved' | 'outdated' | 'branched';

/** Writes a save without ever overwriting another tab's moves. */
export async function writeSave(
  transaction: Transaction<'readwrite'>,
  { play, stamp, follows, hasOnlyGrown }: Save,
): Promise<Saved> {
  const stored = await transaction.objectStore('summaries').get(play.summary.id);
  if (stored?.stamp === stamp && stored.summary.ms > play.summary.ms) return 'outdated';
  if (!stored || stored.stamp === stamp || follows.includes(stored.stamp)) {
    const { moves, finished } = play.summary;
    if (hasOnlyGrown && stored && stored.summary.moves <= moves && !finished)
      await writeLatest(transaction, { play, stamp }, stored.summary.moves);
    else await writePlay(transaction, { play, stamp });
    return 'saved';
  }
  // With no move of its own since it was last in step, this tab has nothing to keep.
  if (stamp === follows[0]) return 'outdated';
  await writePlay(transaction, { play: branchOff(play, stamp), stamp });
  return 'branched';
}
