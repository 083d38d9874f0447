// Our physics beside two general engines on the same shots, and the play-tester as a user meets it.
import { writeLevelFile } from '../src/core/files/level-file.ts';
import { LEVELS } from '../src/games/pegs/levels/index.ts';
import { polar } from '../src/games/pegs/levels/paths.ts';
import type { Peg } from '../src/games/pegs/rules/objects.ts';
import type { Figure } from './figure.ts';
import { matterShots, type Orbit, ourShots, planckShots, type Shoot } from './pegs-engines.ts';
import { costOfPastimery } from './process-cost.ts';
import { withFile } from './scratch.ts';

const ROUNDS = 5;
const ROUND_SECONDS = 0.4;

/** Ten staggered rows of ten, wide enough apart that no ball sticks. */
const PEGS = Array.from({ length: 100 }, (_, index): Peg => {
  const row = Math.floor(index / 10);
  return { kind: 'blue', x: 67 + 70 * (index % 10) + 35 * (row % 2), y: 300 + 62 * row, size: 24, angle: 0 };
});
/** Five wheels, each with two rings of ten pegs. */
const WHEELS = [
  [200, 330],
  [600, 330],
  [400, 570],
  [200, 810],
  [600, 810],
].map(([x, y], index): Orbit => ({ motion: 'orbit', x: x!, y: y!, period: 10, clockwise: index % 2 === 0 }));
const MOVING_PEGS = WHEELS.flatMap(({ x, y }, group) =>
  Array.from({ length: 20 }, (_, index): Peg => {
    const [across, down] = polar([x, y], index % 2 === 0 ? 85 : 135, 18 * index);
    return { kind: 'blue', x: across, y: down, size: 24, angle: 0, group };
  }),
);
const AIMS = Array.from({ length: 100 }, (_, index) => 16 * index - 792);

type Speed = { readonly shots: number; readonly ticks: number };

export async function measure(): Promise<Figure[]> {
  return [
    ...physics('100 fixed pegs', 50, {
      ours: ourShots(PEGS),
      planck: planckShots(PEGS),
      'matter-js': matterShots(PEGS),
    }),
    ...physics('100 moving pegs', 15, {
      ours: ourShots(MOVING_PEGS, WHEELS),
      planck: planckShots(MOVING_PEGS, WHEELS),
    }),
    await slowestPlaytest(),
  ];
}

/** Ours comes first. */
function physics(field: string, leastLead: number, shooters: Record<string, Shoot>): Figure[] {
  const engines = Object.entries(shooters).map(([name, shoot]) => ({ name, shoot }));
  // They take turns, so that a busy spell of the machine falls on all alike. Each is judged by its best round.
  const rounds = Array.from({ length: ROUNDS }, () => engines.map(({ shoot }) => speedOf(shoot)));
  const speeds = engines.map(
    (_, engine) => rounds.map((round) => round[engine]!).toSorted((a, b) => b.shots - a.shots)[0]!,
  );
  const lead = (measured: keyof Speed): number =>
    speeds[0]![measured] / Math.max(...speeds.slice(1).map((speed) => speed[measured]));
  return [
    ...speeds.map(({ shots, ticks }, engine) => ({
      what: `${engines[engine]!.name}, on ${field}`,
      value: `${Math.round(shots)} shots and ${Math.round(ticks)} ticks a CPU second`,
    })),
    {
      what: `ours against the fastest other, on ${field}`,
      value: `${lead('shots').toFixed(1)} times the shots, ${lead('ticks').toFixed(1)} times the ticks`,
      target: `${leastLead} times the shots`,
      met: lead('shots') >= leastLead,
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
