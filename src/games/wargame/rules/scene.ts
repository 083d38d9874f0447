// What a side sends, and what it is shown. A scene's parts are frozen, and shared with other scenes until they change.
import type { Seat } from '../../../core/contract.ts';
import type { FrozenMap, HexId } from '../../../maps/frozen/portable/frozen-map.ts';
import type { Objective, Placement, Result, Side, Tables } from './scenario.ts';

/** A unit with no order holds. */
export type Order = {
  readonly unit: number;
  /** The hexes to enter, without the one that it stands in. */
  readonly path?: readonly HexId[];
  /** It goes by train: along railways all the way, and with no attack. */
  readonly rail?: boolean;
  /** Attacked after all movement, if it is then next door and holds an enemy. */
  readonly attack?: HexId;
};

/** All of a side's orders for one turn. `submission` in ../planning.ts fills in the first five fields. */
export type Submission = {
  readonly type: 'orders';
  /** The scene's `game`, `turn` and `seat`, so that orders drafted offline cannot land in the wrong place. */
  readonly game: string;
  readonly turn: number;
  readonly side: Seat;
  /** From 1. A higher one replaces a lower until the turn is resolved, even after `ready`. */
  readonly revision: number;
  readonly orders: readonly Order[];
  /** False keeps the turn open. Those orders still count if the deadline passes. */
  readonly ready: boolean;
};

/** `timeout` makes an awaited side ready, with whatever it has sent. */
export type Input = Submission | { readonly type: 'timeout' } | { readonly type: 'resign' };

export type Unit = {
  readonly id: number;
  readonly side: Seat;
  readonly kind: string;
  readonly hex: HexId;
  /** How many it has left. */
  readonly steps: number;
  readonly name?: string;
};

/** An enemy that is out of sight, as it was last seen. */
export type Sighting = Unit & { readonly turn: number };

/** What was seen to happen at one moment. Applied to the units in sight before it, it gives those in sight after. */
export type Change = {
  readonly moves: readonly { readonly unit: number; readonly from: HexId; readonly to: HexId }[];
  /** `steps` is what the unit has left. At 0 it is removed. */
  readonly losses: readonly { readonly unit: number; readonly hex: HexId; readonly steps: number }[];
  /** Came into sight, or arrived. */
  readonly appeared: readonly Unit[];
  /** Went out of sight. */
  readonly vanished: readonly number[];
};

/** Why a unit stopped short: an enemy in the next hex, an enemy zone, a race for one hex, or a friend who stayed in the way. */
export type Halt = {
  readonly unit: number;
  readonly hex: HexId;
  readonly reason: 'enemy' | 'zone' | 'clash' | 'friend';
};

export type Odds = {
  /** Both after terrain and rivers. */
  readonly attack: number;
  readonly defence: number;
  /** An index into the combat table's columns. */
  readonly column: number;
};

export type Battle = Odds & {
  readonly hex: HexId;
  /** The attacking side. */
  readonly side: Seat;
  /** Lowest id first. */
  readonly attackers: readonly number[];
  readonly defender: number;
  readonly die: number;
  readonly result: Result;
};

/** One phase as a side saw it. The fields are in the order in which things happened. */
export type Report = {
  readonly phase: number;
  readonly turn: number;
  /** The units in sight at the start. */
  readonly before: readonly Unit[];
  /** The side's own. So are `halts` and `lapsed`. */
  readonly orders: readonly Order[];
  /** A hex of movement each. Rounds in which the side saw nothing are left out. */
  readonly rounds: readonly Change[];
  readonly halts: readonly Halt[];
  /** Attacks that found no enemy next door. */
  readonly lapsed: readonly { readonly unit: number; readonly hex: HexId }[];
  /** Those that the side fought in. */
  readonly battles: readonly Battle[];
  /** The battles' losses. */
  readonly combat: Change;
  /** A loss here is a unit that had nowhere to go. */
  readonly retreats: Change;
  /** Attackers that followed into the hexes they had cleared. */
  readonly advances: Change;
  readonly captures: readonly { readonly hex: HexId; readonly from: Seat | null; readonly to: Seat }[];
  /** The next turn's reinforcements, and whatever they see. */
  readonly arrivals: Change;
};

export type Standing = {
  /** Its orders are due now. A side that is ready, out, or waiting for its go is not awaited. */
  readonly awaited: boolean;
  readonly ready: boolean;
  /** It has resigned, or has no units left and none to come. */
  readonly out: boolean;
  /** What its objectives are worth. */
  readonly held: number;
  /** Steps taken from its enemies, and its whole score. Both are null where the viewer cannot know them. */
  readonly taken: number | null;
  readonly score: number | null;
};

export type Ending = {
  /** null is a draw. */
  readonly winner: Seat | null;
  readonly reason: 'points' | 'sudden-death' | 'last-side';
  /** Anyone can now check it against `game`, and every die against it. */
  readonly key: string;
};

export type Scene = {
  /** The SHA-256 of the dice key. It also names this game in orders. */
  readonly game: string;
  /** null is a spectator, who sees no units until the end. */
  readonly seat: Seat | null;
  readonly name: string;
  readonly briefing: string;
  readonly map: FrozenMap;
  readonly rules: Tables;
  readonly sides: readonly Side[];
  readonly turns: number;
  readonly dates: readonly string[];
  /** From 1. At the end it stays at the last turn played. */
  readonly turn: number;
  /** Counts from 1 each time that orders are due: once a turn, or once for each side if they alternate. */
  readonly phase: number;
  /** By seat. */
  readonly standings: readonly Standing[];
  readonly objectives: readonly Objective[];
  /** Nothing is hidden: the game is over, has no fog, or is a replay with the fog lifted. */
  readonly clear: boolean;
  /** The side's own and the enemies in sight, by id. */
  readonly units: readonly Unit[];
  readonly sightings: readonly Sighting[];
  /** The side's own that have yet to arrive. */
  readonly reinforcements: readonly Placement[];
  /** The side's orders for this phase, as last sent. With none sent, the revision is 0. */
  readonly sent: { readonly revision: number; readonly orders: readonly Order[] };
  /**
   * Oldest first: the last phase, or if sides alternate, the last of each side.
   * Once the game is over it is every phase from the first, with nothing hidden.
   */
  readonly reports: readonly Report[];
  readonly ending: Ending | null;
};
