// Sets of rules to start from. Each fits itself to the scenario's own map, sides, units and objectives.
import type { Seat } from '../../../../../core/contract.ts';
import { builtIn, t } from '../../../../../core/language.ts';
import { isDrawn } from '../../../rule-book/charts.ts';
import type { Activity, Fate, Outcome, Phase } from '../../../rules/mechanics.ts';
import type { Kind, Scenario } from '../../../rules/scenario.ts';
import { isEdge, isUsed } from './areas.ts';
import { NO_STACKING, stepsOf, withBreakingPoint, withCommand, withExit, withSupply } from './classic.ts';
import {
  spreadOut,
  withFlatGround,
  withGuns,
  withLeaders,
  withSetUp,
  withShifts,
  withSomeSteps,
  withStandardRules,
  withSteps,
} from './fitting.ts';
import { unlessEmpty, withRules } from './mending.ts';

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
    name: t('Count the attackers'),
    about: t(
      'The simplest. Each side moves and then fights, and the column is the number of attackers. Units have one step, and whoever holds most ground wins.',
    ),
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
            outcome('K', builtIn('Wiped out'), { loses: 'all' }, {}),
            outcome('B', builtIn('Thrown back'), { retreats: 1 }, {}),
          ],
        },
        victory: FOR_GROUND,
      }),
  },
  {
    name: t('Push and score'),
    about: t(
      'The column is the difference in strength, and battles only push units back. Zones hold. The first side comes on from its edge and may leave by the far one, and objectives pay in every turn.',
    ),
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
            outcome('C', builtIn('Chased off'), { retreats: 2 }, {}),
            outcome('B', builtIn('Thrown back'), { retreats: 1 }, {}),
            outcome('F', builtIn('Put to flight'), {}, { retreats: 2 }),
          ],
        },
        victory: FOR_GROUND,
      });
      return withExit(withSetUp(pushing, 0, true), 0);
    },
  },
  {
    name: t('Breakthrough and mud'),
    about: t(
      'Odds, with shifts that add up. Replacements need a line home. The first side’s fast units move twice, and the others have their trains. There is a free set-up, and mud in the middle.',
    ),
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
              outcome('F', builtIn('Put to flight'), {}, { retreats: 2 }),
              outcome('L', builtIn('Routed'), {}, { loses: 1, retreats: 2 }),
              outcome('X', builtIn('Exchange'), {}, { loses: 1, retreats: 2 }, true),
            ],
          },
          weather: [
            { name: builtIn('Mud'), turns: [Math.ceil(turns / 2)], attack: 0.5, defence: 1, movement: 0 },
          ],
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
    name: t('Locked in battle'),
    about: t(
      'Units beside the enemy must fight, and only a battle frees them. Guns fire from two hexes. An army breaks at half its strength, and the first side may also win by marching off the map.',
    ),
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
            outcome('K', builtIn('Wiped out'), { loses: 'all' }, {}),
            outcome('B', builtIn('Thrown back'), { retreats: 1 }, {}),
            outcome('X', builtIn('Exchange'), {}, { loses: 'all' }, true),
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
    name: t('Stacks, supply and leaders'),
    about: t(
      'For a larger game. Three units may share a hex. They are weaker without a line to their own edge, or far from a leader. A side that has no leader is given one.',
    ),
    add(scenario) {
      const stacked = withRules(withShifts(withLeaders(withSomeSteps(scenario)), true), {
        ...ON_THE_BOARD,
        phases: inTurn(scenario, 'move', 'fight'),
        stacking: { limit: 3, pass: true },
        retreat: { by: 'owner', blocked: 'step' },
        combat: {
          columns: ['1:2', '1:1', '3:2', '2:1', '3:1', '4:1', '5:1'],
          results: ['BBAXXRL', 'BAXXRLL', 'AANRLLS', 'ANRRLSS', 'NXRLSSE', 'XRLLSEE'],
          outcomes: [
            outcome('B', builtIn('Thrown back'), { loses: 1, retreats: 1 }, {}),
            outcome('S', builtIn('Shattered'), {}, { loses: 2, retreats: 2 }),
          ],
        },
      });
      return stacked.sides.reduce((sofar, _, seat) => withCommand(sofar, seat, true), withSupply(stacked));
    },
  },
  {
    name: t('Sealed orders in fog'),
    about: t(
      'The standard rules, with none of the classic ones. All sides give orders at once, and see only what is near.',
    ),
    add: withSomeSteps,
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
      stacking: ruled.rules.stacking ?? (hasSizes ? NO_STACKING : undefined),
    }),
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
  return { side, activity: 'move', name: builtIn('Fast units'), kinds: fast.map(({ id }) => id) };
}
