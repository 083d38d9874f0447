import type { Foresight } from '../../core/contract.ts';
import { Board } from './rules/board.ts';
import { Field } from './rules/field.ts';
import { type Input, isOver, type Scene } from './rules/scene.ts';
import type { Design } from './rules/setup.ts';

/** A field is slow to build, and one play's scenes share their design. */
const fields = new WeakMap<Design, Field>();

export function foresee(known: Scene): Foresight<Input, Scene> {
  const { design } = known;
  let board = Board.from(fields.get(design) ?? fields.set(design, new Field(design)).get(design)!, known);
  return {
    apply: (_seat, { aim, power }) => board.launch(aim, power),
    step() {
      const next = board.copy();
      next.tick();
      if (isOver(next)) return false;
      board = next;
      return true;
    },
    scene: () => board.scene(known.seat),
  };
}
