import type { MapParcel, MapSummary } from '../maps/exchange.ts';
import type { Digests, Kind, Parcel, Receipt, Shipment, Stamps } from './parcels.ts';

/** One side of a sync: a database that this process has open, or another server. Every step can be done again. */
export interface Installation {
  digests(kind: Kind): Promise<Digests>;
  stamps(kind: Kind, buckets: readonly string[]): Promise<Stamps>;
  give(kind: Kind, keys: readonly string[]): Promise<Shipment>;
  take(parcels: readonly Parcel[]): Promise<Receipt>;
  maps(): Promise<MapSummary[]>;
  /** The next thing that the other side lacks of a map. `theirs` is null if it has none of it. */
  giveMap(ours: MapSummary, theirs: MapSummary | null): Promise<MapParcel | null>;
  takeMap(parcel: MapParcel): Promise<Receipt>;
}

/** The same installation, with every step taken through `around`. */
export function aroundEachStep(
  side: Installation,
  around: <T>(step: () => Promise<T>) => Promise<T>,
): Installation {
  return {
    digests: (...values) => around(() => side.digests(...values)),
    stamps: (...values) => around(() => side.stamps(...values)),
    give: (...values) => around(() => side.give(...values)),
    take: (...values) => around(() => side.take(...values)),
    maps: () => around(() => side.maps()),
    giveMap: (...values) => around(() => side.giveMap(...values)),
    takeMap: (...values) => around(() => side.takeMap(...values)),
  };
}
