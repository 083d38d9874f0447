// What the coach is asked, and what it answers. It uses only what the player can see, and trusts no flag.
import type { Cell } from '../../rules/grid.ts';

export type Question = { readonly ask: 'hint' | 'odds' | 'review' };
export type Answers = { readonly hint: Hint; readonly odds: Odds; readonly review: Review };

/** An open number that a deduction uses. */
export type Clue = {
  readonly cell: Cell;
  readonly value: number;
  /** Its value, less the mines round it that were proved earlier. */
  readonly needs: number;
  /** The covered cells round it, apart from those mines. */
  readonly covered: readonly Cell[];
};

/** One step of reasoning. `explain` puts it into words. */
export type Deduction = {
  readonly safe: readonly Cell[];
  /** The mines that this step proves. */
  readonly mines: readonly Cell[];
  /** The numbers that prove it, with none to spare. Of two, the first forces mines into the cells that they share. */
  readonly clues: readonly Clue[];
  /** The proved mines that it relies on. Each is flagged already, or comes from an earlier step. */
  readonly leansOn: readonly Cell[];
} & (
  | { readonly kind: 'one-number' | 'two-numbers' | 'several-numbers' }
  | {
      readonly kind: 'mine-count';
      /** The board's mines, less those that it leans on. */
      readonly minesLeft: number;
      /** The fewest mines that the clues can have round them. */
      readonly fewest: number;
    }
);

export type Hint =
  /** Nothing is open yet. The cell is the star, or else a good place to start. */
  | { readonly kind: 'start'; readonly cell: Cell }
  | {
      readonly kind: 'certain';
      /**
       * The first is the hint. The last proves a cell safe, and any before it prove the unflagged mines that it
       * needs. Once every safe cell is open, a single step proves the mines that still lack a flag.
       */
      readonly steps: readonly [Deduction, ...Deduction[]];
      /** The flags on cells that the last step proves safe. */
      readonly wrongFlags: readonly Cell[];
    }
  /** No cell is certain. The best guess need not be the safest: what it may reveal counts too. */
  | { readonly kind: 'guess'; readonly cell: Cell; readonly risk: number; readonly leastRisk: number }
  /** No certain cell was found, but the position is too tangled to say that there is none. */
  | { readonly kind: 'tangled'; readonly cell: Cell }
  | { readonly kind: 'over' };

/** After a loss, these are the odds before the fatal move. Every layout that fits counts alike, even with no guessing. */
export type Odds =
  /** For each cell, the chance of a mine, or null if it is open. Only what is certain is 0 or 1. */
  { readonly kind: 'exact'; readonly chances: readonly (number | null)[] } | { readonly kind: 'tangled' };

/** An input that opened cells. */
export type Click = {
  /** Its place in the recording's log. */
  readonly index: number;
  readonly cell: Cell;
} & (
  | { readonly verdict: 'first' | 'certain' | 'tangled' }
  | {
      /** A guess is needless if some cell was certain to be safe. */
      readonly verdict: 'forced' | 'needless';
      /** The chance of a mine; for a chord, in any of its cells. */
      readonly risk: number;
      readonly leastRisk: number;
      /** The nearest cell that had the least risk. */
      readonly safest: Cell;
    }
);

export type Review = {
  readonly clicks: readonly Click[];
  /** After a loss, how a cell could be proved safe just before it, in steps as for a hint. Otherwise empty. */
  readonly missed: readonly Deduction[];
};
