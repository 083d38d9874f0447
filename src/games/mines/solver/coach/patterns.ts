// The deductions that players know by sight: from one number, and from two.
import type { Cell } from '../../rules/grid.ts';
import { MINE } from '../../rules/minefield.ts';
import { BITS, type Position } from '../logic/position.ts';
import type { Clue, Deduction } from './report.ts';

export function fromOneNumber(position: Position): Deduction[] {
  return position.frontier().flatMap((number): Deduction[] => {
    const needs = position.needs[number]!;
    if (needs > 0 && needs < BITS[position.around[number]!]!) return [];
    const cells = position.unknownAround(number);
    const [safe, mines] = needs === 0 ? [cells, []] : [[], cells];
    return [{ kind: 'one-number', safe, mines, ...evidenceOf(position, [number]) }];
  });
}

/** If one number needs as many more mines than another as it has cells of its own, all of those are mines. */
export function fromTwoNumbers(position: Position): Deduction[] {
  const found: Deduction[] = [];
  for (const first of position.frontier()) {
    const cells = position.unknownAround(first);
    for (const second of new Set(cells.flatMap((cell) => position.numbersAround(cell)))) {
      const more = position.needs[first]! - position.needs[second]!;
      if (more < 0 || position.needs[second] === 0) continue;
      const others = position.unknownAround(second);
      const mines = cells.filter((cell) => !others.includes(cell));
      const safe = others.filter((cell) => !cells.includes(cell));
      if (mines.length === more && mines.length + safe.length > 0) {
        found.push({ kind: 'two-numbers', safe, mines, ...evidenceOf(position, [first, second]) });
      }
    }
  }
  return found;
}

export function evidenceOf(position: Position, numbers: readonly Cell[]): { clues: Clue[]; leansOn: Cell[] } {
  const { states, needs, near } = position;
  const leansOn = new Set<Cell>();
  const clues = numbers.map((cell) => {
    for (let at = cell * 8; at < cell * 8 + 8; at++) if (states[near[at]!] === MINE) leansOn.add(near[at]!);
    return { cell, value: states[cell]!, needs: needs[cell]!, covered: position.unknownAround(cell) };
  });
  return { clues, leansOn: [...leansOn] };
}
