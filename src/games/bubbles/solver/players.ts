import type { Seat } from '../../../core/contract.ts';
import type { Below } from '../../../core/random.ts';
import type { Board } from '../rules/board.ts';
import { STRAIGHT_UP } from '../rules/scene.ts';
import { optionsFor, optionsLookingAhead } from './options.ts';

/** What a player means to do with the loaded bubble. */
export type Plan = {
  readonly aim: number;
  /** For how many ticks the way past the chainsaw must stay clear before they dare. Zero is not to look. */
  readonly margin: number;
};

/** A simulated player. It knows only what the screen shows. */
export type Player = {
  /** Ticks from one shot until they are ready for their next. */
  pause(): number;
  plan(board: Board, seat: Seat): Plan;
};

/** A fifth of a second, which is about as finely as a person can time a release. */
const MARGIN = 12;

/** Fires at most once a second, aims true, plans for the next bubble too, and always minds the chainsaw. */
export const careful: Player = {
  pause: () => 60,
  plan: (board, seat) => ({
    aim: optionsLookingAhead(board, seat)[0]?.aim ?? STRAIGHT_UP,
    margin: MARGIN,
  }),
};

/**
 * Takes 2 to 4 seconds over a shot, and thinks only of the loaded bubble. One time in five they overlook the
 * best shot and take the second best. Their aim is off by up to 2°, and one time in 200 they forget the chainsaw.
 */
export function modest(below: Below): Player {
  return {
    pause: () => 120 + below(121),
    plan(board, seat) {
      const [best, second] = optionsFor(board, seat, 3);
      const chosen = below(5) === 0 ? (second ?? best) : best;
      return {
        aim: (chosen?.aim ?? STRAIGHT_UP) + below(21) - below(21),
        margin: below(200) === 0 ? 0 : MARGIN,
      };
    },
  };
}
