import { type Cell, eachNeighbour } from './grid.ts';
import { MINE, type Minefield } from './minefield.ts';

export type Bbbv = { readonly total: number; readonly solved: number; readonly openings: number };

/**
 * 3BV, the fewest left clicks that clear a board: one for each opening, and one for each number that borders
 * no opening. An opening is solved once all of it is open, its border included.
 */
export function countBbbv(field: Minefield, isOpened: (cell: Cell) => boolean): Bbbv {
  const { numbers } = field;
  const inOpening = new Uint8Array(numbers.length);
  let openings = 0;
  let solved = 0;

  for (let start = 0; start < numbers.length; start++) {
    if (numbers[start] !== 0 || inOpening[start]) continue;
    let whole = isOpened(start);
    const zeros = [start];
    const reach = (cell: Cell): void => {
      whole &&= isOpened(cell);
      if (numbers[cell] === 0 && !inOpening[cell]) zeros.push(cell);
      inOpening[cell] = 1;
    };
    inOpening[start] = 1;
    for (const zero of zeros) eachNeighbour(field, zero, reach);
    openings++;
    if (whole) solved++;
  }

  let total = openings;
  for (let cell = 0; cell < numbers.length; cell++) {
    if (numbers[cell] === MINE || inOpening[cell]) continue;
    total++;
    if (isOpened(cell)) solved++;
  }
  return { total, solved, openings };
}
