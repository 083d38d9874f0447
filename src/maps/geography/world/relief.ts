// Continents, ranges and hills.
import { boxOf, centreOf } from '../../../kits/hex/index.ts';
import type { GroundPlan } from '../ground.ts';
import { levelAbove, type Noise, noiseOf } from '../noise.ts';

const LAND_SHARE = 0.46;
/** Of the land. */
const MOUNTAIN_SHARE = 0.09;
const HILLS_SHARE = 0.17;
/** In hexes. Smaller enclosed waters are lakes. */
const SMALLEST_SEA = 40;
/** From crest to foot, where a continent is about 1 across. */
const RANGE_WIDTH = 0.16;

/** Gives every hex its terrain, and returns its height. The sea is at 0, and peaks are about 1. */
export function raiseLand(ground: GroundPlan, seed: string): number[] {
  const box = boxOf(ground.layout, ground.bounds);
  // A larger map gets larger continents, and also more of them.
  const span = 3.3 * Math.sqrt(Math.sqrt(box.width * box.height)) + 2;
  const [driftX, driftY] = [noiseOf(`${seed} east`, 3), noiseOf(`${seed} south`, 3)];
  const plates = noiseOf(`${seed} plates`, 6, 0.52);
  const folds = noiseOf(`${seed} folds`, 2, 0.3);
  const uplift = noiseOf(`${seed} uplift`, 1);
  const bumps = noiseOf(`${seed} bumps`, 3, 0.6);

  const crust: number[] = [];
  const rugged: number[] = [];
  for (const hex of ground.hexes) {
    const point = centreOf(ground.layout, hex);
    const [u, v] = [point.x / span, point.y / span];
    const [x, y] = [u + 0.3 * driftX(u, v), v + 0.3 * driftY(u, v)];
    // Ranges follow the winding lines where one noise crosses zero, wherever another lifts them.
    const crest = Math.max(0, 1 - distanceToZero(folds, 0.9 * x, 0.9 * y) / RANGE_WIDTH);
    const range = crest * crest * Math.max(0, Math.min(1, 0.55 + 1.6 * uplift(1.2 * u, 1.2 * v)));
    const rim = outwards((point.x - box.x) / box.width) + outwards((point.y - box.y) / box.height);
    crust.push(plates(x, y) + 0.14 * range - rim);
    rugged.push(range + 0.24 * bumps(4 * u, 4 * v));
  }

  const seaLevel = levelAbove(crust, LAND_SHARE);
  for (const [index, level] of crust.entries()) ground.terrain[index] = level > seaLevel ? 'plain' : 'sea';
  closeSmallSeas(ground);
  const inland = stepsFromSea(ground);
  // Coasts are lower than the country behind them.
  const relief = rugged.map((each, index) => each - 0.25 / Math.max(1, inland[index]!));
  const ofLand = relief.filter((_, index) => ground.isLand(index));
  const [hills, mountain] = [
    levelAbove(ofLand, HILLS_SHARE + MOUNTAIN_SHARE),
    levelAbove(ofLand, MOUNTAIN_SHARE),
  ];
  return relief.map((each, index) => {
    if (ground.terrain[index] === 'sea') return 0;
    if (ground.isLand(index) && each > hills) ground.terrain[index] = each > mountain ? 'mountain' : 'hills';
    return 0.3 + 0.5 * each + 0.2 * (crust[index]! - seaLevel) + (0.15 * inland[index]!) / span;
  });
}

/** Dividing by the slope keeps a range narrow where the noise is flat. */
function distanceToZero(noise: Noise, x: number, y: number): number {
  const STEP = 0.02;
  const here = noise(x, y);
  const [dx, dy] = [(noise(x + STEP, y) - here) / STEP, (noise(x, y + STEP) - here) / STEP];
  return Math.abs(here) / (Math.sqrt(dx * dx + dy * dy) + 0.1);
}

/** How far the land sinks at this share of the way across the map: gently at first, and out of sight at the edge. */
function outwards(share: number): number {
  const square = (2 * share - 1) * (2 * share - 1);
  const eighth = square * square * square * square;
  return 0.12 * square + 1.4 * eighth * square;
}

function closeSmallSeas(ground: GroundPlan): void {
  const seen = new Set<number>();
  for (const start of ground.hexes.keys()) {
    if (seen.has(start) || ground.isLand(start)) continue;
    const water = new Set([start]);
    let open = false;
    for (const index of water) {
      seen.add(index);
      open ||= ground.around(index).length < 6;
      for (const next of ground.around(index)) if (ground.isWater(next)) water.add(next);
    }
    if (!open && water.size < SMALLEST_SEA) for (const index of water) ground.terrain[index] = 'lake';
  }
}

function stepsFromSea(ground: GroundPlan): number[] {
  const steps = ground.terrain.map((terrain): number => (terrain === 'sea' ? 0 : -1));
  const queue = [...steps.keys()].filter((index) => steps[index] === 0);
  for (const index of queue) {
    for (const next of ground.around(index)) {
      if (steps[next]! >= 0) continue;
      steps[next] = steps[index]! + 1;
      queue.push(next);
    }
  }
  return steps;
}
