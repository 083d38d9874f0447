import { t } from '../../../../core/language.ts';
import type { Cell } from '../../rules/grid.ts';
import { Face, faceAt, isOpen } from '../../rules/scene.ts';
import { explain, explainHint } from '../../solver/coach/explain.ts';
import type { Deduction, Hint } from '../../solver/coach/report.ts';
import type { CoachContext } from './context.ts';
import { type Marking, markingOf } from './marks.ts';
import { placeOf, placesOf } from './words.ts';

/** A hint on the table. It stays while the player follows it, and goes on to its next step once they have. */
export class ShownHint {
  readonly #context: CoachContext;
  readonly #hint: Exclude<Hint, { kind: 'over' }>;
  readonly #steps: readonly Deduction[];
  #at = 0;

  constructor(context: CoachContext, hint: Exclude<Hint, { kind: 'over' }>) {
    this.#context = context;
    this.#hint = hint;
    this.#steps = hint.kind === 'certain' ? hint.steps : [];
    this.#show();
  }

  /** Returns whether there was a next step. */
  next(): boolean {
    if (this.#at + 1 >= this.#steps.length) return false;
    this.#at++;
    this.#show();
    return true;
  }

  /** After a move at this cell. Returns whether the lesson still has something to say. */
  follow(cell: Cell): boolean {
    const step = this.#steps[this.#at];
    if (!step) return false;
    const marking = this.#markingOf(step);
    const wasWrong = this.#hint.kind === 'certain' && this.#hint.wrongFlags.includes(cell);
    if (!marking.marks.has(cell) && !wasWrong) return false;
    const { scene } = this.#context.board;
    const opened = step.safe.filter((safe) => isOpen(faceAt(scene, safe)));
    const isLast = this.#at === this.#steps.length - 1;
    const flagged = step.mines.every((mine) => faceAt(scene, mine) === Face.flag);
    // An earlier step is there for its mines, and the last for its safe cells.
    if (isLast && step.safe.length > 0 ? opened.length === step.safe.length : flagged) return this.next();

    const marks = new Map(marking.marks);
    for (const safe of opened) marks.delete(safe);
    this.#context.overlay.mark({ ...marking, marks, lit: [...marking.lit!, ...opened] }, true);
    return true;
  }

  /** A wrong flag is crossed out from the first step, while it is there. */
  #markingOf(step: Deduction): Marking {
    const { scene } = this.#context.board;
    const wrong = this.#hint.kind === 'certain' ? this.#hint.wrongFlags : [];
    return markingOf(
      scene,
      step,
      wrong.filter((cell) => faceAt(scene, cell) === Face.flag),
    );
  }

  #show(): void {
    const { board, overlay, tell } = this.#context;
    const [hint, at, steps] = [this.#hint, this.#at, this.#steps];
    if (hint.kind !== 'certain') {
      const { cell, kind } = hint;
      const star = cell === board.scene.first;
      overlay.mark({
        marks: new Map(star ? [] : [[cell, kind === 'start' ? 'clicked' : 'guess']]),
        lit: [cell],
        focus: [cell],
      });
      board.grid.moveCursor(cell, board.grid.focused);
      return tell({
        text: explainHint(hint),
        unseen: t('It is at row {row}, column {column}.', placeOf(board.scene, cell)),
      });
    }

    const step = steps[at]!;
    const marking = this.#markingOf(step);
    overlay.mark(marking);
    board.grid.moveCursor(marking.focus[0]!, board.grid.focused);
    const isLast = at === steps.length - 1;
    tell({
      text: at === 0 ? explainHint(hint) : explain(step),
      unseen: placesOf(board.scene, step, hint.wrongFlags),
      aside: steps.length > 1 ? t('Step {step} of {steps}.', { step: at + 1, steps: steps.length }) : '',
      actions: isLast ? [] : [[t('Next'), () => this.next()]],
    });
  }
}
