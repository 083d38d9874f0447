import type { Playtest, TimedShot } from '../../../kits/playtest/report.ts';
import type { Input } from '../rules/scene.ts';

/** When a shot is launched matters to the bucket and to groups. A duel's shots are a game between two computers. */
export type Report = Playtest<TimedShot & Input> & {
  /** The pegs, by index, that no shot of the search lit. */
  readonly unreached: readonly number[];
};

/** The coach's answer: a good shot from here, and how many pegs it lights. */
export type Hint = Input & {
  readonly pegs: number;
  /** Where groups move, when to launch. It leaves the player a few seconds. */
  readonly tick?: number;
};
