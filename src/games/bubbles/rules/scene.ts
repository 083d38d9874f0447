import type { Seat } from '../../../core/contract.ts';
import type { Difficulty } from '../../../core/difficulty.ts';
import type { Ball } from '../../../kits/physics/sweep.ts';
import type { Bubble, Load, Power } from './bubbles.ts';
import type { Cell } from './grid.ts';
import type { Design } from './design.ts';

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
  /**
   * `cut`: a blunt chainsaw took a shot. `descended`: the ceiling came down, or a new row came in. Neither has a cell.
   * `arrived`: the rival's bubble settled. `swept`: an endless game's board was emptied, for a bonus.
   */
  readonly kind: 'landed' | 'rocket' | 'appeared' | 'opening' | 'cut' | 'descended' | 'arrived' | 'swept';
  readonly cell: Cell;
  readonly removals: readonly Removal[];
  readonly firings: readonly Firing[];
  readonly points: number;
  /** Its cells are those of the grid after so many, if there had been any. */
  readonly descents?: number;
};

/** A bubble on its way from the rival. It rises in the column `lane`, no sooner than the tick `at`. */
export type Parcel = { readonly bubble: Bubble; readonly lane: number; readonly at: number };

/** The row that comes in next, no sooner than the tick `at`. A scene that is foreseen may not know its `cells`. */
export type NextRow = { readonly at: number; readonly cells: string };

/** Only a duel has the last two: the rival cleared their board first, or both did at once. */
export type Status = 'playing' | 'won' | 'out-of-time' | 'sawn' | 'over-the-line' | 'beaten' | 'drawn';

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
  /** How often the ceiling has come down or a new row has come in, if at all. `gridOf` needs it. */
  readonly descents?: number;
  /** With a ceiling that comes down: how many more shots bring it down. */
  readonly ceilingIn?: number;
  /** In the endless game and a duel. */
  readonly nextRow?: NextRow;
  /** In a duel, soonest first. */
  readonly incoming?: readonly Parcel[];
};

export type DuelScene = {
  readonly seat: Seat | null;
  /** By seat. Each has one cannon, so its own `seat` is 0 for its player, and null for anyone else. */
  readonly boards: readonly [Scene, Scene];
  /** How well the computer plays the second seat, where there is a computer. */
  readonly computer?: Difficulty;
};

/** What the rules show of any play. */
export type PlayScene = Scene | DuelScene;

export function boardsOf(scene: PlayScene): readonly Scene[] {
  return 'boards' in scene ? scene.boards : [scene];
}

/** The board of the scene's own seat. A spectator gets the first. */
export function ownBoard(scene: PlayScene): Scene {
  return 'boards' in scene ? scene.boards[scene.seat ?? 0]! : scene;
}

// Field by field, because a scene is taken before every shot, and spreading is several times slower.

export function copyCannon({ loaded, next, readyAt, aim, fired }: Cannon): Cannon {
  return { loaded, next, readyAt, aim, fired };
}

export function copyShot({ x, y, vx, vy, load, seat, firedAt }: Shot): Shot {
  return { x, y, vx, vy, load, seat, firedAt };
}

export function copyParcel({ bubble, lane, at }: Parcel): Parcel {
  return { bubble, lane, at };
}

export function copyBurst({ number, tick, kind, cell, removals, firings, points, descents }: Burst): Burst {
  const copy = {
    number,
    tick,
    kind,
    cell,
    removals: removals.map(copyRemoval),
    firings: firings.map(copyFiring),
    points,
  };
  return descents ? { ...copy, descents } : copy;
}

function copyRemoval({ cell, bubble, how, wave }: Removal): Removal {
  return { cell, bubble, how, wave };
}

function copyFiring({ cell, power, wave }: Firing): Firing {
  return { cell, power, wave };
}
