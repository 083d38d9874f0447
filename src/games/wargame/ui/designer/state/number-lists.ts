// Lists of numbers, as a maker types them.
import { runsOf } from '../../../rule-book/chapter.ts';
import { LIMITS } from '../../../rules/scenario.ts';

/** `1, 3-5`. */
export function turnsText(turns: readonly number[]): string {
  return runsOf(turns)
    .map(([first, last]) => (last - first > 1 ? `${first}-${last}` : [...new Set([first, last])].join(', ')))
    .join(', ');
}

/** Undefined if it is no such list. */
export function typedTurns(text: string): number[] | undefined {
  const turns = new Set<number>();
  for (const part of partsOf(text.replaceAll(/\s*(?:[-–]|to)\s*/g, '-'))) {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (!(first >= 1 && first <= last && last <= LIMITS.turns)) return undefined;
    for (let turn = first; turn <= last; turn++) turns.add(turn);
  }
  return turns.size > 0 ? [...turns].toSorted((a, b) => a - b) : undefined;
}

/** `2, 3, 4`, in the order given. */
export function typedCounts(text: string): number[] | undefined {
  const parts = partsOf(text);
  return parts.length > 0 && parts.every((part) => /^\d+$/.test(part)) ? parts.map(Number) : undefined;
}

function partsOf(text: string): string[] {
  return text.split(/[\s,;，、،]+/).filter(Boolean);
}
