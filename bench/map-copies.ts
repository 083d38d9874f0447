// What a long history costs, and what bringing two copies into step sends.
import { readFileSync } from 'node:fs';
import { seededRandom } from '../src/core/random.ts';
import { clashesOf } from '../src/maps/copies/clashes.ts';
import { BASE } from '../src/maps/document/fields.ts';
import type { HexMap } from '../src/maps/document/hex-map.ts';
import { readHexmap, writeHexmap } from '../src/maps/document/hexmap-file.ts';
import { setField } from '../src/maps/document/patch.ts';
import { STANDARD_TERRAINS } from '../src/maps/document/terrain.ts';
import { leastCpuMs } from './cpu-time.ts';
import type { Figure } from './figure.ts';

const below = seededRandom(1);
const SITTINGS = 200;

export async function measure(): Promise<Figure[]> {
  const map = readHexmap(readFileSync('src/maps/europe/europe.hexmap'));
  for (let sitting = 0; sitting < SITTINGS; sitting++) {
    map.doc.clientID = 2 ** 31 + below(2 ** 30);
    map.author = `Mapmaker ${sitting % 5}`;
    scribble(map, 100_000 / SITTINGS);
  }
  const file = writeHexmap(map);
  const ms = leastCpuMs(() => {
    const opened = readHexmap(file);
    return [opened.sheet(opened.variants[0]!.id), clashesOf(opened)];
  });
  const what = `Europe after 100,000 scattered edits in ${SITTINGS} sittings`;
  return [
    { what: `${what}, to open`, value: `${Math.round(ms)} ms`, target: 'under 1 s', met: ms < 1000 },
    { what: `${what}, on disk`, value: kilobytes(file.length), target: 'under 2 MB', met: file.length < 2e6 },
  ];
}

/** One transaction for each edit, anywhere on the map: the worst case for packing. */
function scribble(map: HexMap, edits: number): void {
  const { left, top, right, bottom } = map.meta.bounds;
  for (let done = 0; done < edits;) {
    const hex = { x: left + below(right - left + 1), y: top + below(bottom - top + 1) };
    done += map.apply([
      setField(BASE, hex, 'terrain', STANDARD_TERRAINS[below(STANDARD_TERRAINS.length)]!.id),
    ]).length;
  }
}

function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} KB`;
}
