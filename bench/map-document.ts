// A map ten times as large should cost about ten times as much to build, save, open and read.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { oneOf, seededRandom } from '../src/core/random.ts';
import { boundsOfSize, type Hex, hexesIn } from '../src/kits/hex/index.ts';
import type { HexMap } from '../src/maps/document/hex-map.ts';
import { readHexmap, writeHexmap } from '../src/maps/document/hexmap-file.ts';
import { createMap, type MapPlan } from '../src/maps/document/plan.ts';
import type { Sheet } from '../src/maps/document/sheet.ts';
import { STANDARD_TERRAINS } from '../src/maps/document/terrain.ts';
import type { Figure } from './figure.ts';
import { growthFigure, samplesOf, timeGrowth } from './growth.ts';

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');
const below = seededRandom(1);
const anyTerrain = (): string => oneOf(STANDARD_TERRAINS, below).id;

type Sample = { plan: MapPlan; map: HexMap; file: Uint8Array; sheet: Sheet; hexes: Hex[] };

export async function measure(): Promise<Figure[]> {
  const samples = samplesOf(sampleOf);
  const [small, large] = [samples.small[0]!.file, samples.large.file];
  return [
    await timeGrowth('Build with four variants', samples, ({ plan }) => createMap(plan)),
    await timeGrowth('Save', samples, ({ map }) => writeHexmap(map)),
    await timeGrowth('Open', samples, ({ file }) => open(file)),
    await timeGrowth('Read every hex', samples, ({ hexes, sheet }) =>
      hexes.filter((hex) => sheet.hex(hex).cover),
    ),
    growthFigure('On disk (KB)', small.length / 1024, large.length / 1024),
    growthFigure('In memory (MB)', heldMegabytes(small), heldMegabytes(large)),
  ];
}

function sampleOf(size: number): Sample {
  const plan = planOf(size);
  const map = createMap(plan);
  const sheet = map.sheet(map.variants[0]!.id);
  return { plan, map, file: writeHexmap(map), sheet, hexes: [...hexesIn(plan.bounds)] };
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

function heldMegabytes(file: Uint8Array): number {
  collectGarbage();
  const before = process.memoryUsage().heapUsed;
  const map = open(file);
  collectGarbage();
  const held = process.memoryUsage().heapUsed - before;
  map.doc.destroy();
  return held / 1024 / 1024;
}
