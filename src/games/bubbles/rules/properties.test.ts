import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardWith, designWith, land } from '../../../../tests/support/bubbles.ts';
import { clearsChainsaw } from '../solver/timing.ts';
import { refuseFiring } from './refuse.ts';

const SIZES = [
  { grid: 'rectangular', columns: 12 },
  { grid: 'staggered', columns: 12 },
  { grid: 'staggered', columns: 8 },
];

function drawings(size, signs) {
  const unit = fc.constantFrom(...signs);
  const rows = designWith([], size).rows;
  return fc.tuple(...rows.map(({ length }) => fc.string({ unit, minLength: length, maxLength: length })));
}

const filled = ({ contents }) => [...contents.keys()].filter((cell) => contents[cell] !== '.');

/** Those with a path to the top row. It goes by row and column, and shares nothing with the rules. */
function attached(cells, { grid, columns }) {
  const present = new Set(cells);
  const held = new Set(cells.filter((cell) => cell < columns));
  for (const cell of held) {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    const slant = grid === 'rectangular' ? 0 : row % 2 === 0 ? -1 : 1;
    for (const [down, right] of [
      [0, -1],
      [0, 1],
      [-1, 0],
      [1, 0],
      [-1, slant],
      [1, slant],
    ]) {
      const other = (row + down) * columns + column + right;
      if (column + right >= 0 && column + right < columns && present.has(other)) held.add(other);
    }
  }
  return cells.filter((cell) => held.has(cell));
}

test.each(SIZES)('no two bubbles share a cell, none floats, and none falls while attached: %j', (size) => {
  const seen = { landed: 0, dropped: 0 };
  const shots = fc.array(fc.tuple(fc.nat(1), fc.integer({ min: 50, max: 1750 }), fc.nat(16)), {
    minLength: 40,
    maxLength: 40,
  });
  fc.assert(
    fc.property(drawings(size, 'rrrbbbggg....#BLS?X'), fc.nat(), shots, (drawn, seed, planned) => {
      const board = boardWith(drawn, { ...size, cannons: 2, seed });
      // The board as its bursts tell it. A bubble that landed on another would be missed here.
      const told = new Set(filled(board));
      for (const [seat, aim, pause] of planned) {
        if (!refuseFiring(board, seat) && clearsChainsaw(board, seat, aim)) {
          const { loaded, next } = board.scene(seat).cannons[seat];
          board.fire(seat, aim);
          expect([board.shots.at(-1).load, board.cannons[seat].loaded]).toEqual([loaded, next]);
        }
        for (let tick = 0; tick < pause && board.status === 'playing'; tick++) {
          board.tick();
          const bursts = board.bursts.filter((burst) => burst.tick === board.ticks);
          for (const burst of bursts) follow(told, burst, size, seen);
          if (bursts.length > 0) expect(new Set(filled(board))).toEqual(told);
        }
        if (board.status !== 'playing') break;
      }
    }),
    { numRuns: 25 },
  );
  expect(seen.landed).toBeGreaterThan(100);
  expect(seen.dropped).toBeGreaterThan(100);
});

function follow(told, { kind, cell, removals }, size, seen) {
  if (kind !== 'rocket') {
    expect(told.has(cell)).toBe(false);
    told.add(cell);
    seen.landed++;
  }
  const fallen = removals.filter(
    (removal) => removal.how === 'dropped' && !(kind === 'rocket' && removal.cell === cell),
  );
  for (const removal of removals) if (!fallen.includes(removal)) told.delete(removal.cell);
  const held = attached([...told], size);
  for (const removal of fallen) told.delete(removal.cell);
  expect([...told]).toEqual(held);
  seen.dropped += fallen.length;
}

test.each(SIZES)('every chain ends, and each special in it acts once: %j', (size) => {
  fc.assert(
    fc.property(drawings(size, 'BBLLSS??Xr'), fc.nat(), fc.nat(6), (drawn, seed, column) => {
      const board = boardWith(drawn, { ...size, seed });
      const before = filled(board).length;
      const { removals, firings } = land(board, 'r', drawn.length, column).bursts.at(-1);
      expect(new Set(firings.map(({ cell }) => cell)).size).toBe(firings.length);
      expect(filled(board).length + removals.length).toBe(before + 1);
      expect(attached(filled(board), size)).toEqual(filled(board));
    }),
    { numRuns: 40 },
  );
});
