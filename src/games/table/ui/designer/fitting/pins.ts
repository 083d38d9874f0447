// A grid from two cells of a picture that are far apart: where their middles are, and what is printed in them.
import { BadInput, quote } from '../../../../../core/bad-input.ts';
import { t } from '../../../../../core/language.ts';
import { cheapest } from '../../../../../core/lists.ts';
import { type Hex, HEX_PITCH, type Point } from '../../../../../kits/hex/index.ts';
import { cellAt, cellCentre } from '../../../rules/places.ts';
import type { Count, Grid, Numbering } from '../../../rules/table.ts';

export const PATTERNS = [
  ['flat', t('Flat hexes')],
  ['pointy', t('Pointy hexes')],
  ['square', t('Squares')],
] as const;
export type Pattern = (typeof PATTERNS)[number][0];

/** The second pin is `apart` columns and rows from the first. `parity` is a hex grid's, counted from the first. */
export type Pins = {
  readonly pattern: Pattern;
  readonly parity: 'odd' | 'even';
  readonly points: readonly [Point, Point];
  readonly apart: Hex;
  /** Its column and row 0 are the first pin's. */
  readonly numbering?: Numbering | undefined;
};

/** How much longer one way than the other a scan may have made the cells. */
const MOST_STRETCH = 1.2;

export function patternOf(grid: Grid): Pattern {
  return grid.type === 'square' ? 'square' : grid.layout.orientation;
}

/** With cells that are regular, and `size` across. */
export function regularGrid(pattern: Pattern, size: number, at: Point, parity: Pins['parity'] = 'odd'): Grid {
  const dx = pattern === 'flat' ? HEX_PITCH * size : size;
  const dy = pattern === 'pointy' ? HEX_PITCH * size : size;
  const lattice = { x: at.x, y: at.y, dx, dy };
  return pattern === 'square'
    ? { type: 'square', ...lattice }
    : { type: 'hex', layout: { orientation: pattern, parity }, ...lattice };
}

/** From a cell's middle to the next across a side. */
export function cellSize(grid: Grid): number {
  return patternOf(grid) === 'flat' ? grid.dy : grid.dx;
}

/** Its column and row 0 are the first pin's. Undefined if the pins are in line, or too close, to give one. */
export function gridThrough({ pattern, parity, points: [a, b], apart, numbering }: Pins): Grid | undefined {
  const unit = { ...regularGrid(pattern, 1, { x: 0, y: 0 }, parity), dx: 1, dy: 1 };
  const steps = cellCentre(unit, apart);
  const [dx, dy] = [(b.x - a.x) / steps.x, (b.y - a.y) / steps.y];
  if (![dx, dy].every((length) => length > 0 && length < Infinity)) return undefined;
  return { ...unit, x: a.x, y: a.y, dx, dy, ...(numbering && { numbering }) };
}

/** The same cells with the same names, counted from another. */
export function countedFrom(grid: Grid, cell: Hex): Grid {
  const along = patternOf(grid) === 'flat' ? 'row' : 'column';
  const line = along === 'row' ? cell.x : cell.y;
  const isSwapped = grid.type === 'hex' && line % 2 !== 0;
  const parity = grid.type === 'hex' && (grid.layout.parity === 'odd') !== isSwapped ? 'odd' : 'even';
  const moved = {
    ...grid,
    ...cellCentre(grid, cell),
    ...(grid.type === 'hex' && { layout: { ...grid.layout, parity } as const }),
  };
  if (!grid.numbering) return moved;

  const { slant, stagger } = grid.numbering;
  // Slanting numbers go by pairs of lines. If the pairs are now others, every odd line is one step further on.
  const step = isSwapped ? slant : 0;
  const counted = (axis: 'column' | 'row', by: number): Count => {
    const count = grid.numbering![axis];
    const slanted = axis === along ? slant * (line >> 1) + (parity === 'odd' ? 0 : step) : 0;
    return { ...count, start: count.start + (count.descending ? -by : by) + slanted };
  };
  const numbering = {
    ...grid.numbering,
    column: counted('column', cell.x),
    row: counted('row', cell.y),
    stagger: stagger + (parity === 'odd' ? step : -step),
  };
  return { ...moved, numbering };
}

/** Pins on two cells of a grid, near opposite corners of a picture. */
export function pinsOn(grid: Grid, width: number, height: number): Pins {
  const first = cellAt(grid, { x: 0.15 * width, y: 0.15 * height });
  const far = cellAt(grid, { x: 0.85 * width, y: 0.85 * height });
  const apart = { x: Math.max(1, far.x - first.x), y: Math.max(1, far.y - first.y) };
  const own = countedFrom(grid, first);
  return {
    pattern: patternOf(grid),
    parity: own.type === 'hex' ? own.layout.parity : 'odd',
    points: [{ x: own.x, y: own.y }, cellCentre(own, apart)],
    apart,
    numbering: own.numbering,
  };
}

type Part = { readonly number: number; readonly style: Count['style']; readonly digits: number };

function partOf(text: string): Part {
  if (/\d/.test(text))
    return { number: Number(text), style: 'numbers', digits: text.startsWith('0') ? text.length : 1 };
  const letters = Array.from(text.toUpperCase(), (letter) => letter.charCodeAt(0) - 64);
  // AA is the 27th either way, and BB as the 28th is far likelier than as the 54th.
  if (letters.length > 1 && letters.every((letter) => letter === letters[0]))
    return { number: 26 * (letters.length - 1) + letters[0]!, style: 'doubled', digits: 1 };
  return { number: letters.reduce((sum, letter) => 26 * sum + letter, 0), style: 'letters', digits: 1 };
}

function nameParts(typed: string): { parts: [Part, Part]; separator: string } {
  const name = typed.normalize('NFKC').trim();
  const halves = /^(\d\d)()(\d\d)$|^(\d{3})()(\d{3})$/
    .exec(name)
    ?.slice(1)
    .filter((part) => part !== undefined);
  const found =
    halves ??
    (
      /^([a-z]{1,3})([ .,:/-]?)(\d{1,4})$/i.exec(name) ??
      /^(\d{1,4})([ .,:/-]?)([a-z]{1,3})$/i.exec(name) ??
      /^(\d{1,4})([ .,:/-]{1,2})(\d{1,4})$/.exec(name)
    )?.slice(1);
  if (!found)
    throw new BadInput(
      t('{typed} does not show a column and a row, as 0312, C12 and 3.12 do', { typed: quote(typed) }),
    );
  const part = (text: string): Part => ({ ...partOf(text), ...(halves && { digits: text.length }) });
  return { parts: [part(found[0]!), part(found[2]!)], separator: found[1]! };
}

/** Works out which number is the column's, which way each runs, and the pattern: those that make the cells most regular. */
export function namedPins(pins: Pins, names: readonly [string, string]): Pins {
  const [a, b] = [nameParts(names[0]), nameParts(names[1])];
  if ([0, 1].some((at) => (a.parts[at]!.style === 'numbers') !== (b.parts[at]!.style === 'numbers')))
    throw new BadInput(
      t('{first} and {second} are not written alike', { first: quote(names[0]), second: quote(names[1]) }),
    );
  const [from, to] = pins.points;
  /** `slanted` is how much of the difference between the numbers comes of their slant. */
  const count = (at: number, way: number, slanted = 0): [Count, number] => {
    const [first, second] = [a.parts[at]!, b.parts[at]!];
    const steps = second.number - first.number - slanted;
    const style = [first, second].some((part) => part.style === 'doubled') ? 'doubled' : first.style;
    const digits = Math.max(first.digits, second.digits);
    return [
      { style, start: first.number, descending: steps * way < 0, digits },
      Math.abs(steps) * Math.sign(way),
    ];
  };
  function guess(
    first: Numbering['first'],
    pattern: Pattern,
    parity: Pins['parity'],
    slant: number,
  ): Pins | [] {
    const [at, across, down] = [first === 'column' ? 0 : 1, to.x - from.x, to.y - from.y];
    const lines = pattern === 'flat' ? count(at, across)[1] : count(1 - at, down)[1];
    const slanted = (own: Pattern): number => (pattern === own ? slant * (lines >> 1) : 0);
    const [column, x] = count(at, across, slanted('pointy'));
    const [row, y] = count(1 - at, down, slanted('flat'));
    // With the other parity, like numbers would lie in a zigzag.
    const isStraight = (parity === 'odd') === (slant < 0 !== (pattern === 'flat' ? row : column).descending);
    if (slant !== 0 && (pattern === 'square' || !isStraight)) return [];
    const numbering = {
      first,
      separator: a.separator,
      column,
      row,
      stagger: 0,
      slant,
      shown: pins.numbering?.shown ?? false,
    };
    return { ...pins, pattern, parity, apart: { x, y }, numbering };
  }
  const choices = [0, 1, -1].flatMap((slant) =>
    (['column', 'row'] as const).flatMap((first) =>
      PATTERNS.flatMap(([pattern]) =>
        (['odd', 'even'] as const).flatMap((parity) => guess(first, pattern, parity, slant)),
      ),
    ),
  );
  // Two numbers fit many grids nearly as well, so the one that is already laid is favoured, and then a usual one.
  const doubtOf = (choice: Pins): number => {
    const isLaid =
      choice.apart.x === pins.apart.x && choice.apart.y === pins.apart.y && choice.parity === pins.parity;
    return (
      stretchOf(choice) +
      (choice.pattern !== pins.pattern ? 0.1 : isLaid ? -0.1 : 0) +
      (choice.numbering!.slant ? 0.03 : 0)
    );
  };
  const best = cheapest(
    choices.filter((choice) => stretchOf(choice) <= MOST_STRETCH),
    doubtOf,
  );
  if (!best)
    throw new BadInput(
      t(
        'no regular grid has those numbers at the pins. Choose two cells that differ in both column and row, and check their numbers',
      ),
    );
  return best;
}

function stretchOf(pins: Pins): number {
  const [grid, regular] = [gridThrough(pins), regularGrid(pins.pattern, 1, { x: 0, y: 0 })];
  const ratio = grid ? grid.dx / regular.dx / (grid.dy / regular.dy) : Infinity;
  return Math.max(ratio, 1 / ratio);
}
