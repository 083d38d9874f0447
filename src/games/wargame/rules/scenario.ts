// What a designer makes. Every number that the rules use is here. docs/scenarios.md describes the same fields.
import type { Seat } from '../../../core/contract.ts';
import { isVisible } from '../../../core/words.ts';
import {
  COVERS,
  type FrozenMap,
  type HexId,
  SETTLEMENTS,
  type MapSource,
} from '../../../maps/frozen/portable/frozen-map.ts';
import type { COLUMN_RULES, Mechanics, Outcome, Strength } from './mechanics.ts';

export const LIMITS = {
  kinds: 40,
  phases: 40,
  areas: 40,
  /** In one area. */
  areaHexes: 2000,
  sides: 6,
  units: 6000,
  objectives: 200,
  turns: 200,
  /** Units times phases. A finished game's scene tells the whole story, so this and `story` bound its size. */
  unitPhases: 120_000,
  path: 200,
  /** The hexes that all units together could enter in one turn. This and `scouting` bound the time that a phase takes. */
  marching: 50_000,
  /** In fog, the same with each hex counted as many times as its unit's sight. */
  scouting: 100_000,
  /** The hexes that all units together could enter in a whole game. */
  story: 1_200_000,
} as const;

/** What a counter shows. It changes no rule. */
export const EMBLEMS = [
  'infantry',
  'cavalry',
  'artillery',
  'guard',
  'armour',
  'fortress',
  'ship',
  'headquarters',
] as const;

export type Kind = {
  readonly id: string;
  readonly name: string;
  readonly emblem: (typeof EMBLEMS)[number];
  /** At full strength. With steps lost, attack and defence fall in proportion, rounding up. */
  readonly attack: number;
  readonly defence: number;
  /** With 0 it never moves, not even to retreat. */
  readonly movement: number;
  readonly sight: number;
  readonly steps: number;
  /** Whether it controls the hexes beside it. */
  readonly zone: boolean;
  /** Its own costs by terrain id, in place of the table's: for ships or mountain troops. null is impassable. */
  readonly costs?: Readonly<Record<string, number | null>>;
  /** Its strength after each step that it loses, in place of the proportion. */
  readonly reduced?: readonly Strength[];
  /** The room that it takes in a stack, if not 1. */
  readonly size?: number;
  /** How far away it can attack, if not only next door. From afar it needs the hex in sight, and risks nothing. */
  readonly range?: number;
  /** It commands units within `range` hexes, and shifts a battle by `shift` columns from a hex that fights in it. */
  readonly leader?: { readonly range: number; readonly shift: number };
};

/** A counter's own figures, in place of its kind's. */
export type Figures = Partial<Pick<Kind, 'attack' | 'defence' | 'movement' | 'reduced'>>;

/** What a terrain or a cover does. Costs add up; of the defence factors, the best counts. */
export type Effect = {
  /** To enter. null is impassable. */
  readonly cost: number | null;
  readonly defence: number;
  /** A unit here is seen only from next door. */
  readonly hides: boolean;
};

/** What a river or a strait along a hexside does. */
export type Crossing = {
  /** Added to a step across it. null is impassable. A road or a railway bridges a river, but not a strait. */
  readonly cost: number | null;
  /** The factor for an attack across it, bridged or not. */
  readonly attack: number;
  /** Whether zones of control reach across it even without a bridge. */
  readonly zone: boolean;
};

/** A capital letter of the combat table. outcomes.ts has their meanings. */
export type Result = string;

export type Tables = Mechanics & {
  readonly kinds: readonly Kind[];
  /** A row for each terrain of the map. */
  readonly terrain: readonly (Effect & { readonly id: string })[];
  readonly cover: Readonly<Record<(typeof COVERS)[number], Effect>>;
  /** Defence factors. */
  readonly settlements: Readonly<Record<(typeof SETTLEMENTS)[number], number>>;
  readonly river: Crossing;
  readonly strait: Crossing;
  /** The whole cost of a step along a road. */
  readonly road: { readonly cost: number };
  /** Each side may send `trains` units a turn up to `range` hexes along railways. */
  readonly railway: { readonly trains: number; readonly range: number };
  readonly zones: {
    /** A unit that steps into an enemy zone stops. */
    readonly stop: boolean;
    /** No unit may step straight from one enemy-controlled hex to another. */
    readonly lock: boolean;
    /** No unit may retreat into an enemy zone. */
    readonly blockRetreat: boolean;
    /** Only a battle gets a unit out of an enemy zone. */
    readonly hold?: boolean;
  };
  readonly combat: {
    /** What picks the column, if not the ratio of the strengths. */
    readonly by?: (typeof COLUMN_RULES)[number];
    /** Rising: odds such as `1:2` and `3:1`, differences such as `-1` and `+2`, or numbers of attackers. */
    readonly columns: readonly string[];
    /** A line for each face of the die, with a result's letter for each column. */
    readonly results: readonly string[];
    readonly outcomes?: readonly Outcome[];
    /** Every unit in an enemy zone attacks, and every enemy that holds one in its zone is attacked. */
    readonly compulsory?: boolean;
    /** One attack may take in several hexes. */
    readonly severalHexes?: boolean;
  };
  /** Into which hexes a battle's strongest surviving attacker follows, if the defender has gone. By `choice`, any may. */
  readonly advance: 'never' | 'objectives' | 'always' | 'choice';
  /** Without fog every unit is seen. Orders stay secret. */
  readonly fog: boolean;
  readonly order: 'simultaneous' | 'alternating';
  readonly victory: {
    /** Points for each step that a side takes from its enemies. */
    readonly perStep: number;
    /** A side that alone holds objectives worth this much at a turn's end wins at once. */
    readonly suddenDeath: number | null;
    /** A side that has lost so many steps is beaten. */
    readonly breaks?: readonly { readonly side: Seat; readonly steps: number }[];
  };
};

/** A side's seat is its place in the list. Every other side is its enemy. */
export type Side = {
  /** Small letters, digits and hyphens. It goes into the dice. */
  readonly id: string;
  readonly name: string;
  /** `#rrggbb` */
  readonly colour: string;
  /** Points that it starts with, to even up a scenario. */
  readonly bonus: number;
};

export type Placement = {
  readonly id: number;
  readonly side: Seat;
  /** A kind's id. */
  readonly kind: string;
  readonly hex: HexId;
  readonly name?: string;
  /** If it starts below full strength. */
  readonly steps?: number;
  /** For a reinforcement: the first turn in which it can take orders. */
  readonly turn?: number;
  /** The id of the area within which its side may place it, in a `deploy` phase of its first turn. */
  readonly area?: string;
  readonly own?: Figures;
};

export type Objective = {
  readonly hex: HexId;
  readonly points: number;
  readonly owner: Seat | null;
};

export type Scenario = {
  readonly name: string;
  /** Public, like everything here but the units. */
  readonly briefing: string;
  readonly turns: number;
  /** What to call each turn, from the first: `25 September`. It may be short or empty. */
  readonly dates: readonly string[];
  readonly sides: readonly Side[];
  readonly objectives: readonly Objective[];
  readonly units: readonly Placement[];
  readonly rules: Tables;
  readonly map: FrozenMap;
  readonly source?: MapSource;
};

export type Setup = {
  readonly scenario: Scenario;
  /** 128 secret bits as 32 hexadecimal digits, from which all dice follow. */
  readonly key: string;
  /** The spectator sees everything. No deal sets this: `forWatching` adds it to a recording. */
  readonly lifted?: true;
};

/** A stored scenario may have a side whose name shows nothing. */
export function shownSides({ sides }: Scenario): readonly Side[] {
  return sides.map((side, seat) => (isVisible(side.name) ? side : { ...side, name: `Side ${seat + 1}` }));
}
