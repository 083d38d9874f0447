// A long game at a crowded table: what a move costs early and late, its size on the wire, opening, and stepping back.
import type { Recording } from '../src/core/contract.ts';
import type { Json } from '../src/core/json.ts';
import { Play } from '../src/core/play.ts';
import { type Below, seededRandom } from '../src/core/random.ts';
import { parseRecording } from '../src/core/recording.ts';
import { replay } from '../src/core/replay.ts';
import { game } from '../src/games/table/game.ts';
import { diff } from '../src/protocol/patch.ts';
import { cpuMs } from './cpu-time.ts';
import { type Figure, percentile, spread } from './figure.ts';

const [COUNTERS, MOVES, SIDES, SIZE] = [2000, 20_000, 6, 1000];
const SAMPLE = 2000;

function placeBy(below: Below): Json {
  return { board: 'board', x: below(SIZE), y: below(SIZE) };
}

/** Every counter is of a kind of its own, and one in four is masked. */
function crowdedTable(below: Below): unknown {
  const sides = Array.from({ length: SIDES }, (_, seat) => ({
    id: `s${seat}`,
    name: `Side ${seat + 1}`,
    colour: '#3366aa',
  }));
  const kinds = Array.from({ length: COUNTERS }, (_, index) => ({
    id: `k${index}`,
    name: `${index}th Infantry Regiment`,
    side: sides[index % SIDES]!.id,
    faces: [
      { symbol: 'infantry', figures: '4-4' },
      { symbol: 'infantry', figures: '2-4', reduced: true },
    ],
  }));
  const grid = {
    type: 'hex',
    x: 10,
    y: 10,
    dx: 16.5,
    dy: 19,
    numbering: { column: { digits: 2 }, row: { digits: 2 } },
  };
  const pieces = kinds.map(({ id }, index) => ({
    kind: id,
    place: placeBy(below),
    ...(index % 4 === 0 && { cover: 'masked' }),
  }));
  return {
    name: 'Crowded',
    sides,
    boards: [{ type: 'plain', id: 'board', name: 'Board', width: SIZE, height: SIZE, grid }],
    kinds,
    dice: [{ id: 'dice', name: 'Dice', count: 2 }],
    setups: [{ id: 'start', name: 'Start', pieces }],
  };
}

function inputBy(move: number, below: Below): Json {
  if (move % 200 === 199) return { type: 'end-turn' };
  if (move % 10 === 9) return { type: 'roll', die: 'dice' };
  return { type: 'move', pieces: [1 + below(COUNTERS)], to: [placeBy(below)], seen: move };
}

export function measure(): Promise<Figure[]> {
  const below = seededRandom(1);
  const play = new Play(game, game.deal(game.parseLevel(crowdedTable(below)), below));
  const bytes: number[] = [];
  // As on a server, which takes the difference between each seat's scenes.
  let scenes = Array.from({ length: SIDES }, (_, seat) => play.scene(seat));
  const playOn = (): void => {
    for (let count = 0; count < SAMPLE; count++) {
      const refusal = play.send(below(SIDES), inputBy(play.moves, below));
      if (refusal) throw new Error(refusal);
      const before = scenes;
      scenes = before.map((_, seat) => play.scene(seat));
      bytes.push(Math.max(...scenes.map((scene, seat) => diff(before[seat], scene)!.length)));
    }
  };
  const costs = Array.from({ length: MOVES / SAMPLE }, () => (1000 * cpuMs(playOn)) / SAMPLE);
  // The first sample also pays for compiling.
  const [early, late] = [Math.min(costs[1]!, costs[2]!), Math.min(...costs.slice(-2))];

  const saved = JSON.stringify(play.recording());
  const read = (): Recording => parseRecording(JSON.parse(saved));
  const opening = Math.max(...[0, 1, 2].map(() => cpuMs(() => replay(game, read()).scene(0))));
  const steps = Array.from({ length: 200 }, (_, step) => {
    const moves = step < 100 ? MOVES - 1 - step : below(MOVES);
    return cpuMs(() => [play.sceneAfter(0, moves), play.lines(0, moves - 100, moves)]);
  });
  const largest = percentile(bytes, 1);
  return Promise.resolve([
    {
      what: `a move among ${COUNTERS} counters, with the patches for ${SIDES} seats`,
      value: `${early.toFixed(0)} µs early in the game, ${late.toFixed(0)} µs by move ${MOVES}`,
      target: 'no more than half as much again',
      met: late <= 1.5 * early,
    },
    {
      what: 'its patch',
      value: `median ${percentile(bytes, 0.5)} bytes, largest ${largest}`,
      target: '1 KB',
      met: largest < 1000,
    },
    {
      what: `opening a saved game of ${MOVES} moves, worst of 3`,
      value: `${opening.toFixed(0)} ms`,
      target: '2 s',
      met: opening <= 2000,
    },
    {
      what: 'stepping back, or to any move, with 100 lines of the log',
      value: spread(steps),
      target: '100 ms',
      met: percentile(steps, 1) <= 100,
    },
  ]);
}
