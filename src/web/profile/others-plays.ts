// On a shared device, nobody goes on with another person's game, or is shown another profile's results as their own.
import type { PlayStore } from '../base/storage/play-store.ts';
import { inProgress, type Summary } from '../base/storage/saved-play.ts';
import { readMarks, readPlayers } from './sync/ledger.ts';

/** Call it whenever the player changes, or what is theirs. With no id, nobody is signed in. */
export function hideOthersPlays(plays: PlayStore, playerId: string | undefined): void {
  let read: ReturnType<typeof readOwners> | undefined;
  // A ledger that cannot be read hides nothing.
  plays.hide(() => (read ??= readOwners(playerId).catch(() => () => false)));
}

async function readOwners(playerId: string | undefined): Promise<(play: Summary) => boolean> {
  const [own, aside, others] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const id of await readPlayers()) {
    for (const mark of (await readMarks(id)).values()) {
      if (mark.kind !== 'play') continue;
      if (id === playerId) (mark.aside ? aside : own).add(mark.key);
      else if (!mark.aside) others.add(mark.key);
    }
  }
  return (play) => {
    if (own.has(play.id)) return false;
    // Signing out of one's own device takes no record away.
    if (!inProgress(play)) return playerId !== undefined && others.has(play.id);
    return others.has(play.id) || aside.has(play.id);
  };
}
