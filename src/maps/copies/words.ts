// Records as people read them, in the editor and at the command line.
import type { Json } from '../../core/json.ts';
import { translated, t } from '../../core/language.ts';
import { capitalised, isVisible, listed, withCommas } from '../../core/words.ts';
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
import { compassPoint, labelOf, wordFor } from '../document/words.ts';
import { valuesEver } from '../document/writers.ts';
import { symbolName } from '../drawing/symbols/search.ts';
import { shownRealm } from '../europe/realm-names.ts';

const SUBJECTS = new Map([
  ['title', t('The title')],
  ['left', t('The left edge')],
  ['top', t('The top edge')],
  ['right', t('The right edge')],
  ['bottom', t('The bottom edge')],
  ['geography', t('The place on Earth')],
  ['style', t('The style')],
  [FOG, t('Which hexes start hidden')],
  [SECRET_GUIDE, t('Whether the guide is secret')],
  ['guide:image', t('The guide image')],
  ['guide:place', t('The guide’s place')],
  ['guide:opacity', t('The guide’s opacity')],
  ['guide:over', t('Whether the guide lies on top')],
]);
const LONGEST_VALUE = 120;

export function hexCount(count: number): string {
  return t('{count, plural, one {# hex} other {# hexes}}', { count });
}

/** Its last name, even if an undo has taken that away. */
export function variantName(map: HexMap, id: string): string {
  const names = valuesEver(map.doc.getMap(VARIANTS), `${id}:name`);
  return translated(
    names.find((name): name is string => typeof name === 'string' && isVisible(name)) ?? UNNAMED,
  );
}

/** Such as `0312: Terrain` or `0312 in 1805: Road NE`. */
export function subjectOf(map: HexMap, part: string, key: string): string {
  if (part === META) return SUBJECTS.get(key) ?? metaSubject(map, key);
  if (part === VARIANTS) {
    const [id = '', field] = key.split(':');
    const name = variantName(map, id);
    if (field === 'secret') return t('Whether the variant {name} is secret', { name });
    if (field === 'listed') return t('The variant {name}', { name });
    return t('The variant {name}: {field, select, name {its name} other {its order}}', { name, field });
  }
  const place = parseKey(key);
  if (!place) return key === PARTY ? t('The party') : key;
  const { bounds, layout } = map.meta;
  const { field, direction } = place;
  const where = contains(bounds, place) ? hexId(bounds, place) : t('Beyond the edge');
  const what =
    direction === undefined
      ? fieldWords(field)
      : `${labelOf(field)} ${compassPoint(COMPASS[layout.orientation][direction])}`;
  return part === BASE
    ? t('{where}: {what}', { where, what })
    : t('{where} in {variant}: {what}', { where, variant: variantName(map, part), what });
}

function fieldWords(field: string): string {
  if (field === HIDDEN) return t('Hidden');
  if (field.startsWith(FLAG)) return t('Secret: {label}', { label: wordFor(field.slice(FLAG.length)) });
  return homeOfField(field) || MARKS.includes(field) ? labelOf(field) : field;
}

function metaSubject(map: HexMap, key: string): string {
  const realm = parseRealmKey(key);
  if (realm)
    return t('The tint of {realm} in {variant}', {
      realm: shownRealm(realm.name),
      variant: variantName(map, realm.variant),
    });
  if (key.startsWith(CAPTION))
    return t('The caption of {variant}', { variant: variantName(map, key.slice(CAPTION.length)) });
  if (key.startsWith('terrain:')) return t('The terrain kind {name}', { name: key.slice('terrain:'.length) });
  if (!key.startsWith(PICTURE) && !key.startsWith(PNG)) return capitalised(key);
  const names = valuesEver(map.doc.getMap(META), key.replace(PNG, PICTURE));
  return t('The picture {name}', {
    name: names.find((name) => typeof name === 'string') ?? translated(UNNAMED),
  });
}

/** `Ann, Ben and someone unnamed` */
export function namesInWords(authors: readonly (string | undefined)[]): string {
  return listed(authors.map((name) => name ?? t('someone unnamed')));
}

export function valueWords(map: HexMap, part: string, key: string, value: Json): string {
  if (part === VARIANTS && key.endsWith(':listed')) return value ? t('Kept') : t('Deleted');
  if (value === null) return t('Nothing');
  const party = key === PARTY && readParty(value);
  if (party)
    return t('{where}, seeing {sight, plural, one {# hex} other {# hexes}}', {
      where: contains(map.meta.bounds, party) ? hexId(map.meta.bounds, party) : t('Beyond the edge'),
      sight: party.sight,
    });
  if (typeof value === 'boolean') return value ? t('Yes') : t('No');
  const field = parseKey(key)?.field;
  if (typeof value === 'string') {
    if (key === 'guide:image') return t('Picture {id}', { id: value.slice(0, 6) });
    if (field === 'terrain') return translated(terrainKind(map.meta.terrains, value).name);
    if (field === 'realm' && value.length <= LONGEST_VALUE) return shownRealm(value);
    if (field === 'cover' || field === 'settlement' || key === 'style') return labelOf(value);
  }
  const words =
    field === 'symbol'
      ? withCommas([value].flat().map((id) => translated(symbolName(map.meta.pictures, plainly(id)))))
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
