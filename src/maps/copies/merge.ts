import { BadInput, quote } from '../../core/bad-input.ts';
import type { Clocks } from '../document/clocks.ts';
import type { HexMap } from '../document/hex-map.ts';
import { type News, newsSince } from './news.ts';
import { readUpdate, takeUpdate, type Update, updateSince } from './updates.ts';

/** What one copy has for another. Making it is the slow part of a merge, and the only part that can fail. */
export type Offer = { readonly update: Update; readonly images: readonly Uint8Array[] };

type Known = { readonly origin: string; readonly title: string };

/** Brings into `map` all that `other` has. If it throws, `map` is as it was. */
export function merge(map: HexMap, other: HexMap): News {
  return accept(map, offerOf(other, map.meta, map.clocks));
}

export function offerOf(other: HexMap, ours: Known, clocks: Clocks): Offer {
  checkOrigin(ours, other.meta.origin);
  return { update: readUpdate(updateSince(other, clocks)), images: [...other.images.values()] };
}

export function accept(map: HexMap, { update, images }: Offer): News {
  const before = map.clocks;
  for (const image of images) map.addImage(image);
  takeUpdate(map, update);
  return newsSince(map, before);
}

function checkOrigin(ours: Known, theirs: string): void {
  if (ours.origin !== theirs)
    throw new BadInput(
      `it is not a copy of ${quote(ours.title)}. Only maps that began as one map can be merged, and a viewer’s copy or one without history is a new map`,
    );
}
