import type { Ball } from '../../../kits/physics/sweep.ts';
import type { Design } from './setup.ts';

/** What has become of an object, as one character. A block always stands. */
export const Fate = { standing: '.', lit: '*', gone: ' ' } as const;

export type Power = 'blast' | 'ghost';

/** Something that happened in a shot. `object` is an index into the design's objects. */
export type Happening =
  | { readonly kind: 'lit' | Power; readonly object: number }
  | { readonly kind: 'returned' | 'fell' | 'caught' | 'stuck' };

/** A ball in play, and what decides whether it is stuck. */
export type Flight = Ball & {
  /** Ticks since the launch. */
  age: number;
  markX: number;
  markY: number;
  /** Ticks spent near the mark. */
  lingered: number;
  /** It holds a ghost ball's return. */
  ghost: boolean;
};

/** Nothing in this game is secret, so a scene is all that is needed to play on from it. */
export type Scene = {
  readonly design: Design;
  readonly status: 'aiming' | 'flying' | 'won' | 'lost';
  /** One `Fate` for each object. */
  readonly fates: string;
  readonly flight: Readonly<Flight> | null;
  readonly shotsLeft: number;
  readonly shotsFired: number;
  /** The last shot's. */
  readonly aim: number;
  readonly score: number;
  /** Points, or orange pegs, by the goal. */
  readonly progress: number;
  readonly target: number;
  readonly nextPower: Power;
  /** Ticks of the bucket's motion. */
  readonly ticks: number;
  /** This shot's so far, or all of the last one's. */
  readonly happenings: readonly Happening[];
  /** This shot's bounces off walls, blocks and pegs already lit. */
  readonly knocks: number;
};

/** Tenths of a degree from straight down. Positive is to the right. */
export type Input = { readonly aim: number };
export const WIDEST_AIM = 900;
