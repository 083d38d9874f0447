import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { HexMap, Inverse } from '../../../document/hex-map.ts';
import { META } from '../../../document/meta.ts';
import { type MapEdit, slicesOf, type Write } from '../../../document/patch.ts';

/** It grows until all of its edit has been made. */
type Step = Inverse[number][];
type Steps = { value: readonly Step[] };

/** So many writes take about a frame. */
const SLICE = 2000;

/**
 * Undo and redo for the edits made here. A stroke shows as it is drawn, and becomes one step when it ends.
 * A large edit is made a slice at a time, so that a fill spreads over the map and the page keeps answering.
 */
export class MapHistory {
  readonly #map: HexMap;
  readonly #readOnly: ReadonlySignal<boolean>;
  readonly #onStep: (step: Inverse) => void;
  readonly #done = signal<readonly Step[]>([]);
  readonly #undone = signal<readonly Step[]>([]);
  readonly canUndo = computed(() => this.#done.value.length > 0 && !this.#readOnly.value);
  readonly canRedo = computed(() => this.#undone.value.length > 0 && !this.#readOnly.value);
  /** It may add to each patch, and order it. */
  guard = (patch: MapEdit): MapEdit => patch;
  #stroke: Step = [];
  #run: string | undefined;
  /** Makes the next slice of a large edit. Returns false if there was none. */
  #advance = (): boolean => false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onStep` hears of each step that is undone or redone. */
  constructor(map: HexMap, readOnly: ReadonlySignal<boolean>, onStep: (step: Inverse) => void) {
    this.#map = map;
    this.#readOnly = readOnly;
    this.#onStep = onStep;
  }

  /** Adds to the stroke that is under way. Every edit comes this way, so a read-only editor can make none. */
  extend(patch: MapEdit): void {
    if (!this.#readOnly.peek())
      this.#pour(this.guard(patch), (slice) => this.#map.apply(slice), this.#stroke);
  }

  /** Ends the stroke. Patches of one `run` that follow each other, such as the letters of a name, undo together. */
  commit(patch: MapEdit = [], run?: string): void {
    this.extend(patch);
    const step = this.#stroke;
    if (step.length === 0) return;
    this.#stroke = [];
    const done = [...this.#done.peek()];
    if (run !== undefined && run === this.#run) step.unshift(...(done.pop() ?? []));
    this.#run = run;
    this.#undone.value = [];
    this.#done.value = [...done, step];
  }

  /** Takes back the stroke that is under way. */
  cancel(): void {
    if (this.#stroke.length === 0) return;
    this.finish();
    this.#map.undo(this.#stroke.splice(0));
  }

  undo(): void {
    this.#step(this.#done, this.#undone);
  }

  redo(): void {
    this.#step(this.#undone, this.#done);
  }

  /** Makes the rest of a large edit at once, for whatever must not see a part of it. */
  finish(): void {
    clearTimeout(this.#timer);
    while (this.#advance());
  }

  #step(from: Steps, to: Steps): void {
    this.commit();
    this.finish();
    const step = from.value.at(-1);
    if (!step || this.#readOnly.peek()) return;
    this.#run = undefined;
    const opposite: Step = [];
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, opposite];
    this.#pour(step.toReversed(), (slice) => this.#map.undo(slice.toReversed()), opposite);
    this.#onStep(step);
  }

  /** It goes on at once until something has changed, since an edit that changes nothing is no step. */
  #pour<W extends Write>(writes: readonly W[], make: (slice: W[]) => Inverse, step: Step): void {
    if (writes.length === 0) return;
    this.finish();
    // A crop notes all that its author has written, and would take a later slice for someone's unseen edit.
    const length = writes.some(({ part }) => part === META) ? Infinity : SLICE;
    const slices = slicesOf(writes, length);
    this.#advance = () => {
      const slice = slices.next();
      if (!slice.done) for (const write of make(slice.value)) step.push(write);
      return !slice.done;
    };
    const later = (): void => {
      this.#timer = setTimeout(() => this.#advance() && later());
    };
    while (this.#advance() && step.length === 0);
    if (writes.length > length) later();
  }
}
