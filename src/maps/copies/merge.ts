import { BadInput, quote } from '../../core/bad-input.ts';
import { phrase } from '../../core/language.ts';
import type { Clocks } from '../document/clocks.ts';
import type { HexMap } from '../document/hex-map.ts';
import { checkParts, writtenParts } from '../document/hexmap-file.ts';
import { type News, newsSince } from './news.ts';
import { readUpdate, takeUpdate, type Update, updateSince } from './updates.ts';

/** What one copy has for another. Making it is the slow part of a merge, and the only part that can fail. */
export type Offer = { readonly update: Update; readonly images: readonly Uint8Array[] };

/** What an offer needs to know of the copy that it is for. */
export type Receiver = {
  readonly origin: string;
  readonly title: string;
  readonly clocks: Clocks;
  readonly parts: readonly string[];
};

export function receiverOf(map: HexMap): Receiver {
  const { origin, title } = map.meta;
  return { origin, title, clocks: map.clocks, parts: writtenParts(map) };
}

/** Brings into `map` all that `other` has. If it throws, `map` is as it was. */
export function merge(map: HexMap, other: HexMap): News {
  return accept(map, offerOf(other, receiverOf(map)));
}

export function offerOf(other: HexMap, ours: Receiver): Offer {
  checkOrigin(ours, other.meta.origin);
  // The result could not be saved.
  checkParts(new Set([...ours.parts, ...writtenParts(other)]).size);
  return { update: readUpdate(updateSince(other, ours.clocks)), images: [...other.images.values()] };
}

export function accept(map: HexMap, { update, images }: Offer): News {
  const before = map.clocks;
  for (const image of images) map.addImage(image);
  takeUpdate(map, update);
  return newsSince(map, before);
}

function checkOrigin(ours: Receiver, theirs: string): void {
  if (ours.origin !== theirs)
    throw new BadInput(
      phrase(
        'it is not a copy of {title}. Only maps that began as one map can be merged, and a viewer’s copy or one without history is a new map',
        { title: quote(ours.title) },
      ),
    );
}
