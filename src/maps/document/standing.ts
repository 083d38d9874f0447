// A map as it now stands, as a list of records with no history. It includes the referee's secrets: see shown.ts.
// A kind of record that is not named here goes into no copy, export or answer that is built from such a list.
import { hashWords } from '../../core/digest.ts';
import { sameJson } from '../../core/json.ts';
import { contains, type Hex, hexesBeside } from '../../kits/hex/index.ts';
import { BASE, FEATURES, type Fields } from './fields.ts';
import type { HexMap } from './hex-map.ts';
import {
  META,
  type Meta,
  setBounds,
  setCaption,
  setGeography,
  setGuide,
  setStyle,
  STYLES,
  setTerrainKind,
  setTitle,
} from './meta.ts';
import { setPicture } from './own-pictures.ts';
import { type MapEdit, nameOf, setField, setSide, type Write } from './patch.ts';
import { mapOfPatch } from './plan.ts';
import { setRealm } from './realms.ts';
import { FOG, PARTY, type Party, SECRET_GUIDE } from './secrets.ts';
import { STANDARD_TERRAINS } from './terrain.ts';
import { type Variant, variantRecord } from './variant-list.ts';

/** Maps that look the same give the same records in the same order, whatever their histories. */
export function standingRecords(map: HexMap): MapEdit {
  const { meta, variants } = map;
  const isOnMap = (hex: Hex): boolean => contains(meta.bounds, hex);
  const { party } = map.layer(BASE);
  const ofLayer = (id: string): MapEdit => {
    const layer = map.layer(id);
    return [
      ...layer.hexes().flatMap((hex) => (isOnMap(hex) ? fieldRecords(id, hex, layer.hex(hex)) : [])),
      ...FEATURES.flatMap((feature) =>
        layer
          .sides(feature)
          .filter((side) => hexesBeside(meta.layout, side).some(isOnMap))
          .map((side) => setSide(id, side, feature, true)),
      ),
    ];
  };
  return [
    ...headRecords(meta, variants, party && isOnMap(party) ? party : undefined),
    ...[BASE, ...variants.map(({ id }) => id)].flatMap(ofLayer),
  ];
}

/** Those that are about no one hex. */
export function headRecords(
  meta: Omit<Meta, 'origin'>,
  variants: readonly Variant[],
  party: Party | undefined,
): MapEdit {
  const { layout, title, bounds, terrains, geography, guide, style, pictures, fog } = meta;
  return [
    { part: META, key: 'layout', value: layout },
    ...setTitle(title),
    ...setBounds(bounds),
    ...terrains.filter((kind) => !STANDARD_TERRAINS.includes(kind)).flatMap(setTerrainKind),
    ...(geography ? setGeography(geography) : []),
    ...(guide ? setGuide(guide) : []),
    ...(meta.isGuideSecret ? [{ part: META, key: SECRET_GUIDE, value: true }] : []),
    ...(fog ? [{ part: META, key: FOG, value: fog }] : []),
    ...(style === STYLES[0] ? [] : setStyle(style)),
    ...pictures.flatMap(setPicture),
    ...variants.flatMap(({ id, name, secret }, index) => [
      variantRecord(id, 'name', name),
      variantRecord(id, 'order', index + 1),
      variantRecord(id, 'listed', true),
      ...(secret ? [variantRecord(id, 'secret', true)] : []),
      ...(meta.realms.get(id) ?? []).flatMap((realm) => setRealm(id, realm)),
      ...(meta.captions.has(id) ? setCaption(id, meta.captions.get(id)!) : []),
    ]),
    ...(party ? [{ part: BASE, key: PARTY, value: party }] : []),
  ];
}

export function fieldRecords(layer: string, hex: Hex, fields: Fields): Write[] {
  const records: Write[] = [];
  for (const field of Object.keys(fields).toSorted())
    if (fields[field] !== '') records.push(setField(layer, hex, field, fields[field]!));
  return records;
}

/** A new map that holds just these records. It merges with none of the old one's copies. */
export function mapOfRecords(records: MapEdit, guide?: Uint8Array): HexMap {
  const map = mapOfPatch(records, true, originOfRecords(records));
  if (guide) map.addImage(guide);
  return map;
}

export function withoutHistory(map: HexMap): HexMap {
  return mapOfRecords(standingRecords(map), map.guideImage);
}

/** The origin that `mapOfRecords` gives them, so a viewer's copy says by itself which state of the map it holds. */
export function originOfRecords(records: MapEdit): string {
  const sum = new RecordSum();
  for (const record of records) sum.add(record, 1);
  return sum.origin;
}

/** The sum of some records' digests, which can follow a change without reading the rest. */
export class RecordSum {
  readonly #words = new Uint32Array(4);

  get origin(): string {
    return Array.from(this.#words, (word) => word.toString(16).padStart(8, '0')).join('');
  }

  add({ part, key, value }: Write, times: 1 | -1): void {
    const words = hashWords(JSON.stringify([part, key, value]));
    for (let lane = 0; lane < 4; lane++) this.#words[lane]! += times * words[lane]!;
  }
}

/** What turns the first records into the second. Its order says nothing of how it was found. */
export function changesBetween(before: MapEdit, after: MapEdit): MapEdit {
  const left = new Map(before.map((record) => [nameOf(record), record]));
  const changes = new Map<string, Write>();
  for (const record of after) {
    const name = nameOf(record);
    const was = left.get(name)?.value;
    if (was !== record.value && !sameJson(was, record.value)) changes.set(name, record);
    left.delete(name);
  }
  for (const [name, { part, key }] of left) changes.set(name, { part, key, value: null });
  return [...changes.keys()].toSorted().map((name) => changes.get(name)!);
}
