import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { t } from '../../../../core/language.ts';
import { onEnd } from '../../../../ui/cleanup.ts';
import { addElement } from '../../../../ui/element.ts';
import type { Signal } from '../../rules/input.ts';
import { kindOf, pieceOf } from '../../rules/scene.ts';
import type { Board, Place } from '../../rules/table.ts';
import { BoardView } from '../board/board-view.ts';
import { GOLD } from '../board/counters.ts';
import { looseStacks } from '../board/ghost.ts';
import { cellsBetween } from '../board/measure.ts';
import { lineOverlay, type Overlay, placeOverlay, stacksOverlay, together } from '../board/overlays.ts';
import { seatColour } from '../words.ts';
import type { Presence } from './presence.ts';
import type { Controller } from './controller.ts';

const LABEL = t(
  'Arrow keys move the cursor, Enter picks up pieces or puts them down, and ] goes to the next stack',
);
/** The boards that were looked at last keep their cameras. */
const MOST_KEPT = 4;

type Kept = { readonly view: BoardView; readonly ended: AbortController };

/** The board that is on the screen, with its pieces and all that the players' hands are doing over it. */
export class Boards {
  readonly view;
  /** What a stroke shows while it lasts. */
  readonly sketch = signal<Overlay | undefined>(undefined);
  /** The pieces that others were dragging when they moved, which have no need to travel. */
  carried: readonly number[] = [];
  readonly #host: HTMLElement;
  readonly #controller: Controller;
  readonly #presence: Presence;
  readonly #watch: (view: BoardView, ended: AbortSignal) => void;
  readonly #kept = new Map<Board, Kept>();

  /** `watch` gives each board its controls. */
  constructor(
    host: HTMLElement,
    controller: Controller,
    presence: Presence,
    watch: (view: BoardView, ended: AbortSignal) => void,
    ended: AbortSignal,
  ) {
    [this.#host, this.#controller, this.#presence, this.#watch] = [host, controller, presence, watch];
    this.view = signal(this.#viewOf(controller.board.peek()));
    // As text, so that a drag's every step does not count as a change.
    const draggedByOthers = computed(() =>
      controller.past.moment.value
        ? ''
        : [...presence.others.value.values()].flatMap(({ drag }) => drag?.pieces ?? []).join(' '),
    );
    onEnd(
      ended,
      controller.board.subscribe((board) => untracked(() => this.#turnTo(board))),
      effect(() => {
        const [view, selected] = [this.view.value, controller.selectedIds.value];
        const others = draggedByOthers.value ? draggedByOthers.value.split(' ').map(Number) : [];
        const lifted = new Set([...(controller.lifted.value ?? []), ...others]);
        view.show(
          controller.layout.on(view.board.id),
          (id) => (lifted.has(id) ? 'lifted' : selected.has(id) ? 'selected' : undefined),
          (id) => !controller.dropped.has(id) && !this.carried.includes(id),
        );
        this.carried = [];
      }),
      controller.room.onOptions(() => this.view.peek().showNumbers(controller.room.option('numbers'))),
      () => this.#closeAll(),
    );
  }

  /** Turns to a place's board, and pans as little as shows it. */
  reveal(place: Place): void {
    const board = this.#controller.boardOf(place.board);
    this.#controller.board.value = board;
    this.#turnTo(board);
    this.view.peek().reveal(place);
  }

  /** Where one side left the camera might show the next where its hidden pieces are. */
  forgetCameras(): void {
    this.#closeAll();
    const first = this.#controller.table.boards[0]!;
    batch(() => {
      this.view.value = this.#viewOf(first);
      this.#controller.board.value = first;
    });
  }

  #closeAll(): void {
    for (const { ended } of this.#kept.values()) ended.abort();
    this.#kept.clear();
  }

  #turnTo(board: Board): void {
    const before = this.view.peek();
    if (before.board === board) return;
    const hadFocus = before.viewport.element === document.activeElement;
    const view = this.#viewOf(board);
    for (const kept of this.#kept.values())
      kept.view.viewport.element.parentElement!.hidden = kept.view !== view;
    this.view.value = view;
    if (hadFocus) view.focus();
  }

  #viewOf(board: Board): BoardView {
    const kept = this.#kept.get(board) ?? this.#open(board);
    this.#kept.delete(board);
    this.#kept.set(board, kept);
    // A drag may have begun on any of them.
    const spare = this.#controller.lifted.peek() ? [] : [...this.#kept].slice(0, -MOST_KEPT);
    for (const [old, { ended }] of spare) {
      ended.abort();
      this.#kept.delete(old);
    }
    kept.view.showNumbers(this.#controller.room.option('numbers'));
    return kept.view;
  }

  #open(board: Board): Kept {
    const [controller, ended] = [this.#controller, new AbortController()];
    const host = addElement(this.#host, 'div', {});
    ended.signal.addEventListener('abort', () => host.remove());
    const view = new BoardView(host, board, controller.counters, `${board.name}. ${LABEL}`, ended.signal);

    const scene = controller.scene.peek();
    const pieces = controller.layout.on(board.id).map(({ piece }) => piece);
    const own = pieces.filter(
      ({ kind }) => kindOf(scene, kind).side === scene.table.sides[scene.seat ?? -1]?.id,
    );
    const latest = scene.recent
      .filter(({ place }) => place?.board === board.id)
      .toSorted((a, b) => b.move - a.move)[0];
    view.frame(latest?.place ? [latest.place] : own.length > 0 ? own : pieces);

    const at = (place: Place | undefined, colour?: string): Overlay | undefined =>
      place?.board === board.id ? placeOverlay(board, place, colour) : undefined;
    view.addOverlay(() =>
      together([at(controller.past.moment.value?.line?.place), at(controller.cursor.value, '#1b5fc1')]),
    );
    view.addOverlay(() =>
      together(
        [...this.#presence.others.value].map(([seat, heard]) =>
          this.#handOf(board, heard, seatColour(controller.table, seat)),
        ),
      ),
    );
    view.addOverlay(() => this.#handOf(board, { ruler: controller.ruler.value }, GOLD));
    view.addOverlay(() => (controller.board.value === board ? this.sketch.value : undefined));
    this.#watch(view, ended.signal);
    return { view, ended };
  }

  #handOf(
    board: Board,
    { ruler, drag }: Pick<Signal, 'drag'> & { ruler?: Signal['ruler'] },
    colour: string,
  ): Overlay | undefined {
    const { counters, layout, scene, past } = this.#controller;
    const isDragging = drag?.to.board === board.id && !past.moment.value;
    const carried = isDragging
      ? drag.pieces.flatMap((id) => pieceOf(scene.value, id) ?? []).map((piece) => layout.shown(piece))
      : [];
    const cells =
      ruler?.sight && ruler.from.board === board.id ? cellsBetween(board, ruler.from, ruler.to) : [];
    return together([
      ruler?.from.board === board.id ? lineOverlay(ruler.from, ruler.to, colour, cells) : undefined,
      carried[0] &&
        stacksOverlay(
          counters,
          looseStacks(
            carried.toSorted((a, b) => a.piece.z - b.piece.z),
            carried[0],
            drag!.to,
          ),
        ),
    ]);
  }
}
