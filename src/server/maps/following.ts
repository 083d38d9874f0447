// The maps that viewers are watching. They are kept in a worker of their own, so that an edit costs no more than its size.
import { gzipSync } from 'node:zlib';
import * as Y from 'yjs';
import { HexMap } from '../../maps/document/hex-map.ts';
import type { MapEdit } from '../../maps/document/patch.ts';
import { ShownFollower } from '../../maps/document/shown-follower.ts';
import { isFogged, openVariants, shownGuide, shownRecords } from '../../maps/document/shown.ts';
import { type Row, updateOf } from './rows.ts';

/** Of the worker's memory. The rest is for listing a whole map. */
const ROOM = 300 * 2 ** 20;
/** A map is let go if no feed asks for it. */
const KEPT_MS = 30_000;

/** What is shown of a map, in brief. */
export type Outlook = {
  /** Of a viewer's copy. */
  readonly origin: string;
  /** The hash of the guide image. */
  readonly guide: string | undefined;
  /** The variants in which viewers may see an editor's cursor. Undefined while hexes are hidden. */
  readonly pointing: readonly string[] | undefined;
};

/** Records are gzipped JSON. `all` is there if a viewer holds neither `from` nor `origin`. */
export type Step = Outlook & {
  readonly from: string | undefined;
  readonly changes: Uint8Array | undefined;
  readonly all: Uint8Array | undefined;
};

type Order = {
  readonly id: string;
  /** The memory that the map needs. */
  readonly bytes: number;
  /** The revision of the step before, or 0. */
  readonly since: number;
  /** Those after `since`, unless they are `whole`. */
  readonly rows: readonly (Row & { readonly revision: number })[];
  readonly whole: boolean;
  /** What the viewers hold. */
  readonly origins: readonly string[];
};

type Followed = {
  readonly map: HexMap;
  readonly follower: ShownFollower;
  readonly expiry: NodeJS.Timeout;
  bytes: number;
  revision: number;
  all?: Uint8Array | undefined;
};

const followed = new Map<string, Followed>();

export const followingJobs = {
  /** `lost` asks for the whole map, and `full` says that there is no room for it. */
  followMap({ id, bytes, since, rows, whole, origins }: Order): Step | 'lost' | 'full' {
    const taken = [...followed].reduce((sum, [other, each]) => sum + (other === id ? 0 : each.bytes), 0);
    let held = followed.get(id);
    // It comes back only if all goes well.
    followed.delete(id);
    if (taken + bytes > ROOM) return 'full';
    if (!whole && !(held && held.revision >= since)) return 'lost';
    held ??= follow(id, rows[0]!.revision <= since ? rows.filter(({ revision }) => revision <= since) : rows);
    const { map, follower, revision } = held;
    const from = follower.origin;
    const later = rows.filter((row) => row.revision > revision);
    takeRows(map, later);
    const changes = follower.changes();
    const { origin } = follower;
    if (origin !== from) held.all = undefined;
    const needsAll = origins.some((each) => each !== from && each !== origin);
    if (needsAll) held.all ??= packed(shownRecords(map));
    followed.set(id, Object.assign(held, { bytes, revision: later.at(-1)?.revision ?? revision }));
    held.expiry.refresh();
    return {
      ...outlookOf(map, origin, follower.isFogged),
      from,
      changes: origin === from ? undefined : packed(changes),
      all: needsAll ? held.all : undefined,
    };
  },

  keepFollowing(id: string): void {
    followed.get(id)?.expiry.refresh();
  },
};

function follow(id: string, rows: Order['rows']): Followed {
  const map = mapOf(rows);
  // The timer names no map, or it would keep one that has been let go.
  const expiry = expiryOf(id);
  return { map, follower: new ShownFollower(map), expiry, bytes: 0, revision: rows.at(-1)!.revision };
}

function expiryOf(id: string): NodeJS.Timeout {
  const expiry = setTimeout(() => followed.get(id)?.expiry === expiry && followed.delete(id), KEPT_MS);
  return expiry.unref();
}

export function outlookOf(map: HexMap, origin: string, fogged = isFogged(map)): Outlook {
  return {
    origin,
    guide: shownGuide(map, fogged)?.image,
    pointing: fogged ? undefined : openVariants(map).map(({ id }) => id),
  };
}

export function packed(records: MapEdit): Uint8Array {
  return gzipSync(JSON.stringify(records), { level: 3 });
}

export function mapOf(rows: readonly Row[]): HexMap {
  const map = new HexMap();
  takeRows(map, rows);
  return map;
}

function takeRows({ doc }: HexMap, rows: readonly Row[]): void {
  doc.transact(() => {
    for (const row of rows) Y.applyUpdate(doc, updateOf(row));
  });
}
