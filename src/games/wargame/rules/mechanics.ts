// What classic board wargames add to a scenario's tables. A scenario that leaves one out plays without it.
import type { Seat } from '../../../core/contract.ts';
import type { HexId, SETTLEMENTS } from '../../../maps/frozen/portable/frozen-map.ts';

/** `orders` is a march and then an attack. `score` takes no orders. */
export const ACTIVITIES = ['orders', 'move', 'rail', 'fight', 'deploy', 'replace', 'score'] as const;
export type Activity = (typeof ACTIVITIES)[number];

export type Phase = {
  /** null is every side at once, in secret. */
  readonly side: Seat | null;
  readonly activity: Activity;
  readonly name?: string;
  /** The ids of the only kinds that take orders in it. */
  readonly kinds?: readonly string[];
  /** The only turns that have it. */
  readonly turns?: readonly number[];
};

/** Hexes with a name, for set-up, arrivals, supply, replacements and exits. */
export type Area = { readonly id: string; readonly name: string; readonly hexes: readonly HexId[] };

export type Strength = { readonly attack: number; readonly defence: number };

/** What one side of a battle suffers. */
export type Fate = { readonly loses: number | 'all'; readonly retreats: number };

/** What a letter of the combat table means. */
export type Outcome = {
  readonly letter: string;
  readonly name: string;
  readonly attacker: Fate;
  readonly defender: Fate;
  /** The attacker also gives up at least as much attack as the defender lost of defence. */
  readonly exchange: boolean;
};

export const COLUMN_RULES = ['ratio', 'difference', 'attackers'] as const;
export const SHIFTING = ['forest', 'marsh', 'village', 'town', 'city', 'capital', 'river', 'strait'] as const;

/** Columns by which the ground moves a battle in the defender's favour. A river counts if every attacker beside it is across one. */
export type Shifts = Readonly<
  Partial<Record<'forest' | 'marsh' | 'river' | 'strait' | (typeof SETTLEMENTS)[number], number>>
> & {
  /** By terrain id. */
  readonly terrain?: Readonly<Record<string, number>>;
  /** Whether they add up. If not, the greatest counts. */
  readonly add: boolean;
};

/** Factors. With a movement of 0, a unit that could move still goes one hex. */
export type Handicap = { readonly attack: number; readonly defence: number; readonly movement: number };

type Supply = Handicap & {
  /** A side with none needs no supply. */
  readonly sources: readonly { readonly side: Seat; readonly area: string }[];
  /** The longest line, in hexes. null is any length. */
  readonly range: number | null;
};

export type Mechanics = {
  /** In place of `order`. */
  readonly phases?: readonly Phase[];
  readonly areas?: readonly Area[];
  /** `limit` is in the kinds' sizes. With `pass`, a unit may go through a hex that has no room for it. */
  readonly stacking?: { readonly limit: number; readonly pass: boolean };
  readonly shifts?: Shifts;
  /** With `owner`, a side chooses which of its units loses each step. */
  readonly losses?: 'owner';
  readonly retreat?: {
    /** Who chooses the way. Under `attacker`, it chooses for its own units too. Under `rule`, nobody does. */
    readonly by: 'rule' | 'owner' | 'attacker';
    /** What a unit with nowhere to go loses. */
    readonly blocked: 'step' | 'all';
  };
  /** The handicap is for units that are cut off. */
  readonly supply?: Supply;
  /** The handicap is for the units of these sides that are beyond every leader's range. */
  readonly command?: Handicap & { readonly sides: readonly Seat[] };
  readonly weather?: readonly (Handicap & { readonly name: string; readonly turns: readonly number[] })[];
  readonly replacements?: readonly {
    readonly side: Seat;
    /** For each turn from the first. The last goes on for the rest. */
    readonly steps: readonly number[];
    /** Where removed units come back. Without it, they do not. */
    readonly area?: string;
  }[];
  readonly exits?: readonly {
    readonly side: Seat;
    readonly area: string;
    /** For each unit that leaves the map there. */
    readonly points: number;
    /** So many units win at once. */
    readonly wins: number | null;
  }[];
};

export const MECHANICS = [
  'phases',
  'areas',
  'stacking',
  'shifts',
  'losses',
  'retreat',
  'supply',
  'command',
  'weather',
  'replacements',
  'exits',
] as const satisfies readonly (keyof Mechanics)[];
