import { sizeOf } from '../../../kits/hex/index.ts';
import type { HexMap } from '../../../maps/document/hex-map.ts';
import { PREVIEW } from '../../../maps/drawing/overview.ts';
import type { namedOverview } from '../../../maps/ui/named-overview.ts';
import { overview } from '../../../maps/ui/previews.ts';
import type { Card } from './store.ts';

export async function cardOf(
  map: HexMap,
  draw: typeof overview | typeof namedOverview = overview,
): Promise<Card> {
  const picture = await draw(map.sheet(map.variants[0]?.id), PREVIEW.width, PREVIEW.height);
  return { ...factsOf(map), preview: await bytesOfPicture(picture) };
}

/** Bytes, because a private window of Safari's stores no Blob. */
export async function bytesOfPicture(picture: OffscreenCanvas): Promise<Uint8Array> {
  return new Uint8Array(
    await (await picture.convertToBlob({ type: 'image/jpeg', quality: 0.85 })).arrayBuffer(),
  );
}

export function factsOf({ meta, variants }: HexMap): Omit<Card, 'preview'> {
  return { title: meta.title, ...sizeOf(meta.bounds), variants: variants.length };
}
