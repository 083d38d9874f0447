import * as lawful from '../laws.ts';
import type { Step } from '../step.ts';

export const MOST_STAGES = 80;

/**
 * The steps that wait to be tried. Positions are compared only within a stage, which is how far the stock has been dealt:
 * a deal makes any position look worse. The stages take turns, so later ones work on the best that earlier ones have found.
 */
export type Agenda = {
  clear(stages: number): void;
  isFull(): boolean;
  /** Notes a step, with a guess at the cost of where it leads. */
  readonly offer: (step: Step, cost: number) => void;
  /** Files the steps just offered, as from this node and leading to this stage. */
  file(node: number, stage: number): void;
  /** Forgets the steps just offered. */
  withdraw(): void;
  /** The node with the cheapest step in the next stage that has one, and of those the newest. -1 if none is left. */
  take(): number;
  /** The step that `take` took. */
  step(): Step;
};

export function createAgenda(): Agenda {
  const { lowestBit } = lawful;
  /** Costs go in steps of 8, and any that is out of range counts as the nearest in it. */
  const LISTS = 1 << 13;
  const LIST_WORDS = LISTS >> 5;
  const MOST_STEPS = 12 << 20;
  const MOST_BUNDLES = 3 << 20;
  /** More than the steps from any one position. */
  const SPARE = 1 << 14;
  // A bundle is the steps from one node to one stage. It waits in the list of its cheapest, which it keeps first.
  const NODE = 0;
  const NEXT = 1;
  const FIRST = 2;
  const END = 3;
  const bundles = new Int32Array(4 * (MOST_BUNDLES + SPARE));
  const steps = new Int32Array(MOST_STEPS + SPARE);
  const lists = new Int16Array(MOST_STEPS + SPARE);
  const heads = new Int32Array(MOST_STAGES * LISTS);
  /** A bit for each list that has bundles, so that empty ones are passed 32 at a time. */
  const inUse = new Int32Array(MOST_STAGES * LIST_WORDS);
  const lowestWords = new Int32Array(MOST_STAGES);
  const waiting = new Int32Array(MOST_STAGES);
  let stages = 0;
  let turn = 0;
  let filed = 0;
  let offered = 0;
  let lastBundle = 0;
  let taken = 0;

  function clear(count: number): void {
    stages = count;
    inUse.fill(0, 0, count * LIST_WORDS);
    lowestWords.fill(inUse.length);
    waiting.fill(0);
    turn = filed = offered = lastBundle = 0;
  }

  function offer(step: Step, cost: number): void {
    steps[offered] = step;
    lists[offered++] = Math.max(0, Math.min(LISTS - 1, (cost >> 3) + (LISTS >> 2)));
  }

  function file(node: number, stage: number): void {
    if (filed === offered) return;
    const bundle = (lastBundle += 4);
    bundles[bundle + NODE] = node;
    bundles[bundle + END] = offered;
    enlist(bundle, filed, stage);
    filed = offered;
  }

  function enlist(bundle: number, first: number, stage: number): void {
    const end = bundles[bundle + END]!;
    let least = lists[first]! << 14;
    for (let at = first + 1; at < end; at++) least = Math.min(least, (lists[at]! << 14) | (at - first));
    const best = first + (least & 0x3fff);
    const step = steps[best]!;
    steps[best] = steps[first]!;
    lists[best] = lists[first]!;
    steps[first] = step;

    const list = Math.imul(stage, LISTS) + (least >> 14);
    const word = list >> 5;
    bundles[bundle + FIRST] = first;
    bundles[bundle + NEXT] = (inUse[word]! >> list) & 1 ? heads[list]! : 0;
    heads[list] = bundle;
    inUse[word]! |= 1 << list;
    lowestWords[stage] = Math.min(lowestWords[stage]!, word);
    waiting[stage]!++;
  }

  function take(): number {
    for (let passed = 0; passed < stages; passed++) {
      turn = turn + 1 < stages ? turn + 1 : 0;
      if (waiting[turn]! > 0) return takeFrom(turn);
    }
    return -1;
  }

  function takeFrom(stage: number): number {
    let word = lowestWords[stage]!;
    while (inUse[word] === 0) word++;
    lowestWords[stage] = word;
    const list = (word << 5) | lowestBit(inUse[word]!);
    const bundle = heads[list]!;
    if ((heads[list] = bundles[bundle + NEXT]!) === 0) inUse[word]! ^= 1 << list;
    waiting[stage]!--;
    const first = bundles[bundle + FIRST]!;
    taken = steps[first]!;
    if (first + 1 < bundles[bundle + END]!) enlist(bundle, first + 1, stage);
    return bundles[bundle + NODE]!;
  }

  return {
    clear,
    isFull: () => offered > MOST_STEPS || lastBundle > 4 * MOST_BUNDLES,
    offer,
    file,
    withdraw: () => void (offered = filed),
    take,
    step: () => taken,
  };
}
