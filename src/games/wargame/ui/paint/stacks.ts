// The counters of a stack are fanned out, so that the figures of each can be read.
import { grouped } from '../../../../core/lists.ts';
import type { Point } from '../../../../kits/hex/index.ts';
import type { Kind } from '../../rules/scenario.ts';
import type { Unit } from '../../rules/scene.ts';

/** Where a counter lies from the middle of its hex, its share of the usual size, and how many lie on it. */
export type Slot = Point & { readonly size: number; readonly depth: number };

export const ALONE: Slot = { x: 0, y: 0, size: 1, depth: 0 };

/** By id, for the units that share a hex. Leaders lie at the bottom, as it is the others that fight. */
export function slotsOf(
  units: readonly Pick<Unit, 'id' | 'kind' | 'hex'>[],
  kinds: readonly Kind[],
): Map<number, Slot> {
  const leaders = new Set(kinds.flatMap(({ id, leader }) => (leader ? id : [])));
  const slots = new Map<number, Slot>();
  for (const stack of grouped(units, ({ hex }) => hex).values()) {
    if (stack.length === 1) continue;
    const [size, spread] = stack.length === 2 ? [0.82, 0.27] : [0.7, 0.44];
    stack.sort((a, b) => Number(leaders.has(a.kind)) - Number(leaders.has(b.kind)) || a.id - b.id);
    for (const [depth, { id }] of stack.entries()) {
      const y = spread * (depth / (stack.length - 1) - 0.5);
      slots.set(id, { x: 0.55 * y, y: y - 0.02, size, depth });
    }
  }
  return slots;
}
