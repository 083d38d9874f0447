// Has each game's solver play a daily challenge under the real rules, for tests and benchmarks.
import type { Game, Recording } from '../../src/core/contract.ts';
import type { Json } from '../../src/core/json.ts';
import { Play } from '../../src/core/play.ts';
import { rules as bubbles } from '../../src/games/bubbles/rules/index.ts';
import { playOut } from '../../src/games/bubbles/solver/play-out.ts';
import { careful } from '../../src/games/bubbles/solver/players.ts';
import type { Answers } from '../../src/kits/cards/coach.ts';
import { seededRandom } from '../../src/core/random.ts';
import { playShots } from '../../src/kits/playtest/play-shots.ts';

type Solver = (game: Game, setup: Json) => Recording | undefined;

const patience: Solver = (game, setup) => {
  const play = new Play(game, setup);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- it is the answer to that question.
  const { inputs } = game.coach!(play.recording(), { ask: 'line' }) as Answers['line'];
  for (const input of inputs) play.send(0, input);
  return play.recording();
};

export const SOLVERS: Readonly<Record<string, Solver>> = {
  mines(game, setup) {
    const play = new Play(game, setup);
    while (!play.outcome) play.send(0, game.choose!(play.scene(0), seededRandom(0))!);
    return play.recording();
  },
  klondike: patience,
  freecell: patience,
  spider: patience,
  pyramid: patience,
  tripeaks: patience,
  pegs: (game, setup) => game.playtester!.solve(setup),
  bubbles(game, raw) {
    const setup = bubbles.parseSetup(raw);
    if (!('rows' in setup)) return undefined;
    return playShots(game, setup, playOut(setup, setup.seed, careful).shots).recording();
  },
};
