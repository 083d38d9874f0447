import type { Parser } from '../../core/contract.ts';
import type { Card } from './card.ts';
import type { Attempt, Refusal, Step } from './moves.ts';
import type { Pile, PileName, SeenPile } from './piles.ts';
import type { RuleFile } from './rule-file/rule-file.ts';

/** The options of a deal that the player knows. A game may add its own. */
export type Terms = {
  /** Cards to a draw. 0 in a game with no stock. */
  readonly draw: number;
  /** Times through the stock; null is no limit. */
  readonly passes: number | null;
  /** Whether passing time changes the score. */
  readonly timed: boolean;
  /** @internal In a game that is played from a file of rules. It is frozen. */
  readonly ruleFile?: RuleFile;
  /** @internal In such a game, the rank that foundations of suits start from. */
  readonly firstRank?: number;
};

export type RuledTerms = Required<Terms>;

export type Scene<T extends Terms = Terms> = {
  readonly terms: T;
  readonly piles: readonly SeenPile[];
  readonly status: 'playing' | 'won' | 'resigned';
  /** The pass through the stock, from 1. */
  readonly pass: number;
  readonly score: number;
  /** Automatic moves count too, so that auto-play changes no result. */
  readonly moves: number;
  readonly inputs: number;
  /** What the last input did, in order. */
  readonly steps: readonly Step[];
};

/** What a score can depend on. */
export type Event = Step | { readonly kind: 'deal' | 'second' | 'win' };
export type Standing<T> = {
  readonly terms: T;
  readonly score: number;
  readonly pass: number;
  readonly seconds: number;
  /** @internal How many cards have been played home since the last draw. */
  readonly streak: number;
};

/** What makes one patience game differ from another. Like all rules, it is frozen once released. */
export interface Patience<Setup = unknown, T extends Terms = Terms> {
  readonly version: number;
  readonly parseSetup: Parser<Setup>;
  terms(setup: Setup): T;
  /** The piles as dealt, in arrays of their own. */
  lay(setup: Setup): Pile[];
  /** The kit has checked that the cards are face up, and that the piles exist and differ. */
  refuseMove(scene: Scene<T>, attempt: Attempt): Refusal | undefined;
  /** Whether sending home a card that fits there can never cost the game. */
  isSafe(scene: Scene<T>, card: Card, from: PileName): boolean;
  /** Whether the cards left could all go home, lowest first. */
  isWinCertain(scene: Scene<T>): boolean;
  isWon(scene: Scene<T>): boolean;
  /** The score after an event. Without this it stays 0. */
  score?(standing: Standing<T>, event: Event): number;
}
