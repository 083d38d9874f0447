import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, unwrap } from 'idb';
import type { Recording } from '../../../core/contract.ts';
import { t } from '../../../core/language.ts';
import type { SavedPlay, Summary } from './saved-play.ts';

/** The format version of everything in the database. A change of shape adds a step to `upgrade`. */
const DATABASE_VERSION = 2;
export const PICTURE_DATABASE = 'pastimery-pictures';
/** How many inputs a play's last page has, at most, before another is begun. */
const PAGE = 200;

type Body = Omit<SavedPlay, 'summary'>;
/** A body with no setup, whose log starts at the input that its key gives. It overrides all before it. */
type Page = Omit<Body, 'recording'> & {
  readonly recording: Omit<Recording, 'setup'> & { readonly setup: null };
};

/** A list of summaries, field by field: each distinct value once, and which of them each summary has. */
export type Pack = {
  readonly count: number;
  readonly fields: readonly {
    readonly name: string;
    readonly values: readonly unknown[];
    readonly picks: Uint32Array;
  }[];
};

interface Schema extends DBSchema {
  summaries: {
    key: string;
    /** `stamp` changes with every move, so that a tab can tell whether another has played on. */
    value: { readonly summary: Summary; readonly stamp: string };
    indexes: { game: string };
  };
  /** A play's id gives it as it was last written whole. Its id and a number give a later page. */
  recordings: { key: string | [id: string, from: number]; value: Body | Page };
  /** By a game's id, or `CURRENT`. */
  packs: { key: string; value: Pack };
  /** The ids of the plays that have been written since the packs were. */
  changed: { key: string; value: null };
}

export const STORES = ['summaries', 'recordings', 'packs', 'changed'] as const;
export type Database = IDBPDatabase<Schema>;
export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;
export type Stamped = { readonly play: SavedPlay; readonly stamp: string };

/** `closed` is called if the connection is lost, or is closed to let a newer release upgrade the database. */
export async function openDatabase(closed: () => void): Promise<Database> {
  const database = await openDB<Schema>('pastimery', DATABASE_VERSION, {
    upgrade(created, oldVersion) {
      if (oldVersion < 1) {
        created.createObjectStore('summaries', { keyPath: 'summary.id' }).createIndex('game', 'summary.game');
        created.createObjectStore('recordings');
      }
      created.createObjectStore('packs');
      created.createObjectStore('changed');
    },
    blocking() {
      database.close();
      closed();
    },
    terminated: closed,
  });
  return database;
}

/**
 * What this device knows of its profiles' belongings. Version 2 has the shape of 1. It shuts out a tab of release 0.1.0,
 * which looks for levels in localStorage, and would tell the server that they had all been deleted.
 */
export function openLedger<Ledger extends DBSchema>(): Promise<IDBPDatabase<Ledger>> {
  return openDB<Ledger>('pastimery.club', 2, {
    upgrade(created, oldVersion) {
      if (oldVersion > 0) return;
      for (const store of ['players', 'marks', 'turn']) unwrap(created).createObjectStore(store);
    },
  });
}

/** Why a database failed, in a player's words. */
export function causeOf(error: unknown): string {
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'QuotaExceededError') return t('this device’s storage is full');
  if (name === 'VersionError')
    return t('a newer Pastimery has taken over the saved games (reload to update)');
  return t('this browser is blocking storage');
}

export function change<T>(
  database: Database,
  work: (transaction: Transaction<'readwrite'>) => Promise<T>,
): Promise<T> {
  return committed(database.transaction(STORES, 'readwrite'), work);
}

/** Runs `work` as a whole or not at all, and resolves once it has been committed. */
export async function committed<Open extends Pick<Transaction<'readwrite'>, 'error' | 'abort' | 'done'>, T>(
  transaction: Open,
  work: (transaction: Open) => Promise<T>,
): Promise<T> {
  const worked = work(transaction).catch((error: unknown) => {
    // A failed request aborts the transaction by itself, but a thrown error would let it commit.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [result] = await Promise.all([worked, transaction.done]);
  return result;
}

export async function readPlay<Mode extends IDBTransactionMode>(
  transaction: Transaction<Mode>,
  id: string,
): Promise<Stamped | undefined> {
  const head = await transaction.objectStore('summaries').get(id);
  const store = transaction.objectStore('recordings');
  const [whole, keys, pages] = await Promise.all([
    store.get(id),
    store.getAllKeys(pagesOf(id)),
    store.getAll(pagesOf(id)),
  ]);
  if (!head || !whole) return undefined;
  const { setup } = whole.recording;
  const log = [...whole.recording.log];
  for (const [index, { recording }] of pages.entries()) {
    log.length = Number(keys[index]![1]);
    for (const entry of recording.log) log.push(entry);
  }
  const last = pages.at(-1);
  const body = last ? { ...last, recording: { ...last.recording, setup, log } } : whole;
  return { play: { summary: head.summary, ...body }, stamp: head.stamp };
}

export async function writePlay(
  transaction: Transaction<'readwrite'>,
  { play, stamp }: Stamped,
): Promise<void> {
  const { summary, ...body } = play;
  await writeSummary(transaction, summary, stamp);
  await transaction.objectStore('recordings').put(body, summary.id);
  await transaction.objectStore('recordings').delete(pagesOf(summary.id));
}

/** For a play whose first `stored` inputs are there already. The cost does not grow with them, nor with the setup. */
export async function writeLatest(
  transaction: Transaction<'readwrite'>,
  { play: { summary, recording, ...rest }, stamp }: Stamped,
  stored: number,
): Promise<void> {
  const from = stored - (stored % PAGE);
  const page: Page = { ...rest, recording: { ...recording, setup: null, log: recording.log.slice(from) } };
  await writeSummary(transaction, summary, stamp);
  await transaction.objectStore('recordings').put(page, [summary.id, from]);
}

export async function deletePlay(transaction: Transaction<'readwrite'>, id: string): Promise<void> {
  for (const store of STORES) await transaction.objectStore(store).delete(id);
  // Nothing of it may stay on the device.
  await transaction.objectStore('packs').clear();
  await transaction.objectStore('recordings').delete(pagesOf(id));
}

async function writeSummary(
  transaction: Transaction<'readwrite'>,
  summary: Summary,
  stamp: string,
): Promise<void> {
  await transaction.objectStore('summaries').put({ summary, stamp });
  await transaction.objectStore('changed').put(null, summary.id);
}

function pagesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}
