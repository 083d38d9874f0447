// Scenarios that are built to be slow, each as large as the limits allow.
import type { Json } from '../src/core/json.ts';
import { times } from '../src/core/lists.ts';
import { Play } from '../src/core/play.ts';
import { game } from '../src/games/wargame/game.ts';
import { submission } from '../src/games/wargame/planning/index.ts';
import { LIMITS } from '../src/games/wargame/rules/scenario.ts';
import { sceneOf } from '../src/games/wargame/solver/play-out.ts';
import { boundsOfSize, DEFAULT_LAYOUT, disc, distance, type Hex, hexId } from '../src/kits/hex/index.ts';
import { MAP_LIMITS } from '../src/maps/frozen/portable/frozen-map.ts';
import { cpuMs } from './cpu-time.ts';
import type { Figure } from './figure.ts';

const MOST_MS = 500;
const SIDE = MAP_LIMITS.side;
const BOUNDS = boundsOfSize(SIDE, SIDE);
/** With this cost for every step, a movement of 1 is ten hexes. */
const STEP_COST = 0.1;

type Scene = ReturnType<typeof sceneOf>;
type Soldier = {
  readonly side: number;
  readonly at: Hex;
  readonly sight: number;
  readonly path?: readonly Hex[];
  readonly rail?: boolean;
  readonly attack?: Hex;
};
type Plan = {
  readonly soldiers: readonly Soldier[];
  readonly rules?: object;
  readonly objectives?: object[];
};

const south = ({ x, y }: Hex, hexes = 1): Hex => ({ x, y: y + hexes });
const pacing = (at: Hex, steps: number): Hex[] => times(steps, (step) => south(at, 1 - (step % 2)));
/** Places in rows, with `gap` from one row to the next. */
const placeOf = (index: number, gap: number): Hex => ({ x: index % SIDE, y: gap * Math.floor(index / SIDE) });
const mostSteps = (sight: number): number => Math.min(LIMITS.marching, LIMITS.scouting / sight);

/** As many units as there can be. Those that the limits allow to move pace to and fro. */
function parade(sight: number, fog: boolean): Plan {
  const steps = fog ? mostSteps(sight) : LIMITS.marching;
  const each = 10 * Math.ceil(steps / LIMITS.units / 10);
  const soldiers = times(LIMITS.units, (index): Soldier => {
    const at = placeOf(index, 2);
    return { side: index % LIMITS.sides, at, sight, path: pacing(at, index + 1 <= steps / each ? each : 0) };
  });
  return { soldiers, rules: { fog } };
}

/** Each paces in the way of the next, so that a round has one step. Bystanders of every side look on. */
function queue(fog: boolean): Plan {
  const [length, steps] = [SIDE / 2, LIMITS.path - 1];
  const count = Math.floor(LIMITS.marching / LIMITS.path);
  // Down one column and up the next but two, with a step across between them.
  const line: Hex[] = [];
  for (let x = 1; line.length <= count; x += 3) {
    const [from, by] = x % 2 === 1 ? [0, 1] : [length - 1, -1];
    line.push(...times(length, (step) => ({ x, y: from + by * step })));
    line.push(...times(2, (step) => ({ x: x + 1 + step, y: line.at(-1)!.y })));
  }
  const queuing = times(count, (index): Soldier => {
    const path = times(steps, (step) => line[index + (step % 2)]!);
    return { side: 0, at: line[index + 1]!, sight: 1, path };
  });
  const bystanders = times(100, (index): Soldier => {
    return { side: 1 + (index % 5), at: { x: 3 * (index % 4), y: 2 + 3 * (index >> 2) }, sight: 12 };
  });
  return { soldiers: [...queuing, ...bystanders], rules: { fog } };
}

/** Every step of a scout brings a row of enemies into its sight, and loses another. */
function flicker(sight: number): Plan {
  const pitch = 2 * sight + 3;
  const across = Math.floor(SIDE / pitch);
  const scouts = Math.min(mostSteps(sight) / LIMITS.path, across * across, LIMITS.units / (4 * sight + 3));
  const posts = times(scouts, (index): Soldier[] => {
    const at = { x: sight + pitch * (index % across), y: sight + pitch * Math.floor(index / across) };
    const rim = (from: Hex, to: Hex): Hex[] =>
      disc(DEFAULT_LAYOUT, from, sight).filter((hex) => distance(DEFAULT_LAYOUT, hex, to) > sight);
    return [
      { side: index % 5, at, sight, path: pacing(at, LIMITS.path) },
      ...[...rim(at, south(at)), ...rim(south(at), at)].map((hex) => ({ side: 5, at: hex, sight: 12 })),
    ];
  });
  return { soldiers: posts.flat() };
}

/** Every hex that a train enters has to be measured against every objective. */
function trains(): Plan {
  // A train's unit must be able to march as well, which adds ten hexes.
  const range = 90;
  const count = Math.min(2 * SIDE, Math.floor(mostSteps(1) / (range + 10)) - LIMITS.sides);
  const riders = times(count, (index): Soldier => {
    const at = placeOf(index, range + 1);
    return { side: 0, at, sight: 1, rail: true, path: times(range, (step) => south(at, step + 1)) };
  });
  const others = times(5, (x): Soldier => ({ side: x + 1, at: { x, y: SIDE - 2 }, sight: 1 }));
  const objectives = times(LIMITS.objectives, (x) => {
    return { hex: hexId(BOUNDS, { x, y: SIDE - 1 }), points: 1, owner: 0 };
  });
  return { soldiers: [...riders, ...others], rules: { railway: { trains: count, range } }, objectives };
}

function slaughter(): Plan {
  const soldiers = times(LIMITS.units, (index): Soldier => {
    const at = south(placeOf(index >> 1, 6), index % 2);
    return { side: index % LIMITS.sides, at, sight: 12, attack: south(at, 1 - 2 * (index % 2)) };
  });
  return { soldiers, rules: { combat: { columns: ['1:1'], results: ['X', 'L'] } } };
}

const PLANS: Readonly<Record<string, () => Plan>> = {
  'the most units, with the longest sight': () => parade(12, true),
  'the most units and steps, in fog': () => parade(1, true),
  'the most units and steps, with no fog': () => parade(1, false),
  'a queue that moves one step a round, in fog': () => queue(true),
  'a queue that moves one step a round, with no fog': () => queue(false),
  'scouts with a sight of 12 among crowds': () => flicker(12),
  'scouts with a sight of 2 among crowds': () => flicker(2),
  'long trains among the most objectives': trains,
  'the most battles': slaughter,
};

function scenarioOf({ soldiers, rules, objectives = [] }: Plan): unknown {
  const kindOf = ({ sight, path = [], rail }: Soldier, index: number): string =>
    // Each kind has costs of its own, and there are up to as many kinds as there can be.
    `${sight}-${rail ? 1 : Math.ceil(path.length * STEP_COST)}-${index % (LIMITS.kinds / 2)}`;
  const kinds = [...new Set(soldiers.map(kindOf))].map((id) => {
    const [sight, movement] = id.split('-').map(Number);
    return { id, name: id, attack: 1, defence: 1, sight, movement, zone: false, costs: {} };
  });
  const everywhere = (letter: string): string[] => times(SIDE, () => letter.repeat(SIDE));
  return {
    name: 'Slow',
    turns: 2,
    sides: times(LIMITS.sides, (seat) => ({ id: `side-${seat}`, name: `Side ${seat}`, colour: '#808080' })),
    objectives,
    units: soldiers.map((soldier, index) => {
      return {
        id: index + 1,
        side: soldier.side,
        kind: kindOf(soldier, index),
        hex: hexId(BOUNDS, soldier.at),
      };
    }),
    rules: { kinds, terrain: [{ id: 'plain', cost: STEP_COST }], railway: { trains: 0, range: 1 }, ...rules },
    map: {
      columns: SIDE,
      rows: SIDE,
      terrains: [{ letter: '-', id: 'plain', name: 'Plain', colour: '#808080' }],
      terrain: everywhere('-'),
      railways: everywhere('1'),
    },
  };
}

function ordersOf({ soldiers }: Plan, scene: Scene, seat: number): Json {
  const orders = soldiers.map(({ path = [], rail = false, attack }, index) => ({
    unit: index + 1,
    path: path.map((hex) => hexId(BOUNDS, hex)),
    rail,
    ...(attack && { attack: hexId(BOUNDS, attack) }),
  }));
  return submission(
    scene,
    orders.filter((_, index) => soldiers[index]!.side === seat),
  );
}

/** The most units and steps, with no fog, so that everyone is sent all of it. It has two turns. */
export function largestScenario(): {
  level: unknown;
  sides: number;
  ordersFor(this: void, scene: Scene, seat: number): Json;
} {
  const plan = parade(1, false);
  return {
    level: scenarioOf(plan),
    sides: LIMITS.sides,
    ordersFor: (scene, seat) => ordersOf(plan, scene, seat),
  };
}

/** From the first side's orders arriving until the turn is resolved. */
function turnMs(plan: Plan): number {
  const play = new Play(game, { key: '0'.repeat(32), scenario: scenarioOf(plan) });
  const inputs = times(LIMITS.sides, (seat) => ordersOf(plan, sceneOf(play, seat), seat));
  return cpuMs(() => {
    for (const [seat, input] of inputs.entries()) {
      const refusal = play.send(seat, input);
      if (refusal) throw new Error(`Orders were refused: ${refusal}`);
    }
  });
}

export async function measure(): Promise<Figure[]> {
  return Object.entries(PLANS).map(([what, planOf]) => {
    const ms = Math.min(...times(3, () => turnMs(planOf())));
    return {
      what: `A turn of ${what}`,
      value: `${ms.toFixed(0)} ms of CPU`,
      target: `within ${MOST_MS} ms`,
      met: ms <= MOST_MS,
    };
  });
}
