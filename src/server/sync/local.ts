import { faultOf } from '../base/http/faults.ts';
import { isBusy } from '../base/refused.ts';
import { parcelsFor, summariseMaps, takeParcel } from '../maps/exchange.ts';
import type { MapKeeper } from '../maps/keeper.ts';
import { isPlayerRemoved } from '../base/storage/removals.ts';
import { type SyncNeeds, unpack } from './incoming.ts';
import type { Installation } from './installation.ts';
import { digestsOf, ship, stampsOf } from './outgoing.ts';
import type { Receipt } from './parcels.ts';

/** So many are under way together, and so share their commits. */
const AT_ONCE = 16;

/** An installation whose database this process has open. */
export function localInstallation(club: SyncNeeds, keeper: MapKeeper): Installation {
  const { read } = club.store;

  /** What is wrong with one parcel is noted. What is wrong with this side ends the sync. */
  async function note(receipt: Receipt, what: string, take: () => Promise<boolean>): Promise<Receipt> {
    try {
      if (await take()) receipt.taken++;
    } catch (error) {
      const { status, message } = faultOf(error, club.log);
      if (status >= 500 || isBusy(error)) throw error;
      receipt.warnings.push(`${what}: ${message}`);
    }
    return receipt;
  }

  return {
    digests: (kind) => digestsOf(read, kind),
    stamps: (kind, buckets) => stampsOf(read, kind, buckets),
    give: (kind, keys) => ship(read, kind, keys),
    async take(parcels) {
      const receipt: Receipt = { taken: 0, warnings: [] };
      for (let from = 0; from < parcels.length; from += AT_ONCE) {
        const batch = parcels.slice(from, from + AT_ONCE);
        await Promise.all(
          batch.map((parcel) =>
            note(receipt, `${parcel.kind.slice(0, -1)} ${parcel.id}`, () => unpack(club, parcel)),
          ),
        );
      }
      return receipt;
    },
    maps: () => summariseMaps(read),
    async giveMap(ours, theirs) {
      const { done, value } = await parcelsFor(keeper, ours, theirs ?? undefined).next();
      return done ? null : value;
    },
    takeMap: (parcel) =>
      note(
        { taken: 0, warnings: [] },
        `map ${parcel.id}`,
        async () => !(await isPlayerRemoved(read, parcel.playerId)) && takeParcel(keeper, parcel),
      ),
  };
}
