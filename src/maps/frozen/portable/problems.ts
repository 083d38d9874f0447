import { type Path, quote } from '../../../core/bad-input.ts';
import { phrase, type Phrase } from '../../../core/language.ts';
import { type FrozenMap, type HexId, type LetterGrid, OTHER_LINES } from './frozen-map.ts';
import { type MapGeometry, NOWHERE } from './geometry.ts';

/** The message follows the field's name: `map.places.3.hex` "is off the map". `hex` is where to look, if anywhere. */
export type Problem = { readonly path: Path; readonly message: Phrase; readonly hex?: HexId };

const GRIDS = ['terrain', 'cover', 'rivers', 'straits', 'roads', 'railways', 'realm'] as const;

/** Everything that keeps the parts of a well-shaped map from fitting together. Paths start at a field called `map`. */
export function* mapProblems(geometry: MapGeometry): Generator<Problem> {
  const { map } = geometry;
  yield* repeats(['map', 'terrains'], map.terrains, 'letter');
  yield* repeats(['map', 'terrains'], map.terrains, 'id');
  for (const name of GRIDS) yield* misfits(['map', name], map[name] ?? [], map);
  for (const name of OTHER_LINES) yield* misfits(['map', 'lines', name], map.lines?.[name] ?? [], map);
  yield* strangers('terrain', map.terrains, map);
  yield* repeats(['map', 'realms'], map.realms ?? [], 'letter');
  yield* repeats(['map', 'realms'], map.realms ?? [], 'name');
  yield* strangers('realm', map.realms ?? [], map);
  yield* repeats(['map', 'pictures'], map.pictures ?? [], 'id');
  for (const name of ['places', 'marks'] as const) {
    const items: readonly { readonly hex: HexId }[] = map[name] ?? [];
    yield* repeats(['map', name], items, 'hex');
    for (const [index, { hex }] of items.entries())
      if (geometry.hexOf(hex) === NOWHERE) yield offTheMap(['map', name, index, 'hex'], geometry);
  }
}

function* misfits(path: Path, grid: LetterGrid, { rows, columns }: FrozenMap): Generator<Problem> {
  if (grid.length > rows)
    yield { path, message: phrase("has more than the map's {count} rows", { count: rows }) };
  const long = grid.findIndex((row) => row.length > columns);
  if (long >= 0)
    yield {
      path: [...path, long],
      message: phrase("has more than the map's {count} columns", { count: columns }),
    };
}

function* strangers(
  name: 'terrain' | 'realm',
  kinds: readonly { readonly letter: string }[],
  map: FrozenMap,
): Generator<Problem> {
  const letters = new Set(['.', ...kinds.map(({ letter }) => letter)]);
  for (const [y, row] of (map[name] ?? []).entries()) {
    const unknown = row
      .slice(0, map.columns)
      .split('')
      .find((letter) => !letters.has(letter));
    if (unknown)
      yield {
        path: ['map', name, y],
        message: phrase(
          "has {letter}, which is no {name, select, terrain {terrain} other {realm}}'s letter",
          {
            letter: quote(unknown),
            name,
          },
        ),
      };
  }
}

export function* repeats<Field extends string>(
  path: Path,
  items: readonly Readonly<Record<Field, string | number>>[],
  field: Field,
): Generator<Problem> {
  const seen = new Set<string | number>();
  for (const [index, { [field]: value }] of items.entries()) {
    if (seen.has(value))
      yield {
        path: [...path, index, field],
        message: phrase('repeats {value}', { value: quote(String(value)) }),
      };
    seen.add(value);
  }
}

export function offTheMap(path: Path, geometry: MapGeometry): Problem {
  return {
    path,
    message: phrase('is off the map, which runs from {first} to {last}', {
      first: geometry.idOf(0),
      last: geometry.idOf(geometry.size - 1),
    }),
  };
}
