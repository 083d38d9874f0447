// A map keeps every edit, so years of work, or twenty fills of the largest map, outgrow what a file may hold.
import { BadInput } from '../../core/bad-input.ts';
import type { HexMap } from './hex-map.ts';
import { writeHexmap } from './hexmap-file.ts';
import { META } from './meta.ts';
import { isJson } from './patch.ts';
import { mapOfPatch } from './plan.ts';
import { VERSIONS } from './version-list.ts';
import { SEEN, SETTLED } from './witness.ts';

/** With its history if that fits. Otherwise the file holds a new map, which has all that this one now holds. */
export function writeEvenIfOutgrown(map: HexMap): { file: Uint8Array; outgrown: boolean } {
  try {
    return { file: writeHexmap(map), outgrown: false };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return { file: writeHexmap(withLatestWrites(map)), outgrown: true };
  }
}

/** A new map, which merges with none of this one's copies. Deleted variants and cropped hexes can be had back from it. */
function withLatestWrites({ doc, images }: HexMap): HexMap {
  const patch = [...doc.share.keys()]
    .filter((part) => ![VERSIONS, SEEN, SETTLED].includes(part))
    .toSorted()
    .flatMap((part) =>
      [...doc.getMap(part)].flatMap(([key, value]) =>
        isJson(value) && !(part === META && key === 'origin') ? [{ part, key, value }] : [],
      ),
    );
  const map = mapOfPatch(patch, true);
  for (const image of images.values()) map.addImage(image);
  return map;
}
