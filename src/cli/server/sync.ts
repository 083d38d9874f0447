import { BadInput, messageOf } from '../../core/bad-input.ts';
import { isBusy } from '../../server/base/refused.ts';
import { MapKeeper } from '../../server/maps/keeper.ts';
import { hasUnknownRemoval } from '../../server/base/storage/removals.ts';
import { APPLICATION_ID } from '../../server/base/storage/sqlite.ts';
import { openStore, type Store } from '../../server/base/storage/store.ts';
import { isOutage } from '../../server/base/storage/trouble.ts';
import { localInstallation } from '../../server/sync/local.ts';
import { remoteInstallation } from '../../server/sync/remote.ts';
import { aroundEachStep, type Installation } from '../../server/sync/installation.ts';
import { type Moved, type Outcome, sync } from '../../server/sync/sync.ts';
import { Workers } from '../../server/base/work/workers.ts';
import { aboutFile, checkOutput, startOf } from '../../terminal/files.ts';
import { gamesWith } from '../outside-games.ts';
import { print, showProgress, warn } from '../../terminal/report.ts';
import { NO_LOG, resultLine, type StoreOptions, withStore } from './store.ts';

export type SyncOptions = StoreOptions & {
  readonly token?: string;
  readonly game?: readonly string[];
};

const SQLITE_HEADER = 100;

export async function syncWith(other: string, options: SyncOptions): Promise<void> {
  const packages = options.game ?? [];
  await gamesWith(packages);
  const far = /^https?:\/\//i.test(other) ? serverAt(other, options.token) : undefined;
  if (other === '-')
    throw new BadInput('a sync file is both read and written, so it cannot be standard input');
  if (!far) {
    await checkOutput(other);
    await checkFile(other).catch((error: unknown) => Promise.reject(aboutFile(other, error)));
  }

  const workers = new Workers(new URL('server-worker.js', import.meta.url), packages);
  const side = (store: Store): Installation =>
    localInstallation({ store, workers, log: NO_LOG }, new MapKeeper({ store, workers, log: NO_LOG }));
  const showMoved = ({ sent, received }: Outcome): void =>
    showProgress(`Sent ${total(sent)}, received ${total(received)}`);
  const throughFile = async (here: Installation): Promise<Outcome> => {
    const carrier = await openCarrier(other);
    try {
      const outcome = await sync(here, blaming(other, side(carrier)), showMoved);
      await carrier.scrub();
      return outcome;
    } finally {
      await carrier.close();
    }
  };
  await withStore(options, 'write', async (store) => {
    const outcome = await (far ? sync(side(store), far, showMoved) : throughFile(side(store)));
    for (const warning of outcome.warnings) warn(`left out: ${warning}`);
    if (options.json) await print(resultLine(options, { ...outcome, ...far?.traffic }));
    else await print(`Sent: ${words(outcome.sent)}\nReceived: ${words(outcome.received)}`);
  }).finally(() => workers.close());
}

function serverAt(address: string, token: string | undefined): ReturnType<typeof remoteInstallation> {
  if (!URL.canParse(address) || address.includes('@'))
    throw new BadInput('the address should be like https://games.example.org');
  if (!token || !/^[!-~]+$/.test(token.trim()))
    throw new BadInput('give the other server’s operator token, with --token or in PASTIMERY_TOKEN');
  return remoteInstallation(address, token.trim());
}

/** A sync file is a small installation of its own. It is made if it is not there. */
async function checkFile(file: string): Promise<void> {
  const start = await startOf(file, SQLITE_HEADER);
  if (!start?.length) return;
  if (start[0] === 0x1f) throw new BadInput('it looks like a backup, which only "restore" reads');
  const isSqlite = start.length === SQLITE_HEADER && start.toString('latin1').startsWith('SQLite format 3\0');
  if (!isSqlite || start.readInt32BE(68) !== APPLICATION_ID)
    throw new BadInput('it is not a Pastimery sync file');
  // SQLite would take a wrong version for a sign that the file is read-only.
  if (start[18]! > 2) throw new BadInput('it is damaged');
}

async function openCarrier(file: string): Promise<Store> {
  let carrier: Store | undefined;
  try {
    carrier = await openStore({ file }, NO_LOG);
    if (await hasUnknownRemoval(carrier.read)) throw new Error('A removal is of no known kind');
    return carrier;
  } catch (error) {
    await carrier?.close();
    throw asDamage(file, error);
  }
}

/** A database is read a page at a time, so damage may come to light at any step. */
function blaming(file: string, carrier: Installation): Installation {
  return aroundEachStep(carrier, (step) =>
    step().catch((error: unknown) => Promise.reject(isBusy(error) ? error : asDamage(file, error))),
  );
}

/** It names the file either way. A value that is not of its column's type fails in our code, not in SQLite's. */
function asDamage(file: string, error: unknown): Error {
  if (isOutage(error)) return new Error(`${file}: ${messageOf(error)}`, { cause: error });
  const isNewer = messageOf(error).includes('newer Pastimery');
  return new BadInput(`${file}: ${isNewer ? messageOf(error) : 'it is damaged or cut off'}`);
}

function total(moved: Moved): number {
  return Object.values(moved).reduce((sum, count) => sum + count, 0);
}

function words(moved: Moved): string {
  const counts = Object.entries(moved).flatMap(([kind, count]) => (count > 0 ? `${kind} ${count}` : []));
  return counts.join(', ') || 'nothing';
}
