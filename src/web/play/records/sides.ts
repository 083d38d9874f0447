import type { Game } from '../../../core/contract.ts';

/** Whether a result depends on the opponent, so that there are no records or tables of scores. */
export function isBetweenSides(game: Game): boolean {
  // A game that can be raced takes turns only in its duels.
  return (game.turn !== undefined && !game.progress) || game.openEnded !== undefined;
}
