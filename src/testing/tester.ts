import type { Recording, Seat } from '../core/contract.ts';
import type { Json } from '../core/json.ts';
import type { Below } from '../core/random.ts';
import type { Pinned } from './pin.ts';

/** What the conformance suite needs to know about one game. */
export interface Tester<Input = Json, Scene = Json> {
  /** A random input, which may be illegal. Undefined lets time pass instead. */
  suggest(scene: Scene, below: Below): Input | undefined;
  /**
   * A recording that differs from this one only in what the seat has not been shown by its end, where it sees
   * `scene`. Undefined if there is none. A game with no secrets says so with null.
   */
  readonly twin:
    | ((recording: Recording, seat: Seat | null, scene: Scene, below: Below) => Recording | undefined)
    | null;
  /** Stored recordings and their results: at least one for each version of the rules. */
  readonly pinned: readonly { readonly recording: unknown; readonly expected: Pinned }[];
  /** Levels to try besides the built-in ones. */
  readonly levels?: readonly Json[];
}
