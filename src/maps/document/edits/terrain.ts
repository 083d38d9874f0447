// What becomes of hexes when the terrain kind that they are painted with is removed.
import { type Hex, hexesIn } from '../../../kits/hex/index.ts';
import { BASE } from '../fields.ts';
import type { HexMap } from '../hex-map.ts';
import { META, readTerrainKind, TERRAIN } from '../meta.ts';
import { type MapEdit, setField } from '../patch.ts';
import { STANDARD_TERRAINS, terrainKind, type TerrainKind } from '../terrain.ts';
import { valuesEver } from '../writers.ts';

/** Cropped hexes are left out: a write to one would be taken for a clash with the crop. */
export function hexesOfKind(map: HexMap, id: string): Hex[] {
  const base = map.layer(BASE);
  return [...hexesIn(map.meta.bounds)].filter((hex) => base.hex(hex).terrain === id);
}

/** The coast stays where it is. */
export function standInFor({ water }: TerrainKind): TerrainKind {
  return terrainKind(STANDARD_TERRAINS, water ? 'sea' : 'plain');
}

export function repaintKind(map: HexMap, kind: TerrainKind): MapEdit {
  const { id } = standInFor(kind);
  return hexesOfKind(map, kind.id).map((hex) => setField(BASE, hex, 'terrain', id));
}

/** Each as it last was. */
export function removedKinds(map: HexMap): TerrainKind[] {
  const records = map.doc.getMap(META);
  const listed = new Set(map.meta.terrains.map(({ id }) => TERRAIN + id));
  return [...records.keys()]
    .filter((key) => key.startsWith(TERRAIN) && !listed.has(key))
    .toSorted()
    .flatMap((key) =>
      valuesEver(records, key)
        .flatMap((value) => readTerrainKind(key, value) ?? [])
        .slice(0, 1),
    );
}
