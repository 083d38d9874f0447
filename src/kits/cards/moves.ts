import * as z from 'zod/mini';
import type { Parser } from '../../core/contract.ts';
import { phrase } from '../../core/language.ts';
import { checked, parser } from '../../core/parser.ts';
import type { Card } from './card.ts';
import { anyCardSchema } from './deck.ts';
import { isPileName, type PileName, type SeenPile, suitOfFoundation } from './piles.ts';

/** A face-up card, with all that lies on it, goes to a pile. In a game of pairs, it pairs with that pile's top card. */
export type Move = { readonly card: Card; readonly to: PileName };

/**
 * `draw` also turns the waste over when the stock is empty. With `auto`, safe cards go home afterwards as part
 * of the same input, so they undo with it and a replay does not depend on a setting.
 */
export type Input =
  | (Move & { readonly kind: 'move'; readonly auto?: true })
  | { readonly kind: 'draw'; readonly auto?: true }
  | { readonly kind: 'finish' }
  | { readonly kind: 'resign' };

const auto = z.exactOptional(z.literal(true));
const pileName = checked<PileName>(isPileName, phrase('a pile, such as column-0'));

export const parseInput: Parser<Input> = parser(
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('move'), card: anyCardSchema, to: pileName, auto }),
    z.object({ kind: z.literal('draw'), auto }),
    z.object({ kind: z.literal('finish') }),
    z.object({ kind: z.literal('resign') }),
  ]),
);

/** A move, looked up for a game to judge. */
export type Attempt = {
  readonly cards: readonly [Card, ...Card[]];
  readonly from: SeenPile;
  readonly to: SeenPile;
};

/** One of the things that an input did. Scoring and animation both follow these. */
export type Step =
  | {
      readonly kind: 'move';
      readonly card: Card;
      readonly from: PileName;
      readonly to: PileName;
      /** @internal The card that it was paired with, which follows in the next step. */
      readonly partner?: Card;
      /** @internal The rules made it, so it counts as no move: a partner, a whole suit, or the reserve's card into a space. */
      readonly forced?: true;
    }
  | { readonly kind: 'turn-up'; readonly card: Card; readonly pile: PileName }
  | {
      readonly kind: 'draw';
      readonly cards: readonly Card[];
      /** @internal The pile that each card went to, unless that is the waste. */
      readonly to?: readonly PileName[];
    }
  | { readonly kind: 'turn-over' };

/** @internal Whether a step is a whole suit leaving the table. */
export function isSuitLeaving(step: Step): boolean {
  return step.kind === 'move' && step.forced === true && suitOfFoundation(step.to) !== undefined;
}

export type Refusal =
  | 'card-not-free'
  | 'no-such-pile'
  | 'same-pile'
  | 'takes-no-cards'
  | 'not-a-run'
  | 'not-next-down'
  | 'not-next-rank'
  | 'same-colour'
  | 'other-colour'
  | 'same-suit'
  | 'other-suit'
  | 'not-next-up'
  | 'wrong-suit'
  | 'one-at-a-time'
  | 'whole-suits-only'
  | 'not-a-pair'
  | 'needs-a-partner'
  | 'kings-only'
  | 'waste-only'
  | 'space-stays-empty'
  | 'cell-full'
  | 'run-too-long'
  | 'stays-home'
  | 'stock-empty'
  | 'fill-spaces-first'
  | 'no-passes-left'
  | 'win-not-certain';
