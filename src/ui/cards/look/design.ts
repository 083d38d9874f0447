import type { Refusal } from '../../../kits/cards/moves.ts';
import type { Patience, Scene, Terms } from '../../../kits/cards/patience.ts';
import type { Faces } from '../../../kits/cards/piles.ts';
import type { PastPlay, Room } from '../../contract.ts';

/** All that the card table needs to know of one game. */
export interface TableDesign<T extends Terms = Terms> {
  readonly patience: Patience<unknown, T>;
  /** A few moves in the game's notation. */
  readonly exampleMoves: string;
  /** What to say of a refused move, where the usual words do not fit. */
  readonly refusals?: Readonly<Partial<Record<Refusal, string>>>;
  /** Printed on the felt. */
  caption(scene: Scene<T>): string;
  /** The score to show, or undefined if this play has none. */
  score?(scene: Scene<T>, earlier: readonly PastPlay[], option: Room['option']): string | undefined;
  /** The position as text, in a game that hides no card. */
  writePosition?(piles: readonly Faces[]): string;
}
