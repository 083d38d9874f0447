import { setTimeout as sleep } from 'node:timers/promises';
import { covers } from '../../maps/document/clocks.ts';
import { isBusy } from '../base/refused.ts';
import type { MapSummary } from '../maps/exchange.ts';
import { clocksFrom } from '../maps/rows.ts';
import { aroundEachStep, type Installation } from './installation.ts';
import { type Kind, KINDS, PICTURES_A_PACK, type Receipt, type Stamps } from './parcels.ts';

/** Pictures are counted only where there are any. */
export type Moved = Record<Exclude<Kind, 'pictures'> | 'maps', number> & { pictures?: number };
export type Outcome = { readonly sent: Moved; readonly received: Moved; readonly warnings: string[] };

type Way = { readonly from: Installation; readonly to: Installation; readonly moved: Moved };

const KEYS_AT_ONCE = 200;
/** A side is asked to list at most a sixteenth of a large club in one answer. */
const LISTINGS = 16;
/** Before each new try at a side that is busy. Together they outlast the minute over which rates are counted. */
const WAITS_MS = [250, 1000, 2000, 4000, 8000, 15_000, 30_000, 60_000];

/** Brings two installations into step. It keeps no state, so one that was cut short is simply run again. */
export async function sync(
  ourSide: Installation,
  theirSide: Installation,
  onProgress: (outcome: Outcome) => void,
): Promise<Outcome> {
  const [here, there] = [aroundEachStep(ourSide, tryWhileBusy), aroundEachStep(theirSide, tryWhileBusy)];
  const none = (): Moved => ({ removals: 0, players: 0, recordings: 0, levels: 0, maps: 0 });
  const outcome: Outcome = { sent: none(), received: none(), warnings: [] };
  const out: Way = { from: here, to: there, moved: outcome.sent };
  const back: Way = { from: there, to: here, moved: outcome.received };
  const note = ({ taken, warnings }: Receipt): number => {
    outcome.warnings.push(...warnings);
    onProgress(outcome);
    return taken;
  };

  for (const kind of KINDS) {
    const ourDigests = await here.digests(kind);
    // By now both sides have the same levels and recordings, and so name the same pictures.
    if (kind === 'pictures' && Object.keys(ourDigests).length === 0) continue;
    const theirDigests = await there.digests(kind);
    const buckets = Object.keys({ ...ourDigests, ...theirDigests }).filter(
      (name) => ourDigests[name] !== theirDigests[name],
    );
    const atOnce = Math.max(LISTINGS, Math.ceil(buckets.length / LISTINGS));
    while (buckets.length > 0) {
      const some = buckets.splice(0, atOnce);
      const [ours, theirs] = [await here.stamps(kind, some), await there.stamps(kind, some)];
      await carry(out, kind, newer(ours, theirs), note);
      await carry(back, kind, newer(theirs, ours), note);
    }
  }
  const [ours, theirs] = [await here.maps(), await there.maps()];
  await carryMaps(out, ours, theirs, note);
  await carryMaps(back, theirs, ours, note);
  return outcome;
}

async function tryWhileBusy<T>(step: () => Promise<T>): Promise<T> {
  for (const ms of WAITS_MS) {
    try {
      return await step();
    } catch (error) {
      if (!isBusy(error)) throw error;
    }
    await sleep(ms);
  }
  return step();
}

function newer(these: Stamps, those: Stamps): string[] {
  return Object.keys(these).filter((key) => !Object.hasOwn(those, key) || these[key]! > those[key]!);
}

async function carry(
  { from, to, moved }: Way,
  kind: Kind,
  keys: readonly string[],
  note: (receipt: Receipt) => number,
): Promise<void> {
  const most = kind === 'pictures' ? PICTURES_A_PACK : KEYS_AT_ONCE;
  for (let done = 0; done < keys.length;) {
    const { parcels, count } = await from.give(kind, keys.slice(done, done + most));
    moved[kind] = (moved[kind] ?? 0) + note(await to.take(parcels));
    done += Math.max(1, count);
  }
}

async function carryMaps(
  { from, to, moved }: Way,
  sources: readonly MapSummary[],
  targets: readonly MapSummary[],
  note: (receipt: Receipt) => number,
): Promise<void> {
  const byId = new Map(targets.map((map) => [map.id, map]));
  for (const source of sources) {
    let target = byId.get(source.id) ?? null;
    let taken = 0;
    // One update, and then each image.
    for (let parts = 1 + source.images.length; parts > 0 && lacks(target, source); parts--) {
      const parcel = await from.giveMap(source, target);
      if (!parcel) break;
      const receipt = await to.takeMap(parcel);
      taken += note(receipt);
      if (receipt.warnings.length > 0) break;
      target = { ...source, images: [...(target?.images ?? []), ...('hash' in parcel ? [parcel.hash] : [])] };
    }
    if (taken > 0) moved.maps++;
  }
}

function lacks(target: MapSummary | null, source: MapSummary): boolean {
  return (
    !target ||
    !covers(clocksFrom(target.clocks), clocksFrom(source.clocks)) ||
    source.images.some((hash) => !target.images.includes(hash))
  );
}
