// What a side sends, and what it is shown. A scene's parts are frozen, and shared with other scenes until they change.
import type { Seat } from '../../../core/contract.ts';
import type { FrozenMap, HexId } from '../../../maps/frozen/portable/frozen-map.ts';
import type { Figures, Objective, Placement, Result, Side, Tables } from './scenario.ts';

/** A unit with no order holds. */
export type Order = {
  readonly unit: number;
  /** The hexes to enter, without the one that it stands in. */
  readonly path?: readonly HexId[];
  /** It goes by train: along railways all the way, and with no attack. */
  readonly rail?: boolean;
  /** Attacked after all movement, if it is then in range and holds an enemy. */
  readonly attack?: HexId;
  /** More hexes for the same attack, where the table allows it. */
  readonly also?: readonly HexId[];
  /** It leaves the map, if it reaches the end of its path. */
  readonly exit?: boolean;
  /** Where it is deployed, or where a removed unit comes back with one step. */
  readonly place?: HexId;
  /** It takes a step of replacements. */
  readonly restore?: boolean;
};

/** All of a side's orders for one turn. `submission` in ../planning fills in the first five fields. */
export type Submission = {
  readonly type: 'orders';
  /** The scene's `game`, `turn` and `seat`, so that orders drafted offline cannot land in the wrong place. */
  readonly game: string;
  readonly turn: number;
  /** The scene's too. It is needed where a side gives orders more than once in a turn. */
  readonly phase?: number;
  readonly side: Seat;
  /** From 1. A higher one replaces a lower until the turn is resolved, even after `ready`. */
  readonly revision: number;
  readonly orders: readonly Order[];
  /** False keeps the turn open. Those orders still count if the deadline passes. */
  readonly ready: boolean;
};

/** How a side's choices in battle are made for it. */
export type StandingOrders = {
  /** The game waits for the side to choose. The rest then counts only if a deadline passes. */
  readonly ask: boolean;
  readonly losses: 'weakest' | 'strongest';
  /** Furthest from the enemy, or to the best ground. */
  readonly retreat: 'far' | 'cover';
  readonly advance: 'never' | 'objectives' | 'always';
};

/** A unit to lose a step, or a unit and the hex that it goes to. With neither, an advance is declined. */
export type Option = { readonly unit?: number; readonly hex?: HexId };

/** A battle waits for one side. */
export type Choice = {
  readonly side: Seat;
  readonly about: 'loss' | 'retreat' | 'advance';
  /** The battle's hex, unless the viewer may not know of it. */
  readonly hex?: HexId;
  /** For a loss: the steps, or in an exchange the attack, that is still to be given up. Only the chooser is told. */
  readonly owed?: { readonly steps: number } | { readonly attack: number };
  /** Only the chooser has any. They follow from what it sees, so a retreat that meets the unseen goes by rule instead. */
  readonly options: readonly Option[];
};

export type Answer = Option & { readonly type: 'answer'; readonly game: string; readonly phase: number };

/** `timeout` makes an awaited side ready with whatever it has sent, or leaves its choice to its standing orders. */
export type Input =
  | Submission
  | Answer
  | (StandingOrders & { readonly type: 'standing' })
  | { readonly type: 'timeout' }
  | { readonly type: 'resign' };

export type Unit = {
  readonly id: number;
  readonly side: Seat;
  readonly kind: string;
  readonly hex: HexId;
  /** How many it has left. */
  readonly steps: number;
  readonly name?: string;
  readonly own?: Figures;
};

/** An enemy that is out of sight, as it was last seen. */
export type Sighting = Unit & { readonly turn: number };

/** What was seen to happen at one moment. Applied to the units in sight before it, it gives those in sight after. */
export type Change = {
  readonly moves: readonly { readonly unit: number; readonly from: HexId; readonly to: HexId }[];
  /** `steps` is what the unit has left. At 0 it is removed. */
  readonly losses: readonly { readonly unit: number; readonly hex: HexId; readonly steps: number }[];
  /** Came into sight, arrived, or got a step back. */
  readonly appeared: readonly Unit[];
  /** Went out of sight, or left the map. */
  readonly vanished: readonly number[];
};

/** Why a unit stopped short: an enemy in the next hex, an enemy zone, a race for one hex, or a friend who stayed in the way. */
export type Halt = {
  readonly unit: number;
  readonly hex: HexId;
  readonly reason: 'enemy' | 'zone' | 'clash' | 'friend';
};

/** `why` is `ground`, `river`, `strait`, `supply`, `command` or `weather`. */
export type Factor = { readonly why: string; readonly times: number };

/** One unit's part in a battle. Guns that the viewer did not see are added up as one, with no unit. */
export type Share = {
  readonly unit: number | null;
  readonly strength: number;
  readonly factors: readonly Factor[];
  readonly afar?: true;
};

export type Sums = {
  readonly attackers: readonly Share[];
  readonly defenders: readonly Share[];
  /** The column before any shift. */
  readonly base: number;
  /** Columns in the attacker's favour. `why` is `terrain`, one of `SHIFTING`, `attacking-leader` or `defending-leader`. */
  readonly shifts: readonly { readonly why: string; readonly by: number }[];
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
  /** Lowest id first, without any that the viewer did not see. */
  readonly attackers: readonly number[];
  /** The first. `sums` has them all. */
  readonly defender: number;
  /** Every hex that was attacked, if there were several. */
  readonly hexes?: readonly HexId[];
  /** In a scenario with any classic mechanic. */
  readonly sums?: Sums;
  readonly die: number;
  readonly result: Result;
};

/** One phase as a side saw it. The fields are in the order in which things happened. */
export type Report = {
  readonly phase: number;
  readonly turn: number;
  /** Which of the scenario's `phases` it was, from 0, if it lists them. */
  readonly step?: number;
  /** It goes on from the report before, which ended at a choice. Its `before` is empty: that is where the other ended. */
  readonly continues?: true;
  /** The units in sight at the start. */
  readonly before: readonly Unit[];
  /** The side's own. So are `halts` and `lapsed`. */
  readonly orders: readonly Order[];
  /** A hex of movement each. Rounds in which the side saw nothing are left out. */
  readonly rounds: readonly Change[];
  readonly halts: readonly Halt[];
  /** Attacks that found no enemy in range, and places that turned out to be an enemy's. */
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
  /** Steps that it has lost, if its army can break; and its units that have left the map, if they can. */
  readonly lost?: number | null;
  readonly exited?: number | null;
};

export type Ending = {
  /** null is a draw. */
  readonly winner: Seat | null;
  readonly reason: 'points' | 'sudden-death' | 'last-side' | 'broken' | 'exits';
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
  /** Counts from 1 each time that orders or a choice are due. */
  readonly phase: number;
  /** Which of the scenario's `phases` this is, from 0, if it lists them. */
  readonly step?: number;
  readonly choice?: Choice;
  /** The side's own, if the scenario has choices. */
  readonly standing?: StandingOrders;
  /** In a `deploy` phase: the side's units that it may place, and their areas' ids. */
  readonly deployable?: readonly { readonly unit: number; readonly area: string }[];
  /** The side's removed units, if they can come back. */
  readonly fallen?: readonly Unit[];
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
   * Oldest first: as many phases as a turn has.
   * Once the game is over it is every phase from the first, with nothing hidden.
   */
  readonly reports: readonly Report[];
  readonly ending: Ending | null;
};
