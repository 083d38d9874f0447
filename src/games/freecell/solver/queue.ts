import * as packed from './packed.ts';

/** Hands back the cheapest item first, and of those the newest. There is a list for each cost, so nothing is sorted. */
export type Queue = {
  clear(): void;
  isEmpty(): boolean;
  /** Entries are not reused, so it fills up however many are taken. */
  isFull(): boolean;
  /** A cost may be negative. Costs go in steps of 4, and any that is out of range counts as the nearest in it. */
  add(item: number, cost: number): void;
  take(): number;
};

export function createQueue(): Queue {
  const { lowestBit, has } = packed;
  const COSTS = 1 << 15;
  const MOST_ENTRIES = 8_000_000;
  /** More than the steps from any one position. */
  const SPARE_ENTRIES = 256;

  /** Two words for each entry: the item, and the next entry in its list. Entry 0 stands for the end of a list. */
  const entries = new Int32Array(2 * (MOST_ENTRIES + SPARE_ENTRIES));
  const firsts = new Int32Array(COSTS);
  /** A bit for each list that has entries, so that empty ones are passed 32 at a time. */
  const inUse = new Int32Array(COSTS / 32);
  let lowestWord = 0;
  let taken = 0;
  let added = 0;

  function clear(): void {
    inUse.fill(0);
    lowestWord = inUse.length;
    taken = added = 0;
  }

  function isEmpty(): boolean {
    return taken === added;
  }

  function add(item: number, cost: number): void {
    const list = Math.max(0, Math.min(COSTS - 1, (cost >> 2) + (COSTS >> 1)));
    const word = list >> 5;
    const lists = inUse[word]!;
    const entry = ++added;
    entries[2 * entry] = item;
    entries[2 * entry + 1] = Math.imul(has(lists, list & 31), firsts[list]!);
    firsts[list] = entry;
    inUse[word] = lists | (1 << (list & 31));
    lowestWord = Math.min(lowestWord, word);
  }

  function take(): number {
    let word = lowestWord;
    while (inUse[word] === 0) word++;
    const lists = inUse[word]!;
    const list = (word << 5) | lowestBit(lists);
    const entry = firsts[list]!;
    const next = entries[2 * entry + 1]!;
    firsts[list] = next;
    if (next === 0) inUse[word] = lists & (lists - 1);
    lowestWord = word;
    taken++;
    return entries[2 * entry]!;
  }

  return { clear, isEmpty, isFull: () => added > MOST_ENTRIES, add, take };
}
