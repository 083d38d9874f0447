// How fast the wargame is with large armies and every classic mechanic.
import { Play } from '../src/core/play.ts';
import { seededRandom } from '../src/core/random.ts';
import { game } from '../src/games/wargame/game.ts';
import { groundOf } from '../src/games/wargame/rules/board/ground.ts';
import { phaseOf } from '../src/games/wargame/rules/phases.ts';
import type { Scenario } from '../src/games/wargame/rules/scenario.ts';
import type { Input } from '../src/games/wargame/rules/scene.ts';
import { inputOf, type Player, PLAYERS, sceneOf } from '../src/games/wargame/solver/play-out.ts';
import { cpuMs } from './cpu-time.ts';
import type { Figure } from './figure.ts';
import { greatWar } from './wargame.ts';

const MOST_MS = { resolving: 50, ordering: 1000 };
/** One unit in so many is a leader, and one in so many is placed by its side. */
const EVERY = { leader: 25, deployed: 10 };

export async function measure(): Promise<Figure[]> {
  return [...speed(500, 3, 3, MOST_MS), ...speed(5000, 1, 2)];
}

const kind = (id: string, attack: number, defence: number, movement: number, more = {}): object => {
  return {
    id,
    name: id,
    emblem: 'infantry',
    attack,
    defence,
    movement,
    sight: 2,
    steps: 2,
    zone: true,
    ...more,
  };
};
const fate = (loses: number, retreats = 0): object => ({ loses, retreats });

/** Every classic mechanic at once, for two sides. The scenario must have the areas `home-0` and `home-1`. */
function everyMechanic(lastTurn: number): object {
  const half = { attack: 0.5, defence: 1, movement: 0.5 };
  return {
    kinds: [
      kind('infantry', 4, 4, 4),
      kind('cavalry', 3, 2, 6),
      kind('artillery', 6, 2, 3, { range: 2 }),
      kind('leader', 0, 1, 6, { steps: 1, size: 0, zone: false, leader: { range: 4, shift: 1 } }),
    ],
    phases: [0, 1].flatMap((side) => [
      { side, activity: 'deploy', turns: [1] },
      { side, activity: 'replace' },
      { side, activity: 'rail' },
      { side, activity: 'move' },
      { side, activity: 'fight' },
      { side, activity: 'move', kinds: ['cavalry'] },
      { side, activity: 'score' },
    ]),
    stacking: { limit: 2, pass: true },
    shifts: { forest: 1, town: 1, river: 1, add: true },
    zones: { stop: true, lock: true, blockRetreat: true, hold: true },
    combat: {
      columns: ['1:2', '1:1', '2:1', '3:1', '4:1'],
      results: ['ABBXR', 'ABRRL', 'BNRRL', 'BRXLL', 'NRLLE', 'RXLEE'],
      outcomes: [
        { letter: 'B', name: 'Thrown back', attacker: fate(0, 1), defender: fate(0), exchange: false },
        { letter: 'X', name: 'Exchange', attacker: fate(0), defender: fate(1, 2), exchange: true },
      ],
      compulsory: true,
      severalHexes: true,
    },
    losses: 'owner',
    retreat: { by: 'owner', blocked: 'all' },
    advance: 'choice',
    supply: { ...half, sources: [0, 1].map((side) => ({ side, area: `home-${side}` })), range: null },
    command: { ...half, sides: [0, 1] },
    weather: [{ ...half, name: 'Mud', turns: [lastTurn] }],
    replacements: [0, 1].map((side) => ({ side, steps: [2], area: `home-${side}` })),
    exits: [{ side: 0, area: 'home-1', points: 2, wins: null }],
  };
}

/** The armies of `greatWar`, in fog, with its far edges for supply, replacements and exits. */
export function classicWar(units: number, turns: number): Scenario {
  const war = greatWar(units);
  const ground = groundOf(war);
  const band = (id: string, from: number, to: number): object => ({
    id,
    name: id,
    hexes: Array.from({ length: ground.size }, (_, hex) => hex)
      .filter((hex) => ground.placeOf(hex).x >= from && ground.placeOf(hex).x <= to)
      .map((hex) => ground.idOf(hex)),
  });
  return game.parseLevel({
    ...war,
    turns,
    units: war.units.map((unit) => ({
      ...unit,
      ...(unit.id % EVERY.leader === 0 && { kind: 'leader' }),
      ...(unit.id % EVERY.deployed === 1 &&
        Math.abs(ground.placeOf(ground.hexOf(unit.hex)).x - 49.5) < 8 && { area: `front-${unit.side}` }),
    })),
    rules: {
      ...war.rules,
      ...everyMechanic(turns),
      areas: [band('home-0', 0, 1), band('home-1', 98, 99), band('front-0', 42, 49), band('front-1', 50, 57)],
      victory: { perStep: 1, suddenDeath: null, breaks: [0, 1].map((side) => ({ side, steps: units / 2 })) },
    },
  });
}

type Timing = {
  readonly task: 'ordering' | 'choosing' | 'resolving';
  readonly activity: string;
  readonly ms: number;
};

/** Times every input of a game. The computer starts each phase from a copy of the scene, with nothing cached. */
function timedGame(scenario: Scenario, player: Player): Timing[] {
  const below = seededRandom(0);
  const play = new Play(game, game.deal(scenario, below));
  const timings: Timing[] = [];
  while (!play.outcome) {
    const seat = game.turn!(sceneOf(play, null)).awaited[0]!;
    const shown = sceneOf(play, seat);
    const scene = shown.choice ? shown : structuredClone(shown);
    const activity = scene.choice ? 'choice' : phaseOf(scene).activity;
    let input: Input;
    const ms = cpuMs(() => (input = inputOf(player, scene, below)));
    timings.push({ task: scene.choice ? 'choosing' : 'ordering', activity, ms });
    const resolve = (): unknown => {
      if (play.send(seat, input)) throw new Error('An input was refused');
      return [0, 1, null].map((viewer) => play.scene(viewer));
    };
    timings.push({ task: 'resolving', activity, ms: cpuMs(resolve) });
  }
  return timings;
}

function speed(units: number, turns: number, runs: number, most?: typeof MOST_MS): Figure[] {
  const scenario = classicWar(units, turns);
  // The slowest phase, taking for each the least of several runs of the same game.
  const slowestOf = (player: Player): ((what: string, task: Timing['task'], limit?: number) => Figure) => {
    const games = Array.from({ length: runs }, () => timedGame(scenario, player));
    const least = games[0]!.map((timing, at) => ({
      ...timing,
      ms: Math.min(...games.map((run) => run[at]!.ms)),
    }));
    return (what, task, limit) => {
      const { ms, activity } = least
        .filter((each) => each.task === task)
        .reduce((a, b) => (b.ms > a.ms ? b : a));
      return {
        what: `${units} units with every mechanic, ${what}`,
        value: `${ms.toFixed(1)} ms of CPU (${activity})`,
        ...(limit && { target: `within ${limit} ms`, met: ms <= limit }),
      };
    };
  };
  // Standing orders settle a whole phase's battles at one go. Thousands of units would make thousands of choices.
  const hard = slowestOf(most ? PLAYERS.hard : (scene, below) => PLAYERS.hard(scene, below));
  const random = slowestOf((scene, below) => PLAYERS.random(scene, below));
  return [
    hard("checking the computer's orders and resolving a phase", 'resolving', most?.resolving),
    random('the same for random orders, with standing orders in battle', 'resolving', most?.resolving),
    hard('the computer giving orders', 'ordering', most?.ordering),
    ...(most ? [hard('the computer making a choice in battle', 'choosing', most.ordering)] : []),
  ];
}
