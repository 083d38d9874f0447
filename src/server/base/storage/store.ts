import { Kysely } from 'kysely';
import { Disk } from './disk.ts';
import type { Engine } from './engine.ts';
import { writeFact } from './facts.ts';
import { migrate, migrationsDone } from './migrations/index.ts';
import { Peers } from './peers.ts';
import { hasRemoved } from './removals.ts';
import type { Queries, Schema } from './schema.ts';
import { Scrubber } from './scrubber.ts';
import { isDeadlock, isOutage, type Log, Unavailable } from './trouble.ts';

/** A PostgreSQL database, a server's folder for SQLite, or a lone SQLite file. */
export type StoreLocation =
  | { readonly database: string }
  | { readonly folder: string; readonly writerScript?: URL | undefined }
  | { readonly file: string };

type Write = {
  run(transaction: Queries): Promise<() => void>;
  fail(error: unknown): void;
};

/** So that one group does not keep the database from other processes for long. */
const LARGEST_GROUP = 256;

/**
 * - `create` makes the tables if they are not there. `write` needs them. Both bring them up to date.
 * - `read` needs them, changes nothing, and so finds them as their release left them.
 * - `replace` leaves them to `restore`.
 */
export type Purpose = 'create' | 'write' | 'read' | 'replace';

/** The database has none of Pastimery's tables. */
export class NoStore extends Error {}

export async function openStore(where: StoreLocation, log: Log, purpose: Purpose = 'create'): Promise<Store> {
  const engine =
    'database' in where
      ? (await import('./postgres.ts')).postgresEngine(where.database)
      : (await import('./sqlite.ts')).sqliteEngine(
          where,
          purpose === 'read',
          'folder' in where ? where.writerScript : undefined,
        );
  const store = new Store(engine, log);
  try {
    const done = await migrationsDone(store.read, engine);
    if (done === 0 && (purpose === 'write' || purpose === 'read')) throw new NoStore();
    if (purpose === 'read') return store;
    await store.peers.connect();
    if (purpose !== 'replace') await store.write((transaction) => migrate(transaction, engine));
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}

/** The database. Read with `read`, but change it only through `write`. */
export class Store {
  readonly engine: Engine;
  readonly read: Queries;
  readonly peers: Peers;
  readonly disk: Disk;
  readonly counts = { writes: 0, commits: 0, failures: 0 };
  readonly #writer: Queries;
  readonly #log: Log;
  readonly #scrubber: Scrubber;
  readonly #waiting: Write[] = [];
  #writing: Promise<void> | undefined;
  #checking: Promise<void> | undefined;
  #failing = false;

  constructor(engine: Engine, log: Log) {
    this.engine = engine;
    this.read = new Kysely<Schema>({ dialect: engine.dialect });
    this.#writer = engine.writeDialect ? new Kysely<Schema>({ dialect: engine.writeDialect }) : this.read;
    this.peers = new Peers(engine, log);
    this.disk = new Disk(engine, this.read);
    this.#log = log;
    this.#scrubber = new Scrubber(engine, this.#writer);
  }

  /**
   * Runs `work` as a whole or not at all, and resolves once that is durable. Writes that come together share one
   * commit, and are run again singly if one of them throws. So `work` must only query, only with what it is given,
   * and must catch no query's error, after which PostgreSQL would roll the group back without a word.
   */
  write<T>(work: (transaction: Queries) => Promise<T>): Promise<T> {
    return new Promise((resolve, fail) => {
      const run = async (transaction: Queries): Promise<() => void> => {
        const result = await work(transaction);
        return () => resolve(result);
      };
      this.#waiting.push({ run, fail });
      this.#writing ??= this.#writeAll();
    });
  }

  /** Reads from one moment, however long it takes. On SQLite this process's other reads wait meanwhile. */
  snapshot<T>(work: (transaction: Queries) => Promise<T>): Promise<T> {
    return this.read
      .transaction()
      .setIsolationLevel('repeatable read')
      .setAccessMode('read only')
      .execute(work);
  }

  /** Rejects unless the database can be read and written. Those who ask together share one answer. */
  check(): Promise<void> {
    return (this.#checking ??= this.#check().finally(() => (this.#checking = undefined)));
  }

  /** For a command that has done its work, and cannot wait for a lull. It leaves any rewriting to a running server. */
  async scrub(): Promise<void> {
    if (this.engine.files && this.peers.connected) await this.#scrubber.scrub(await this.peers.isAlone());
  }

  async close(): Promise<void> {
    await this.#writing;
    this.#scrubber.close();
    await this.peers.close();
    if (this.#writer !== this.read) await this.#writer.destroy();
    await this.read.destroy();
  }

  async #check(): Promise<void> {
    if (this.#failing) await this.write((transaction) => writeFact(transaction, 'probe', String(Date.now())));
    // It changes no row and so costs the disk nothing, but a read-only database refuses it.
    await this.#writer
      .transaction()
      .execute((transaction) => transaction.deleteFrom('removals').where('kind', '=', '').execute())
      .catch((error: unknown) => {
        this.#giveUp([], error);
        throw error;
      });
    if (!this.peers.connected) throw new Unavailable(undefined);
  }

  async #writeAll(): Promise<void> {
    // Each wait lets in the requests that have arrived, which makes up the next group.
    for (await new Promise(setImmediate); this.#waiting.length > 0; await new Promise(setImmediate))
      await this.#commit(this.#waiting.splice(0, LARGEST_GROUP));
    this.#writing = undefined;
  }

  async #commit(group: readonly Write[]): Promise<void> {
    const answers: (() => void)[] = [];
    let removes = false;
    try {
      await this.#writer.transaction().execute(async (transaction) => {
        this.disk.watch(transaction);
        for (const write of group) answers.push(await write.run(transaction));
        removes = hasRemoved(transaction);
      });
    } catch (error) {
      if (isOutage(error)) return this.#giveUp(group, error);
      if (group.length === 1 && isDeadlock(error)) return this.#commit(group);
      // If the commit itself failed, nobody knows whether it took effect, so nothing may be run twice.
      if (group.length === 1 || answers.length === group.length) group.forEach((write) => write.fail(error));
      else for (const write of group) await this.#commit([write]);
      return;
    }
    if (this.#failing) this.#log.info({}, 'the database is taking writes again');
    this.#failing = false;
    this.counts.commits++;
    this.counts.writes += group.length;
    await this.#scrubber.afterWrite(removes);
    for (const answer of answers) answer();
  }

  #giveUp(group: readonly Write[], error: unknown): void {
    if (!this.#failing) this.#log.error({ err: error }, 'the database is refusing writes');
    this.#failing = true;
    this.counts.failures += group.length;
    for (const write of group) write.fail(Unavailable.because(error));
  }
}
