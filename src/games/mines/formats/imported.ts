import type { Cell } from '../rules/grid.ts';
import type { Setup } from '../rules/setup.ts';

export function importedBoard(rows: readonly string[], first: Cell | null = null): Setup {
  return { rows, start: 'imported', first, finish: 'open' };
}
