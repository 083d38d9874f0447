// New data is refused before the disk is full, so that the matches in play can still be saved.
import { statfsSync } from 'node:fs';
import { Refused } from '../refused.ts';
import type { Engine, Space } from './engine.ts';
import type { Queries } from './schema.ts';
import { phrase } from '../../../core/language.ts';
import type { DiskUse } from '../../../protocol/host.ts';

const MB = 1024 * 1024;
/** What is kept free: so many bytes, or this share of a small disk. */
const RESERVE = { bytes: 256 * MB, share: 1 / 4 };
/** With less than this, nothing is left to keep free. */
const NOTHING_BYTES = MB;
/** For all players together, if the disk cannot be seen and the operator has set no limit. */
const UNSEEN_LIMIT_BYTES = 10_240 * MB;
const FRESH_MS = 1000;

type Measured = Space & { readonly at: number; keptBytes: number };

const disks = new WeakMap<Queries, Disk>();

/** Why a write may not add so many bytes, if it may not. Otherwise they are counted. */
export async function refuseBytes(transaction: Queries, bytes: number): Promise<Refused | undefined> {
  return disks.get(transaction)?.admit(transaction, bytes);
}

export class Disk {
  /** The operator's limit on what all players keep together. */
  limitBytes: number | undefined;
  readonly #engine: Engine;
  readonly #read: Queries;
  #measured: Measured | undefined;
  /** The disk does not show these yet. */
  #uncommitted = 0;

  constructor(engine: Engine, read: Queries) {
    this.#engine = engine;
    this.#read = read;
  }

  /** Call it as each transaction that writes begins. */
  watch(transaction: Queries): void {
    disks.set(transaction, this);
    this.#uncommitted = 0;
  }

  async use(): Promise<DiskUse> {
    this.#measured = undefined;
    const measured = await this.#measure(this.#read);
    const free = disksOf(measured).map(({ freeBytes }) => freeBytes);
    return {
      databaseBytes: await this.#engine.bytes(this.#read),
      keptBytes: await keptBytesIn(this.#read),
      limitBytes: this.#limitOf(measured) ?? null,
      freeBytes: free.length > 0 ? Math.min(...free) : null,
      isFull: this.#refusal(measured, 1, 0) !== undefined,
    };
  }

  /** Why so many more bytes would be refused, if they would. Inside a write, use `refuseBytes`. */
  async refusal(bytes: number): Promise<Refused | undefined> {
    return this.#refusal(await this.#measure(this.#read), bytes, 0);
  }

  /** Throws if new data is being refused. */
  async requireRoom(bytes = 1): Promise<void> {
    const refusal = await this.refusal(bytes);
    if (refusal) throw refusal;
  }

  async admit(transaction: Queries, bytes: number): Promise<Refused | undefined> {
    const measured = await this.#measure(transaction);
    const refusal = this.#refusal(measured, bytes, this.#uncommitted);
    if (refusal) return refusal;
    measured.keptBytes += bytes;
    this.#uncommitted += bytes;
    return undefined;
  }

  async #measure(queries: Queries): Promise<Measured> {
    const at = performance.now();
    if (this.#measured && at - this.#measured.at < FRESH_MS) return this.#measured;
    const space = await this.#engine.space(queries);
    const keptBytes = this.#limitOf(space) === undefined ? 0 : await keptBytesIn(queries);
    return (this.#measured = { ...space, at, keptBytes });
  }

  #limitOf(space: Space): number | undefined {
    return this.limitBytes ?? (disksOf(space).length > 0 ? undefined : UNSEEN_LIMIT_BYTES);
  }

  #refusal(measured: Measured, bytes: number, uncommitted: number): Refused | undefined {
    for (const { freeBytes, sizeBytes } of disksOf(measured)) {
      if (freeBytes < NOTHING_BYTES)
        return new Refused(503, phrase('the server’s disk is full. Try again later'));
      // Each byte is written to the database's log, and then to its place.
      const left = freeBytes - 2 * (bytes + uncommitted);
      const reserve = Math.min(RESERVE.bytes, sizeBytes * RESERVE.share);
      if (left < NOTHING_BYTES || left + measured.reusableBytes < reserve)
        return new Refused(
          507,
          phrase(
            'the server’s disk is nearly full, so it takes nothing new. Matches that have begun go on. Tell whoever runs it',
          ),
        );
    }
    const limit = this.#limitOf(measured) ?? Infinity;
    return measured.keptBytes + bytes > limit
      ? new Refused(
          507,
          phrase(
            'the server may hold {limit} MB, and has no room for this. Matches that have begun go on. Tell whoever runs it',
            { limit: limit / MB },
          ),
        )
      : undefined;
  }
}

/** Those that this process can see. */
function disksOf({ folders }: Space): { freeBytes: number; sizeBytes: number }[] {
  return folders.flatMap((folder) => {
    try {
      const { bavail, blocks, bsize } = statfsSync(folder);
      // Some network disks give no size.
      return blocks > 0 ? [{ freeBytes: bavail * bsize, sizeBytes: blocks * bsize }] : [];
    } catch {
      return [];
    }
  });
}

async function keptBytesIn(queries: Queries): Promise<number> {
  const players = queries.selectFrom('players');
  const { kept } = await players
    .select(({ fn }) => fn.sum<number | null>('storedBytes').as('kept'))
    .executeTakeFirstOrThrow();
  return kept ?? 0;
}
