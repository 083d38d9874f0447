// What this device knows of each profile's belongings. It has a database of its own, which the page and the worker share.
import type { DBSchema, IDBPDatabase } from 'idb';
import { openLedger } from '../../base/storage/database.ts';
import type { SavedPlay } from '../../base/storage/saved-play.ts';
import type { StoredLevel } from '../../base/storage/stored-level.ts';

export const KINDS = ['level', 'play'] as const;
export type Kind = (typeof KINDS)[number];

/** A print is a short text that changes whenever a belonging does. This is the print of one that is not here. */
export const GONE = '';

export type Mark = {
  readonly kind: Kind;
  readonly key: string;
  /** It was here before the player signed in, and they have not said that it is theirs. */
  readonly aside?: boolean;
  /** The server's latest that this device has taken in, or 0. */
  readonly revision: number;
  /** The print that it had here when it was the same as that revision, if it ever was. */
  readonly print?: string;
  /** An upload whose answer has not come. Should it come back as news, it is known by its digest. */
  readonly sent?: { readonly digest: string; readonly print: string };
  /** The server would not take it, and is not asked again until it changes. */
  readonly refused?: { readonly print: string; readonly why: string };
  /** The server has a later revision that could not be taken in, and that must not be overwritten. */
  readonly unread?: { readonly revision: number; readonly why: string };
  /** The id of its recording in the tables, or null if it is not this device's to send. */
  readonly score?: string | null;
};

export type Progress = {
  readonly epoch?: string;
  /** The server's changes up to this revision have been seen. */
  readonly cursor: number;
  /** Digests of the token and of the app's release that the last round was made with. */
  readonly session?: string;
  readonly release?: string;
};

interface Schema extends DBSchema {
  players: { key: string; value: Progress };
  marks: { key: [player: string, kind: Kind, key: string]; value: Mark };
  turn: { key: 'turn'; value: { readonly holder: string; readonly until: number } };
}

/** A tab that closes in the middle of its turn holds up the others for this long. */
const TURN_MS = 4000;

async function using<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openLedger<Schema>();
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

export function nameOf({ kind, key }: { readonly kind: string; readonly key: string }): string {
  return `${kind} ${key}`;
}

/** A list sorts after any text. */
function allOf(playerId: string): IDBKeyRange {
  return IDBKeyRange.bound([playerId], [playerId, []]);
}

/** By `nameOf`. */
export async function readMarks(playerId: string): Promise<Map<string, Mark>> {
  const marks = await using((database) => database.getAll('marks', allOf(playerId)));
  return new Map(marks.map((mark) => [nameOf(mark), mark]));
}

export function readPlayMarks(playerId: string, keys: readonly string[]): Promise<Mark[]> {
  return using(async (database) => {
    const { store } = database.transaction('marks');
    const marks = await Promise.all(keys.map((key) => store.get([playerId, 'play', key])));
    return marks.filter((mark) => mark !== undefined);
  });
}

export function readMark(playerId: string, kind: Kind, key: string): Promise<Mark | undefined> {
  return using((database) => database.get('marks', [playerId, kind, key]));
}

export function readProgress(playerId: string): Promise<Progress | undefined> {
  return using((database) => database.get('players', playerId));
}

/** The ids of all who have signed in on this device. */
export function readPlayers(): Promise<string[]> {
  return using((database) => database.getAllKeys('players'));
}

/** All of it, or none. */
export function writeLedger(playerId: string, marks: Iterable<Mark>, progress?: Progress): Promise<void> {
  return using(async (database) => {
    const transaction = database.transaction(['players', 'marks'], 'readwrite');
    await Promise.all([
      ...[...marks].map((mark) =>
        transaction.objectStore('marks').put(mark, [playerId, mark.kind, mark.key]),
      ),
      progress && transaction.objectStore('players').put(progress, playerId),
      transaction.done,
    ]);
  });
}

export function forgetPlayer(playerId: string): Promise<void> {
  return using(async (database) => {
    await database.delete('marks', allOf(playerId));
    await database.delete('players', playerId);
  });
}

/** Runs `work` unless another tab is at it, and then resolves to undefined. Plain HTTP has no Web Locks. */
export async function inTurn<T>(holder: string, work: () => Promise<T>): Promise<T | undefined> {
  const hold = (ms: number): Promise<boolean> =>
    using(async (database) => {
      const { store, done } = database.transaction('turn', 'readwrite');
      const turn = await store.get('turn');
      // A turn that ends in the far future was taken before the clock was put back.
      const isFree =
        !turn || turn.holder === holder || turn.until <= Date.now() || turn.until > Date.now() + TURN_MS;
      await Promise.all([isFree && store.put({ holder, until: Date.now() + ms }, 'turn'), done]);
      return isFree;
    });
  if (!(await hold(TURN_MS))) return undefined;
  const renewing = setInterval(() => void hold(TURN_MS).catch(() => undefined), TURN_MS / 3);
  try {
    return await work();
  } finally {
    clearInterval(renewing);
    await hold(0);
  }
}

/** This device's belongings of one kind. */
export interface Holder<Item> {
  /** The print of each, by its key. Undefined while storage fails, since nothing may then be taken for deleted. */
  prints(): Promise<Map<string, string> | undefined>;
  read(key: string): Promise<{ readonly item: Item; readonly print: string } | undefined>;
  /**
   * Takes in the server's version, or null for a deletion. It replaces what is here only if that still has the print
   * `base`, and otherwise both are kept. Resolves to the new print if what is here now is the server's version.
   */
  take(key: string, item: Item | null, base: string | undefined): Promise<string | undefined>;
}

export type Holders = { readonly level: Holder<StoredLevel>; readonly play: Holder<SavedPlay> };
