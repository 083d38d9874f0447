import { computed, signal } from '@preact/signals';
import { t } from '../../../../../core/language.ts';
import { gridAt } from '../../../rules/places.ts';
import { byId, openingOf, type Placement } from '../../../rules/table.ts';
import type { Editor } from './editor.ts';
import { keepable, type Patch, patched, withPieces } from './edits.ts';

/** Some pieces of the set-up, by their places in its list, and what can be done to them. */
export class Selection {
  /** An undo may give the places to other pieces, so they hold only for the list that they were chosen in. */
  readonly indexes = computed(() => (this.#chosen.value.of === this.#all ? this.#chosen.value.indexes : []));
  readonly #chosen = signal<{ readonly of?: readonly Placement[]; readonly indexes: readonly number[] }>({
    indexes: [],
  });
  readonly #editor: Editor;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  get pieces(): Placement[] {
    return this.indexes.value.map((index) => this.#all[index]!);
  }

  set(indexes: readonly number[]): void {
    this.#chosen.value = { of: this.#all, indexes };
  }

  edit(patch: (piece: Placement) => Patch<Placement>, run?: string): void {
    const indexes = this.indexes.peek();
    const chosen = new Set(indexes);
    const pieces = this.#all.map((piece, index) =>
      chosen.has(index) ? patched(piece, patch(piece)) : piece,
    );
    this.#commit(pieces, indexes, run && `${run} ${indexes.join()}`);
  }

  /** They come to lie on top. */
  move(indexes: readonly number[], places: readonly Placement['place'][]): void {
    const [all, carried] = [this.#all, new Set(indexes)];
    const rest = all.filter((_, index) => !carried.has(index));
    const staySelected = this.indexes.peek().some((index) => carried.has(index));
    const moved = indexes.map((index, at) => {
      const place = places[at]!;
      return patched(all[index]!, { place, ...('hand' in place && { cover: undefined, keeper: undefined }) });
    });
    this.#commit([...rest, ...moved], staySelected ? moved.map((_, at) => rest.length + at) : []);
  }

  flip(): void {
    const kinds = byId(this.#editor.table.peek().kinds);
    this.edit(({ kind, face = 0 }) => ({ face: (face + 1) % kinds.get(kind)!.faces.length || undefined }));
  }

  /** To the next side of its cell. */
  turn(): void {
    const boards = byId(this.#editor.table.peek().boards);
    this.edit(({ place, angle = 0 }) => {
      const step = 'board' in place && gridAt(boards.get(place.board)!, place)?.type === 'hex' ? 60 : 90;
      return { angle: (angle + step) % 360 || undefined };
    });
  }

  copy(): void {
    const [all, { pieces }] = [this.#all, this];
    this.#commit(
      [...all, ...pieces],
      pieces.map((_, at) => all.length + at),
    );
  }

  remove(): void {
    const gone = new Set(this.indexes.peek());
    this.#commit(
      this.#all.filter((_, index) => !gone.has(index)),
      [],
    );
    this.#editor.bench.announce(
      t('Took away {count, plural, one {# piece} other {# pieces}}', { count: gone.size }),
    );
  }

  get #all(): readonly Placement[] {
    return openingOf(this.#editor.table.value).pieces;
  }

  #commit(pieces: readonly Placement[], selected: readonly number[], run?: string): void {
    if (this.#editor.change(keepable(withPieces(this.#editor.table.peek(), pieces)), run)) this.set(selected);
  }
}
