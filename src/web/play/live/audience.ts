import type { Game, Seat } from '../../../core/contract.ts';
import type { Json } from '../../../core/json.ts';
import { stepsDue } from '../../../core/play.ts';
import type { Cleanup } from '../../../ui/contract.ts';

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

/** How far a time is past the last step that a play has run by then, as a share of a step. */
export function stepFraction(game: Game, time: number): number {
  const stepMs = game.rules[0].clock?.stepMs;
  return stepMs === undefined ? 0 : Math.max(0, time / stepMs - stepsDue(Math.floor(time), stepMs));
}
