// A battle's aftermath is written as generators, which yield a question wherever a side has a choice.
import type { Seat } from '../../../../core/contract.ts';
import type { Fight } from './battles.ts';
import type { Forces } from '../board/forces.ts';
import type { Choice, Option, StandingOrders } from '../scene.ts';

export const USUAL_ORDERS: StandingOrders = {
  ask: false,
  losses: 'weakest',
  retreat: 'far',
  advance: 'objectives',
};

export type Question = Pick<Choice, 'side' | 'about' | 'owed'> & {
  readonly fight: Fight;
  /** From the forces that the chooser sees. */
  readonly options: (seen: Forces) => Option[];
};

/** It is given the side's answer, or undefined to go by its standing orders. */
export type Asking<T = void> = Generator<Question, T, Option | undefined>;

/** What the aftermath needs of the game. */
export type Aftermath = {
  readonly forces: Forces;
  readonly ordersOf: (side: Seat) => StandingOrders;
  /** Is told of each loss: who caused it, who suffered it, and how many steps. */
  readonly credit: (by: Seat, of: Seat, steps: number) => void;
};
