// Sets of rules to start from. Each fits itself to the scenario's own map, sides, units and objectives.
import type { Seat } from '../../../../../core/contract.ts';
import { isDrawn } from '../../../rule-book/charts.ts';
import { groundOf, IMPASSABLE } from '../../../rules/ground.ts';
import {
  type Activity,
  type Fate,
  MECHANICS,
  type Outcome,
  type Phase,
  type Shifts,
} from '../../../rules/mechanics.ts';
import type { Kind, Placement, Scenario, Tables } from '../../../rules/scenario.ts';
import { limitOf, sizeOf } from '../../../rules/stacking.ts';
import { standardRules } from '../../../rules/standard.ts';
import { isEdge, isUsed, withArea, withEdge } from './areas.ts';
import {
  stepsOf,
  withBreakingPoint,
  withCommand,
  withExit,
  withFreeSetUp,
  withLeaderKind,
  withSupply,
} from './classic.ts';
import { withUnit } from './edits.ts';
import { type Changes, changed, unlessEmpty, withRules } from './mending.ts';

export type Preset = {
  readonly name: string;
  readonly about: string;
  /** It is given a scenario with the standard rules. */
  readonly add: (scenario: Scenario) => Scenario;
};

const STOP = { stop: true, lock: false, blockRetreat: true };
const PASSING = { limit: 1, pass: true };
const ON_THE_BOARD = { fog: false, advance: 'choice', losses: 'owner' } as const;
const FOR_GROUND = { perStep: 0, suddenDeath: null };
/** The share of its steps at whose loss an army breaks. */
const BREAKING = 0.5;

export const PRESETS: readonly Preset[] = [
  {
    name: 'Count the attackers',
    about:
      'The simplest. Each side moves and then fights, and the column is the number of attackers. Units have one step, and whoever holds most ground wins.',
    add: (scenario) =>
      withRules(withFlatGround(withSteps(scenario, 1)), {
        ...ON_THE_BOARD,
        phases: inTurn(scenario, 'move', 'fight'),
        retreat: { by: 'owner', blocked: 'all' },
        combat: {
          by: 'attackers',
          columns: ['1', '2', '3', '4'],
          results: ['KBNR', 'BNRR', 'NRRE', 'NRRE', 'RREE', 'REEE'],
          outcomes: [
            outcome('K', 'Wiped out', { loses: 'all' }, {}),
            outcome('B', 'Thrown back', { retreats: 1 }, {}),
          ],
        },
        victory: FOR_GROUND,
      }),
  },
  {
    name: 'Push and score',
    about:
      'The column is the difference in strength, and battles only push units back. Zones hold. The first side comes on from its edge and may leave by the far one, and objectives pay in every turn.',
    add(scenario) {
      const pushing = withRules(withShifts(withSteps(scenario, 1), false), {
        ...ON_THE_BOARD,
        phases: inTurn(scenario, 'move', 'fight', 'score'),
        zones: { ...STOP, hold: true },
        stacking: PASSING,
        retreat: { by: 'owner', blocked: 'all' },
        combat: {
          by: 'difference',
          columns: ['-3', '-1', '+1', '+3', '+5', '+8'],
          results: ['CCBBNR', 'CBBNRR', 'BBNRRF', 'BNRRFF', 'NRRFFF', 'RRFFFF'],
          outcomes: [
            outcome('C', 'Chased off', { retreats: 2 }, {}),
            outcome('B', 'Thrown back', { retreats: 1 }, {}),
            outcome('F', 'Put to flight', {}, { retreats: 2 }),
          ],
        },
        victory: FOR_GROUND,
      });
      return withExit(withSetUp(pushing, 0, true), 0);
    },
  },
  {
    name: 'Breakthrough and mud',
    about:
      'Odds, with shifts that add up. Replacements need a line home. The first side’s fast units move twice, and the others have their trains. There is a free set-up, and mud in the middle.',
    add(scenario) {
      const { map, sides, turns, rules } = scenario;
      const early = (side: Seat): Phase =>
        side > 0 && isDrawn(map.railways) ? { side, activity: 'rail' } : earlyMove(side, rules.kinds);
      const kinds = withSteps(scenario, 2).rules.kinds.map((kind) =>
        kind.leader
          ? kind
          : {
              ...kind,
              reduced: [{ attack: Math.floor(kind.attack / 2), defence: Math.ceil(0.6 * kind.defence) }],
            },
      );
      const supplied = withSupply(
        withRules(withShifts(withSteps(scenario, 2), true), {
          ...ON_THE_BOARD,
          kinds,
          phases: sides.flatMap((_, side) => [
            { side, activity: 'replace' },
            early(side),
            { side, activity: 'fight' },
            { side, activity: 'move' },
          ]),
          zones: STOP,
          stacking: PASSING,
          retreat: { by: 'attacker', blocked: 'all' },
          combat: {
            columns: ['1:2', '1:1', '2:1', '3:1', '4:1', '6:1'],
            results: ['AANXFL', 'ANXFFL', 'ANFFLE', 'NXFLLE', 'NFLLEE', 'XFLEEE'],
            outcomes: [
              outcome('F', 'Put to flight', {}, { retreats: 2 }),
              outcome('L', 'Routed', {}, { loses: 1, retreats: 2 }),
              outcome('X', 'Exchange', {}, { loses: 1, retreats: 2 }, true),
            ],
          },
          weather: [{ name: 'Mud', turns: [Math.ceil(turns / 2)], attack: 0.5, defence: 1, movement: 0 }],
          victory: FOR_GROUND,
        }),
      );
      const supply = { ...supplied.rules.supply!, attack: 1, defence: 1, movement: 1 };
      const replacements = supply.sources.map(({ side, area }) => ({
        side,
        steps: [side === 0 ? 1 : 2],
        area,
      }));
      return sides.reduce(
        (sofar, _, seat) => withSetUp(sofar, seat, false),
        withRules(supplied, { supply, replacements }),
      );
    },
  },
  {
    name: 'Locked in battle',
    about:
      'Units beside the enemy must fight, and only a battle frees them. Guns fire from two hexes. An army breaks at half its strength, and the first side may also win by marching off the map.',
    add(scenario) {
      const locked = withRules(withGuns(withSteps(scenario, 1)), {
        ...ON_THE_BOARD,
        phases: inTurn(scenario, 'move', 'fight'),
        zones: { ...STOP, hold: true },
        retreat: { by: 'owner', blocked: 'all' },
        combat: {
          columns: ['1:3', '1:2', '1:1', '2:1', '3:1', '5:1'],
          results: ['KKBBRX', 'KBBRRX', 'KBBRXE', 'BBRRXE', 'BBRXEE', 'BRREEE'],
          outcomes: [
            outcome('K', 'Wiped out', { loses: 'all' }, {}),
            outcome('B', 'Thrown back', { retreats: 1 }, {}),
            outcome('X', 'Exchange', {}, { loses: 'all' }, true),
          ],
          compulsory: true,
          severalHexes: true,
        },
      });
      const share = (seat: Seat): number => Math.ceil(BREAKING * stepsOf(locked, seat));
      return locked.sides.reduce(
        (sofar, _, seat) => withBreakingPoint(sofar, seat, share(seat)),
        withExit(locked, 0, share(0)),
      );
    },
  },
  {
    name: 'Stacks, supply and leaders',
    about:
      'For a larger game. Three units may share a hex. They are weaker without a line to their own edge, or far from a leader. A side that has no leader is given one.',
    add(scenario) {
      const stacked = withRules(withShifts(withLeaders(scenario), true), {
        ...ON_THE_BOARD,
        phases: inTurn(scenario, 'move', 'fight'),
        stacking: { limit: 3, pass: true },
        retreat: { by: 'owner', blocked: 'step' },
        combat: {
          columns: ['1:2', '1:1', '3:2', '2:1', '3:1', '4:1', '5:1'],
          results: ['BBAXXRL', 'BAXXRLL', 'AANRLLS', 'ANRRLSS', 'NXRLSSE', 'XRLLSEE'],
          outcomes: [
            outcome('B', 'Thrown back', { loses: 1, retreats: 1 }, {}),
            outcome('S', 'Shattered', {}, { loses: 2, retreats: 2 }),
          ],
        },
      });
      return stacked.sides.reduce((sofar, _, seat) => withCommand(sofar, seat, true), withSupply(stacked));
    },
  },
  {
    name: 'Sealed orders in fog',
    about:
      'The standard rules, with none of the classic ones. All sides give orders at once, and see only what is near.',
    add: (scenario) => scenario,
  },
];

export function withPreset(scenario: Scenario, { add }: Preset): Scenario {
  const ruled = add(withStandardRules(scenario));
  // A leader that takes no room needs the rule, even where a hex holds one unit.
  const hasSizes = ruled.rules.kinds.some(({ size }) => size !== undefined);
  const areas = ruled.rules.areas?.filter(
    ({ id }) => isUsed(ruled, id) || !(isEdge(id) || id.startsWith('set-up-')),
  );
  return spreadOut(
    withRules(ruled, {
      areas: unlessEmpty(areas),
      stacking: ruled.rules.stacking ?? (hasSizes ? { limit: 1, pass: false } : undefined),
    }),
  );
}

/** The kinds, the costs of ground and the areas are the maker's, and stay. */
function withStandardRules(scenario: Scenario): Scenario {
  const { rules, units, map } = scenario;
  const usual = standardRules(map);
  const { settlements, zones, combat, advance, fog, order, victory } = usual;
  const none: Changes<Tables> = Object.fromEntries(MECHANICS.map((name) => [name, undefined]));
  return withRules(
    { ...scenario, units: units.map((unit) => changed(unit, { area: undefined })) },
    {
      ...none,
      areas: rules.areas,
      kinds: rules.kinds.map((kind) =>
        changed(kind, { range: undefined, size: kind.size === 0 ? 0 : undefined }),
      ),
      terrain: rules.terrain.map((row) => ({
        ...row,
        defence: usual.terrain.find(({ id }) => id === row.id)?.defence ?? 1,
      })),
      cover: {
        forest: { ...rules.cover.forest, defence: usual.cover.forest.defence },
        marsh: { ...rules.cover.marsh, defence: usual.cover.marsh.defence },
      },
      river: { ...rules.river, attack: usual.river.attack },
      strait: { ...rules.strait, attack: usual.strait.attack },
      settlements,
      zones,
      combat,
      advance,
      fog,
      order,
      victory,
    },
  );
}

function outcome(
  letter: string,
  name: string,
  attacker: Partial<Fate>,
  defender: Partial<Fate>,
  exchange = false,
): Outcome {
  const unhurt = { loses: 0, retreats: 0 };
  return {
    letter,
    name,
    attacker: { ...unhurt, ...attacker },
    defender: { ...unhurt, ...defender },
    exchange,
  };
}

function inTurn({ sides }: Scenario, ...activities: Activity[]): Phase[] {
  return sides.flatMap((_, side) => activities.map((activity) => ({ side, activity })));
}

/** For armour, or else for the fastest troops. */
function earlyMove(side: Seat, kinds: readonly Kind[]): Phase {
  const armour = kinds.filter(({ emblem }) => emblem === 'armour');
  const fastest = Math.max(...kinds.map(({ leader, movement }) => (leader ? 0 : movement)));
  const fast = armour.length > 0 ? armour : kinds.filter(({ movement }) => movement >= fastest);
  return { side, activity: 'move', name: 'Fast units', kinds: fast.map(({ id }) => id) };
}

function withSteps(scenario: Scenario, steps: number): Scenario {
  const kinds = scenario.rules.kinds.map((kind) =>
    changed(kind, { steps: kind.leader ? 1 : steps, reduced: undefined }),
  );
  const units = scenario.units.map((unit) => {
    const own = changed(unit.own ?? {}, { reduced: undefined });
    const full = kinds.find(({ id }) => id === unit.kind)!.steps;
    return changed(unit, {
      steps: (unit.steps ?? full) < full ? unit.steps : undefined,
      own: Object.keys(own).length > 0 ? own : undefined,
    });
  });
  return withRules({ ...scenario, units }, { kinds });
}

/** No ground multiplies a strength. */
function withFlatGround(scenario: Scenario): Scenario {
  const { terrain, cover, river, strait } = scenario.rules;
  return withRules(scenario, {
    terrain: terrain.map((row) => ({ ...row, defence: 1 })),
    cover: { forest: { ...cover.forest, defence: 1 }, marsh: { ...cover.marsh, defence: 1 } },
    settlements: { village: 1, town: 1, city: 1, capital: 1 },
    river: { ...river, attack: 1 },
    strait: { ...strait, attack: 1 },
  });
}

/** In place of the ground's factors. */
function withShifts(scenario: Scenario, add: boolean): Scenario {
  const rough = scenario.rules.terrain.filter(({ defence }) => defence > 1);
  const terrain = Object.fromEntries(rough.map(({ id, defence }) => [id, defence < 2 ? 1 : 2]));
  const shifts: Shifts = { terrain, forest: 1, town: 1, city: 1, capital: 2, river: 1, strait: 2, add };
  return withRules(withFlatGround(scenario), { shifts });
}

function withGuns(scenario: Scenario): Scenario {
  const kinds = scenario.rules.kinds.map((kind) =>
    kind.emblem === 'artillery' && kind.attack > 0 ? { ...kind, range: 2 } : kind,
  );
  return withRules(scenario, { kinds });
}

/** A new leader starts with his side's first unit. */
function withLeaders(scenario: Scenario): Scenario {
  const led = scenario.rules.kinds.some(({ leader }) => leader) ? scenario : withLeaderKind(scenario);
  const kinds = led.rules.kinds.flatMap(({ id, leader }) => (leader ? [id] : []));
  return led.sides.reduce((sofar, _, side) => {
    const own = sofar.units.filter((unit) => unit.side === side);
    const { hex, turn } = own.toSorted((a, b) => (a.turn ?? 1) - (b.turn ?? 1))[0]!;
    const isLed = own.some(({ kind }) => kinds.includes(kind));
    return isLed ? sofar : withUnit(sofar, { side, kind: kinds[0]!, hex, ...(turn && { turn }) });
  }, led);
}

/** A side's units may change places among their hexes, and perhaps come on anywhere along the edge behind them. */
function withSetUp(scenario: Scenario, seat: Seat, alongEdge: boolean): Scenario {
  const spread = spreadOut(scenario);
  const [next, edge] = alongEdge ? withEdge(spread, seat, 'behind') : [spread];
  const hexes = [
    ...next.units.flatMap(({ side, hex }) => (side === seat ? [hex] : [])),
    ...(next.rules.areas?.find(({ id }) => id === edge)?.hexes ?? []),
  ];
  const area = {
    id: `set-up-${seat + 1}`,
    name: `Set-up: ${next.sides[seat]!.name}`.slice(0, 40),
    hexes: [...new Set(hexes)],
  };
  return withFreeSetUp(withArea(next, area), area.id, [seat]);
}

/** A unit for which its hex no longer has room goes to the nearest empty one. */
function spreadOut(scenario: Scenario): Scenario {
  const ground = groundOf(scenario);
  const starts = ({ turn = 1 }: Placement): boolean => turn === 1;
  const taken = new Set(scenario.units.filter(starts).map(({ hex }) => ground.hexOf(hex)));
  const loads = new Map<string, number>();
  const units = scenario.units.map((unit) => {
    const kind = ground.kind(unit.kind);
    const load = (loads.get(unit.hex) ?? 0) + sizeOf({ kind });
    if (!starts(unit)) return unit;
    if (load <= limitOf(scenario.rules)) {
      loads.set(unit.hex, load);
      return unit;
    }
    const from = ground.hexOf(unit.hex);
    let best: number | undefined;
    for (let hex = 0; hex < ground.size; hex++) {
      const isNearer = best === undefined || ground.distance(hex, from) < ground.distance(best, from);
      if (isNearer && !taken.has(hex) && ground.entryCost(kind, hex) !== IMPASSABLE) best = hex;
    }
    if (best === undefined) return unit;
    taken.add(best);
    return { ...unit, hex: ground.idOf(best) };
  });
  return { ...scenario, units };
}
