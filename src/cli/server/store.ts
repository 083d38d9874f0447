import { stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { BadInput, codeOf, messageOf } from '../../core/bad-input.ts';
import { PRIVATE_FOLDER } from '../../server/base/storage/private-files.ts';
import { NoStore, openStore, type Purpose, type Store } from '../../server/base/storage/store.ts';
import type { Log } from '../../server/base/storage/trouble.ts';
import { provideFolder } from '../../terminal/files.ts';
import { jsonLine, warn } from '../../terminal/report.ts';

export type StoreOptions = { readonly data?: string; readonly database?: string; readonly json?: boolean };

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

/** One that cannot even be looked at may be full, and opening it says why. */
async function isEmpty(file: string): Promise<boolean> {
  return stat(file).then(
    ({ size }) => size === 0,
    (error: unknown) => codeOf(error) !== 'EACCES',
  );
}

/** Only `serve` and `restore` make a store. For any other command, a missing one is a slip in naming it. */
export async function storeFor(
  options: StoreOptions,
  log: Log,
  purpose: Purpose,
  writerScript?: URL,
): Promise<Store> {
  const { data, database } = options;
  // Either would be empty if it came from a variable that is not set.
  if (data?.trim() === '') throw new BadInput('--data is empty. Give a folder');
  if (database !== undefined && !/^postgres(ql)?:\/\//.test(database))
    throw new BadInput('--database must be an address such as postgres://user:password@host/name');
  const place = placeOf(options);
  const missing = new BadInput(
    `there is no Pastimery data in "${place}". Name the server’s with --data or --database, or start a new one with "serve"`,
  );
  if (database === undefined) {
    const { databaseIn } = await import('../../server/base/storage/sqlite.ts');
    if (purpose === 'create' || purpose === 'replace')
      await provideFolder(place, `cannot keep files in "${data ?? place}"`, PRIVATE_FOLDER);
    else if (await isEmpty(databaseIn(place))) throw missing;
  }
  const where = database === undefined ? { folder: place, writerScript } : { database };
  return openStore(where, log, purpose).catch((cause: unknown) => {
    if (cause instanceof NoStore) throw missing;
    throw new Error(`cannot open the database at ${place}: ${messageOf(cause) || codeOf(cause)}`, { cause });
  });
}

/** A command's failures are thrown, so it needs no log. */
export const NO_LOG: Log = { info() {}, error() {} };

/** For a command that does its work and ends. It says which data it used; with --json, `resultLine` does. */
export async function withStore<T>(
  options: StoreOptions,
  purpose: Purpose,
  work: (store: Store) => Promise<T>,
): Promise<T> {
  const store = await storeFor(options, NO_LOG, purpose);
  try {
    const result = await work(store);
    await store.scrub();
    if (!options.json) warn(`used the data at ${placeOf(options)}`);
    return result;
  } finally {
    await store.close();
  }
}

export function resultLine(options: StoreOptions, result: object): string {
  return jsonLine({ ...result, data: placeOf(options) });
}
