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
  USUAL_FEATURES,
} from '../document/fields.ts';
import type { HexMap } from '../document/hex-map.ts';
import { MOST_SYMBOLS } from '../document/marks.ts';
import { type MapStyle, setCaption, setStyle } from '../document/meta.ts';
import { addPictures, type OwnPicture } from '../document/own-pictures.ts';
import { type MapEdit, setField, setSide } from '../document/patch.ts';
import { clearTint, setRealm } from '../document/realms.ts';
import { layerUnnamed } from '../document/edits/symbols.ts';
import { checkMeantFlag } from '../document/secrets.ts';
import { addVariant, findVariant } from '../document/variants.ts';
import { withDrowning } from '../document/edits/water.ts';
import { findSymbols, symbolCalled } from '../drawing/symbols/search.ts';
import { EUROPE } from '../europe/file.ts';
import { LONGEST_AUTHOR } from '../../protocol/maps.ts';
import { openMap, saveMap } from './files.ts';
import { jsonLine, print, printable, warn } from '../../terminal/report.ts';

export type SetOptions = {
  readonly variant?: string;
  readonly author?: string;
  readonly json?: boolean;
  readonly style?: MapStyle;
  readonly caption?: string;
  /** Each is `NAME=#rrggbb`. */
  readonly tint?: readonly string[];
  readonly picture?: readonly string[];
};

/** What was set, and in which layer. A line is a kind of hexside, and not a field that has its name. */
type Setting = { readonly layer: string; readonly line: Feature | undefined };

type Fact = {
  readonly hex: string | null;
  readonly field: string;
  readonly value: FieldValue | null;
  readonly layer: string;
};

type Assignment = { readonly field: string; readonly how: '=' | '+=' | '-='; readonly text: string };

export async function mapSet(
  file: string,
  id: string | undefined,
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
  const { style, caption, tint = [], picture = [] } = options;
  if (
    assignments.length === 0 &&
    (id !== undefined || (!style && caption === undefined && tint.length + picture.length === 0))
  )
    throw new BadInput(
      'give a hex and its changes, such as 0312 terrain=hills, or else --style, --caption, --tint or --picture',
    );
  const pictures: OwnPicture[] = [];
  for (const each of picture) pictures.push(await (await import('./picture-file.ts')).readPictureFile(each));
  const map = await openMap(file);
  map.author = options.author?.trim();
  const settings = new Map<string, Setting>();
  let hex: Hex | undefined;
  let whole: Fact[];
  try {
    hex = id === undefined ? undefined : findHex(map, id);
    const chosen = options.variant === undefined ? undefined : findVariant(map, options.variant).id;
    whole = changeWhole(map, chosen, options, pictures);
    for (const assignment of assignments) {
      const line = lineMeant(map, hex!, assignment);
      const layer = layerFor(map, hex!, assignment.field, line, chosen);
      map.apply(
        line
          ? changeSides(map, layer, hex!, line, assignment)
          : withDrowning(map, changeField(map, layer, hex!, assignment)),
      );
      settings.set(assignment.field, { layer, line });
    }
  } catch (error) {
    throw about(file, [], error);
  }
  await saveMap(file, map);
  const facts = Array.from(settings, ([field, { layer, line }]): Fact => {
    return {
      hex: hexId(map.meta.bounds, hex!),
      field,
      value: valueOf(map, layer, hex!, field, line) ?? null,
      layer,
    };
  });
  await report(map, [...whole, ...facts], options.json ?? false);
}

/** What belongs to no hex. */
function changeWhole(
  map: HexMap,
  chosen: string | undefined,
  { style, caption, tint = [] }: SetOptions,
  pictures: readonly OwnPicture[],
): Fact[] {
  const facts: Fact[] = [];
  const change = (field: string, value: string, layer: string, edit: MapEdit): void => {
    map.apply(edit);
    facts.push({ hex: null, field, value: value || null, layer });
  };
  if (style) change('style', style, BASE, setStyle(style));
  if (caption !== undefined) {
    const variant = chosen ?? onlyVariant(map, 'caption');
    change('caption', caption, variant, setCaption(variant, caption));
  }
  for (const word of tint) {
    const [, name, colour = ''] = /^(.+)=([^=]*)$/s.exec(word) ?? [];
    if (!name) throw new BadInput(`--tint ${quote(word)} should be REALM=COLOUR, such as "France=#3d7dca"`);
    const variant = chosen ?? onlyVariant(map, 'tint');
    change(
      `tint of ${name}`,
      colour,
      variant,
      colour ? setRealm(variant, { name, colour }) : clearTint(variant, name),
    );
  }
  for (const picture of pictures) {
    const held = map.meta.pictures.find(({ id }) => id === picture.id);
    change(`picture ${(held ?? picture).name}`, picture.id, BASE, addPictures(map.meta.pictures, [picture]));
  }
  return facts;
}

function parseAssignments(words: readonly string[]): Assignment[] {
  const seen = new Set<string>();
  return words.map((word) => {
    const [, name, sign, text = ''] = /^([^=]+?)([+-]?)=(.*)$/s.exec(word) ?? [];
    const typed = name?.trim();
    if (!typed || !isVisible(typed))
      throw new BadInput(`${quote(word)} should be FIELD=VALUE, such as terrain=hills`);
    const lower = typed.toLowerCase();
    const field = homeOfField(lower) || USUAL_FEATURES.some((line) => line === lower) ? lower : typed;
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

/** `wall=N` is a hexside, and `wall=stone` a field of the maker's own. */
function lineMeant(map: HexMap, hex: Hex, { field, text }: Assignment): Feature | undefined {
  const feature = featureNamed(field.toLowerCase());
  if (!feature || USUAL_FEATURES.includes(feature)) return feature;
  const words = text.match(/[^,\s]+/g) ?? [];
  if (words.length === 0)
    return [undefined, ...map.variants].some((each) => Object.hasOwn(map.sheet(each?.id).hex(hex), field))
      ? undefined
      : feature;
  if (words.some((word) => /^([nesw]{1,3}|\d{4}|\d{6}|(north|south|east|west)(-?(east|west))?)$/i.test(word)))
    return feature;
  warn(
    `${quote(text)} names no side of the hex, so ${quote(field)} is a field of your own and nothing is drawn`,
  );
  return undefined;
}

function layerFor(
  map: HexMap,
  hex: Hex,
  field: string,
  line: Feature | undefined,
  chosen: string | undefined,
): string {
  const home = line ? homeOfFeature(line) : homeOfField(field);
  if (home === 'base') return BASE;
  return chosen ?? (home ? onlyVariant(map, field) : layerUnnamed(map, hex, field));
}

function onlyVariant(map: HexMap, field: string): string {
  if (map.variants.length === 0) map.apply(addVariant(map, FIRST_VARIANT).patch);
  if (map.variants.length === 1) return map.variants[0]!.id;
  const names = map.variants.map(({ name }) => quote(name)).join(', ');
  throw new BadInput(`${quote(field)} belongs in a variant. Choose one of ${names} with --variant`);
}

/** One that is unknown is kept, since a map may have a field of its own called `symbol`. */
function symbolId({ meta: { pictures } }: HexMap, text: string): string {
  const id = symbolCalled(pictures, text);
  if (id !== undefined || text === '') return id ?? text;
  const near = findSymbols(pictures, text.slice(0, 4))
    .slice(0, 5)
    .map(({ name }) => name);
  warn(
    `there is no symbol ${quote(text)}, so nothing is drawn. ${near.length > 0 ? `Try ${near.join(', ')}` : '"map symbols" lists them'}`,
  );
  return text;
}

function changeField(map: HexMap, layer: string, hex: Hex, { field, how, text: typed }: Assignment): MapEdit {
  const text = field === 'symbol' ? symbolId(map, typed) : typed;
  const given = how === '=' ? tidy(map, field, text) : text;
  if (how !== '-=') checkMeantFlag(field, given);
  if (how === '=') return [setField(layer, hex, field, given)];
  if (homeOfField(field)) throw new BadInput(`${quote(field)} holds only one value`);
  const values = [valueOf(map, layer, hex, field) ?? []].flat();
  const others = values.filter((value) => String(value) !== text);
  const list =
    how === '-=' || text === '' ? others : others.length < values.length ? values : [...values, text];
  if (field === 'symbol' && list.length > Math.max(values.length, MOST_SYMBOLS))
    warn(`only a hex's first ${MOST_SYMBOLS} symbols are drawn`);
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

function valueOf(
  map: HexMap,
  layer: string,
  hex: Hex,
  field: string,
  line?: Feature,
): FieldValue | undefined {
  const { layout } = map.meta;
  if (!line) return new Map(Object.entries(map.layer(layer).hex(hex))).get(field);
  const sides = DIRECTIONS.filter((direction) => map.layer(layer).side(sideOf(layout, hex, direction))[line]);
  return sides.length > 0 ? sides.map((direction) => COMPASS[layout.orientation][direction]) : undefined;
}

/** It says where each field went, since terrain goes to the base even when a variant is named. */
async function report(map: HexMap, facts: readonly Fact[], json: boolean): Promise<void> {
  for (const { hex, field, value, layer } of facts) {
    const variant = map.variants.find((each) => each.id === layer)?.name ?? null;
    const shown = value === null ? 'nothing' : [value].flat().join(', ');
    await print(
      json
        ? jsonLine({ hex, field, value, variant })
        : printable(`${hex ?? 'The'} ${field}: ${shown} (in ${variant ?? 'the base, so in every variant'})`),
    );
  }
}
