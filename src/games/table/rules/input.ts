import type { Seat } from '../../../core/contract.ts';
import type { Cover, Place } from './table.ts';

/** The pieces that a move handles. Where they are put down together, the last lies on top. */
type Handling = {
  readonly pieces: readonly number[];
  /** The scene's `moves` when they were picked up. If another seat has handled one since, the move is refused. */
  readonly seen?: number;
};

export type Hand = { readonly hand: Seat };

export type Input =
  /**
   * `to` has a place for each piece, or one for all. They snap unless it is `free`. A piece from a hand lands face up,
   * and any other stays as it is, unless a `cover` is given.
   */
  | (Handling & {
      readonly type: 'move';
      readonly to: readonly Place[];
      readonly free?: boolean;
      readonly cover?: Cover;
    })
  /** Into a hand, which may be another seat's. */
  | (Handling & Hand & { readonly type: 'take' })
  | (Handling & { readonly type: 'restack'; readonly to: 'top' | 'bottom' })
  /** Each to its next face, unless one is given. */
  | (Handling & { readonly type: 'flip'; readonly face?: number })
  /** Clockwise, in degrees. */
  | (Handling & { readonly type: 'turn'; readonly by: number })
  /** An empty text takes the label off. */
  | (Handling & { readonly type: 'label'; readonly text: string })
  | (Handling & { readonly type: 'mark'; readonly marker: string; readonly on: boolean })
  /** The sender keeps them. Only a referee may name a `keeper`, and otherwise each piece's own side keeps it. */
  | (Handling & { readonly type: 'cover'; readonly cover: Cover; readonly keeper?: Seat })
  | (Handling & { readonly type: 'reveal' })
  /** Shuffles masked or face-down pieces among their places, so that nobody can follow one. */
  | (Handling & { readonly type: 'mix' })
  | (Handling & { readonly type: 'remove' })
  /** Into a deck or a cup. They lose their labels and markers. */
  | (Handling & { readonly type: 'put'; readonly pile: string; readonly to: 'top' | 'bottom' | 'shuffled' })
  /** From the supply. */
  | { readonly type: 'add'; readonly kind: string; readonly to: Place | Hand; readonly cover?: Cover }
  | {
      readonly type: 'draw';
      readonly pile: string;
      readonly count: number;
      readonly to: Place | Hand;
      readonly cover?: Cover;
    }
  | { readonly type: 'shuffle'; readonly pile: string }
  /** Everyone learns that a `secret` roll was made, but only the sender and a referee what it showed. */
  | {
      readonly type: 'roll';
      readonly die: string;
      readonly count?: number;
      readonly plus?: number;
      readonly reason?: string;
      readonly secret?: boolean;
    }
  /** Of every piece in the sender's sight, unless some are named. */
  | { readonly type: 'clear-trails'; readonly pieces?: readonly number[] }
  /** Passes the turn to the next side. `turn` is the one that is ending, so that two presses end only one. */
  | { readonly type: 'end-turn'; readonly turn?: { readonly number: number; readonly side: Seat } }
  | { readonly type: 'bookmark'; readonly text: string }
  /** `move` is the number in the scene's `takeBack`. */
  | { readonly type: 'take-back'; readonly move: number }
  /** Proposes this result, or agrees to it. A referee's word is enough. A draw has no winners. */
  | { readonly type: 'end'; readonly winners: readonly Seat[] }
  /** Turns a proposed result down. */
  | { readonly type: 'play-on' }
  | { readonly type: 'resign' };

export type InputOf<Type extends Input['type']> = Extract<Input, { readonly type: Type }>;

/** What a player's hand is doing. It is shown to the others, and never recorded. */
export type Signal = {
  readonly pointer?: Place;
  /** `sight` makes it a line of sight. */
  readonly ruler?: { readonly from: Place; readonly to: Place; readonly sight?: boolean };
  /** `to` is where the first is being held. The others keep their distance from it. */
  readonly drag?: { readonly pieces: readonly number[]; readonly to: Place };
};
