// An invented world.
import { seededRandom } from '../../../core/random.ts';
import { trimmedName } from '../../../core/words.ts';
import {
  boundsOfSize,
  centreOf,
  DEFAULT_LAYOUT,
  disc,
  type Hex,
  type Layout,
} from '../../../kits/hex/index.ts';
import { type Cover, type Fields, FIRST_VARIANT, type Settlement } from '../../document/fields.ts';
import { checkMapSize } from '../../document/meta.ts';
import type { MapPlan } from '../../document/plan.ts';
import { GroundPlan } from '../ground.ts';
import { type Covers, Network } from '../network.ts';
import { levelAbove, noiseOf } from '../noise.ts';
import { drain } from './drainage.ts';
import { namer, TONGUE_COUNT } from './names.ts';
import { raiseLand } from './relief.ts';

export type WorldOrder = {
  readonly seed: number | string;
  readonly columns: number;
  readonly rows: number;
  readonly layout?: Layout;
  /** By default the world gets a name of its own. */
  readonly title?: string;
};

const FOREST_SHARE = 0.3;
const MARSH_SHARE = 0.025;
/** The greatest choose their sites first. `apart` is in steps from any other at least as great. */
const RANKS: readonly { settlement: Settlement; apart: number; hexesEach: number }[] = [
  { settlement: 'capital', apart: 24, hexesEach: 1000 },
  { settlement: 'city', apart: 11, hexesEach: 380 },
  { settlement: 'town', apart: 6, hexesEach: 110 },
  { settlement: 'village', apart: 4, hexesEach: 100 },
];

/** For `createMap`. The same order gives the same plan. */
export function planWorld({ seed, columns, rows, layout = DEFAULT_LAYOUT, title }: WorldOrder): MapPlan {
  checkMapSize(columns, rows);
  const ground = new GroundPlan(layout, boundsOfSize(columns, rows));
  const heights = raiseLand(ground, `${seed}`);
  const flows = drain(ground, heights);
  const covers = coversOf(ground, heights, flows, `${seed}`);
  const towns = sitesOf(ground, flows, covers, `${seed}`);
  for (const index of towns.keys()) covers.delete(index);
  const roads = new Network(ground, covers);
  roads.join([...towns.keys()]);

  const nameIn = namer(seededRandom(`${seed} names`));
  const ownTitle = nameIn(1);
  const peoples = Array.from({ length: TONGUE_COUNT }, (_, tongue) => noiseOf(`${seed} tongue ${tongue}`, 1));
  const named = [...towns].map(([index, settlement]): [Hex, Fields] => {
    const hex = ground.hexes[index]!;
    const claims = peoples.map((people) => people(hex.x / 70, hex.y / 70));
    return [hex, { settlement, name: nameIn(claims.indexOf(Math.max(...claims))) }];
  });
  return {
    title: trimmedName(title ?? '') || ownTitle,
    bounds: ground.bounds,
    layout,
    base: ground.plan(),
    variants: [
      {
        name: FIRST_VARIANT,
        hexes: [
          ...named,
          ...[...covers].map(([index, cover]): [Hex, Fields] => [ground.hexes[index]!, { cover }]),
        ],
        sides: roads.sides.map((side) => [side, 'road']),
      },
    ],
  };
}

/** Forest grows where the climate is wet, and marsh where large rivers cross low plains. */
function coversOf(
  ground: GroundPlan,
  heights: readonly number[],
  flows: readonly number[],
  seed: string,
): Map<number, Cover> {
  const climate = noiseOf(`${seed} rain`, 4, 0.65);
  const wetness = (index: number): number => {
    const { x, y } = centreOf(ground.layout, ground.hexes[index]!);
    return climate(x / 16, y / 16) + (ground.terrain[index] === 'hills' ? 0.12 : 0);
  };
  const covers = new Map<number, Cover>();
  const spread = (cover: Cover, terrains: readonly string[], share: number, score: typeof wetness): void => {
    const hexes = [...ground.hexes.keys()].filter((index) => terrains.includes(ground.terrain[index]!));
    const scores = hexes.map(score);
    const least = levelAbove(scores, share);
    for (const [at, index] of hexes.entries()) if (scores[at]! > least) covers.set(index, cover);
  };
  spread('forest', ['plain', 'hills'], FOREST_SHARE, wetness);
  spread(
    'marsh',
    ['plain'],
    MARSH_SHARE,
    (index) => 0.4 * wetness(index) + 0.08 * Math.min(flows[index]!, 3) - heights[index]!,
  );
  return covers;
}

/** People settle by rivers and coasts, and best of all where the two meet. */
function sitesOf(
  ground: GroundPlan,
  flows: readonly number[],
  covers: Covers,
  seed: string,
): Map<number, Settlement> {
  const below = seededRandom(`${seed} towns`);
  const sites = [...ground.hexes.keys()]
    .filter((index) => ground.isLand(index) && ground.terrain[index] !== 'mountain')
    .map((index) => {
      const shores = ground.around(index).filter((next) => ground.isWater(next)).length;
      const river = flows[index]! >= 1 ? 0.5 + Math.min(flows[index]!, 8) / 10 : 0;
      const harbour = shores > 0 && shores < 4 ? 0.4 : 0;
      const hardship = (covers.has(index) ? 0.4 : 0) + (ground.terrain[index] === 'hills' ? 0.2 : 0);
      return { index, appeal: river + harbour - hardship + below(1000) / 800 };
    })
    .toSorted((a, b) => b.appeal - a.appeal);
  const towns = new Map<number, Settlement>();
  for (const { settlement, apart, hexesEach } of RANKS) {
    const crowded = new Uint8Array(ground.hexes.length);
    const claim = (index: number): void => {
      for (const hex of disc(ground.layout, ground.hexes[index]!, apart - 1))
        if (ground.indexOf(hex) >= 0) crowded[ground.indexOf(hex)] = 1;
    };
    for (const index of towns.keys()) claim(index);
    let wanted = Math.ceil(sites.length / hexesEach);
    for (const { index } of sites) {
      if (crowded[index]) continue;
      towns.set(index, settlement);
      claim(index);
      if (--wanted === 0) break;
    }
  }
  return towns;
}
