// Minesweeper's engine beside Tatham's Mines (Debian's sgt-puzzles), as CPU time on one thread.
// GAMES=200000 plays enough games to judge the bot's strength closely. SEED repeats a run.
import { randomUUID } from 'node:crypto';
import { seededRandom } from '../src/core/random.ts';
import { game } from '../src/games/mines/game.ts';
import { PRESETS } from '../src/games/mines/level.ts';
import { Board } from '../src/games/mines/rules/board.ts';
import { playOut } from '../src/games/mines/solver/bot/bot.ts';
import type { Figure } from './figure.ts';
import { costOf, costOfPastimery } from './process-cost.ts';
import { withFile } from './scratch.ts';

const HARD = '30x16/99';
const BOARDS = 3000;
const DENSE_BOARDS = 100;
const POSITIONS = 10_000;
const FULL_RUN = 200_000;
const GAMES = Number(process.env.GAMES ?? 3000);
/** In per cent: the best that has been published. */
const RECORDS = { safe: 41, opening: 54.3 };
const MOST_MS_A_GAME = 20;

/** Every run has new boards, so that no tuning can fit them. */
export async function measure(): Promise<Figure[]> {
  const seed = process.env.SEED ?? randomUUID().slice(0, 8);
  const peer = await peerMs('30x16n99', BOARDS);
  const generate = async (board: string, count: number): Promise<number> =>
    (await run(count, 'generate', board, '--no-guess', '--count', String(count), '--seed', seed)).ms;

  const figures: Figure[] = [
    { what: 'Seed of the boards', value: seed },
    {
      what: 'sgt-mines, a Hard board',
      value: peer ? `${peer.toFixed(2)} ms` : 'install sgt-puzzles to compare',
    },
    timed('A no-guess Hard board', await generate(HARD, BOARDS), peer, 5),
    timed(
      'A no-guess 30×16 board with 170 mines',
      await generate('30x16/170', DENSE_BOARDS),
      await peerMs('30x16n170', DENSE_BOARDS),
    ),
    timed('Exact odds of a Hard position, read and printed', await oddsMs(seed), peer, 12),
  ];
  for (const first of ['safe', 'opening'] as const) {
    const { ms, output } = await run(
      GAMES,
      'bot',
      HARD,
      '--first',
      first,
      '--games',
      String(GAMES),
      '--seed',
      seed,
    );
    const pace = { target: `at most ${MOST_MS_A_GAME} ms`, met: ms <= MOST_MS_A_GAME };
    figures.push(
      { ...timed(`A Hard game of the bot’s, ${first} start`, ms, peer), ...pace },
      strength(first, output),
    );
  }
  return figures;
}

/** Debian keeps games in a folder that may not be on the path. */
async function peerMs(board: string, count: number): Promise<number | undefined> {
  const words = ['--generate', String(count), `${board}#1`];
  const cost = (await costOf('sgt-mines', words)) ?? (await costOf('/usr/games/sgt-mines', words));
  return cost && (1000 * cost.cpuSeconds) / count;
}

/** The whole process's time, start-up included, shared among `count` results. */
async function run(count: number, ...words: string[]): Promise<{ ms: number; output: string }> {
  const { cpuSeconds, output } = await costOfPastimery(['mines', ...words, '--json']);
  return { ms: (1000 * cpuSeconds) / count, output };
}

function timed(what: string, ms: number, peer: number | undefined, leastRate?: number): Figure {
  const value = `${ms.toFixed(2)} ms`;
  if (peer === undefined) return { what, value };
  const figure = { what, value: `${value}, ${(peer / ms).toFixed(2)} times the rate of sgt-mines’s boards` };
  if (leastRate === undefined) return figure;
  return { ...figure, target: `at least ${leastRate.toFixed(2)}`, met: peer / ms >= leastRate };
}

/** A short run cannot show that the target is met, so it fails only if it shows that it is not. */
function strength(first: keyof typeof RECORDS, output: string): Figure {
  const { won, interval }: { won: number; interval: [number, number] } = JSON.parse(output);
  const record = RECORDS[first];
  const [share, low, high] = [won / GAMES, ...interval].map((part) => (100 * part).toFixed(2));
  const isFull = GAMES >= FULL_RUN;
  return {
    what: `Wins in ${GAMES} games, ${first} start`,
    value: `${share}%, with 95% confidence ${low}% to ${high}%`,
    target: isFull ? `over the record of ${record}%` : `an interval that reaches the record of ${record}%`,
    met: Number(isFull ? share : high) > record,
  };
}

/** The positions come from all stages of the bot's games. */
async function oddsMs(seed: string): Promise<number> {
  const below = seededRandom(seed);
  const lines: string[] = [];
  while (lines.length < POSITIONS) {
    const setup = game.deal({ ...PRESETS.hard, start: 'opening' }, below);
    const board = new Board(setup);
    for (const cell of playOut(setup).opened.slice(0, -1)) {
      board.apply({ kind: 'open', cell });
      if (below(10) === 0)
        lines.push(
          JSON.stringify({
            mines: PRESETS.hard.mines,
            rows: board.scene().rows.map((row) => row.replaceAll('#', '?')),
          }),
        );
    }
  }
  return (await withFile('positions.jsonl', lines.join('\n'), (file) => run(lines.length, 'odds', file))).ms;
}
