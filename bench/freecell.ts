// The FreeCell solver beside fc-solve (Debian's freecell-solver-bin), as whole-process CPU time on one thread.
import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { Figure } from './figure.ts';
import { type Cost, costOf, costOfPastimery } from './process-cost.ts';
import { withFile } from './scratch.ts';

type Range = readonly [first: number, last: number];
type Result = { readonly deal?: number; readonly verdict: string; readonly moves: string };

const PEER = 'freecell-solver-range-parallel-solve';
const NO_PEER = 'no peer to compare with: install freecell-solver-bin';
const MICROSOFT: Range = [1, 32_000];
const SAMPLE: Range = [1, 100];

/** Too tangled to win and too roomy to exhaust, so the search runs to its limit. */
const WORST_BOARD = `: KH 3D TH JD 4C AH 5S 6C 7S 5C 4D 2D 2S 7C QC 2H QH 4H 9C 7D 4S QS 3C JH 6H KD \
8D 3H 5H AD TS JC KC 9S 3S TD QD 8C 9D 7H 6S 5D AS 8S 8H 6D AC 9H JS KS TC 2C${'\n-'.repeat(7)}`;

export async function measure(): Promise<Figure[]> {
  // A different range each time shows that nothing is tuned to one.
  const first = randomInt(32_001, 2 ** 31 - 32_000);
  const microsoft = await solve(MICROSOFT);
  return [
    verdicts(microsoft),
    await besidePeer(MICROSOFT, microsoft),
    await besidePeer([first, first + 31_999], await solve([first, first + 31_999])),
    ...(await shortSolutions()),
    await worstSolve(),
    await scaling(microsoft),
  ];
}

function solve(range: Range, ...flags: string[]): Promise<Cost> {
  return costOfPastimery(['freecell', 'solve', range.join('..'), '--json', ...flags]);
}

function solveWithPeer([first, last]: Range, preset: string): Promise<Cost | undefined> {
  return costOf(PEER, [String(first), String(last), String(last), '-l', preset]);
}

function resultsOf({ output }: Cost): Result[] {
  return output
    .trimEnd()
    .split('\n')
    .map((line): Result => JSON.parse(line));
}

function verdicts(cost: Cost): Figure {
  const results = resultsOf(cost);
  const unsolved = results
    .filter(({ verdict }) => verdict !== 'solved')
    .map(({ deal, verdict }) => `${deal} ${verdict}`);
  const value = [`${results.length - unsolved.length} solved`, ...unsolved].join(', ');
  const target = '31999 solved, 11982 impossible';
  return { what: 'FreeCell deals 1..32000', value, target, met: value === target };
}

async function besidePeer(range: Range, ours: Cost): Promise<Figure> {
  const what = `FreeCell deals ${range.join('..')}, CPU time beside fc-solve -l lg`;
  return ratio(what, ours, await solveWithPeer(range, 'lg'), 0.5, 'at most 0.5');
}

function ratio(what: string, ours: Cost, theirs: Cost | undefined, most: number, target: string): Figure {
  const seconds = `${ours.cpuSeconds.toFixed(2)} s`;
  if (!theirs) return { what, value: `${seconds} (${NO_PEER})` };
  const share = ours.cpuSeconds / theirs.cpuSeconds;
  return {
    what,
    value: `${share.toFixed(2)} (${seconds} to ${theirs.cpuSeconds.toFixed(2)} s)`,
    target,
    met: share <= most,
  };
}

async function shortSolutions(): Promise<Figure[]> {
  const ours = await solve(SAMPLE, '--short');
  const results = resultsOf(ours);
  const mean = results.reduce((sum, { moves }) => sum + moves.split(' ').length, 0) / results.length;
  const what = `FreeCell --short, deals ${SAMPLE.join('..')}`;
  const met = mean <= 90 && results.every(({ verdict }) => verdict === 'solved');
  return [
    { what: `${what}, mean moves`, value: mean.toFixed(1), target: 'at most 90', met },
    ratio(
      `${what}, CPU time beside fc-solve -l ve`,
      ours,
      await solveWithPeer(SAMPLE, 've'),
      1 / 3,
      'under 0.33',
    ),
  ];
}

async function worstSolve(): Promise<Figure> {
  const cost = await withFile('board.txt', WORST_BOARD, (file) =>
    costOfPastimery(['freecell', 'solve', file, '--json']),
  );
  const peak = cost.peakMegabytes ?? Number.NaN;
  return {
    what: 'FreeCell, peak memory of the whole process on the worst board known',
    value: `${peak.toFixed(0)} MB (${resultsOf(cost)[0]?.verdict} after ${cost.cpuSeconds.toFixed(2)} s)`,
    target: 'at most 256 MB',
    met: peak <= 256,
  };
}

async function scaling(oneThread: Cost): Promise<Figure> {
  const twoThreads = await solve(MICROSOFT, '--jobs', '2');
  if (twoThreads.output !== oneThread.output) throw new Error('--jobs changed the solutions');
  const gain = oneThread.wallSeconds / twoThreads.wallSeconds;
  const work = twoThreads.cpuSeconds / oneThread.cpuSeconds;
  return {
    what: 'FreeCell deals 1..32000, --jobs 2 beside one thread',
    value: `${gain.toFixed(2)} times as fast by the clock, for ${work.toFixed(2)} times the CPU time, on ${availableParallelism()} cores`,
  };
}
