import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { cellAt, cellCentre, cellName } from '../../../rules/places.ts';
import { hexBoard } from '../state/edits.ts';
import { findGrid } from './find-grid.ts';
import { countedFrom, gridThrough, namedPins, patternOf } from './pins.ts';

const [WIDTH, HEIGHT] = [600, 450];
const ROOT = Math.sqrt(3) / 2;

/** The middle of a printed cell. The scan is a little stretched. */
function middle(pattern: string, size: number, column: number, row: number) {
  const [x, y] =
    pattern === 'flat'
      ? [ROOT * column, row + (column & 1) / 2]
      : pattern === 'pointy'
        ? [column + (row & 1) / 2, ROOT * row]
        : [column, row];
  return { x: 31 + 1.02 * size * x, y: 27 + size * y };
}

/** Woods, towns and names, under thin lines if it has a pattern. */
function scan(pattern?: string, size = 0) {
  const pen = createCanvas(WIDTH, HEIGHT).getContext('2d');
  let seed = 7;
  const chance = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  Object.assign(pen, { fillStyle: '#e8e0c0' }).fillRect(0, 0, WIDTH, HEIGHT);
  for (let blot = 0; blot < 400; blot++) {
    pen.fillStyle = blot < 60 ? ['#8fb070', '#9cc3e4', '#c9a877'][blot % 3] : '#302820';
    pen.beginPath();
    pen.arc(chance() * WIDTH, chance() * HEIGHT, blot < 60 ? 10 + 40 * chance() : 1 + 2 * chance(), 0, 7);
    pen.fill();
  }
  pen.beginPath();
  const [corners, reach, turn] =
    pattern === 'square' ? [4, Math.SQRT1_2, 0.5] : [6, 0.5 / ROOT, pattern === 'flat' ? 0 : 0.5];
  const columns = pattern ? WIDTH / size - 2 : 0;
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < HEIGHT / size - 2; row++) {
      const { x, y } = middle(pattern, size, column, row);
      for (let corner = 0; corner <= corners; corner++) {
        const angle = (2 * Math.PI * (corner + turn)) / corners;
        pen[corner ? 'lineTo' : 'moveTo'](
          x + 1.02 * size * reach * Math.cos(angle),
          y + size * reach * Math.sin(angle),
        );
      }
    }
  }
  Object.assign(pen, { strokeStyle: '#00000055', lineWidth: 1 }).stroke();
  return pen.getImageData(0, 0, WIDTH, HEIGHT);
}

test.each([
  ['flat', 23.4],
  ['flat', 61],
  ['pointy', 37.7],
  ['square', 42.5],
])('a %s grid of %d pixels is found on a scan, to a tenth of a cell', async (pattern, size) => {
  const grid = (await findGrid(scan(pattern, size)))!;
  expect(patternOf(grid)).toBe(pattern);
  const [columns, rows] = [Math.floor(WIDTH / size) - 3, Math.floor(HEIGHT / size) - 3];
  const [first, last] = [middle(pattern, size, 0, 0), middle(pattern, size, columns, rows)];
  for (const { x, y } of [first, last]) {
    const centre = cellCentre(grid, cellAt(grid, { x, y }));
    expect(Math.hypot(centre.x - x, centre.y - y)).toBeLessThan(size / 10);
  }
  expect(grid.dy / size).toBeCloseTo(pattern === 'pointy' ? ROOT : 1, 1);
});

test('no grid is found where there is none', async () => {
  expect(await findGrid(scan())).toBeUndefined();
});

const two = (number: number) => String(number).padStart(2, '0');

test.each([
  ['flat', (column, row) => two(column + 1) + two(row + 1)],
  ['flat', (column, row) => two(30 - row) + two(column + 10)],
  [
    'pointy',
    (column, row) => `${String.fromCharCode(65 + ((row + 20) % 26)).repeat(row < 6 ? 1 : 2)}${column + 1}`,
  ],
  ['square', (column, row) => `${String.fromCharCode(65 + column)}${12 - row}`],
  ['square', (column, row) => `${column}.${row}`],
  ['flat', (column, row) => `${String.fromCharCode(65 + column)}${row + 1 + Math.ceil(column / 2)}`],
  ['pointy', (column, row) => `${String.fromCharCode(65 + row)}${column + 10 - Math.floor(row / 2)}`],
])('the numbers of two cells of a %s grid give those of all: %#', (pattern, printed) => {
  const points = [middle(pattern, 20, 3, 1), middle(pattern, 20, 18, 10)];
  const start = {
    pattern,
    parity: 'odd',
    points,
    apart: { x: 1, y: 1 },
  };
  const through = gridThrough(namedPins(start, [printed(3, 1), printed(18, 10)]))!;
  const grid = countedFrom(through, cellAt(through, middle(pattern, 20, 0, 0)));
  for (const [column, row] of [
    [0, 0],
    [1, 0],
    [0, 1],
    [7, 4],
    [20, 11],
  ]) {
    const { x, y } = middle(pattern, 20, column, row);
    const cell = cellAt(grid, { x, y });
    expect(cellName(hexBoard('b', 'B'), grid, cell)).toBe(printed(column, row));
    expect(cellCentre(grid, cell)).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
  }
});

test.each([
  ['0101', 'Ulm?', 'does not show a column and a row'],
  ['0101', 'C12', 'not written alike'],
  ['0101', '0140', 'no regular grid'],
])('%s and %s are refused', (first, second, cause) => {
  const pins = {
    pattern: 'flat',
    parity: 'odd',
    points: [
      { x: 0, y: 0 },
      { x: 90, y: 70 },
    ],
    apart: { x: 1, y: 1 },
  };
  expect(() => namedPins(pins, [first, second])).toThrow(cause);
});
