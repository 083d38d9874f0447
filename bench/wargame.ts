// How fast the wargame is with large armies.
import { readFileSync } from 'node:fs';
import { Play } from '../src/core/play.ts';
import { sample, seededRandom } from '../src/core/random.ts';
import { freezeMap } from '../src/maps/frozen/freeze.ts';
import { game } from '../src/games/wargame/game.ts';
import { reachOf, submission } from '../src/games/wargame/planning/index.ts';
import { groundOf } from '../src/games/wargame/rules/board/ground.ts';
import type { Scenario } from '../src/games/wargame/rules/scenario.ts';
import type { Submission } from '../src/games/wargame/rules/scene.ts';
import { standardRules } from '../src/games/wargame/rules/standard.ts';
import { type Player, PLAYERS, sceneOf } from '../src/games/wargame/solver/play-out.ts';
import { readHexmap } from '../src/maps/document/hexmap-file.ts';
import { EUROPE_URL } from '../src/maps/europe/file.ts';
import { cpuMs } from './cpu-time.ts';
import type { Figure } from './figure.ts';

const TURNS = 6;
const MOST_MS = { resolving: 50, ordering: 1000, reach: 16.7, firstReach: 16.7 };

export async function measure(): Promise<Figure[]> {
  return [...speed(500, MOST_MS), ...speed(5000)];
}

/** All of Europe in 1914, west against east. The armies crowd towards the border, so that they fight from the first turn. */
export function greatWar(units: number): Scenario {
  const europe = readHexmap(readFileSync(new URL(EUROPE_URL)));
  const map = freezeMap(europe.sheet(europe.variants.at(-1)!.id));
  const standard = standardRules(map);
  // With the sea passable, 5,000 units have room to move.
  const rules = { ...standard, terrain: standard.terrain.map((row) => ({ ...row, cost: row.cost ?? 1 })) };
  const ground = groundOf({ map, rules });
  const border = 50;
  const sideOf = (hex: number): number => (hex % map.columns < border ? 0 : 1);
  const offBorder = (hex: number): number => Math.abs((hex % map.columns) - border + 0.5);
  const byBorder = Array.from({ length: ground.size }, (_, hex) => hex).toSorted(
    (a, b) => offBorder(a) - offBorder(b),
  );
  const hexes = sample(byBorder.slice(0, 3 * units), units, seededRandom(units));
  return game.parseLevel({
    name: `${units} units`,
    turns: TURNS,
    sides: ['west', 'east'].map((id) => ({ id, name: id, colour: '#808080' })),
    objectives: map.places
      .filter(({ settlement }) => settlement === 'capital' || settlement === 'city')
      .map(({ hex }) => ({ hex, points: 3, owner: sideOf(ground.hexOf(hex)) })),
    units: hexes.map((hex, index) => {
      return { id: index + 1, side: sideOf(hex), kind: rules.kinds[index % 3]!.id, hex: ground.idOf(hex) };
    }),
    rules,
    map,
  });
}

type Task = 'resolving' | 'ordering' | 'reach' | 'firstReach';
type Times = Record<Task, number[]>;

/** Times every turn of a game. The computer and the first reach start from a copy of the scene, with nothing cached. */
function timedGame(scenario: Scenario, player: Player): Times {
  const below = seededRandom(0);
  const play = new Play(game, game.deal(scenario, below));
  const times: Times = { resolving: [], ordering: [], reach: [], firstReach: [] };
  const time = (task: Task, work: () => unknown): number => times[task].push(cpuMs(work));
  while (!play.outcome) {
    const inputs: Submission[] = [];
    for (const seat of [0, 1]) {
      const [scene, view] = [structuredClone(sceneOf(play, seat)), structuredClone(sceneOf(play, seat))];
      time('ordering', () => inputs.push(submission(scene, player(scene, below))));
      const [first, second] = view.units.filter(({ side, kind }) => side === seat && kind === 'cavalry');
      time('firstReach', () => reachOf(view, first!.id));
      const { orders } = inputs[seat]!;
      time('reach', () => reachOf(view, second!.id, orders));
    }
    time('resolving', () => {
      if (inputs.some((input, seat) => play.send(seat, input))) throw new Error('Orders were refused');
      return [0, 1, null].map((seat) => play.scene(seat));
    });
  }
  return times;
}

function speed(units: number, most: Partial<Record<Task, number>> = {}): Figure[] {
  const scenario = greatWar(units);
  const thrice = (player: Player): Times[] => [0, 1, 2].map(() => timedGame(scenario, player));
  const [bot, random] = [thrice(PLAYERS.bot), thrice(PLAYERS.random)];
  // The slowest turn, taking for each turn the least of three runs of the same game.
  const figure = (what: string, runs: readonly Times[], task: Task): Figure => {
    const ms = Math.max(...runs[0]![task].map((_, turn) => Math.min(...runs.map((run) => run[task][turn]!))));
    const limit = most[task];
    return {
      what: `${units} units on 100×100, ${what}`,
      value: `${ms.toFixed(1)} ms of CPU`,
      ...(limit && { target: `within ${limit} ms`, met: ms <= limit }),
    };
  };
  return [
    figure("checking the computer's orders and resolving the turn", bot, 'resolving'),
    figure('the same for random orders, which move more units', random, 'resolving'),
    figure(`the computer giving orders, with ${scenario.objectives.length} objectives`, bot, 'ordering'),
    figure("a cavalry unit's reach", bot, 'reach'),
    figure('the first reach on a newly received map', bot, 'firstReach'),
  ];
}
