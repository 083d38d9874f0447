// A board on which pieces are laid out, with no play behind it.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../../core/language.ts';
import type { Point } from '../../../../kits/hex/index.ts';
import { ZoomButtons } from '../../../../maps/ui/table/zoom-buttons.tsx';
import { watchEditing } from '../../../../ui/viewport/editing.ts';
import { onBoard, pointName, snap } from '../../rules/places.ts';
import type { Board, Place } from '../../rules/table.ts';
import { BoardView } from './board-view.ts';
import type { Counters } from './counters.ts';
import { Ghost, looseStacks } from './ghost.ts';
import { boardKeys, pressKey } from './keys.ts';
import { placesAfter, restingPoint, stepFrom } from './landing.ts';
import type { Shown } from './looks.ts';
import { type Overlay, placeOverlay } from './overlays.ts';
import { idsIn, type Stack } from './stacks.ts';
import { boxStroke, type Stroke } from './strokes.ts';

type Props = {
  readonly board: Board;
  readonly counters: Counters;
  /** Those on this board, from the bottom up. */
  readonly pieces: readonly Shown[];
  readonly selected: readonly number[];
  /** The camera goes to it whenever it is another object. */
  readonly shown?: Point | undefined;
  readonly onSelect: (ids: readonly number[]) => void;
  readonly onMove: (ids: readonly number[], places: readonly Place[]) => void;
  /** A press, or Enter at the cursor, not yet snapped. Unless it returns true, the press selects or moves. */
  readonly onTap: (place: Place) => boolean;
  readonly announce: (text: string) => void;
};

/** What the keyboard keeps when the board is edited under it. */
type Keyboard = { cursor?: Point; hasFocus?: boolean };

const LABEL = t('Board. Arrow keys move the cursor, and Enter picks up pieces or puts them down');

/** It fills a flex container. A press on a selected stack picks out its pieces one by one. */
export function SetUpBoard(props: Props): VNode {
  const { board, counters, pieces, selected, shown } = props;
  const [host, view, latest] = [useRef<HTMLDivElement>(null), useRef<BoardView>(undefined), useRef(props)];
  const overlay = useSignal<Overlay | undefined>(undefined);
  const keyboard = useRef<Keyboard>({});
  latest.current = props;

  useLayoutEffect(() => {
    const ended = new AbortController();
    const next = new BoardView(host.current!, board, counters, LABEL, ended.signal);
    if (view.current?.board.id === board.id) next.follow(view.current);
    else {
      next.frame(pieces.map(({ piece }) => piece));
      keyboard.current = {};
    }
    if (keyboard.current.hasFocus) next.focus();
    view.current = next;
    overlay.value = undefined;
    next.addOverlay(() => overlay.value);
    watchControls(
      next,
      () => latest.current,
      keyboard.current,
      (wanted) => (overlay.value = wanted),
      ended.signal,
    );
    return () => {
      keyboard.current.hasFocus = document.activeElement === next.viewport.element;
      ended.abort();
    };
  }, [board, counters]);
  useLayoutEffect(() => {
    const ids = new Set(selected);
    view.current!.show(pieces, (id) => (ids.has(id) ? 'selected' : undefined));
  }, [board, counters, pieces, selected]);
  useLayoutEffect(() => shown && view.current!.reveal(shown), [shown]);

  return (
    <div class="map-table tt-board" dir="ltr">
      <div ref={host} />
      <ZoomButtons zoom={(factor) => view.current!.zoom(factor)} />
    </div>
  );
}

function watchControls(
  view: BoardView,
  props: () => Props,
  keyboard: Keyboard,
  paint: (overlay?: Overlay) => void,
  ended: AbortSignal,
): void {
  const { board, stacks } = view;

  const chosen = (ids: readonly number[]): Shown[] =>
    props().pieces.filter(({ piece }) => ids.includes(piece.id));

  function move(carried: readonly Shown[], lead: Shown, to: Point): void {
    const all = carried.map(({ piece }) => piece);
    if (to.x === lead.piece.x && to.y === lead.piece.y) return;
    props().onMove(
      all.map(({ id }) => id),
      placesAfter(board, all, lead.piece, to),
    );
  }

  function press(at: Point, reach: number, adds: boolean, byKey = false): void {
    const { selected, onTap, onSelect } = props();
    const stack = stacks.at(at, reach);
    const ids = stack ? idsIn(stack) : [];
    if (onTap({ board: board.id, ...onBoard(board, at) })) return;
    const [held, carried] = [ids.filter((id) => selected.includes(id)), chosen(selected)];
    if (adds)
      return onSelect(held.length > 0 ? selected.filter((id) => !ids.includes(id)) : [...selected, ...ids]);
    if (byKey && held.length === 0 && carried[0]) {
      move(carried, carried[0], restingPoint(board, stacks, at, new Set(selected)));
      return onSelect([]);
    }
    if (held.length === 0) return onSelect(ids);
    const next = held.length > 1 ? ids.length - 1 : ids.indexOf(held[0]!) - 1;
    onSelect(next < 0 ? [] : [ids[next]!]);
  }

  function carry(stack: Stack, from: Point): Stroke {
    const isHeld = idsIn(stack).some((id) => props().selected.includes(id));
    const ids = isHeld ? props().selected : idsIn(stack);
    const [carried, lead] = [chosen(ids), stack.pieces.findLast(({ piece }) => ids.includes(piece.id))!];
    const ghost = new Ghost(view.counters, looseStacks(carried, lead), view.scale);
    let to: Point = stack;
    function reach(event: PointerEvent): void {
      const [{ x, y }, grip] = [view.pointOf(event), { x: stack.x - from.x, y: stack.y - from.y }];
      const point = { x: x + grip.x, y: y + grip.y };
      to = event.altKey ? onBoard(board, point) : restingPoint(board, stacks, point, new Set(ids));
      ghost.move(
        { x: event.x + grip.x * view.scale, y: event.y + grip.y * view.scale },
        pointName(board, to),
      );
      ghost.pushEdge(view, event, () => reach(event));
      paint(placeOverlay(board, to));
    }
    return { reach, finish: () => move(carried, lead, to), cancel: () => ghost.remove() };
  }

  const surround = (from: Point): Stroke =>
    boxStroke(view, from, paint, (ids) => props().onSelect([...new Set([...props().selected, ...ids])]));

  let stroke: Stroke | undefined;
  function end(): void {
    stroke?.cancel();
    stroke = undefined;
    paint();
  }
  ended.addEventListener('abort', end);
  watchEditing(
    view.viewport,
    {
      flings: true,
      pressed: () => paint(),
      tap: ({ at, reach, adds }) => press(view.fromCamera(at), (reach * view.unit) / 3, adds),
      canErase: () => false,
      erase: () => props().onSelect([]),
      beginStroke({ at, adds }) {
        const from = view.fromCamera(at);
        const stack = stacks.at(from);
        stroke = stack ? carry(stack, from) : adds ? surround(from) : undefined;
        return stroke !== undefined;
      },
      reach: (_at, event) => stroke?.reach(event),
      finish() {
        stroke?.finish();
        end();
      },
      cancel: end,
    },
    ended,
  );

  const here = (): Point => (keyboard.cursor ??= snap(board, view.middle));
  const pick = ({ shiftKey }: KeyboardEvent): void => press(here(), 0, shiftKey, true);
  const keys = boardKeys(view, (by) => {
    const cursor = (keyboard.cursor = stepFrom(board, here(), by));
    view.reveal(cursor);
    paint(placeOverlay(board, cursor));
    const count = stacks.at(cursor)?.pieces.length;
    const place = pointName(board, cursor) ?? board.name;
    props().announce(count ? t('{place}, with {count} on it', { place, count }) : place);
  });
  const actions = { ...keys, ENTER: pick, ' ': pick };
  view.viewport.element.addEventListener('keydown', (event) => pressKey(actions, event), { signal: ended });
}
