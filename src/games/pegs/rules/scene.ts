import type { Seat } from '../../../core/contract.ts';
import type { Ball } from '../../../kits/physics/sweep.ts';
import type { Trail, Trick } from './arcade.ts';
import type { Design, Power } from './setup.ts';

/** What has become of an object, as one character. Only pegs and bricks change. */
export const Fate = { standing: '.', lit: '*', gone: ' ' } as const;

/** Something that happened in a shot. `object` is an index into the design's objects. */
export type Happening =
  | { readonly kind: 'lit'; readonly object: number; readonly points?: number }
  /** A green peg gave its power. The pegs that this lit come next. */
  | { readonly kind: Power; readonly object: number }
  /** The ball was kicked by this bumper, or went into this portal. */
  | { readonly kind: 'bumped' | 'portal'; readonly object: number }
  | {
      readonly kind: 'trick';
      readonly trick: Trick;
      readonly points: number;
      readonly x: number;
      readonly y: number;
    }
  /** In the finale, a ball fell into this bowl, counted from the left. */
  | { readonly kind: 'bowl'; readonly bowl: number; readonly points: number }
  /** The finale's reward for the shots left. */
  | { readonly kind: 'spare'; readonly points: number }
  /** A free ball is for a big shot. Each ball ends with one of the last three, and so does the list. */
  | { readonly kind: 'free-ball' | 'returned' | 'fell' | 'caught' | 'stuck' };

/** A ball in play, and what decides whether it is stuck. */
export type Flight = Ball & {
  /** Ticks since the launch. */
  age: number;
  markX: number;
  markY: number;
  /** Ticks since the mark was set. */
  lingered: number;
  /** It holds a ghost ball's return. */
  ghost: boolean;
  /** It burns through pegs and bricks, which light and go at once. */
  fire?: true | undefined;
  /** With arcade scoring, what its trick shots are judged by. */
  trail?: Trail | undefined;
};

/** What one player has. */
export type Side = {
  score: number;
  shotsLeft: number;
  /** What the next green peg gives. */
  power: Power;
  /** How many of the coming shots are fireballs. */
  fire: number;
  /** How many of the coming shots have the long aim guide. */
  guide: number;
};

/**
 * Nothing in this game is secret, so a scene is all that is needed to play on from it. What a level does not use is
 * left out, so that older levels give the scenes that they always did.
 */
export type Scene = {
  /** Of the rules, unless it is 1. */
  readonly version?: number;
  /** In a duel, who is looking. */
  readonly seat?: Seat | null;
  readonly design: Design;
  /** Two in a duel, and one where the level names a power. `shotsLeft`, `score` and `nextPower` are those of the side whose `turn` it is. */
  readonly sides?: readonly Readonly<Side>[];
  /** In a duel, who is aiming, or whose ball is in play. */
  readonly turn?: Seat;
  /** A duel ends as `won`, by the higher score. */
  readonly status: 'aiming' | 'flying' | 'won' | 'lost';
  /** One `Fate` for each object. */
  readonly fates: string;
  readonly flight: Readonly<Flight> | null;
  /** Further balls in play. When `flight` ends, the first of these takes its place. */
  readonly twins?: readonly Readonly<Flight>[];
  readonly shotsLeft: number;
  readonly shotsFired: number;
  /** The last shot's. */
  readonly aim: number;
  readonly score: number;
  /** Points, or orange pegs, by the goal. */
  readonly progress: number;
  readonly target: number;
  readonly nextPower: Power;
  /** This and the next two come with arcade scoring, as do the points of each peg that is lit. */
  readonly multiplier?: number;
  /** The blue peg or brick that is worth most in this shot, or in the coming one. */
  readonly bonus?: number | null;
  /** This shot's points so far, or all of the last one's. */
  readonly shotScore?: number;
  /** Ticks of the motion of the bucket and the groups. */
  readonly ticks: number;
  /** This shot's so far, or all of the last one's. */
  readonly happenings: readonly Happening[];
  /** This shot's bounces off walls, blocks and pegs already lit. */
  readonly knocks: number;
};

export type Input = {
  /** Tenths of a degree from straight down. Positive is to the right. */
  readonly aim: number;
  /** Where the level leaves the choice: the power for this shot and those after it. */
  readonly power?: Power;
};
export const WIDEST_AIM = 900;

/** By seat. A scene leaves them out where there is only one, with nothing to tell. */
export function sidesOf({ sides, score, shotsLeft, nextPower }: Scene): readonly Readonly<Side>[] {
  return sides ?? [{ score, shotsLeft, power: nextPower, fire: 0, guide: 0 }];
}

/** The one that is aiming, or whose ball is in play. */
export function sideInPlay(scene: Scene): Readonly<Side> {
  return sidesOf(scene)[scene.turn ?? 0]!;
}

/** The pegs that the shot has lit so far, or all that the last one did, in order. A board fits too. */
export function litBy({ happenings }: Pick<Scene, 'happenings'>): number[] {
  const pegs: number[] = [];
  for (const happening of happenings) if (happening.kind === 'lit') pegs.push(happening.object);
  return pegs;
}

export function isOver({ status }: Pick<Scene, 'status'>): boolean {
  return status === 'won' || status === 'lost';
}
