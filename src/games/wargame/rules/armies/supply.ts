// A unit is in supply if a line of hexes leads to it from one of its side's sources, past no enemy.
import type { Seat } from '../../../../core/contract.ts';
import { NOWHERE } from '../../../../maps/frozen/portable/geometry.ts';
import type { Forces } from '../board/forces.ts';
import { IMPASSABLE } from '../board/ground.ts';

export const CUT_OFF = -1;

const traced = new WeakMap<Forces, (Int16Array | undefined)[]>();

/**
 * By hex, the length of the shortest line to it, or `CUT_OFF`. Undefined if the side needs no supply. A line enters an
 * enemy zone only where a friend stands. Give it the forces of a scene, so that only an enemy in sight cuts a line.
 */
export function supplyOf(forces: Forces, side: Seat): Int16Array | undefined {
  const { supply } = forces.ground.rules;
  const sources = supply?.sources.filter((source) => source.side === side) ?? [];
  if (sources.length === 0) return undefined;
  if (!traced.has(forces)) traced.set(forces, []);
  const hexes = (): number[] => sources.flatMap(({ area }) => [...forces.ground.area(area)]);
  return (traced.get(forces)![side] ??= trace(forces, side, hexes(), supply!.range ?? Infinity));
}

export function isSupplied(forces: Forces, side: Seat, hex: number): boolean {
  return supplyOf(forces, side)?.[hex] !== CUT_OFF;
}

function trace(forces: Forces, side: Seat, sources: readonly number[], range: number): Int16Array {
  const { ground, at } = forces;
  const costs = ground.costs({});
  const barred = new Uint8Array(ground.size);
  for (const { hex, kind, side: owner } of forces.pieces.values()) {
    if (owner === side) continue;
    barred[hex] = 1;
    for (let exit = 6 * hex; kind.zone && exit < 6 * hex + 6; exit++) {
      const next = ground.beyond[exit]!;
      if (next !== NOWHERE && ground.open[exit] && !at[next]) barred[next] = 1;
    }
  }
  const lengths = new Int16Array(ground.size).fill(CUT_OFF);
  const reached = [...new Set(sources)].filter((hex) => !barred[hex]);
  for (const hex of reached) lengths[hex] = 0;
  for (const hex of reached) {
    if (lengths[hex]! >= range) break;
    for (let exit = 6 * hex; exit < 6 * hex + 6; exit++) {
      const next = ground.beyond[exit]!;
      if (costs[exit] === IMPASSABLE || barred[next] || lengths[next] !== CUT_OFF) continue;
      lengths[next] = Math.min(lengths[hex]! + 1, 32_767);
      reached.push(next);
    }
  }
  return lengths;
}
