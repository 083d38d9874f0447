import { expect, test } from 'vitest';
import { tableWith } from '../../../../tests/support/table-play.ts';
import { seededRandom } from '../../../core/random.ts';
import { parseTable } from './parse/index.ts';
import { cellCentre, cellsOf, pointName, pointNamed, snap } from './places.ts';

const boardWith = (more) =>
  parseTable(
    tableWith([], { boards: [{ type: 'plain', id: 'b', name: 'B', width: 900, height: 300, ...more }] }),
  ).boards[0];
const hexes = (numbering, more) =>
  boardWith({ grid: { type: 'hex', x: 15, y: 10, dx: 15, dy: 20, numbering, ...more } });
const POINTY = { layout: { orientation: 'pointy', parity: 'odd' }, dx: 20, dy: 15 };

test.each([
  ['two digits each', { column: { digits: 2 }, row: { digits: 2 } }, {}, [30, 40], '0202'],
  ['the row first, from 0', { first: 'row', separator: '.', row: { start: 0 } }, {}, [45, 30], '1.3'],
  ['a staggered column', { separator: '-', stagger: 1 }, {}, [30, 20], '2-2'],
  ['a column that is not staggered', { separator: '-', stagger: 1 }, {}, [45, 10], '3-1'],
  ['rows that count down', { separator: '-', row: { start: 14, descending: true } }, {}, [15, 50], '1-12'],
  ['rows aslant', { separator: '-', slant: 1 }, {}, [75, 10], '5-3'],
  ['letters past Z', { column: { style: 'letters' } }, {}, [420, 20], 'AB1'],
  ['doubled letters past Z', { column: { style: 'doubled' } }, {}, [420, 20], 'BB1'],
  ['a column before the first centre', { separator: '/' }, {}, [0, 20], '0/1'],
  ['sideways hexes', { separator: '-', stagger: 1 }, POINTY, [45, 25], '3-2'],
])('a place is named by %s', (_, numbering, more, [x, y], name) => {
  const board = hexes(numbering, more);
  expect([pointName(board, { x: x + 2, y: y - 2 }), pointNamed(board, name.toLowerCase())]).toEqual([
    name,
    { x, y },
  ]);
});

test.each([
  ['flat', 'odd'],
  ['flat', 'even'],
  ['pointy', 'odd'],
  ['pointy', 'even'],
])(
  'on stretched %s hexes with %s lines shoved, a piece snaps to the centre that is nearest once they are regular',
  (orientation, parity) => {
    const board = hexes({}, { layout: { orientation, parity }, dx: 40, dy: 22 });
    const [across, down] = orientation === 'flat' ? [40 / Math.sqrt(0.75), 22] : [40, 22 / Math.sqrt(0.75)];
    const centres = Array.from(cellsOf(board, board.grid), (cell) => cellCentre(board.grid, cell));
    const below = seededRandom(1);
    for (let round = 0; round < 100; round++) {
      const point = { x: 50.1 + below(800), y: 50.3 + below(200) };
      const away = ({ x, y }) => Math.hypot((x - point.x) / across, (y - point.y) / down);
      expect(away(snap(board, point))).toBeCloseTo(Math.min(...centres.map(away)), 6);
    }
  },
);

test('a grid may offer its edges and corners too, and a corner is one place from all its cells', () => {
  const board = boardWith({
    grid: { type: 'square', x: 10, y: 10, dx: 20, dy: 20, edges: true, corners: true },
  });
  expect(
    [
      [12, 11],
      [18, 11],
      [18, 19],
    ].map(([x, y]) => snap(board, { x, y })),
  ).toEqual([
    { x: 10, y: 10 },
    { x: 20, y: 10 },
    { x: 20, y: 20 },
  ]);
  const hexed = hexes({}, { corners: true });
  expect(
    [
      [24, 10],
      [26, 8],
      [26, 12],
    ].map(([x, y]) => snap(hexed, { x, y })),
  ).toEqual(Array(3).fill({ x: 25, y: 10 }));
});

test('an area has its own grid or none, and a spot draws pieces in', () => {
  const box = (x) => [
    { x, y: 0 },
    { x: x + 100, y: 0 },
    { x: x + 100, y: 100 },
    { x, y: 100 },
  ];
  const grid = { type: 'square', x: 10, y: 10, dx: 20, dy: 20, numbering: { separator: '-' } };
  const board = boardWith({
    grid,
    areas: [
      { name: 'Dead pile', outline: box(0) },
      { name: 'Inset', outline: box(100), grid: { ...grid, x: 125, y: 25, dx: 50, dy: 50 } },
    ],
    spots: [{ name: 'Paris', x: 333, y: 33 }],
  });
  const rests = [33, 133, 233, 330].map((x) => snap(board, { x, y: 33 }));
  expect(rests.map((point) => `${pointName(board, point)} ${point.x} ${point.y}`)).toEqual([
    'Dead pile 33 33',
    'Inset 1-1 125 25',
    '12-2 230 30',
    'Paris 333 33',
  ]);
});
