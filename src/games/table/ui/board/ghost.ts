import { grouped } from '../../../../core/lists.ts';
import { boxRound, type Point } from '../../../../kits/hex/index.ts';
import { frame } from '../../../../ui/canvas/pen.ts';
import { addElement } from '../../../../ui/element.ts';
import type { BoardView } from './board-view.ts';
import type { Counters } from './counters.ts';
import type { Shown } from './looks.ts';
import { type LooseStack, stacksOverlay } from './overlays.ts';
import { placeKey } from './stacks.ts';

/** In pixels: how far from the pointer a carried piece is still shown. */
const FARTHEST = 400;
/** A pointer this near to an edge, in pixels, pans once it has stayed there a moment. */
const EDGE = 32;
const EDGE_WAIT_MS = 300;
const EDGE_SPEED = 0.7;

/** The stacks that some pieces form, about the place of `lead`. Those from elsewhere are on its stack. */
export function looseStacks(pieces: readonly Shown[], lead: Shown, at: Point = { x: 0, y: 0 }): LooseStack[] {
  const placeOf = ({ piece }: Shown): Point => {
    const { x, y } = piece.board === lead.piece.board ? piece : lead.piece;
    return { x: at.x + x - lead.piece.x, y: at.y + y - lead.piece.y };
  };
  const stacks = grouped(pieces, (shown) => placeKey(placeOf(shown)));
  return Array.from(stacks.values(), (stack) => ({ ...placeOf(stack[0]!), pieces: stack }));
}

/** What is being dragged, over the whole page. It is painted once, and the compositor moves it. */
export class Ghost {
  readonly #element: HTMLElement;
  readonly #tag: HTMLElement;
  #edge: { pane: BoardView | Element; way: Point; since: number; panned: () => void } | undefined;
  #frame: number | undefined;

  /** `scale` is pixels to the millimetre. */
  constructor(counters: Counters, stacks: readonly LooseStack[], scale: number) {
    this.#element = addElement(document.body, 'div', { class: 'tt-ghost', 'aria-hidden': 'true' });
    const overlay = stacksOverlay(
      counters,
      stacks.filter(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) * scale < FARTHEST),
    )!;
    const box = boxRound(overlay.near);
    const [left, top] = [Math.floor(box.x * scale) - 20, Math.floor(box.y * scale) - 4];
    const [width, height] = [Math.ceil(box.width * scale) + 40, Math.ceil(box.height * scale) + 12];
    const density = devicePixelRatio;
    const canvas = addElement(this.#element, 'canvas', {
      width: Math.ceil(Math.min(width, 2048) * density),
      height: Math.ceil(Math.min(height, 2048) * density),
    });
    canvas.style.cssText = `left: ${left}px; top: ${top}px; width: ${canvas.width / density}px`;
    const pen = canvas.getContext('2d')!;
    const framing = { x: -left * density, y: -top * density, scale: scale * density };
    frame(pen, framing);
    overlay.paint(pen, framing);
    this.#tag = addElement(this.#element, 'span', { class: 'tt-tag', hidden: '' });
  }

  /** `words` say where it would land, which a finger hides. */
  move({ x, y }: Point, words = ''): void {
    this.#element.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
    if (this.#tag.textContent !== words)
      Object.assign(this.#tag, { textContent: words, hidden: words === '' });
  }

  /** Pans a board, or scrolls a list, while the pointer rests by its edge, and calls `panned` each time. */
  pushEdge(pane: BoardView | Element | null | undefined, event: PointerEvent, panned: () => void): void {
    if (!pane) return void (this.#edge = undefined);
    const { left, top, width, height } = (
      pane instanceof Element ? pane : pane.viewport.element
    ).getBoundingClientRect();
    const [x, y] = [event.x - left, event.y - top];
    const way = {
      x: Number(x < EDGE) - Number(x > width - EDGE),
      y: Number(y < EDGE) - Number(y > height - EDGE),
    };
    const since = this.#edge?.since ?? performance.now();
    this.#edge = way.x === 0 && way.y === 0 ? undefined : { pane, way, since, panned };
    if (this.#edge && this.#frame === undefined) this.#pan(performance.now());
  }

  remove(): void {
    this.#edge = undefined;
    this.#element.remove();
  }

  #pan(last: number): void {
    this.#frame = requestAnimationFrame((now) => {
      const edge = this.#edge;
      if (!edge) return void (this.#frame = undefined);
      this.#pan(now);
      if (now - edge.since < EDGE_WAIT_MS) return;
      const step = EDGE_SPEED * Math.min(Math.abs(now - last), 50);
      const by = { x: edge.way.x * step, y: edge.way.y * step };
      if (edge.pane instanceof Element) edge.pane.scrollBy(-by.x / 2, -by.y / 2);
      else edge.pane.viewport.move((camera) => camera.panBy(by));
      edge.panned();
    });
  }
}
