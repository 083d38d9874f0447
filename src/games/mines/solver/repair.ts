import { type Below, oneOf } from '../../../core/random.ts';
import type { Cell } from '../rules/grid.ts';
import { MINE } from '../rules/minefield.ts';
import { UNKNOWN } from './logic/position.ts';
import type { FastGame } from './logic/fast-game.ts';

/** Random cells to look at in search of a good one, before settling for less. */
const TRIES = 200;

/** Moves mines among the `free` cells so that a game that is stuck can go on. */
export function repair(fastGame: FastGame, free: readonly Cell[], below: Below): void {
  const { position, isMine } = fastGame;
  const frontier = position.frontier();
  if (frontier.length === 0) {
    // Mines wall in all that is left, so one of them has to go.
    const wall = position.cellsThatAre(MINE).filter((cell) => position.around[cell] !== 0);
    const inside = wall.filter((cell) => position.numbersAround(cell).length > 0);
    const brick = oneOf(inside.length > 0 ? inside : wall, below);
    exchange(fastGame, [brick], [brick], free, below);
    return;
  }

  // A number settles its unknown cells once they are all clear, or all mines. Always clearing them would push the
  // mines into the last corner, so the choice leans towards keeping the rest of the board as dense as the whole.
  const cells = position.unknownAround(oneOf(frontier, below));
  const mines = cells.filter((cell) => isMine[cell]);
  const clear = cells.filter((cell) => !isMine[cell]);
  const fills = below(cells.length) < mines.length;
  exchange(fastGame, fills ? clear : mines, cells, free, below);
}

/** Flips the `cells`, which are all alike, and as many of the other sort that are not `kept`. */
function exchange(
  fastGame: FastGame,
  cells: readonly Cell[],
  kept: readonly Cell[],
  free: readonly Cell[],
  below: Below,
): void {
  const { position, isMine } = fastGame;
  for (const cell of cells) {
    const suits = (other: Cell): boolean => isMine[other] !== isMine[cell] && !kept.includes(other);
    let partner: Cell | undefined;
    // A cell that no number touches yet spoils no deduction.
    for (let tries = 0; tries < TRIES; tries++) {
      const other = oneOf(free, below);
      if (!suits(other)) continue;
      partner ??= other;
      if (position.states[other] === UNKNOWN && position.numbersAround(other).length === 0) {
        partner = other;
        break;
      }
    }
    if (partner === undefined) return;
    fastGame.flip(cell);
    fastGame.flip(partner);
  }
}
