import type { Playtest } from '../../../kits/playtest/report.ts';

/** When a shot is launched matters only to the bucket. */
export type Report = Playtest<{ readonly aim: number; readonly tick: number }> & {
  /** The pegs, by index, that no shot of the search lit. */
  readonly unreached: readonly number[];
};

/** The coach's answer: a good shot from here, and how many pegs it lights. */
export type Hint = { readonly aim: number; readonly pegs: number };
