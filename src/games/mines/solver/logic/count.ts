// Joins the regions through the mine count. Counts run to thousands of digits, so here they are logarithms.
import type { Cell } from '../../rules/grid.ts';
import { MINE } from '../../rules/minefield.ts';
import type { Budget } from './budget.ts';
import { type Position, SAFE, UNKNOWN } from './position.ts';
import { type Group, type Region, regionsOf } from './regions.ts';
import { chanceOf, clearGraphs, LayoutGraph } from './layout-graph.ts';

/** The layouts that fit a position. */
export type Count = {
  readonly logLayouts: number;
  readonly regions: readonly Region[];
  readonly groups: readonly Group[];
  /** The fewest mines that the regions can hold, whatever the mine count. */
  readonly fewest: number;
  /** How many unknown cells touch no number, and the chance of a mine in each. */
  readonly outside: number;
  readonly outsideChance: number;
};

/** A region by itself. `logs` counts its layouts by the number of mines, from the fewest. */
export type Counted = {
  readonly logs: readonly number[];
  readonly region: Region;
  readonly graph: LayoutGraph;
};

/** One region, or some together. */
type Part = Counted | { readonly logs: readonly number[]; readonly halves: readonly [Part, Part] };

/** Chances that differ by less than this are equal but for rounding. */
export const ROUNDING = 1e-9;
const TERM_WORK = 4;
/** What is possible keeps at least this weight, so that it never rounds to impossible. */
const TINY = 1e-290;

/** Given some `numbers`, it counts as if the others were not there. */
export function countLayouts(
  position: Position,
  budget: Budget,
  numbers?: readonly Cell[],
): Count | 'impossible' | 'tangled' {
  if (!budget.spend(position.cells)) return 'tangled';
  clearGraphs();
  const regions = regionsOf(position, numbers ?? position.frontier(), numbers !== undefined);
  const counted = countEach(regions, budget);
  return typeof counted === 'string' ? counted : countTogether(position, counted, budget);
}

export function countEach(regions: readonly Region[], budget: Budget): Counted[] | 'impossible' | 'tangled' {
  const counted: Counted[] = [];
  for (const region of regions) {
    const graph = LayoutGraph.of(region, budget);
    if (graph?.isPossible === false) return 'impossible';
    const totals = graph?.count(budget);
    if (!graph || !totals) return 'tangled';
    counted.push({ region, graph, logs: totals.map(Math.log) });
    region.isFixed = totals.length === 1;
    if (region.isFixed) graph.weigh([1 / totals[0]!]);
  }
  return counted;
}

export function countTogether(
  position: Position,
  counted: readonly Counted[],
  budget: Budget,
): Count | 'impossible' | 'tangled' {
  const regions: Region[] = [];
  const groups: Group[] = [];
  const parts: Part[] = [];
  let outside = position.unknown;
  let fewest = 0;
  let spread = 0;
  let logFixed = 0;
  for (const part of counted) {
    const { region, graph, logs } = part;
    regions.push(region);
    for (const group of region.groups) {
      groups.push(group);
      outside -= group.cells.length;
    }
    fewest += graph.fewestMines;
    spread += logs.length - 1;
    if (region.isFixed) logFixed += logs[0]!;
    else parts.push(part);
  }
  if (!budget.spend(TERM_WORK * spread * spread)) return 'tangled';

  const whole = parts.length > 0 ? join(parts) : undefined;
  const logs = whole?.logs ?? [0];
  const spare = position.minesLeft - fewest;
  const { base, weights } = waysOutside(outside, spare, logs.length);
  const logTotal = logSum(logs, weights, 0);
  if (logTotal === -Infinity) return 'impossible';
  if (whole) share(whole, weights, logTotal);

  let mined = 0;
  let clear = 0;
  for (let extra = 0; extra < logs.length; extra++) {
    const weight = fromLog(logs[extra]! + weights[extra]! - logTotal);
    mined += weight * (spare - extra);
    clear += weight * (outside - spare + extra);
  }
  const logLayouts = logFixed + base + logTotal;
  return { logLayouts, regions, groups, fewest, outside, outsideChance: chanceOf(mined, clear) };
}

/** The chance of a mine in every cell. An open one has none. */
export function chancesOf({ states, cells }: Position, { groups, outsideChance }: Count): Float64Array {
  const chances = new Float64Array(cells);
  for (let cell = 0; cell < cells; cell++) {
    if (states[cell] === UNKNOWN) chances[cell] = outsideChance;
    else if (states[cell] === MINE) chances[cell] = 1;
  }
  for (const group of groups) for (const cell of group.cells) chances[cell] = group.chance;
  return chances;
}

/** The chance that these unknown cells are all as supposed. Undefined if that is too tangled to say. */
export function chanceThat(
  position: Position,
  count: Count,
  { safe = [], mines = [] }: { readonly safe?: readonly Cell[]; readonly mines?: readonly Cell[] },
  budget: Budget,
): number | undefined {
  const known = position.learnt.length;
  for (const cell of safe) position.learn(cell, SAFE);
  for (const cell of mines) position.learn(cell, MINE);
  const supposed = position.followUp() === undefined ? countLayouts(position, budget) : 'impossible';
  position.rewind(known);
  if (supposed === 'tangled') return undefined;
  return supposed === 'impossible' ? 0 : Math.exp(supposed.logLayouts - count.logLayouts);
}

function join(parts: readonly Part[]): Part {
  if (parts.length === 1) return parts[0]!;
  const left = join(parts.slice(0, parts.length >> 1));
  const right = join(parts.slice(parts.length >> 1));
  const backwards = left.logs.toReversed();
  const logs: number[] = [];
  for (let shift = 1 - backwards.length; shift < right.logs.length; shift++) {
    logs.push(logSum(backwards, right.logs, shift));
  }
  return { logs, halves: [left, right] };
}

/** Hands down to each region how many ways the rest of the board has, for each number of mines in the region. */
function share(part: Part, weights: readonly number[], logTotal: number): void {
  if ('graph' in part) {
    part.graph.weigh(weights.map((log, extra) => (part.logs[extra]! < 0 ? 0 : fromLog(log - logTotal))));
    return;
  }
  const [left, right] = part.halves;
  const beside = (own: Part, other: Part): number[] =>
    own.logs.map((_, extra) => logSum(other.logs, weights, extra));
  share(left, beside(left, right), logTotal);
  share(right, beside(right, left), logTotal);
}

/** The logarithm of the sum of a[i] × b[i + shift], where both hold logarithms. */
function logSum(a: readonly number[], b: readonly number[], shift: number): number {
  const start = Math.max(0, -shift);
  const end = Math.min(a.length, b.length - shift);
  let top = -Infinity;
  for (let i = start; i < end; i++) top = Math.max(top, a[i]! + b[i + shift]!);
  if (top === -Infinity || end - start === 1) return top;
  let sum = 0;
  for (let i = start; i < end; i++) sum += Math.exp(a[i]! + b[i + shift]! - top);
  return top + Math.log(sum);
}

function fromLog(log: number): number {
  return log === -Infinity ? 0 : Math.max(Math.exp(log), TINY);
}

/** The ways to put `mines`, one fewer, and so on, in some cells. Their common factor is kept apart, for precision. */
function waysOutside(cells: number, mines: number, length: number): { base: number; weights: number[] } {
  const most = Math.min(mines, cells);
  const weights: number[] = [];
  let log = 0;
  for (let placed = mines; placed > mines - length; placed--) {
    if (placed >= 0 && placed < most) log += Math.log((placed + 1) / (cells - placed));
    weights.push(placed < 0 || placed > cells ? -Infinity : log);
  }
  return {
    base: most < 0 ? 0 : logFactorial(cells) - logFactorial(most) - logFactorial(cells - most),
    weights,
  };
}

const logFactorials = [0];

function logFactorial(n: number): number {
  while (logFactorials.length <= n)
    logFactorials.push(logFactorials.at(-1)! + Math.log(logFactorials.length));
  return logFactorials[n]!;
}
