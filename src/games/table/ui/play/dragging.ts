// A drag from anywhere to anywhere: boards, trays, tracks, hands, decks and the supply.
import { batch } from '@preact/signals';
import type { Point } from '../../../../kits/hex/index.ts';
import { onBoard, pointName } from '../../rules/places.ts';
import { pieceOf } from '../../rules/scene.ts';
import type { Board } from '../../rules/table.ts';
import { Ghost, looseStacks } from '../board/ghost.ts';
import { restingPoint } from '../board/landing.ts';
import type { Shown } from '../board/looks.ts';
import { distanceWords } from '../board/measure.ts';
import { placeOverlay } from '../board/overlays.ts';
import type { Stroke } from '../board/strokes.ts';
import type { Boards } from './boards.ts';
import type { Controller, Held, Target } from './controller.ts';

export type Playing = { readonly controller: Controller; readonly boards: Boards };

/** A drag that rests on a board's tab for so long turns to that board. */
const TAB_WAIT_MS = 450;
/** So many of the dragged pieces are shown to the others, whose signals are short. */
const MOST_SIGNALLED = 40;
/** In pixels: how far a press may wander and still be one, and the least and the most that a dragged piece measures. */
const SLOP = 7;
const [LEAST_SHOWN, MOST_SHOWN] = [34, 260];

const SCROLLERS = '.tt-chips, .tt-shelves, .tt-side > .tt-shelf';

const targets = new WeakMap<Element, { readonly target: Target; readonly words: string }>();

/** The attributes of an element that things can be dropped on. */
export function dropOn(
  target: Target,
  words: string,
): { 'data-drop': string; ref: (element: Element | null) => void } {
  return {
    'data-drop': '',
    ref(element) {
      if (element) targets.set(element, { target, words });
    },
  };
}

/** `lead` is the piece under the pointer, and `grip` is from the pointer to its middle, in pixels. */
export function beginDrag(
  { controller, boards }: Playing,
  held: Held,
  lead = -1,
  grip: Point = { x: 0, y: 0 },
): Stroke {
  const scene = controller.seats.scene.peek();
  const carried: Shown[] =
    'pieces' in held
      ? held.pieces
          .flatMap((id) => pieceOf(scene, id) ?? [])
          .toSorted((a, b) => a.z - b.z)
          .map((piece) => controller.layout.shown(piece))
      : [
          {
            piece: { id: lead, kind: '', face: 0, board: null, x: 0, y: 0, z: 0 },
            look: controller.lookOf(held),
            colour: '',
          },
        ];
  const first = carried.find(({ piece }) => piece.id === lead)!;
  const ids = new Set('pieces' in held ? held.pieces : []);
  const signalled = ids.size > 0 ? [...new Set([lead, ...ids])].slice(0, MOST_SIGNALLED) : undefined;
  const size = Math.max(first.look.width, first.look.height);
  const scale = Math.min(Math.max(boards.view.peek().scale, LEAST_SHOWN / size), MOST_SHOWN / size);
  const ghost = new Ghost(controller.counters, looseStacks(carried, first), scale);
  let target: Target | undefined;
  let over: Element | null | undefined;
  let [sketched, turning]: [string, ReturnType<typeof setTimeout> | undefined] = ['', undefined];
  batch(() => {
    controller.lifted.value = ids;
    controller.fan.value = undefined;
  });

  function hover(element: Element | null | undefined): void {
    if (element === over) return;
    over?.removeAttribute('data-over');
    (over = element)?.setAttribute('data-over', '');
    clearTimeout(turning);
    const next = element?.closest('.tt-tabs') && targets.get(element)?.target;
    if (next && 'board' in next)
      turning = setTimeout(() => (controller.board.value = next.board), TAB_WAIT_MS);
  }

  function placeWords(board: Board, to: Point): string {
    const { piece } = first;
    const hasMoved = piece.board === board.id && (piece.x !== to.x || piece.y !== to.y);
    return [pointName(board, to), hasMoved && distanceWords(board, piece, to)].filter(Boolean).join(' · ');
  }

  function reach(event: PointerEvent): void {
    const view = boards.view.peek();
    const under = document.elementFromPoint(event.x, event.y);
    const isOnBoard = under !== null && view.viewport.element.contains(under);
    hover(under?.closest('[data-drop]'));
    ghost.pushEdge(isOnBoard ? view : under?.closest(SCROLLERS), event, () => reach(event));
    const middle = { x: event.x + grip.x, y: event.y + grip.y };
    if (!isOnBoard) {
      const found = over ? targets.get(over) : undefined;
      [target, sketched] = [found?.target, ''];
      boards.sketch.value = controller.drag.value = undefined;
      return ghost.move(middle, found?.words);
    }
    const { board } = view;
    const { x, y } = view.pointOf(event);
    const point = onBoard(board, { x: x + grip.x / view.scale, y: y + grip.y / view.scale });
    const to = event.altKey ? point : restingPoint(board, view.stacks, point, ids);
    target = { place: { board: board.id, ...to } };
    ghost.move(middle, placeWords(board, to));
    const isDrawn = to.x !== point.x || to.y !== point.y;
    const sketch = isDrawn ? `${board.id} ${to.x} ${to.y}` : '';
    if (sketch !== sketched) boards.sketch.value = isDrawn ? placeOverlay(board, to) : undefined;
    sketched = sketch;
    if (signalled) controller.drag.value = { pieces: signalled, to: { board: board.id, ...point } };
  }

  const ended = new AbortController();
  function cancel(): void {
    ended.abort();
    hover(undefined);
    ghost.remove();
    boards.sketch.value = controller.drag.value = controller.lifted.value = undefined;
  }
  addEventListener('keydown', ({ key }) => key === 'Escape' && cancel(), {
    signal: ended.signal,
    capture: true,
  });

  return {
    reach: (event) => (ended.signal.aborted ? undefined : reach(event)),
    finish() {
      if (target && !ended.signal.aborted) void controller.put(held, target, { lead, seen: scene.moves });
      cancel();
    },
    cancel,
  };
}

/** For a press on a piece in the page. Unless it becomes a drag, it goes on to be a click. */
export function dragFrom(playing: Playing, down: PointerEvent, held: Held, lead?: number): void {
  if (down.button !== 0 || !down.isPrimary || !playing.controller.canAct.peek()) return;
  const ended = new AbortController();
  const options = { signal: ended.signal, capture: true };
  let stroke: Stroke | undefined;

  function move(event: PointerEvent): void {
    if (event.pointerId !== down.pointerId) return;
    if (Math.hypot(event.x - down.x, event.y - down.y) > SLOP && !stroke) {
      if (lead !== undefined && !pieceOf(playing.controller.seats.scene.peek(), lead)) return ended.abort();
      stroke = beginDrag(playing, held, lead);
    }
    stroke?.reach(event);
  }

  function up(event: PointerEvent): void {
    if (event.pointerId !== down.pointerId) return;
    ended.abort();
    if (!stroke) return;
    if (event.type === 'pointerup') stroke.finish();
    else stroke.cancel();
    // A mouse that comes back to where it began would click.
    addEventListener('click', (click) => click.stopPropagation(), {
      capture: true,
      signal: AbortSignal.timeout(0),
    });
  }

  addEventListener('pointermove', move, options);
  addEventListener('pointerup', up, options);
  addEventListener('pointercancel', up, options);
}
