// Updates as they are stored. All of this may run in a worker, and must for anything large.
import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import * as Y from 'yjs';
import { BadInput } from '../../core/bad-input.ts';
import { phrase } from '../../core/language.ts';
import { readUpdate } from '../../maps/copies/updates.ts';
import { type Clocks, parseClocks } from '../../maps/document/clocks.ts';
import { LARGEST_LIVE_UPDATE } from '../../protocol/maps.ts';

/** An update of `size` bytes. The body of a large one is deflated. */
export type Row = { readonly size: number; readonly body: Uint8Array };
/** One that has been checked. `parts` has the marks of the map's parts that it names. */
export type Edit = Row & {
  readonly needs: Clocks;
  readonly brings: Clocks;
  readonly parts: readonly string[];
};

export function isLarge({ size }: Pick<Row, 'size'>): boolean {
  return size > LARGEST_LIVE_UPDATE;
}

export function editOf(update: Uint8Array, origin: string): Edit {
  const { bytes, needs, brings, parts } = readUpdate(update, origin);
  return { ...rowOf(bytes), needs, brings, parts: marksOf(parts) };
}

/** Short stand-ins for the names of parts, which may be of any length. */
export function marksOf(parts: readonly string[]): string[] {
  return parts.map((name) => createHash('sha256').update(name).digest('base64url').slice(0, 16));
}

export function rowOf(update: Uint8Array): Row {
  const size = update.length;
  return { size, body: isLarge({ size }) ? deflateRawSync(update) : update };
}

export function updateOf(row: Row): Uint8Array {
  return isLarge(row) ? inflateRawSync(row.body) : row.body;
}

/** What these rows have that a copy with those clocks lacks. */
export function difference(rows: readonly Row[], clocks: Clocks): Uint8Array {
  return Y.diffUpdate(Y.mergeUpdates(rows.map(updateOf)), Y.encodeStateVector(new Map(clocks)));
}

export function clocksFrom(text: string): Clocks {
  const clocks = parseClocks(text);
  if (!clocks) throw new BadInput(phrase('"clocks" should be a Yjs state vector in base 64'));
  return clocks;
}

/** Both drivers want a `Buffer`, and a worker sends none. */
export function bufferOf({ buffer, byteOffset, byteLength }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}
