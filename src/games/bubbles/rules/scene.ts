import type { Seat } from '../../../core/contract.ts';
import type { Ball } from '../../../kits/physics/sweep.ts';
import type { Bubble, Load, Power } from './bubbles.ts';
import type { Cell } from './grid.ts';
import type { Design } from './setup.ts';

/** Tenths of a degree: 0 is to the right, 900 straight up, and 1800 to the left. */
export type Input = { readonly aim: number };
export const WIDEST_AIM = 1800;
export const STRAIGHT_UP = 900;

export type Cannon = {
  loaded: Load;
  next: Load;
  /** The tick from which it can fire again. */
  readyAt: number;
  /** Its last shot's. */
  aim: number;
  fired: number;
  /** Only in a scene that is foreseen, whose `next` is a guess. */
  nextUnknown?: boolean;
};

export type Shot = Ball & { readonly load: Load; readonly seat: Seat; readonly firedAt: number };

/** `wave` is how many steps of a ripple or a chain come before it. */
export type Removal = {
  readonly cell: Cell;
  readonly bubble: Bubble;
  readonly how: 'popped' | 'blasted' | 'dropped' | 'binned';
  readonly wave: number;
};
export type Firing = { readonly cell: Cell; readonly power: Power; readonly wave: number };

/** One change to the board, for sound and animation. */
export type Burst = {
  readonly number: number;
  readonly tick: number;
  readonly kind: 'landed' | 'rocket' | 'appeared' | 'opening';
  readonly cell: Cell;
  readonly removals: readonly Removal[];
  readonly firings: readonly Firing[];
  readonly points: number;
};

export type Status = 'playing' | 'won' | 'out-of-time' | 'sawn' | 'over-the-line';

/** All that the players can see. Only the seed, and so the bubbles to come, is kept from them. */
export type Scene = {
  readonly design: Design;
  /** Whose scene it is. */
  readonly seat: Seat | null;
  readonly status: Status;
  /** One character for each cell number. */
  readonly cells: string;
  readonly cannons: readonly Readonly<Cannon>[];
  /** In firing order. */
  readonly shots: readonly Readonly<Shot>[];
  readonly ticks: number;
  readonly score: number;
  /** Those of the last half second. */
  readonly bursts: readonly Burst[];
};

// Field by field, because a scene is taken before every shot, and spreading is several times slower.

export function copyCannon({ loaded, next, readyAt, aim, fired }: Cannon): Cannon {
  return { loaded, next, readyAt, aim, fired };
}

export function copyShot({ x, y, vx, vy, load, seat, firedAt }: Shot): Shot {
  return { x, y, vx, vy, load, seat, firedAt };
}

export function copyBurst({ number, tick, kind, cell, removals, firings, points }: Burst): Burst {
  return {
    number,
    tick,
    kind,
    cell,
    removals: removals.map(copyRemoval),
    firings: firings.map(copyFiring),
    points,
  };
}

function copyRemoval({ cell, bubble, how, wave }: Removal): Removal {
  return { cell, bubble, how, wave };
}

function copyFiring({ cell, power, wave }: Firing): Firing {
  return { cell, power, wave };
}
