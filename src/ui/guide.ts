/** A name and what it stands for: a term and its meaning, a key and its effect, a figure and its value. */
export type Pair = readonly [name: string, meaning: string];

export type Guide = {
  readonly aim: string;
  readonly rules: readonly string[];
  readonly glossary: readonly Pair[];
  readonly mouse: readonly Pair[];
  readonly touch: readonly Pair[];
  /** Alternative keys are separated by " or ", or by its translation. */
  readonly keys: readonly Pair[];
};
