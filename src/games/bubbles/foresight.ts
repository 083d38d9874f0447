import type { Foresight } from '../../core/contract.ts';
import { Board } from './rules/board.ts';
import { EMPTY, Special } from './rules/bubbles.ts';
import type { Input, Scene } from './rules/scene.ts';

/** All is foreseen but what the seed decides: the next load, a bubble that appears, and what a mystery is. */
export function foresee(known: Scene): Foresight<Input, Scene> {
  let board = Board.imagined(known);
  board.bursts = [...known.bursts];
  const mysteries = ({ contents }: Board): number =>
    contents.filter((content) => content === Special.mystery).length;
  return {
    apply: (seat, { aim }) => board.fire(seat, aim),
    step() {
      const next = board.copy();
      next.bursts = [...board.bursts];
      next.tick();
      if (next.status !== 'playing' || mysteries(next) !== mysteries(board)) return false;
      const last = next.bursts.at(-1);
      if (last?.kind === 'appeared' && last.tick === next.ticks)
        next.contents[next.bursts.pop()!.cell] = EMPTY;
      board = next;
      return true;
    },
    scene() {
      const scene = board.scene(known.seat);
      const cannons = scene.cannons.map((cannon, seat) =>
        cannon.fired > known.cannons[seat]!.fired ? Object.assign(cannon, { nextUnknown: true }) : cannon,
      );
      return { ...scene, cannons };
    },
  };
}
