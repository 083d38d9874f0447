// The solver of files of rules: its verdicts beside published figures, its speed, and how soon a deal is ready.
import { DIFFICULTIES } from '../src/core/difficulty.ts';
import { seededRandom } from '../src/core/random.ts';
import { shuffleOf } from '../src/games/patience/commands/shuffles.ts';
import { BUILT_IN } from '../src/kits/cards/built-in/index.ts';
import { dealtPosition } from '../src/kits/cards/ruled.ts';
import { search } from '../src/kits/cards/solver/attempts.ts';
import { dealGraded } from '../src/kits/cards/solver/grade.ts';
import { intervalWithUndecided } from '../src/core/confidence.ts';
import { cpuMs } from './cpu-time.ts';
import { type Figure, percentile } from './figure.ts';
import { costOfPastimery } from './process-cost.ts';

type Trial = {
  readonly id: string;
  readonly deals: number;
  /** Of CPU time, for each deal. */
  readonly seconds: number;
  /** The published 95% interval of the share that can be won, in per cent. */
  readonly published?: readonly [number, number];
  /** The share that must be decided in that time, or won. */
  readonly decided?: number;
  readonly won?: number;
};

// Spider is from Blake and Gent, arXiv 1906.12314; Pyramid and TriPeaks from mchung94/solitaire-player;
// and Black Hole from Shlomi Fish. No weight was fitted on these deals.
const TRIALS: readonly Trial[] = [
  { id: 'black-hole', deals: 2000, seconds: 2, published: [86.87, 87.01], decided: 0.99 },
  { id: 'tripeaks', deals: 2000, seconds: 2, published: [96.2, 98], decided: 0.99 },
  { id: 'golf', deals: 500, seconds: 2, decided: 0.99 },
  { id: 'pyramid', deals: 2000, seconds: 2, published: [64.1, 68.9], decided: 0.99 },
  { id: 'bakers-game', deals: 2000, seconds: 0.2, published: [74.97, 75.15] },
  { id: 'klondike-3', deals: 2000, seconds: 0.1, published: [81.861, 82.029] },
  { id: 'klondike-1', deals: 2000, seconds: 0.1, published: [90.364, 90.596] },
  { id: 'spider-1', deals: 200, seconds: 1, won: 0.99 },
  { id: 'spider-2', deals: 200, seconds: 2, won: 0.9 },
  { id: 'spider-4', deals: 200, seconds: 5, published: [97, 100], won: 0.5 },
];

const DEALS_OF_A_GRADE = 4;

export async function measure(): Promise<Figure[]> {
  return [...TRIALS.flatMap(trial), ...[...BUILT_IN.keys()].map(dealing), await peakMemory()];
}

function trial({ id, deals, seconds, published, decided, won }: Trial): Figure[] {
  const rules = BUILT_IN.get(id)!;
  const results = Array.from({ length: deals }, (_, index) => {
    const position = dealtPosition(rules, shuffleOf(rules, 'bench', index + 1));
    const start = cpuSeconds();
    const found = search(position, { work: Infinity, isOver: () => cpuSeconds() - start > seconds });
    const took = cpuSeconds() - start;
    // It throws unless the solution wins under the real rules.
    if (found.kind === 'solved') found.inputs();
    return { kind: took > seconds ? 'undecided' : found.kind, took };
  });
  const count = (kind: string): number => results.filter((result) => result.kind === kind).length;
  const [solved, undecided] = [count('solved'), count('undecided')];
  const ms = results.map(({ took }) => 1000 * took);
  const [least, reached] = won ? [won, solved] : [decided, deals - undecided];
  const figures: Figure[] = [
    {
      what: `${id}, ${deals} deals with ${seconds} s each`,
      value: `${solved} solved, ${count('impossible')} impossible, ${undecided} undecided; median ${percentile(ms, 0.5).toFixed(1)} ms, 99th percentile ${percentile(ms, 0.99).toFixed(0)} ms`,
      ...(least && { target: `${100 * least}% ${won ? 'won' : 'decided'}`, met: reached >= least * deals }),
    },
  ];
  if (!published) return figures;
  const [foot, top] = intervalWithUndecided(solved, undecided, deals);
  const [low, high] = [100 * foot, 100 * top];
  return figures.concat({
    what: `${id}, the share that can be won`,
    value: `${low.toFixed(1)}% to ${high.toFixed(1)}%`,
    target: `an overlap with ${published.join('% to ')}%`,
    met: low <= published[1] && high >= published[0],
  });
}

function dealing(id: string): Figure {
  const ms = DIFFICULTIES.flatMap((grade) =>
    Array.from({ length: DEALS_OF_A_GRADE }, (_, seed) =>
      cpuMs(() => dealGraded(BUILT_IN.get(id)!, grade, seededRandom(`${grade} ${seed}`))),
    ),
  );
  return {
    what: `${id}, a winnable deal`,
    value: `median ${percentile(ms, 0.5).toFixed(0)} ms, worst ${Math.max(...ms).toFixed(0)} ms (of ${ms.length})`,
    target: 'a second',
    met: Math.max(...ms) <= 1000,
  };
}

/** Some of these deals are neither won nor lost before the search has filled its tables. */
async function peakMemory(): Promise<Figure> {
  const words = [
    'patience',
    'solve',
    'forty-thieves',
    '--seed',
    'bench',
    '--count',
    '3',
    '--work',
    '6000000',
  ];
  const { peakMegabytes = NaN, output } = await costOfPastimery(words);
  return {
    what: 'Peak memory of the whole process, with its tables full',
    value: `${peakMegabytes.toFixed(0)} MB`,
    target: 'at most 512 MB',
    met: peakMegabytes <= 512 && output.includes('is undecided'),
  };
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
