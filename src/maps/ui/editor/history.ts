import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { HexMap, Inverse } from '../../document/hex-map.ts';
import type { Patch } from '../../document/patch.ts';

type Steps = { value: readonly Inverse[] };

/** Undo and redo for the edits made here. A stroke shows as it is drawn, and becomes one step when it ends. */
export class MapHistory {
  readonly #map: HexMap;
  readonly #readOnly: ReadonlySignal<boolean>;
  readonly #onStep: (step: Inverse) => void;
  readonly #done = signal<readonly Inverse[]>([]);
  readonly #undone = signal<readonly Inverse[]>([]);
  readonly canUndo = computed(() => this.#done.value.length > 0 && !this.#readOnly.value);
  readonly canRedo = computed(() => this.#undone.value.length > 0 && !this.#readOnly.value);
  #stroke: Inverse[] = [];
  #run: string | undefined;

  /** `onStep` hears of each step that has been undone or redone. */
  constructor(map: HexMap, readOnly: ReadonlySignal<boolean>, onStep: (step: Inverse) => void) {
    this.#map = map;
    this.#readOnly = readOnly;
    this.#onStep = onStep;
  }

  /** Adds to the stroke that is under way. Every edit comes this way, so a read-only editor can make none. */
  extend(patch: Patch): void {
    if (!this.#readOnly.peek()) this.#stroke.push(this.#map.apply(patch));
  }

  /** Ends the stroke. Patches of one `run` that follow each other, such as the letters of a name, undo together. */
  commit(patch: Patch = [], run?: string): void {
    this.extend(patch);
    const step = this.#stroke.splice(0).flat();
    if (step.length === 0) return;
    const done = [...this.#done.peek()];
    const earlier = run !== undefined && run === this.#run ? done.pop() : undefined;
    this.#run = run;
    this.#undone.value = [];
    this.#done.value = [...done, [...(earlier ?? []), ...step]];
  }

  /** Takes back the stroke that is under way. */
  cancel(): void {
    this.#map.undo(this.#stroke.splice(0).flat());
  }

  undo(): void {
    this.#step(this.#done, this.#undone);
  }

  redo(): void {
    this.#step(this.#undone, this.#done);
  }

  #step(from: Steps, to: Steps): void {
    this.commit();
    const step = from.value.at(-1);
    if (!step || this.#readOnly.peek()) return;
    this.#run = undefined;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.#map.undo(step)];
    this.#onStep(step);
  }
}
