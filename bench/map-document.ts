// A map ten times as large should cost about ten times as much to build, save, open and read.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { seededRandom } from '../src/core/random.ts';
import { boundsOfSize, hexesIn } from '../src/kits/hex/index.ts';
import { BASE } from '../src/maps/document/fields.ts';
import type { HexMap } from '../src/maps/document/hex-map.ts';
import { readHexmap, writeHexmap } from '../src/maps/document/hexmap-file.ts';
import { setField } from '../src/maps/document/patch.ts';
import { createMap, type MapPlan } from '../src/maps/document/plan.ts';
import { STANDARD_TERRAINS } from '../src/maps/document/terrain.ts';
import { cpuMs } from './cpu-time.ts';
import type { Figure } from './figure.ts';

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');
const below = seededRandom(1);
const anyTerrain = (): string => STANDARD_TERRAINS[below(STANDARD_TERRAINS.length)]!.id;

export async function measure(): Promise<Figure[]> {
  const figures = [100, 320].map((size) => {
    const plan = planOf(size);
    const map = createMap(plan);
    const file = writeHexmap(map);
    const sheet = map.sheet(map.variants[0]!.id);
    const hexes = [...hexesIn(plan.bounds)];
    const times = [
      `build ${timeOf(() => createMap(plan))}`,
      `save ${timeOf(() => writeHexmap(map))}`,
      `open ${timeOf(() => open(file))}`,
      `read every hex ${timeOf(() => hexes.filter((hex) => sheet.hex(hex).cover))}`,
    ];
    return {
      what: `${size}×${size} with four variants`,
      value: `${times.join(', ')}; ${Math.round(file.length / 1024)} KB on disk, ${heldMegabytes(file)} MB in memory`,
    };
  });
  const map = createMap(planOf(100));
  for (let edit = 0; edit < 100_000;) {
    edit += map.apply([setField(BASE, { x: below(100), y: below(100) }, 'terrain', anyTerrain())]).length;
  }
  const file = writeHexmap(map);
  const value = `open ${timeOf(() => open(file))}; ${Math.round(file.length / 1024)} KB on disk`;
  return [...figures, { what: '100×100 after 100,000 edits', value }];
}

/** Random terrain everywhere, a river by one hex in ten, and forest on one in ten of each variant. */
export function planOf(size: number): MapPlan {
  const bounds = boundsOfSize(size, size);
  const hexes = [...hexesIn(bounds)];
  const some = (): typeof hexes => hexes.filter(() => below(10) === 0);
  return {
    title: 'Noise',
    bounds,
    base: {
      hexes: hexes.map((hex) => [hex, { terrain: anyTerrain() }]),
      sides: some().map((hex) => [{ ...hex, direction: 0 }, 'river']),
    },
    variants: ['A', 'B', 'C', 'D'].map((name) => ({
      name,
      hexes: some().map((hex) => [hex, { cover: 'forest' }]),
    })),
  };
}

/** Up to the point where it can be drawn. */
function open(file: Uint8Array): HexMap {
  const map = readHexmap(file);
  map.sheet(map.variants[0]!.id);
  return map;
}

function heldMegabytes(file: Uint8Array): string {
  collectGarbage();
  const before = process.memoryUsage().heapUsed;
  const map = open(file);
  collectGarbage();
  const held = process.memoryUsage().heapUsed - before;
  map.doc.destroy();
  return (held / 1024 / 1024).toFixed(1);
}

function timeOf(work: () => unknown): string {
  return `${cpuMs(work).toFixed(1)} ms`;
}
