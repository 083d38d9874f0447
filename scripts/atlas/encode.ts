// Writes what src/maps/geography/atlas/piece.ts reads.
import { gzipSync } from 'node:zlib';
import {
  createEncoder,
  toUint8Array,
  writeVarInt,
  writeVarString,
  writeVarUint,
  writeVarUint8Array,
} from 'lib0/encoding';
import {
  type Entry,
  GRIDS,
  LISTS,
  type Piece,
  STEPS_TO_DOUBLE,
} from '../../src/maps/geography/atlas/piece.ts';
import type { GeoPath } from '../../src/maps/geography/earth/geojson.ts';

export type Parts = { readonly lists: Partial<Piece['lists']>; readonly grids?: Partial<Piece['grids']> };

export const NO_ENTRY: Entry = {
  id: 0,
  name: '',
  kind: '',
  within: '',
  spelling: '',
  people: 0,
  upTo: 1e4,
  paths: [],
};

const stepsOf = (amount: number): number => Math.round(STEPS_TO_DOUBLE * Math.log2(amount + 1));

/** Positions are rounded to so many parts of a degree. */
export function encodePiece({ lists, grids }: Parts, perDegree: number): Uint8Array {
  const encoder = createEncoder();
  const rounded = (path: GeoPath): GeoPath => {
    const all = path.map(([x, y]) => [Math.round(x * perDegree), Math.round(y * perDegree)] as const);
    return all.filter(
      ([x, y], at) => at === 0 || all.length === 2 || x !== all[at - 1]![0] || y !== all[at - 1]![1],
    );
  };
  writeVarUint(encoder, perDegree);
  for (const list of LISTS) {
    const entries = lists[list] ?? [];
    const paths = entries.flatMap((entry) => entry.paths.map(rounded));
    writeVarUint(encoder, entries.length);
    for (const field of ['name', 'kind', 'within', 'spelling'] as const)
      writeVarString(encoder, entries.map((entry) => entry[field]).join('\n'));
    for (const { id } of entries) writeVarUint(encoder, id);
    for (const { people } of entries) writeVarUint(encoder, stepsOf(people));
    for (const { upTo } of entries) writeVarUint(encoder, stepsOf(upTo));
    for (const entry of entries) writeVarUint(encoder, entry.paths.length);
    for (const { length } of paths) writeVarUint(encoder, length);
    let last: readonly [number, number] = [0, 0];
    for (const place of paths.flat()) {
      // `| 0` turns -0 into 0.
      writeVarInt(encoder, (place[0] - last[0]) | 0);
      writeVarInt(encoder, (place[1] - last[1]) | 0);
      last = place;
    }
  }
  for (const name of GRIDS) {
    const grid = grids?.[name]?.cells.some(Boolean) ? grids[name] : undefined;
    writeVarUint(encoder, grid?.columns ?? 0);
    writeVarUint8Array(encoder, grid?.cells ?? new Uint8Array());
  }
  // A small buffer makes short blocks, each with a code that suits its own column.
  return gzipSync(toUint8Array(encoder), { level: 9, memLevel: 6 });
}
