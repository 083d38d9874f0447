import type { Seat } from '../../core/contract.ts';
import type { Json } from '../../core/json.ts';
import type { Cleanup } from '../../ui/contract.ts';

type Watcher = { readonly seat: Seat | null; readonly listener: (scene: Json) => void };

/** The views that watch a play, live or replayed. */
export class Audience {
  readonly #scene: (seat: Seat | null) => Json;
  readonly #watchers = new Set<Watcher>();

  constructor(scene: (seat: Seat | null) => Json) {
    this.#scene = scene;
  }

  watch(seat: Seat | null, listener: Watcher['listener']): Cleanup {
    const watcher = { seat, listener };
    this.#watchers.add(watcher);
    listener(this.#scene(seat));
    return () => this.#watchers.delete(watcher);
  }

  show(): void {
    for (const { seat, listener } of this.#watchers) listener(this.#scene(seat));
  }
}
