import { Board } from '../../src/games/bubbles/rules/board.ts';
import { settle } from '../../src/games/bubbles/solver/timing.ts';

/** Rows may stop short, and those at the bottom may be left out. */
export function designWith(drawn, more = {}) {
  const { grid = 'rectangular', columns = 12, ...rest } = more;
  const rows = Array.from({ length: columns === 12 ? 9 : 10 }, (_, row) =>
    (drawn[row] ?? '').padEnd(columns - (grid === 'staggered' ? row % 2 : 0), '.'),
  );
  return { name: 'Test', grid, cannons: 1, seconds: 120, rows, ...rest };
}

export const boardWith = (drawn, more = {}) => Board.dealt(designWith(drawn, more), more.seed ?? 0);

/** The rows, as `designWith` takes them. */
export function pictureOf({ grid, contents }) {
  const rows = contents.join('').match(new RegExp(`.{${grid.columns}}`, 'g'));
  const drawn = rows.map((row) => row.replace(/\.+$/, ''));
  return drawn.slice(0, drawn.findLastIndex(Boolean) + 1);
}

export function fire(board, load, aim, seat = 0) {
  board.cannons[seat].loaded = load;
  board.fire(seat, aim);
  return board;
}

export const shoot = (...how) => settle(fire(...how));

/** Puts a shot in the air, for nothing. It flies straight up unless told otherwise. */
export function launch(board, load, x, y, vx = 0, vy = -1200) {
  board.shots.push({ x, y, vx, vy, load, seat: 0, firedAt: board.ticks });
  return board;
}

/** Lands a shot in a cell that is in the top row or under a bubble. */
export function land(board, load, row, column) {
  const cell = row * board.grid.columns + column;
  return settle(launch(board, load, board.grid.x(cell), board.grid.y(cell) + 1));
}

export function wait(board, ticks) {
  for (let tick = 0; tick < ticks && board.status === 'playing'; tick++) board.tick();
  return board;
}
