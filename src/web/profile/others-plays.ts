// On a shared device, nobody goes on with another person's game, or is shown another profile's results as their own.
import type { PlayStore } from '../base/storage/play-store.ts';
import { inProgress, type Summary } from '../base/storage/saved-play.ts';
import { type Mark, readMarks, readPlayers, readPlayMarks } from './sync/ledger.ts';

type IsHidden = (play: Summary) => boolean;

/** Call it whenever the player changes, or what is theirs. With no id, nobody is signed in. */
export function hideOthersPlays(plays: PlayStore, playerId: string | undefined): void {
  let ofAll: Promise<IsHidden> | undefined;
  async function testFor(summaries: readonly Summary[]): Promise<IsHidden> {
    const players = await readPlayers();
    if (playerId !== undefined && players.some((id) => id !== playerId))
      return (ofAll ??= readOwners(playerId, players, async (id) => (await readMarks(id)).values()));
    // Otherwise only unfinished plays can be hidden, and those are few.
    const unfinished = summaries.filter(inProgress).map(({ id }) => id);
    return readOwners(playerId, players, (id) => readPlayMarks(id, unfinished));
  }
  // A ledger that cannot be read hides nothing.
  plays.hide((summaries) => testFor(summaries).catch(() => () => false));
}

async function readOwners(
  playerId: string | undefined,
  players: readonly string[],
  marksOf: (playerId: string) => Promise<Iterable<Mark>>,
): Promise<IsHidden> {
  const [own, aside, others] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const id of players) {
    for (const mark of await marksOf(id)) {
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
