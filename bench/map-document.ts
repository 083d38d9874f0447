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
import { cpuMsInTurn } from './cpu-time.ts';
import type { Figure } from './figure.ts';

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');
const below = seededRandom(1);
const anyTerrain = (): string => oneOf(STANDARD_TERRAINS, below).id;

type Sample = { plan: MapPlan; map: HexMap; file: Uint8Array; sheet: Sheet; hexes: Hex[] };

/**
 * Ten small maps are timed in turn with one large. A lone small one would stay in the processor's cache from run to
 * run and might meet no garbage collection, which is not so in use.
 */
export async function measure(): Promise<Figure[]> {
  const sets = [Array.from({ length: 10 }, () => sampleOf(100)), [sampleOf(320)]];
  const times = async (work: (sample: Sample) => unknown): Promise<number[]> =>
    (await cpuMsInTurn(sets.map((samples) => () => samples.map(work)))).map(
      (ms, at) => ms / sets[at]!.length,
    );
  const costs = {
    'Build (ms)': await times(({ plan }) => createMap(plan)),
    'Save (ms)': await times(({ map }) => writeHexmap(map)),
    'Open (ms)': await times(({ file }) => open(file)),
    'Read every hex (ms)': await times(({ hexes, sheet }) => hexes.filter((hex) => sheet.hex(hex).cover)),
    'On disk (KB)': sets.map(([sample]) => sample!.file.length / 1024),
    'In memory (MB)': sets.map(([sample]) => heldMegabytes(sample!.file)),
  };
  return Object.entries(costs).map(([what, [small, large]]) =>
    growthFigure(`${what}, with four variants`, small!, large!),
  );
}

export function growthFigure(what: string, small: number, large: number): Figure {
  return {
    what: `${what}, at 100×100 and 320×320`,
    value: `${small.toFixed(1)} and ${large.toFixed(1)}: ${(large / small).toFixed(1)} times`,
    target: 'at most 12 times',
    met: large / small <= 12,
  };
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
