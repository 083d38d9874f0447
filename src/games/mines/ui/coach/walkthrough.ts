import { signal } from '@preact/signals';
import { t } from '../../../../core/language.ts';
import { sentences } from '../../../../core/words.ts';
import { type Cell, neighbours } from '../../rules/grid.ts';
import { Face, faceAt, isOpen, type Scene } from '../../rules/scene.ts';
import { explain } from '../../solver/coach/explain.ts';
import type { Click, Review } from '../../solver/coach/report.ts';
import { type CoachContext, SEAT } from './context.ts';
import { type Mark, type Marking, markingOf } from './marks.ts';
import { hadSaferCell, placeOf, placesOf, reasonFor, summaryOf, VERDICT_NAMES } from './words.ts';

/** What the review is saying. */
export type Page = {
  /** Which click, from 1. 0 is the whole game. */
  readonly click: number;
  /** Which step of the proof that the last click missed, from 1. 0 is none. */
  readonly step: number;
  readonly title: string;
  readonly text: string;
  readonly unseen: string;
};

/** A press that travels farther than this, in pixels, is moving the board. */
const SLOP = 10;

/** Goes through a finished game on the board itself, showing each click in the position that it was made in. */
export class Walkthrough {
  readonly review: Review;
  readonly page = signal<Page>({ click: 0, step: 0, title: '', text: '', unseen: '' });
  readonly #context: CoachContext;
  readonly #lost: boolean;

  /** A loss opens at the click that lost. */
  constructor(context: CoachContext, review: Review, closed: AbortSignal) {
    const { board, overlay } = (this.#context = context);
    this.review = review;
    this.#lost = board.scene.status === 'lost';
    this.goTo(this.#lost ? review.clicks.length : 0);
    this.#watchPresses(closed);
    closed.addEventListener('abort', () => {
      board.display(board.scene);
      overlay.mark(undefined);
    });
  }

  /** The click after this one that was a guess, going round to the first. */
  get nextGuess(): number | undefined {
    const guesses = this.review.clicks.flatMap((click, index) => ('risk' in click ? [index + 1] : []));
    const now = this.page.value.click;
    return guesses.find((click) => click > now) ?? guesses.find((click) => click < now);
  }

  goTo(number: number): void {
    const { board, help } = this.#context;
    const { clicks, missed } = this.review;
    const click = clicks[number - 1];
    if (!click) return this.#showWhole();

    const scene = help.sceneAfter(SEAT, click.index);
    const fatal = this.#lost && number === clicks.length;
    const chord = isOpen(faceAt(scene, click.cell));
    const others = betterCells(click, fatal ? missed.at(-1)?.safe : undefined);
    const marks = new Map<Cell, Mark>([...others, [click.cell, 'clicked']]);
    const pointed = [click.cell, ...others.map(([cell]) => cell)];
    const onlyFlags = others.every(([cell]) => faceAt(scene, cell) === Face.flag);
    const better = others[0] && t('Better was row {row}, column {column}.', placeOf(scene, others[0][0]));
    const lit = pointed.flatMap((cell) => neighbours(scene, cell));
    this.#show(
      scene,
      { marks, lit, focus: pointed },
      {
        click: number,
        step: 0,
        title: t('Click {number} of {clicks}: {verdict}', {
          number,
          clicks: clicks.length,
          verdict: VERDICT_NAMES[click.verdict],
        }),
        text: sentences(reasonFor(click, { chord, fatal, onlyFlags }), better),
        unseen: t('The click was at row {row}, column {column}.', placeOf(scene, click.cell)),
      },
    );
    board.grid.moveCursor(click.cell, false);
  }

  /** The next step of the proof that the last click missed. */
  explainMore(): void {
    const { shown } = this.#context.board;
    const { missed } = this.review;
    const { click, step } = this.page.peek();
    const deduction = missed[step];
    if (!deduction) return this.goTo(click);
    this.#show(shown, markingOf(shown, deduction, missed.at(-1)!.safe), {
      click,
      step: step + 1,
      title:
        missed.length === 1
          ? t('Why it was safe')
          : t('Why: step {step} of {steps}', { step: step + 1, steps: missed.length }),
      text: explain(deduction),
      unseen: placesOf(shown, deduction),
    });
  }

  #showWhole(): void {
    const { clicks } = this.review;
    const marks = new Map<Cell, Mark>();
    // A number may be opened and later chorded, and a guess at it is what matters.
    for (const { cell, verdict } of clicks) {
      if (verdict === 'first' || verdict === 'tangled') continue;
      if (!marks.has(cell) || (verdict !== 'certain' && marks.get(cell) !== 'needless'))
        marks.set(cell, verdict);
    }
    const { board, help } = this.#context;
    // Among a lost game's revealed mines the badges would be hard to find.
    const scene = this.#lost ? help.sceneAfter(SEAT, clicks.at(-1)!.index) : board.scene;
    const text = summaryOf(this.review, !this.#lost);
    this.#show(
      scene,
      { marks, focus: [] },
      { click: 0, step: 0, title: t('The whole game'), text, unseen: '' },
    );
  }

  #show(scene: Scene, marking: Marking, page: Page): void {
    this.#context.board.display(scene);
    this.#context.overlay.mark(marking);
    this.page.value = page;
  }

  /** On the whole game, a press on a badge goes to its click. */
  #watchPresses(closed: AbortSignal): void {
    const { board } = this.#context;
    const { viewport } = board;
    let from = { x: 0, y: 0 };
    const released = (event: PointerEvent): void => {
      const point = viewport.pointOf(event);
      if (this.page.peek().click > 0 || Math.hypot(point.x - from.x, point.y - from.y) > SLOP) return;
      const cell = board.cellAt(point);
      const here = this.review.clicks.filter((click) => click.cell === cell);
      const click = here.find((one) => 'risk' in one) ?? here[0];
      if (click) this.goTo(this.review.clicks.indexOf(click) + 1);
    };
    viewport.element.addEventListener('pointerdown', (event) => (from = viewport.pointOf(event)), {
      signal: closed,
    });
    viewport.element.addEventListener('pointerup', released, { signal: closed });
  }
}

/** What could have been clicked instead. `proved` are the cells whose proof can be shown. */
function betterCells(click: Click, proved: readonly Cell[] | undefined): [Cell, Mark][] {
  if (click.verdict === 'needless') return (proved ?? [click.safest]).map((cell) => [cell, 'safe']);
  return click.verdict === 'forced' && hadSaferCell(click) ? [[click.safest, 'safest']] : [];
}
