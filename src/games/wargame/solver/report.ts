// What `playtest` and `coach` answer.
import type { Recording, Seat } from '../../../core/contract.ts';
import { builtIn } from '../../../core/language.ts';
import type { Option, Order } from '../rules/scene.ts';

/** How well the computer plays. The first is the default. */
export const STRENGTHS = [builtIn('hard'), builtIn('normal'), builtIn('easy')] as const;
export type Strength = (typeof STRENGTHS)[number];

/** The computer against itself. */
export type Playtest = {
  /** Every game comes to an end. */
  readonly verdict: 'solved';
  /** The first game, from start to finish. */
  readonly recording: Recording;
  /** Fewer for a large scenario, and at least one. */
  readonly games: number;
  /** By seat. */
  readonly wins: readonly number[];
  readonly draws: number;
  /** In a game, on average. */
  readonly turns: number;
  readonly battles: number;
};

/** The question for `coach`. */
export type Question = { readonly seat: Seat };

/** Orders for the seat as things stand, and what each unit is meant to do, those that hold included. */
export type Advice = {
  readonly orders: readonly Order[];
  readonly purposes: readonly Purpose[];
  /** While a battle waits for the seat's choice. */
  readonly answer?: Option;
};

export type Purpose = {
  readonly unit: number;
  readonly aim: 'attack' | 'capture' | 'advance' | 'defend' | 'exit' | 'lead' | 'replace';
  /** The enemy's hex for an attack, the objective or the exit for a march, and otherwise where the unit will be. */
  readonly hex: string;
};
