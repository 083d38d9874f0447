// What this device last saw of a player's matches, so that a turn by post can be planned with no connection.
// It is only a copy of what the server has, so any failure to keep or read it is passed over.
import { type IDBPDatabase, openDB } from 'idb';
import type { MatchList, VisitorView } from '../../../protocol/matches.ts';
import { profile } from '../../base/client/profile.ts';

const STORE = 'seen';
const LIST = 'list';

async function withCopies<T>(
  work: (database: IDBPDatabase, playerId: string) => Promise<T>,
): Promise<T | undefined> {
  const playerId = profile.peek()?.id;
  if (!playerId) return undefined;
  try {
    const database = await openDB('pastimery-matches', 1, {
      upgrade: (created) => void created.createObjectStore(STORE),
    });
    return await work(database, playerId).finally(() => database.close());
  } catch {
    return undefined;
  }
}

export function lastSight(code: string): Promise<VisitorView | undefined> {
  return withCopies((database, playerId) => database.get(STORE, `${playerId} ${code}`));
}

/** Only a player's own seat in a game of turns is worth keeping. */
export function keepSight(sight: VisitorView): void {
  if (sight.you === null || sight.match.turn === null) return;
  void withCopies((database, playerId) => database.put(STORE, sight, `${playerId} ${sight.match.code}`));
}

export function lastList(): Promise<MatchList | undefined> {
  return withCopies(async (database, playerId) => {
    const list: MatchList | undefined = await database.get(STORE, `${playerId} ${LIST}`);
    // A list that release 0.1.0 kept lacks these.
    const defaults: Partial<MatchList['matches'][number]> = { gone: [], role: 'player' };
    return list && { matches: list.matches.map((match) => ({ ...defaults, ...match })) };
  });
}

/** Also drops the sights of matches that are over, and all that was kept for any other player. */
export function keepList(list: MatchList): void {
  void withCopies(async (database, playerId) => {
    const going = list.matches.flatMap(({ code, phase }) => (phase === 'over' ? [] : `${playerId} ${code}`));
    for (const key of await database.getAllKeys(STORE))
      if (!going.some((kept) => kept === key)) await database.delete(STORE, key);
    await database.put(STORE, list, `${playerId} ${LIST}`);
  });
}
