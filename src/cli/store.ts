import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { BadInput, codeOf, messageOf } from '../core/bad-input.ts';
import { openStore, type Store } from '../server/storage/store.ts';
import type { Log } from '../server/storage/trouble.ts';
import { provideFolder } from './files.ts';

export type StoreOptions = { readonly data?: string; readonly database?: string };

/** Not the working folder, or the data would seem to vanish whenever the command was run from another. */
function usualFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  const own = process.platform === 'darwin' ? 'Library/Application Support' : '.local/share';
  return join(XDG_DATA_HOME || LOCALAPPDATA || join(homedir(), own), 'pastimery');
}

/** Where the data is, in words that give away no password. */
export function placeOf({ data, database }: StoreOptions): string {
  if (database === undefined) return resolve(data ?? usualFolder());
  return database.replace(/\/\/.*@/s, '//').replace(/\?.*/s, '');
}

/** Only `create` makes a new SQLite database: for any other command, a missing one is a slip in the folder's name. */
export async function storeFor(options: StoreOptions, log: Log, create: boolean): Promise<Store> {
  const { data, database } = options;
  // Either would be empty if it came from a variable that is not set.
  if (data?.trim() === '') throw new BadInput('--data is empty. Give a folder');
  if (database !== undefined && !/^postgres(ql)?:\/\//.test(database))
    throw new BadInput('--database must be an address such as postgres://user:password@host/name');
  const place = placeOf(options);
  if (database === undefined) {
    if (!create && !existsSync(join(place, 'pastimery.sqlite')))
      throw new BadInput(`there is no Pastimery data in "${place}". Name the server’s folder with --data`);
    await provideFolder(place, `cannot keep files in "${data ?? place}"`, 0o700);
  }
  return openStore(database === undefined ? { folder: place } : { database }, log).catch((cause: unknown) => {
    throw new Error(`cannot open the database at ${place}: ${messageOf(cause) || codeOf(cause)}`, { cause });
  });
}

/** A command's failures are thrown, so it needs no log. */
export const NO_LOG: Log = { info() {}, error() {} };

/** For a command that does its work and ends. */
export async function withStore<T>(
  options: StoreOptions,
  create: boolean,
  work: (store: Store) => Promise<T>,
): Promise<T> {
  const store = await storeFor(options, NO_LOG, create);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}
