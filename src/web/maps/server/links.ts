// Which of this device's maps have a copy on the server. It is in localStorage, which tells the other tabs of a change.
import * as z from 'zod/mini';
import { MAPS } from '../../base/addresses.ts';
import { keysUnder, quietly } from '../../base/storage/local-storage.ts';

/** The 1 is the format version. Two clubs can share an origin, under different paths. */
const PREFIX = `pastimery.map-link.1.${new URL(document.baseURI).pathname} `;

const stored = z.object({
  /** The map's id on the server. */
  id: z.string(),
  role: z.enum(['owner', 'editor', 'viewer']),
  /** The owner has none, and uses their profile's token. */
  key: z.optional(z.string()),
  syncing: z.boolean(),
  /** The keys of the links that were made on this device, by id. The server cannot show them again. */
  made: z.record(z.string(), z.string()),
  /** What the server was last known to hold. */
  clocks: z.string(),
  images: z.array(z.string()),
});
export type Link = z.infer<typeof stored>;

/** Those that storage would not take last as long as the page. */
const unstored = new Map<string, Link>();

export function linkOf(mapId: string): Link | undefined {
  return (
    unstored.get(mapId) ?? quietly(() => stored.parse(JSON.parse(localStorage.getItem(PREFIX + mapId) ?? '')))
  );
}

export function keepLink(mapId: string, link: Link | undefined): void {
  unstored.delete(mapId);
  try {
    if (link) localStorage.setItem(PREFIX + mapId, JSON.stringify(link));
    else localStorage.removeItem(PREFIX + mapId);
  } catch {
    if (link) unstored.set(mapId, link);
  }
}

/** By the map's id on this device. */
export function allLinks(): Map<string, Link> {
  const keys = keysUnder(PREFIX);
  const ids = [...unstored.keys(), ...keys.map((key) => key.slice(PREFIX.length))];
  return new Map(ids.flatMap((id) => [linkOf(id) ?? []].flat().map((link) => [id, link] as const)));
}

/** A viewer's copy is only what is shown, and so has no clocks to note. But release 0.1.0 gave viewers everything. */
export function holdsHistory(link: Link | undefined): boolean {
  return link?.role !== 'viewer' || link.clocks !== '';
}

/** Of a map on the server. Its owner needs no key. */
export function sharedMapAddress(id: string, key?: string): string {
  return `${MAPS}#join=${id}${key ? `.${key}` : ''}`;
}

export function newLink(id: string, role: Link['role'], key?: string): Link {
  return { id, role, key, syncing: true, made: {}, clocks: '', images: [] };
}
