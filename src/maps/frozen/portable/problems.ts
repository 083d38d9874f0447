import { type Path, quote } from '../../../core/bad-input.ts';
import type { HexId } from './frozen-map.ts';
import { type MapGeometry, NOWHERE } from './geometry.ts';

/** The message follows the field's name: `map.places.3.hex` "is off the map". `hex` is where to look, if anywhere. */
export type Problem = { readonly path: Path; readonly message: string; readonly hex?: HexId };

const GRIDS = ['terrain', 'cover', 'rivers', 'straits', 'roads', 'railways'] as const;

/** Everything that keeps the parts of a well-shaped map from fitting together. Paths start at a field called `map`. */
export function* mapProblems(geometry: MapGeometry): Generator<Problem> {
  const { map } = geometry;
  yield* repeats(['map', 'terrains'], map.terrains, 'letter');
  yield* repeats(['map', 'terrains'], map.terrains, 'id');
  for (const name of GRIDS) {
    if (map[name].length > map.rows)
      yield { path: ['map', name], message: `has more than the map's ${map.rows} rows` };
    const long = map[name].findIndex((row) => row.length > map.columns);
    if (long >= 0)
      yield { path: ['map', name, long], message: `has more than the map's ${map.columns} columns` };
  }
  const letters = new Set(['.', ...map.terrains.map(({ letter }) => letter)]);
  for (const [y, row] of map.terrain.entries()) {
    const unknown = row
      .slice(0, map.columns)
      .split('')
      .find((letter) => !letters.has(letter));
    if (unknown)
      yield { path: ['map', 'terrain', y], message: `has ${quote(unknown)}, which is no terrain's letter` };
  }
  yield* repeats(['map', 'places'], map.places, 'hex');
  for (const [index, { hex }] of map.places.entries())
    if (geometry.hexOf(hex) === NOWHERE) yield offTheMap(['map', 'places', index, 'hex'], geometry);
}

export function* repeats<Field extends string>(
  path: Path,
  items: readonly Readonly<Record<Field, string | number>>[],
  field: Field,
): Generator<Problem> {
  const seen = new Set<string | number>();
  for (const [index, { [field]: value }] of items.entries()) {
    if (seen.has(value)) yield { path: [...path, index, field], message: `repeats ${quote(String(value))}` };
    seen.add(value);
  }
}

export function offTheMap(path: Path, geometry: MapGeometry): Problem {
  return {
    path,
    message: `is off the map, which runs from ${geometry.idOf(0)} to ${geometry.idOf(geometry.size - 1)}`,
  };
}
