import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Seat } from '../../../../core/contract.ts';
import { grouped } from '../../../../core/lists.ts';
import { kindOf, type Piece, piecesOf, type Scene } from '../../rules/scene.ts';
import type { Place } from '../../rules/table.ts';
import { type Shown, shownOf } from '../board/looks.ts';

const NONE: readonly Shown[] = [];

/** A scene's pieces, by where they lie. A list that has not changed is the same list. */
export class Layout {
  /** Where pieces have been put, while the server has yet to answer. */
  readonly expected = signal<ReadonlyMap<number, Place>>(new Map());
  readonly #scene: ReadonlySignal<Scene>;
  readonly #shown = new WeakMap<Piece, Shown>();
  /** By a board's id, or a hand's seat. */
  #before = new Map<string | Seat, readonly Shown[]>();
  readonly #lists = computed(() => (this.#before = this.#sort(this.#scene.value, this.expected.value)));

  constructor(scene: ReadonlySignal<Scene>) {
    this.#scene = scene;
  }

  /** From the bottom up. */
  on(board: string): readonly Shown[] {
    return this.#lists.value.get(board) ?? NONE;
  }

  inHand(seat: Seat): readonly Shown[] {
    return this.#lists.value.get(seat) ?? NONE;
  }

  shown(piece: Piece): Shown {
    const scene = this.#scene.peek();
    const shown = this.#shown.get(piece) ?? shownOf(piece, kindOf(scene, piece.kind), scene.table);
    this.#shown.set(piece, shown);
    return shown;
  }

  #sort(scene: Scene, expected: ReadonlyMap<number, Place>): Map<string | Seat, readonly Shown[]> {
    const pieces = piecesOf(scene);
    const staying = expected.size === 0 ? pieces : pieces.filter(({ id }) => !expected.has(id));
    const moved = expected.size === 0 ? [] : pieces.filter(({ id }) => expected.has(id));
    const all = [...staying, ...moved.map((piece) => ({ ...piece, ...expected.get(piece.id) }))];
    const lists = new Map<string | Seat, readonly Shown[]>();
    for (const [where, lying] of grouped(all, ({ board, keeper }) => board ?? keeper!)) {
      const [list, old] = [lying.map((piece) => this.shown(piece)), this.#before.get(where)];
      lists.set(
        where,
        old?.length === list.length && old.every((shown, at) => shown === list[at]) ? old : list,
      );
    }
    return lists;
  }
}
