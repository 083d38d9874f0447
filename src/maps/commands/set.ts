import { about, BadInput, quote } from '../../core/bad-input.ts';
import { isVisible } from '../../core/words.ts';
import {
  COMPASS,
  type Direction,
  DIRECTIONS,
  directionTo,
  type Hex,
  hexId,
  parseHexId,
  sideOf,
} from '../../kits/hex/index.ts';
import {
  BASE,
  type Feature,
  FEATURES,
  type FieldValue,
  FIRST_VARIANT,
  FLAG,
  homeOfFeature,
  homeOfField,
} from '../document/fields.ts';
import type { HexMap } from '../document/hex-map.ts';
import { type MapEdit, setField, setSide } from '../document/patch.ts';
import { addVariant, findVariant } from '../document/variants.ts';
import { withDrowning } from '../document/water.ts';
import { EUROPE } from '../europe/file.ts';
import { LONGEST_AUTHOR } from '../../protocol/maps.ts';
import { openMap, saveMap } from './files.ts';
import { jsonLine, print, printable } from '../../terminal/report.ts';

export type SetOptions = { readonly variant?: string; readonly author?: string; readonly json?: boolean };

type Assignment = { readonly field: string; readonly how: '=' | '+=' | '-='; readonly text: string };

export async function mapSet(
  file: string,
  id: string,
  words: readonly string[],
  options: SetOptions,
): Promise<void> {
  if (file === '-') throw new BadInput('map set changes a file in place, so it cannot use standard input');
  if (file === EUROPE)
    throw new BadInput('europe is built in and cannot be changed. Open it in the editor and save a copy');
  if ((options.author?.trim().length ?? 0) > LONGEST_AUTHOR)
    throw new BadInput(`--author must be at most ${LONGEST_AUTHOR} characters long`);
  if (options.author?.trim() && !isVisible(options.author))
    throw new BadInput('--author has nothing in it that can be seen');
  const assignments = parseAssignments(words);
  const map = await openMap(file);
  map.author = options.author?.trim();
  const layers = new Map<string, string>();
  let hex: Hex;
  try {
    hex = findHex(map, id);
    const chosen = options.variant === undefined ? undefined : findVariant(map, options.variant).id;
    for (const assignment of assignments) {
      const layer = layerFor(map, assignment.field, chosen);
      const feature = featureNamed(assignment.field);
      map.apply(
        feature
          ? changeSides(map, layer, hex, feature, assignment)
          : withDrowning(map, changeField(map, layer, hex, assignment)),
      );
      layers.set(assignment.field, layer);
    }
  } catch (error) {
    throw about(file, [], error);
  }
  await saveMap(file, map);
  await report(map, hex, layers, options.json ?? false);
}

function parseAssignments(words: readonly string[]): Assignment[] {
  const seen = new Set<string>();
  return words.map((word) => {
    const [, name, sign, text = ''] = /^([^=]+?)([+-]?)=(.*)$/s.exec(word) ?? [];
    const typed = name?.trim();
    if (!typed || !isVisible(typed))
      throw new BadInput(`${quote(word)} should be FIELD=VALUE, such as terrain=hills`);
    const lower = typed.toLowerCase();
    const field = homeOfField(lower) || featureNamed(lower) ? lower : typed;
    const adds = sign === '+' || seen.has(field);
    seen.add(field);
    return { field, how: sign === '-' ? '-=' : adds ? '+=' : '=', text };
  });
}

function featureNamed(field: string): Feature | undefined {
  return FEATURES.find((feature) => feature === field);
}

function findHex({ meta: { bounds } }: HexMap, id: string): Hex {
  const hex = parseHexId(bounds, id);
  if (hex) return hex;
  const first = hexId(bounds, { x: bounds.left, y: bounds.top });
  const last = hexId(bounds, { x: bounds.right, y: bounds.bottom });
  throw new BadInput(`there is no hex ${quote(id)}. Ids are column then row, from ${first} to ${last}`);
}

function layerFor(map: HexMap, field: string, chosen: string | undefined): string {
  const feature = featureNamed(field);
  const home = feature ? homeOfFeature(feature) : homeOfField(field);
  if (home === 'base') return BASE;
  if (chosen !== undefined || home === undefined) return chosen ?? BASE;
  if (map.variants.length === 0) map.apply(addVariant(map, FIRST_VARIANT).patch);
  if (map.variants.length === 1) return map.variants[0]!.id;
  const names = map.variants.map(({ name }) => quote(name)).join(', ');
  throw new BadInput(`${quote(field)} belongs in a variant. Choose one of ${names} with --variant`);
}

function changeField(map: HexMap, layer: string, hex: Hex, { field, how, text }: Assignment): MapEdit {
  if (how === '=') return [setField(layer, hex, field, tidy(map, field, text))];
  if (homeOfField(field)) throw new BadInput(`${quote(field)} holds only one value`);
  const values = [valueOf(map, layer, hex, field) ?? []].flat();
  const others = values.filter((value) => String(value) !== text);
  const list =
    how === '-=' || text === '' ? others : others.length < values.length ? values : [...values, text];
  return [setField(layer, hex, field, list.length > 0 ? list : null)];
}

/** A choice from a list may be typed in any case. */
function tidy({ meta: { terrains } }: HexMap, field: string, text: string): FieldValue {
  const lower = text.trim().toLowerCase();
  if (field.startsWith(FLAG) && (lower === 'true' || lower === 'false')) return lower === 'true';
  if (field === 'cover' || field === 'settlement') return lower;
  if (field !== 'terrain' || text === '') return text;
  const kind =
    terrains.find(({ id }) => id === text) ??
    terrains.find(({ id, name }) => id.toLowerCase() === lower || name.toLowerCase() === lower);
  if (kind) return kind.id;
  throw new BadInput(
    `there is no terrain ${quote(text)}. The map has ${terrains.map(({ id }) => id).join(', ')}`,
  );
}

function changeSides(
  map: HexMap,
  layer: string,
  hex: Hex,
  feature: Feature,
  { how, text }: Assignment,
): MapEdit {
  const named = (text.match(/[^,\s]+/g) ?? []).map((word) => findDirection(map, hex, word));
  return (how === '=' ? DIRECTIONS : named).map((direction) =>
    setSide(
      layer,
      sideOf(map.meta.layout, hex, direction),
      feature,
      how !== '-=' && named.includes(direction),
    ),
  );
}

function findDirection({ meta: { layout, bounds } }: HexMap, hex: Hex, word: string): Direction {
  const points = COMPASS[layout.orientation];
  const other = parseHexId(bounds, word);
  const direction = other
    ? directionTo(layout, hex, other)
    : DIRECTIONS.find((each) => points[each] === word.toUpperCase());
  if (direction !== undefined) return direction;
  throw new BadInput(
    `${quote(word)} is no side of ${hexId(bounds, hex)}. Give ${points.join(', ')} or a neighbour's id`,
  );
}

function valueOf(map: HexMap, layer: string, hex: Hex, field: string): FieldValue | undefined {
  const { layout } = map.meta;
  const feature = featureNamed(field);
  if (!feature) return new Map(Object.entries(map.layer(layer).hex(hex))).get(field);
  const sides = DIRECTIONS.filter(
    (direction) => map.layer(layer).side(sideOf(layout, hex, direction))[feature],
  );
  return sides.length > 0 ? sides.map((direction) => COMPASS[layout.orientation][direction]) : undefined;
}

/** It says where each field went, since terrain goes to the base even when a variant is named. */
async function report(
  map: HexMap,
  hex: Hex,
  layers: ReadonlyMap<string, string>,
  json: boolean,
): Promise<void> {
  const id = hexId(map.meta.bounds, hex);
  for (const [field, layer] of layers) {
    const value = valueOf(map, layer, hex, field) ?? null;
    const variant = map.variants.find((each) => each.id === layer)?.name ?? null;
    const shown = value === null ? 'nothing' : [value].flat().join(', ');
    await print(
      json
        ? jsonLine({ hex: id, field, value, variant })
        : printable(`${id} ${field}: ${shown} (in ${variant ?? 'the base, so in every variant'})`),
    );
  }
}
