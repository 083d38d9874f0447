// Records as people read them, in the editor and at the command line.
import type { Json } from '../../core/json.ts';
import { capitalised, isVisible } from '../../core/words.ts';
import { COMPASS, contains, hexId } from '../../kits/hex/index.ts';
import { BASE, FLAG, HIDDEN, homeOfField } from '../document/fields.ts';
import type { HexMap } from '../document/hex-map.ts';
import { MARKS } from '../document/marks.ts';
import { CAPTION, META } from '../document/meta.ts';
import { PICTURE, PNG } from '../document/own-pictures.ts';
import { parseKey } from '../document/patch.ts';
import { parseRealmKey } from '../document/realms.ts';
import { FOG, PARTY, readParty, SECRET_GUIDE } from '../document/secrets.ts';
import { terrainKind } from '../document/terrain.ts';
import { UNNAMED, VARIANTS } from '../document/variant-list.ts';
import { valuesEver } from '../document/writers.ts';
import { symbolName } from '../drawing/symbol-names.ts';

const SUBJECTS = new Map([
  ['title', 'The title'],
  ['left', 'The left edge'],
  ['top', 'The top edge'],
  ['right', 'The right edge'],
  ['bottom', 'The bottom edge'],
  ['geography', 'The place on Earth'],
  ['style', 'The style'],
  [FOG, 'Which hexes start hidden'],
  [SECRET_GUIDE, 'Whether the guide is secret'],
  ['guide:image', 'The guide image'],
  ['guide:place', 'The guide’s place'],
  ['guide:opacity', 'The guide’s opacity'],
  ['guide:over', 'Whether the guide lies on top'],
]);
const LONGEST_VALUE = 120;

export function hexCount(count: number): string {
  return `${count.toLocaleString('en')} ${count === 1 ? 'hex' : 'hexes'}`;
}

/** Its last name, even if an undo has taken that away. */
export function variantName(map: HexMap, id: string): string {
  const names = valuesEver(map.doc.getMap(VARIANTS), `${id}:name`);
  return names.find((name): name is string => typeof name === 'string' && isVisible(name)) ?? UNNAMED;
}

/** Such as `0312: Terrain` or `0312 in 1805: Road NE`. */
export function subjectOf(map: HexMap, part: string, key: string): string {
  if (part === META) return SUBJECTS.get(key) ?? metaSubject(map, key);
  if (part === VARIANTS) {
    const [id = '', field] = key.split(':');
    if (field === 'secret') return `Whether the variant ${variantName(map, id)} is secret`;
    return `The variant ${variantName(map, id)}${field === 'listed' ? '' : `: its ${field}`}`;
  }
  const place = parseKey(key);
  if (!place) return key === PARTY ? 'The party' : key;
  const { bounds, layout } = map.meta;
  const { field, direction } = place;
  const where = contains(bounds, place) ? hexId(bounds, place) : 'Beyond the edge';
  const what =
    direction === undefined
      ? fieldWords(field)
      : `${capitalised(field)} ${COMPASS[layout.orientation][direction]}`;
  return `${where}${part === BASE ? '' : ` in ${variantName(map, part)}`}: ${what}`;
}

function fieldWords(field: string): string {
  if (field === HIDDEN) return 'Hidden';
  if (field.startsWith(FLAG)) return `Secret ${field.slice(FLAG.length)}`;
  return homeOfField(field) || MARKS.includes(field) ? capitalised(field) : field;
}

function metaSubject(map: HexMap, key: string): string {
  const realm = parseRealmKey(key);
  if (realm) return `The tint of ${realm.name} in ${variantName(map, realm.variant)}`;
  if (key.startsWith(CAPTION)) return `The caption of ${variantName(map, key.slice(CAPTION.length))}`;
  if (!key.startsWith(PICTURE) && !key.startsWith(PNG))
    return capitalised(key.replace(/^terrain:/, 'the terrain kind '));
  const names = valuesEver(map.doc.getMap(META), key.replace(PNG, PICTURE));
  return `The picture ${names.find((name) => typeof name === 'string') ?? UNNAMED}`;
}

/** `Ann, Ben and someone unnamed` */
export function namesInWords(authors: readonly (string | undefined)[]): string {
  const names = authors.map((name) => name ?? 'someone unnamed');
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : (names[0] ?? '');
}

export function valueWords(map: HexMap, part: string, key: string, value: Json): string {
  if (part === VARIANTS && key.endsWith(':listed')) return value ? 'Kept' : 'Deleted';
  if (value === null) return 'Nothing';
  const party = key === PARTY && readParty(value);
  if (party)
    return `${contains(map.meta.bounds, party) ? hexId(map.meta.bounds, party) : 'Beyond the edge'}, seeing ${hexCount(party.sight)}`;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  const field = parseKey(key)?.field;
  if (typeof value === 'string') {
    if (key === 'guide:image') return `Picture ${value.slice(0, 6)}`;
    if (field === 'terrain') return terrainKind(map.meta.terrains, value).name;
    if (field === 'cover' || field === 'settlement' || key === 'style') return capitalised(value);
  }
  const words =
    field === 'symbol'
      ? [value]
          .flat()
          .map((id) => symbolName(map.meta.pictures, plainly(id)))
          .join(', ')
      : plainly(value);
  return words.length > LONGEST_VALUE ? `${words.slice(0, LONGEST_VALUE)}…` : words;
}

function plainly(value: Json): string {
  if (typeof value === 'number')
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
  if (typeof value !== 'object' || value === null) return String(value);
  const named = (name: string): string => (Array.isArray(value) ? '' : `${name} `);
  return Object.entries(value)
    .map(([name, each]) => named(name) + plainly(each))
    .join(', ');
}
