import { randomUUID } from 'node:crypto';
import { seededRandom } from '../src/core/random.ts';
import { boardOf } from '../src/games/klondike/rules/setup.ts';
import { shuffledDeck } from '../src/kits/cards/deck.ts';
import type { Figure } from './figure.ts';
import { type Cost, costOfPastimery } from './process-cost.ts';
import { withFile } from './scratch.ts';

const DEALS = 2000;
/** Blake and Gent's shares of winnable deals, with every card known. */
const PUBLISHED = { 1: 90.5, 3: 81.9 };
const LEAST_DECIDED = 98;
const MOST_MEGABYTES = 256;
/** Long enough for the hardest deals to fill the solver's table. */
const LONG_SECONDS = 12;
const HARD_DEALS = 3;

/** Every run has new deals, so that no tuning can fit them. SEED repeats a run. */
export async function measure(): Promise<Figure[]> {
  const seed = process.env.SEED ?? randomUUID().slice(0, 8);
  const below = seededRandom(seed);
  const figures: Figure[] = [{ what: 'Klondike: seed of the deals', value: seed }];
  const undecided: string[] = [];
  const costs: Cost[] = [];

  for (const draw of [1, 3] as const) {
    const lines = Array.from({ length: DEALS }, () => {
      const { columns, stock } = boardOf(shuffledDeck(below));
      return JSON.stringify({
        draw,
        tableau: columns.map((cards) => cards.join(' ')),
        stock: stock.join(' '),
      });
    });
    const cost = await solve(lines, 1);
    const verdicts: string[] = cost.output
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line).verdict);
    figures.push(...figuresFor(draw, verdicts, cost));
    undecided.push(...lines.filter((_, index) => verdicts[index] === 'undecided'));
    costs.push(cost);
  }

  for (const line of undecided.slice(-HARD_DEALS)) costs.push(await solve([line], LONG_SECONDS));
  const peak = Math.max(...costs.map(({ peakMegabytes }) => peakMegabytes ?? Infinity));
  return [
    ...figures,
    {
      what: `Klondike: peak memory of the process, with ${LONG_SECONDS} s for the hardest deals`,
      value: `${peak.toFixed(0)} MB`,
      target: `at most ${MOST_MEGABYTES} MB`,
      met: peak <= MOST_MEGABYTES,
    },
  ];
}

function solve(lines: readonly string[], seconds: number): Promise<Cost> {
  return withFile('deals.jsonl', lines.join('\n'), (file) =>
    costOfPastimery(['klondike', 'solve', file, '--seconds', String(seconds), '--json']),
  );
}

function figuresFor(draw: 1 | 3, verdicts: readonly string[], { cpuSeconds }: Cost): Figure[] {
  const share = (kind: string): number =>
    (100 * verdicts.filter((verdict) => verdict === kind).length) / DEALS;
  const [solved, impossible] = [share('solved'), share('impossible')];
  const title = `Klondike, draw ${draw}, ${DEALS} deals`;
  return [
    {
      what: `${title}: decided within 1 s each`,
      value: `${(solved + impossible).toFixed(2)}%`,
      target: `at least ${LEAST_DECIDED}%`,
      met: solved + impossible >= LEAST_DECIDED,
    },
    {
      what: `${title}: winnable (published: ${PUBLISHED[draw]}%)`,
      value: `${solved.toFixed(1)}% to ${(100 - impossible).toFixed(1)}%`,
    },
    { what: `${title}: mean CPU time a deal`, value: `${((1000 * cpuSeconds) / DEALS).toFixed(1)} ms` },
  ];
}
