import { computed, signal } from '@preact/signals';
import { sameJson } from '../../core/json.ts';
import type { Draft, DraftChange } from '../../ui/designer.ts';

/** A draft and its undo and redo. An edit is a patch, and undoing it applies the inverse patch. */
export class History {
  readonly draft = signal<Draft>({});
  readonly #done = signal<readonly DraftChange[]>([]);
  readonly #undone = signal<readonly DraftChange[]>([]);
  readonly canUndo = computed(() => this.#done.value.length > 0);
  readonly canRedo = computed(() => this.#undone.value.length > 0);
  #run: string | undefined;

  /** Starts afresh. */
  open(draft: Draft): void {
    this.#done.value = this.#undone.value = [];
    this.#run = undefined;
    this.draft.value = draft;
  }

  /** Patches of one `run` that follow each other, such as the letters of a name, undo together. */
  commit(patch: DraftChange, run?: string): void {
    const draft = this.draft.peek();
    if (Object.entries(patch).every(([key, value]) => sameJson(draft[key] ?? null, value))) return;
    const done = [...this.#done.peek()];
    const earlier = run !== undefined && run === this.#run ? done.pop() : undefined;
    this.#run = run;
    this.#undone.value = [];
    this.#done.value = [...done, { ...this.#apply(patch), ...earlier }];
  }

  undo(): void {
    this.#step(this.#done, this.#undone);
  }

  redo(): void {
    this.#step(this.#undone, this.#done);
  }

  #step(from: { value: readonly DraftChange[] }, to: { value: readonly DraftChange[] }): void {
    const patch = from.value.at(-1);
    if (!patch) return;
    this.#run = undefined;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.#apply(patch)];
  }

  /** Returns the inverse. */
  #apply(patch: DraftChange): DraftChange {
    const before = this.draft.peek();
    this.draft.value = Object.fromEntries(
      Object.entries({ ...before, ...patch }).filter(([, value]) => value !== null),
    );
    return Object.fromEntries(Object.keys(patch).map((key) => [key, before[key] ?? null]));
  }
}
