import type { Entry, Rules } from './contract.ts';

/** Inputs between two copies, until there are too many. */
const STRIDE = 200;
const MOST_COPIES = 128;

/** Copies of a play's state from along the way, so that any earlier moment is a few inputs from one of them. */
export class Past {
  readonly #rules: Rules;
  readonly #copy: (state: unknown) => unknown;
  /** Copy n is of the state after n strides. */
  #copies: unknown[];
  #stride = STRIDE;
  /** The state that was last asked for. A step forwards goes on from it. */
  #latest: { readonly state: unknown; readonly inputs: number } | undefined;

  constructor(rules: Rules, history: NonNullable<Rules['history']>, start: unknown) {
    this.#rules = rules;
    this.#copy = (state) => history.copy(state);
    this.#copies = [this.#copy(start)];
  }

  /** Call it after each input. */
  note(state: unknown, inputs: number): void {
    if (inputs !== this.#copies.length * this.#stride) return;
    if (this.#copies.push(this.#copy(state)) <= MOST_COPIES) return;
    this.#copies = this.#copies.filter((_, index) => index % 2 === 0);
    this.#stride *= 2;
  }

  /** It holds good until the next call. */
  stateAfter(log: readonly Entry[], inputs: number): unknown {
    const [strides, latest] = [Math.floor(inputs / this.#stride), this.#latest];
    const copied = strides * this.#stride;
    const from =
      latest && latest.inputs >= copied && latest.inputs <= inputs
        ? latest
        : { state: this.#copy(this.#copies[strides]), inputs: copied };
    for (const [, seat, input] of log.slice(from.inputs, inputs)) this.#rules.apply(from.state, seat, input);
    this.#latest = { state: from.state, inputs };
    return from.state;
  }
}
