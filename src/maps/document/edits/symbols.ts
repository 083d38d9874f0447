// Edits to the symbols on hexes, and what becomes of them when their picture is removed.
import { contains, type Hex } from '../../../kits/hex/index.ts';
import { BASE } from '../fields.ts';
import type { HexMap } from '../hex-map.ts';
import { belongsInVariant, guardedBy, symbolsIn, symbolValue } from '../marks.ts';
import { META } from '../meta.ts';
import { bytesKey, type OwnPicture, PICTURE_ID, readPictures } from '../own-pictures.ts';
import { type MapEdit, setField } from '../patch.ts';
import { valuesEver } from '../writers.ts';

/** The layer whose value of a field shows, or else the one where such a field usually goes. */
export function layerShowing(map: HexMap, variant: string, hex: Hex, field: string): string {
  const holder = [variant, BASE].find((layer) => Object.hasOwn(map.layer(layer).hex(hex), field));
  return holder ?? (belongsInVariant(field) ? variant : BASE);
}

/** For a field of no fixed layer, when a script names no variant. With several to choose from, it is in them all. */
export function layerUnnamed(map: HexMap, hex: Hex, field: string): string {
  const [only, another] = map.variants;
  return only && !another && belongsInVariant(field)
    ? layerShowing(map, only.id, hex, guardedBy(field))
    : BASE;
}

export function setSymbols(map: HexMap, variant: string, hex: Hex, ids: readonly string[]): MapEdit {
  const layers = ids.length > 0 ? [layerShowing(map, variant, hex, 'symbol')] : [variant, BASE];
  return layers.map((layer) => setField(layer, hex, 'symbol', symbolValue(ids)));
}

/** In the base and every variant. Cropped hexes are left out: a write to one would be taken for a clash with the crop. */
export function placesOfSymbol(map: HexMap, id: string): { layer: string; hex: Hex }[] {
  return [BASE, ...map.variants.map((variant) => variant.id)].flatMap((layer) => {
    const held = map.layer(layer);
    return held
      .hexes()
      .filter((hex) => symbolsIn(held.hex(hex)).includes(id) && contains(map.meta.bounds, hex))
      .map((hex) => ({ layer, hex }));
  });
}

export function removeEverywhere(map: HexMap, id: string): MapEdit {
  return placesOfSymbol(map, id).map(({ layer, hex }) => {
    const others = symbolsIn(map.layer(layer).hex(hex)).filter((each) => each !== id);
    return setField(layer, hex, 'symbol', symbolValue(others));
  });
}

/** Each as it last was. */
export function removedPictures(map: HexMap): OwnPicture[] {
  const records = map.doc.getMap(META);
  const listed = new Set(map.meta.pictures.map(({ id }) => id));
  const last = (key: string): [string, unknown] => [
    key,
    valuesEver(records, key).find((value) => value !== null),
  ];
  const gone = [...records.keys()].filter((key) => PICTURE_ID.test(key) && !listed.has(key));
  return readPictures(new Map(gone.flatMap((id) => [last(id), last(bytesKey(id))])));
}
