// What may be shown of a map: the map as it now stands. Whoever may only view a map is sent this and nothing else.
// It is built up from what is on show, never by taking things out, so a new kind of record stays private until it is
// added here.
import { digest } from '../../core/digest.ts';
import { sameJson } from '../../core/json.ts';
import { contains, hexesBeside } from '../../kits/hex/index.ts';
import { BASE, FEATURES } from './fields.ts';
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
import { type MapEdit, setField, setSide, type Write } from './patch.ts';
import { mapOfPatch } from './plan.ts';
import { setRealm } from './realms.ts';
import { STANDARD_TERRAINS } from './terrain.ts';
import { variantRecord } from './variant-list.ts';

/** Maps that look the same give the same records in the same order, whatever their histories. */
export function shownRecords(map: HexMap): MapEdit {
  const { meta, variants } = map;
  return [
    ...shownOfMeta(meta),
    ...variants.flatMap(({ id, name }, index) => [
      variantRecord(id, 'name', name),
      variantRecord(id, 'order', index + 1),
      variantRecord(id, 'listed', true),
      ...(meta.realms.get(id) ?? []).flatMap((realm) => setRealm(id, realm)),
      ...(meta.captions.has(id) ? setCaption(id, meta.captions.get(id)!) : []),
    ]),
    ...[BASE, ...variants.map(({ id }) => id)].flatMap((id) => shownOfLayer(map, id)),
  ];
}

function shownOfMeta({ layout, title, bounds, terrains, geography, guide, style, pictures }: Meta): MapEdit {
  return [
    { part: META, key: 'layout', value: layout },
    ...setTitle(title),
    ...setBounds(bounds),
    ...terrains.filter((kind) => !STANDARD_TERRAINS.includes(kind)).flatMap(setTerrainKind),
    ...(geography ? setGeography(geography) : []),
    ...(guide ? setGuide(guide) : []),
    ...(style === STYLES[0] ? [] : setStyle(style)),
    ...pictures.flatMap(setPicture),
  ];
}

function shownOfLayer(map: HexMap, id: string): MapEdit {
  const { bounds, layout } = map.meta;
  const layer = map.layer(id);
  const records: Write[] = [];
  for (const hex of layer.hexes()) {
    if (!contains(bounds, hex)) continue;
    const fields = layer.hex(hex);
    for (const field of Object.keys(fields).toSorted())
      if (fields[field] !== '') records.push(setField(id, hex, field, fields[field]!));
  }
  for (const feature of FEATURES) {
    for (const side of layer.sides(feature))
      if (hexesBeside(layout, side).some((hex) => contains(bounds, hex)))
        records.push(setSide(id, side, feature, true));
  }
  return records;
}

/** A new map that holds just these records. It merges with none of the old one's copies. */
export function mapOfShown(records: MapEdit, guide?: Uint8Array): HexMap {
  const map = mapOfPatch(records, true);
  if (guide) map.addImage(guide);
  return map;
}

/** The origin that `mapOfShown` gives them, so a viewer's copy says by itself which state of the map it holds. */
export function originOfShown(records: MapEdit): string {
  return digest(records);
}

export function withoutHistory(map: HexMap): HexMap {
  return mapOfShown(shownRecords(map), map.guideImage);
}

/** What turns the first records into the second. */
export function changesBetween(before: MapEdit, after: MapEdit): MapEdit {
  const nameOf = ({ part, key }: Write): string => `${part} ${key}`;
  const left = new Map(before.map((record) => [nameOf(record), record]));
  const changes: Write[] = [];
  for (const record of after) {
    const name = nameOf(record);
    if (!sameJson(left.get(name)?.value, record.value)) changes.push(record);
    left.delete(name);
  }
  for (const { part, key } of left.values()) changes.push({ part, key, value: null });
  return changes;
}
