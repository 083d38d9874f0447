// What a mouse, a pen or a finger does on a board.
import type { Point } from '../../../../kits/hex/index.ts';
import { watchEditing } from '../../../../ui/viewport/editing.ts';
import { onBoard, snap } from '../../rules/places.ts';
import { kindOf, type Piece } from '../../rules/scene.ts';
import type { Place } from '../../rules/table.ts';
import type { BoardView } from '../board/board-view.ts';
import { restingPoint } from '../board/landing.ts';
import { idsIn, type Stack, trimSize } from '../board/stacks.ts';
import { boxStroke, type Stroke } from '../board/strokes.ts';
import { rulerWords } from '../words.ts';
import { type Controller, isAt } from './controller.ts';
import { beginDrag, type Playing } from './dragging.ts';
import { POINTED } from './sounds.ts';

/** Pixels across a counter below which a finger on it pans, unless it is selected. */
const GRIPPED_FROM = 18;
const POINTING_MS = 3000;

let pointing: ReturnType<typeof setTimeout> | undefined;

/** Shows everyone a place for a moment. */
export function pointAt({ pointer, room }: Controller, place: Place): void {
  if (!pointer.peek()) room.sound(POINTED);
  pointer.value = place;
  clearTimeout(pointing);
  pointing = setTimeout(() => (pointer.value = undefined), POINTING_MS);
}

/** The first press begins a measure, and later ones move its far end. */
export function measureTo(controller: Controller, to: Place, isNew = false): void {
  const before = controller.ruler.peek();
  const from = !isNew && before?.from.board === to.board ? before.from : to;
  const sight = controller.tool.peek() === 'sight';
  if (before && from === before.from && to.x === before.to.x && to.y === before.to.y) return;
  controller.ruler.value = { from, to, ...(sight && { sight }) };
}

/** Another player's pieces are pressed to be read, and the next press is to put them away. */
function movesByTap({ room, seats, selected }: Controller): boolean {
  const scene = seats.scene.peek();
  const own = scene.table.sides[scene.seat!]?.id;
  const isOthers = ({ kind, keeper, board }: Piece): boolean =>
    board !== null && ((keeper ?? scene.seat) !== scene.seat || (kindOf(scene, kind).side ?? own) !== own);
  return room.option('taps') && (seats.isShared || own === undefined || !selected.peek().some(isOthers));
}

/** A tap, a click or Enter. By key, what is held is put down even on a stack. */
export function pressAt(
  controller: Controller,
  view: BoardView,
  at: Point,
  { reach = 0, adds = false, byKey = false },
): void {
  const { board, stacks } = view;
  const tool = controller.tool.peek();
  const held = controller.held.peek();
  const selected = controller.selectedIds.peek();
  const place = (point: Point): Place => ({ board: board.id, x: point.x, y: point.y });
  if (tool === 'point') return pointAt(controller, place(onBoard(board, at)));
  if (tool === 'ruler' || tool === 'sight') {
    const { from, to } = controller.ruler.peek() ?? {};
    measureTo(controller, place(snap(board, at)), byKey || from !== to);
    return controller.room.announce(rulerWords(board, controller.ruler.peek()!, stacks));
  }

  const puts = held && controller.canAct.peek() && (byKey || !('pieces' in held) || movesByTap(controller));
  const stack = stacks.at(at, puts ? 0 : reach) ?? stacks.on(snap(board, at));
  const isOwn = stack?.pieces.some(({ piece }) => selected.has(piece.id));
  const isFromPage =
    held && (!('pieces' in held) || controller.selected.peek().every((piece) => piece.board !== board.id));
  if (adds || tool === 'select') {
    if (stack) controller.toggle(idsIn(stack));
  } else if (puts && !isOwn && (!stack || byKey || isFromPage)) {
    return void controller.put(held, { place: place(restingPoint(board, stacks, at, selected)) });
  } else if (stack && !(isOwn && controller.fan.peek())) {
    controller.hold({ pieces: idsIn(stack) }, place(stack));
  } else controller.hold(undefined);
  controller.announceHeld();
}

export function watchPointer(playing: () => Playing, view: BoardView, ended: AbortSignal): void {
  const { board, stacks } = view;
  const placeOf = (point: Point): Place => ({ board: board.id, ...onBoard(board, point) });
  let down!: PointerEvent;
  let stroke: Stroke | undefined;

  function carry(stack: Stack, from: Point): Stroke | undefined {
    const { controller } = playing();
    const selected = controller.selectedIds.peek();
    const lead = stack.pieces.findLast(({ piece }) => selected.has(piece.id));
    const isSmall = trimSize(stack.pieces.at(-1)!.look) * view.scale < GRIPPED_FROM;
    if (!controller.canAct.peek() || (!lead && isSmall && down.pointerType === 'touch')) return undefined;
    if (!lead) controller.hold(undefined);
    const grip = { x: (stack.x - from.x) * view.scale, y: (stack.y - from.y) * view.scale };
    const { id } = (lead ?? stack.pieces.at(-1)!).piece;
    return beginDrag(playing(), { pieces: lead ? [...selected] : idsIn(stack) }, id, grip);
  }

  function surround(from: Point): Stroke {
    const { controller, boards } = playing();
    function select(ids: readonly number[]): void {
      controller.hold({ pieces: [...new Set([...controller.selectedIds.peek(), ...ids])] });
      controller.tool.value = 'move';
      controller.announceHeld();
    }
    return boxStroke(view, from, (overlay) => (boards.sketch.value = overlay), select);
  }

  function strokeFrom(from: Point, adds: boolean): Stroke | undefined {
    const { controller } = playing();
    const tool = controller.tool.peek();
    if (tool === 'point')
      return {
        reach: (event) => pointAt(controller, placeOf(view.pointOf(event))),
        finish() {},
        cancel() {},
      };
    if (tool === 'ruler' || tool === 'sight') {
      const rest = (point: Point, isFree: boolean): Place => placeOf(isFree ? point : snap(board, point));
      measureTo(controller, rest(from, down.altKey), true);
      return {
        reach: (event) => measureTo(controller, rest(view.pointOf(event), event.altKey)),
        finish: () => controller.room.announce(rulerWords(board, controller.ruler.peek()!, stacks)),
        cancel: () => (controller.ruler.value = undefined),
      };
    }
    const stack = stacks.at(from);
    const isSelected = stack?.pieces.some(({ piece }) => controller.selectedIds.peek().has(piece.id));
    if ((adds || tool === 'select') && !isSelected) return surround(from);
    return stack && carry(stack, from);
  }

  function end(how: 'finish' | 'cancel'): void {
    stroke?.[how]();
    stroke = undefined;
  }
  ended.addEventListener('abort', () => end('cancel'));

  function hover(stack: Stack | undefined): void {
    const { hovered } = playing().controller;
    view.viewport.element.toggleAttribute('data-on-piece', stack !== undefined);
    if (!stack || !hovered.peek() || !isAt({ ...stack, board: board.id }, hovered.peek()!))
      hovered.value = stack && placeOf(stack);
  }
  view.viewport.element.addEventListener('pointerleave', () => hover(undefined), { signal: ended });

  watchEditing(
    view.viewport,
    {
      flings: true,
      pressed(_press, event) {
        down = event;
        playing().controller.hovered.value = undefined;
        playing().controller.cursor.value = undefined;
      },
      tap: ({ at, reach, adds }) =>
        pressAt(playing().controller, view, view.fromCamera(at), { reach: reach * view.unit * 0.5, adds }),
      // A finger often rests on a counter before it drags, so a long press counts only beside the counters.
      canErase: ({ at }) => down.pointerType !== 'mouse' && !stacks.at(view.fromCamera(at)),
      erase({ at }) {
        const [{ controller }, point] = [playing(), view.fromCamera(at)];
        const stack = stacks.at(point);
        if (!stack) return pointAt(controller, placeOf(point));
        if (!idsIn(stack).some((id) => controller.selectedIds.peek().has(id)))
          controller.hold({ pieces: idsIn(stack) });
        controller.dialog.value = 'piece';
      },
      beginStroke: ({ at, adds }) => (stroke = strokeFrom(view.fromCamera(at), adds)) !== undefined,
      reach(at, event) {
        if (stroke) return stroke.reach(event);
        const { controller } = playing();
        if (controller.tool.peek() === 'point') pointAt(controller, placeOf(view.fromCamera(at)));
        hover(stacks.at(view.fromCamera(at)));
      },
      finish: () => end('finish'),
      cancel: () => end('cancel'),
    },
    ended,
  );
}
