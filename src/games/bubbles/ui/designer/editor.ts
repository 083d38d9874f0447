import { computed, signal } from '@preact/signals';
import { clamp } from '../../../../core/maths.ts';
import type { Draft, Finding, DraftChange, Workbench } from '../../../../ui/designer.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import { COLOURS, type Content, EMPTY } from '../../rules/bubbles.ts';
import { type Cell, gridOf, RADIUS } from '../../rules/grid.ts';
import { CEILING, type Choices, type Scenery, SECONDS } from '../../rules/design.ts';
import { blank, cellsOf, contentAt, designOf, draftOf } from './draft.ts';

/** The colours that a tap goes round, and that the palette offers. */
export const CYCLE: readonly Content[] = COLOURS.slice(0, 5);
/** A square cell reaches this far at its corners. */
const CELL_REACH = RADIUS * Math.SQRT2;

/** What taps and strokes do to a draft. Points are in field units. */
export class Editor {
  readonly draft = signal<Draft>(draftOf(blank('staggered')));
  readonly findings = signal<readonly Finding[]>([]);
  /** The palette's selection. The eraser paints with nothing. */
  readonly brush = signal<Content | undefined>(undefined);
  readonly #stroke = signal<DraftChange>({});
  /** The draft with the stroke that is under way. */
  readonly design = computed(() => designOf({ ...this.draft.value, ...this.#stroke.value }, ''));
  readonly #bench: Pick<Workbench, 'commit'>;
  #tip: Point | undefined;

  constructor(bench: Pick<Workbench, 'commit'>) {
    this.#bench = bench;
  }

  /** Picking what is selected puts it down. */
  pick(content: Content): void {
    this.brush.value = this.brush.peek() === content ? undefined : content;
  }

  cellAt({ x, y }: Point): Cell | undefined {
    const design = this.design.peek();
    const far = (cell: Cell): number => gridOf(design).squaredDistance(cell, x, y);
    const nearest = cellsOf(design).reduce((best, cell) => (far(cell) < far(best) ? cell : best));
    return far(nearest) <= CELL_REACH * CELL_REACH ? nearest : undefined;
  }

  contentOf(cell: Cell | undefined): Content {
    return cell === undefined ? EMPTY : contentAt(this.draft.peek(), cell);
  }

  /** Paints, or with nothing selected gives a coloured bubble the next colour. */
  tap(cell: Cell | undefined): void {
    const content = this.contentOf(cell);
    const isColoured = COLOURS.some((colour) => colour === content);
    const next = isColoured ? CYCLE[(CYCLE.indexOf(content) + 1) % CYCLE.length] : undefined;
    this.set(cell, this.brush.peek() ?? next ?? content);
  }

  set(cell: Cell | undefined, content: Content): void {
    if (cell !== undefined) this.#bench.commit({ [cell]: content === EMPTY ? null : content });
  }

  /** Returns false if there is nothing to paint with. */
  beginStroke(at: Point): boolean {
    this.#tip = this.brush.peek() && at;
    this.reach(at);
    return this.#tip !== undefined;
  }

  /** It paints all the way there, so that a fast stroke skips no cell. */
  reach(to: Point): void {
    const [from, brush] = [this.#tip, this.brush.peek()];
    if (!from || !brush) return;
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / (RADIUS / 2)) + 1;
    const painted: Record<Cell, string | null> = {};
    for (let step = 0; step <= steps; step++) {
      const share = step / steps;
      const cell = this.cellAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      if (cell !== undefined) painted[cell] = brush === EMPTY ? null : brush;
    }
    this.#tip = to;
    this.#stroke.value = { ...this.#stroke.peek(), ...painted };
  }

  finish(): void {
    this.#bench.commit(this.#stroke.peek());
    this.cancel();
  }

  cancel(): void {
    this.#tip = undefined;
    this.#stroke.value = {};
  }

  /** An imported time that is no multiple of ten goes to the next one. */
  stepTime(way: -1 | 1): void {
    const steps = this.design.peek().seconds / SECONDS.step;
    const seconds = SECONDS.step * (way > 0 ? Math.floor(steps) + 1 : Math.ceil(steps) - 1);
    if (seconds >= SECONDS.least && seconds <= SECONDS.most) this.#bench.commit({ seconds });
  }

  /** Null is the usual rule. */
  choose<Name extends keyof Choices>(name: Name, choice: NonNullable<Choices[Name]> | null): void {
    this.#bench.commit({ [name]: choice });
  }

  stepCeiling(way: -1 | 1): void {
    const { ceiling = CEILING.usual } = this.design.peek();
    this.choose('ceiling', clamp(ceiling + way, CEILING.least, CEILING.most));
  }

  setScenery(scenery: Scenery): void {
    this.#bench.commit({ scenery });
  }

  setCannons(cannons: 1 | 2): void {
    this.#bench.commit({ cannons });
  }
}
