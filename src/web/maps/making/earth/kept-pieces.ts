// The atlas's pieces are fetched when a map needs them, and kept for use offline. The service worker lists none of them.
import type { PieceFile } from '../../../../maps/geography/atlas/atlas.ts';

const CACHE = 'atlas-';
/** A request that hangs must end in coarse coasts, like one that fails. */
const LONGEST_WAIT_MS = 20_000;

/** It lies one folder below the site's root. The worker's own address does not, since that names a language. */
const SCRIPT = import.meta.url;

export async function readKeptPiece({ name, size, edition }: PieceFile): Promise<Uint8Array> {
  const address = new URL(`../atlas/${name}?${edition}`, SCRIPT);
  // Plain HTTP has no such cache, and storage may be blocked or full.
  const cache = await cacheFor(edition).catch(() => undefined);
  const kept = await cache
    ?.match(address)
    .then((response) => response?.arrayBuffer())
    .catch(() => undefined);
  if (kept?.byteLength === size) return new Uint8Array(kept);

  const response = await fetch(address, { signal: AbortSignal.timeout(LONGEST_WAIT_MS) });
  if (!response.ok) throw new Error(`the atlas could not be fetched (${response.status})`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (bytes.length === size) await cache?.put(address, new Response(bytes)).catch(() => undefined);
  return bytes;
}

let opened: Promise<Cache> | undefined;

function cacheFor(edition: string): Promise<Cache> {
  async function open(): Promise<Cache> {
    for (const name of await caches.keys())
      if (name.startsWith(CACHE) && name !== CACHE + edition) await caches.delete(name);
    return caches.open(CACHE + edition);
  }
  return (opened ??= open());
}
