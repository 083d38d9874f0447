// Water drowns forest and marsh, whoever makes the edit: the editor, a command or a script.
import type { Hex } from '../../../kits/hex/index.ts';
import { BASE } from '../fields.ts';
import type { HexMap } from '../hex-map.ts';
import { type MapEdit, nameOf, parseKey, setField } from '../patch.ts';
import { terrainKind } from '../terrain.ts';

/** For hexes that become water. Terrain is the same in every variant, so it drowns the forest and marsh of them all. */
export function drown(map: HexMap, hexes: readonly Hex[]): MapEdit {
  return map.variants.flatMap(({ id }) => {
    const layer = map.layer(id);
    return hexes.filter((hex) => layer.hex(hex).cover).map((hex) => setField(id, hex, 'cover', null));
  });
}

/** An edit, with the drowning that it causes. A cover that the edit itself gives stands. */
export function withDrowning(map: HexMap, edit: MapEdit): MapEdit {
  const flooded = edit.flatMap(({ part, key, value }) => {
    const place = part === BASE && typeof value === 'string' && parseKey(key);
    return place && place.field === 'terrain' && terrainKind(map.meta.terrains, value).water ? [place] : [];
  });
  if (flooded.length === 0) return edit;
  const given = new Set(edit.map(nameOf));
  return [...edit, ...drown(map, flooded).filter((write) => !given.has(nameOf(write)))];
}
