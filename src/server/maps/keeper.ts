import { subtle } from 'node:crypto';
import { BadInput, checkSize } from '../../core/bad-input.ts';
import { phrase } from '../../core/language.ts';
import { clocksText, NO_CLOCKS } from '../../maps/document/clocks.ts';
import { LARGEST_IMAGE } from '../../maps/document/hex-map.ts';
import type { Club } from '../base/club.ts';
import { Refused } from '../base/refused.ts';
import { remove } from '../base/storage/removals.ts';
import type { Queries } from '../base/storage/schema.ts';
import type { Store } from '../base/storage/store.ts';
import {
  append,
  type Entry,
  LARGEST_HISTORY,
  lockMap,
  partsOf,
  recharge,
  rowsBeyond,
  titleText,
} from './history.ts';
import { ImagesFull, pruneImages, storeImage } from './images.ts';
import { announce } from './news.ts';
import { type Rights, rightsOf } from './rights.ts';
import { bufferOf, type Edit, editOf, isLarge } from './rows.ts';

const MOST_MAPS = 200;
/** In rows. More would slow each joining. */
const LONGEST_LOG = 1000;
const LARGEST_BATCH = 500;

type KeeperNeeds = Pick<Club, 'store' | 'log'> & { readonly workers: Pick<Club['workers'], 'run'> };
type Known = Rights['map'];
type Waiting = Entry & {
  readonly map: Known;
  /** Checked again as the edit is written. Undefined for the operator. */
  readonly secret: string | undefined;
  /** The visitor who need not be told of it. */
  readonly from?: string;
  readonly settle: (outcome: unknown) => void;
};

/** All changes to maps go through here. */
export class MapKeeper {
  readonly store: Store;
  readonly #club: KeeperNeeds;
  readonly #waiting: Waiting[] = [];
  readonly #folding = new Map<string, Promise<void>>();
  #writing = false;

  constructor(club: KeeperNeeds) {
    this.store = club.store;
    this.#club = club;
  }

  /** The jobs for one player's maps take turns with everyone else's, whoever asks for them. */
  readonly work: Club['workers']['run'] = (playerId, name, ...values) =>
    this.#club.workers.run(`maps ${playerId}`, name, ...values);

  async check({ playerId, origin }: Omit<Known, 'id'>, update: Uint8Array): Promise<Edit> {
    checkSize(update.length, LARGEST_HISTORY);
    return isLarge({ size: update.length })
      ? this.work(playerId, 'readMapUpdate', update, origin)
      : editOf(update, origin);
  }

  async add(map: Known & { readonly createdAt: number }, entry: Entry): Promise<void> {
    await this.store.write(async (queries) => {
      const own = await queries
        .selectFrom('maps')
        .select('id')
        .where('playerId', '=', map.playerId)
        .execute();
      if (own.length >= MOST_MAPS)
        throw new Refused(413, phrase('a player may keep {most} maps on this server', { most: MOST_MAPS }));
      const empty = { title: '""', revision: 0, folded: 1, size: 0, bytes: 0, clocks: clocksText(NO_CLOCKS) };
      const row = { ...map, ...empty, parts: '', editedAt: map.createdAt };
      await queries.insertInto('maps').values(row).execute();
      const [outcome] = await append(queries, row, [entry]);
      if (outcome !== true) throw outcome || new BadInput(phrase('there is no map in it'));
    });
  }

  /** Resolves once the edit is durable and on its way to the others, to whether any of it was news. */
  save(order: Omit<Waiting, 'settle'>): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({
        ...order,
        settle: (outcome) => (typeof outcome === 'boolean' ? resolve(outcome) : reject(outcome)),
      });
      if (!this.#writing) void this.#writeAll();
    });
  }

  async addImage(map: Known, hash: string, image: Uint8Array): Promise<void> {
    checkSize(image.length, LARGEST_IMAGE);
    if (Buffer.from(await subtle.digest('SHA-256', image)).toString('hex') !== hash)
      throw new BadInput(phrase('the image is damaged: its SHA-256 is not the one given'));
    await storeImage(this.store, map.id, hash, image).catch(async (error: unknown) => {
      if (!(error instanceof ImagesFull)) throw error;
      await this.fold(map);
      await storeImage(this.store, map.id, hash, image);
    });
  }

  /** One transaction at a time, which locks its maps in the order of their ids: two processes then never deadlock. */
  async #writeAll(): Promise<void> {
    this.#writing = true;
    while (this.#waiting.length > 0) {
      let batch: Waiting[] | undefined;
      // The batch is made up as late as it can be.
      const take = (): Waiting[] => (batch ??= this.#waiting.splice(0, LARGEST_BATCH));
      try {
        const { outcomes, due } = await this.store.write((queries) => writeBatch(queries, take()));
        for (const order of take()) this.#finish(order, outcomes.get(order));
        for (const map of due)
          this.fold(map).catch((error: unknown) =>
            this.#club.log.error({ err: error, map: map.id }, 'a map could not be folded'),
          );
      } catch (error) {
        for (const order of take()) order.settle(error);
      }
    }
    this.#writing = false;
  }

  #finish({ map, edit, from, settle }: Waiting, outcome: unknown): void {
    if (outcome === true) {
      const update = isLarge(edit) ? undefined : bufferOf(edit.body).toString('base64');
      announce(this.store, map.id, { type: 'edit', brings: clocksText(edit.brings), update, from });
    }
    settle(outcome);
  }

  fold(map: Known): Promise<void> {
    const folding =
      this.#folding.get(map.id) ?? this.#foldNow(map).finally(() => this.#folding.delete(map.id));
    this.#folding.set(map.id, folding);
    return folding;
  }

  /** Puts one row in the place of all that there are, and drops the images that are no longer in use. */
  async #foldNow({ id: mapId, playerId }: Known): Promise<void> {
    const asOf = Date.now();
    const rows = await rowsBeyond(this.store.read, mapId);
    const { title, clocks, images, parts, size, body } = await this.work(playerId, 'foldMap', rows);
    const { revision } = rows.at(-1)!;
    await this.store.write(async (queries) => {
      const map = await lockMap(queries, mapId);
      if (!map || map.folded !== rows[0]!.revision) return;
      await queries
        .deleteFrom('mapEdits')
        .where('mapId', '=', mapId)
        .where('revision', '<=', revision)
        .execute();
      await queries
        .insertInto('mapEdits')
        .values({ mapId, revision, size, brings: clocksText(clocks), body: bufferOf(body) })
        .execute();
      const log = await queries
        .selectFrom('mapEdits')
        .select(({ fn }) => [
          fn.sum<number>('size').as('size'),
          fn.sum<number>(fn('length', ['body'])).as('bytes'),
        ])
        .where('mapId', '=', mapId)
        .executeTakeFirstOrThrow();
      const bytes = log.bytes + (await pruneImages(queries, mapId, images, asOf));
      const isCharged = !(await recharge(queries, playerId, map.bytes, bytes));
      await queries
        .updateTable('maps')
        .set({
          folded: revision,
          size: log.size,
          parts: [...new Set([...partsOf(map), ...parts])].join(),
          ...(isCharged && { bytes }),
          ...(map.revision === revision && { title: titleText(title) }),
        })
        .where('id', '=', mapId)
        .execute();
    });
  }
}

/** Deletes a map, and remembers that. Resolves to whether it was there. */
export async function removeMap(store: Store, id: string): Promise<boolean> {
  const was = await store.write(async (queries) => {
    const map = await lockMap(queries, id);
    if (map) await recharge(queries, map.playerId, map.bytes, 0);
    return remove(queries, 'map', id);
  });
  announce(store, id, { type: 'rights' });
  return was;
}

async function writeBatch(
  queries: Queries,
  batch: readonly Waiting[],
): Promise<{ outcomes: Map<Waiting, unknown>; due: Known[] }> {
  const outcomes = new Map<Waiting, unknown>();
  const due: Known[] = [];
  for (const id of [...new Set(batch.map(({ map }) => map.id))].toSorted()) {
    const map = await lockMap(queries, id);
    const orders = batch.filter((order) => order.map.id === id);
    for (const secret of new Set(orders.map((order) => order.secret))) {
      const refusal = map
        ? await refusalOf(queries, id, secret)
        : new Refused(404, phrase('there is no such map on this server'));
      if (refusal) for (const order of orders) if (order.secret === secret) outcomes.set(order, refusal);
    }
    if (!map) continue;
    const allowed = orders.filter((order) => !outcomes.has(order));
    const results = await append(queries, map, allowed);
    results.forEach((result, index) => outcomes.set(allowed[index]!, result));
    // A fold that fails is not tried again with every edit.
    const logsAt = (revision: number): number => Math.floor((revision - map.folded) / LONGEST_LOG);
    const taken = results.filter((result) => result === true).length;
    const isUncounted = map.parts === '' && taken > 0;
    if (isUncounted || logsAt(map.revision + taken) > logsAt(map.revision)) due.push(map);
  }
  return { outcomes, due };
}

async function refusalOf(
  queries: Queries,
  id: string,
  secret: string | undefined,
): Promise<Refused | undefined> {
  try {
    if (secret !== undefined) await rightsOf(queries, id, secret, 'editor');
    return undefined;
  } catch (error) {
    if (error instanceof Refused) return error;
    throw error;
  }
}
