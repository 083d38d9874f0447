// Our physics beside two general engines on the same shots, and the play-tester as a user meets it.
import { writeLevelFile } from '../src/core/files/level-file.ts';
import { LEVELS } from '../src/games/pegs/levels/index.ts';
import type { Peg } from '../src/games/pegs/rules/objects.ts';
import type { Figure } from './figure.ts';
import { matterShots, ourShots, planckShots, type Shoot } from './pegs-engines.ts';
import { costOfPastimery } from './process-cost.ts';
import { withFile } from './scratch.ts';

const LEAST_LEAD = 15;
const ROUNDS = 5;
const ROUND_SECONDS = 0.4;

/** Ten staggered rows of ten, wide enough apart that no ball sticks. */
const PEGS = Array.from({ length: 100 }, (_, index): Peg => {
  const row = Math.floor(index / 10);
  return { kind: 'blue', x: 67 + 70 * (index % 10) + 35 * (row % 2), y: 300 + 62 * row, size: 24, angle: 0 };
});
const AIMS = Array.from({ length: 100 }, (_, index) => 16 * index - 792);

type Speed = { readonly shots: number; readonly ticks: number };

export async function measure(): Promise<Figure[]> {
  return [...physics(), await slowestPlaytest()];
}

function physics(): Figure[] {
  const engines = [
    { name: 'ours', shoot: ourShots(PEGS) },
    { name: 'matter-js', shoot: matterShots(PEGS) },
    { name: 'planck', shoot: planckShots(PEGS) },
  ];
  // They take turns, so that a busy spell of the machine falls on all alike. Each is judged by its best round.
  const rounds = Array.from({ length: ROUNDS }, () => engines.map(({ shoot }) => speedOf(shoot)));
  const speeds = engines.map(
    (_, engine) => rounds.map((round) => round[engine]!).toSorted((a, b) => b.shots - a.shots)[0]!,
  );
  const lead = (measured: keyof Speed): number =>
    speeds[0]![measured] / Math.max(...speeds.slice(1).map((speed) => speed[measured]));
  return [
    ...speeds.map(({ shots, ticks }, engine) => ({
      what: `${engines[engine]!.name}, on 100 pegs`,
      value: `${Math.round(shots)} shots and ${Math.round(ticks)} ticks a CPU second`,
    })),
    {
      what: 'ours against the faster of the two',
      value: `${lead('shots').toFixed(1)} times the shots, ${lead('ticks').toFixed(1)} times the ticks`,
      target: `${LEAST_LEAD} times the shots`,
      met: lead('shots') >= LEAST_LEAD,
    },
  ];
}

function speedOf(shoot: Shoot): Speed {
  const before = process.cpuUsage();
  let [shots, ticks, seconds] = [0, 0, 0];
  while (seconds < ROUND_SECONDS) {
    for (const aim of AIMS) ticks += shoot(aim);
    shots += AIMS.length;
    const { user, system } = process.cpuUsage(before);
    seconds = (user + system) / 1e6;
  }
  return { shots: shots / seconds, ticks: ticks / seconds };
}

/** Each level has a new process, so the time includes starting Node and warming up. */
async function slowestPlaytest(): Promise<Figure> {
  let slowest = { name: '', seconds: 0 };
  for (const level of Object.values(LEVELS)) {
    const { cpuSeconds, output } = await withFile('level.json', writeLevelFile('pegs', level), (file) =>
      costOfPastimery(['pegs', 'playtest', '--json', file]),
    );
    if (!output.includes('"verdict":"solved"')) throw new Error(`${level.name} was not solved`);
    if (cpuSeconds > slowest.seconds) slowest = { name: level.name, seconds: cpuSeconds };
  }
  return {
    what: 'slowest play-test of a built-in level, in a new process',
    value: `${slowest.seconds.toFixed(2)} s of CPU (${slowest.name})`,
    target: 'within 1 s',
    met: slowest.seconds <= 1,
  };
}
