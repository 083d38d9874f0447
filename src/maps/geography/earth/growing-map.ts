// What growth needs to know of a map, as plain data that can go to a worker.
import { type Bounds, hexesIn, type Hexside } from '../../../kits/hex/index.ts';
import { BASE, type Fields } from '../../document/fields.ts';
import type { HexMap } from '../../document/hex-map.ts';
import { joined } from '../../document/layer.ts';
import type { Realm } from '../../document/realms.ts';
import { hasFlags, isSecret } from '../../document/secrets.ts';
import type { TerrainKind } from '../../document/terrain.ts';
import type { Frame } from '../globe.ts';

export type GrowingMap = {
  /** With the new bounds. */
  readonly frame: Frame;
  readonly oldBounds: Bounds;
  readonly terrains: readonly TerrainKind[];
  /** Row by row within the new bounds, cropped ones included: the base under the variant that is in view. */
  readonly hexes: readonly Fields[];
  readonly variants: readonly { readonly id: string; readonly caption: string | undefined }[];
  /** The variant that gets today's towns, roads, countries and labels. */
  readonly shown:
    | { readonly id: string; readonly realms: readonly Realm[]; readonly roads: readonly Hexside[] }
    | undefined;
};

/** The map must lie on Earth. */
export function growingMapOf(map: HexMap, bounds: Bounds, variant: string, withTowns: boolean): GrowingMap {
  const { layout, geography, terrains, captions, realms } = map.meta;
  const [base, layer] = [map.layer(BASE), map.layer(variant)];
  return {
    frame: { layout, bounds, geography: geography! },
    oldBounds: map.meta.bounds,
    terrains,
    hexes: Array.from(hexesIn(bounds), (hex) => withoutSecrets(joined(base.hex(hex), layer.hex(hex)))),
    variants: map.variants.map(({ id }) => ({ id, caption: captions.get(id) })),
    shown:
      withTowns && map.variants.some(({ id }) => id === variant)
        ? { id: variant, realms: realms.get(variant) ?? [], roads: layer.sides('road') }
        : undefined,
  };
}

/** A new road must not lead the players to a secret settlement. */
function withoutSecrets(fields: Fields): Fields {
  if (!hasFlags(fields)) return fields;
  return Object.fromEntries(
    Object.entries(fields).filter(([field]) => field === 'terrain' || !isSecret(fields, field)),
  );
}
