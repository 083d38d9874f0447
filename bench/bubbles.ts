// How fast the bubble shooter verifies, play-tests and generates, and then how well it is balanced.
import { DIFFICULTIES } from '../src/core/difficulty.ts';
import { seededRandom } from '../src/core/random.ts';
import { parseRecording } from '../src/core/recording.ts';
import { replay } from '../src/core/replay.ts';
import { game } from '../src/games/bubbles/game.ts';
import { LEVELS } from '../src/games/bubbles/levels/index.ts';
import { WIDEST_AIM } from '../src/games/bubbles/rules/scene.ts';
import { SECONDS } from '../src/games/bubbles/rules/design.ts';
import { generate } from '../src/games/bubbles/solver/generate.ts';
import { playtest } from '../src/games/bubbles/solver/playtest.ts';
import { playShots } from '../src/kits/playtest/play-shots.ts';
import { balance } from './bubbles-balance.ts';
import { type Hand, playLive, tireless } from './bubbles-hands.ts';
import { cpuMs, leastCpuMs } from './cpu-time.ts';
import type { Figure } from './figure.ts';
import { costOfPastimery } from './process-cost.ts';
import { withFile } from './scratch.ts';

const MOST_VERIFY_MS = 50;
const LEVELS_GENERATED = 11;

export async function measure(): Promise<Figure[]> {
  const below = seededRandom(0);
  const busiest = longGame([tireless(below), tireless(below)]);
  return [
    verifying('both cannons firing as fast as they reload', busiest),
    verifying('a jam of level shots that never stop colliding', longGame([() => 0, () => WIDEST_AIM])),
    await verifyingCold(busiest),
    slowestPlaytest(),
    ...generating(),
    ...balance(),
  ];
}

/** The text of a two-player recording that lasts the longest time. */
function longGame(hands: readonly Hand[]): string {
  const design = { ...LEVELS.kaleidoscope!, seconds: SECONDS.most };
  const { board, shots } = playLive(design, 0, hands);
  if (board.status !== 'out-of-time') throw new Error(`The long game ended early: ${board.status}`);
  return JSON.stringify(playShots(game, { ...design, seed: 0 }, shots).recording());
}

function verifying(style: string, text: string): Figure {
  const verify = (): number => replay(game, parseRecording(JSON.parse(text))).moves;
  const ms = leastCpuMs(verify, 30);
  return {
    what: `verifying ${SECONDS.most} s of ${style} (${verify()} shots)`,
    value: `${ms.toFixed(1)} ms of CPU`,
    target: `within ${MOST_VERIFY_MS} ms`,
    met: ms <= MOST_VERIFY_MS,
  };
}

async function verifyingCold(text: string): Promise<Figure> {
  const { cpuSeconds } = await withFile('recording.json', text, (file) => costOfPastimery(['verify', file]));
  return {
    what: 'the first of those in a new process, with starting Node and compiling',
    value: `${cpuSeconds.toFixed(2)} s of CPU`,
  };
}

function slowestPlaytest(): Figure {
  const times = Object.values(LEVELS).map((level) => ({ level, ms: cpuMs(() => playtest(level)) }));
  const { level, ms } = times.toSorted((a, b) => b.ms - a.ms)[0]!;
  return {
    what: 'slowest play-test of a built-in level',
    value: `${Math.round(ms)} ms of CPU (${level.name})`,
  };
}

function generating(): Figure[] {
  return DIFFICULTIES.map((difficulty) => {
    const times = Array.from({ length: LEVELS_GENERATED }, (_, seed) =>
      Math.round(cpuMs(() => generate(difficulty, seededRandom(seed)))),
    ).toSorted((a, b) => a - b);
    return {
      what: `generating ${LEVELS_GENERATED} ${difficulty} levels`,
      value: `median ${times[(LEVELS_GENERATED - 1) / 2]} ms of CPU, slowest ${times.at(-1)} ms`,
    };
  });
}
