import { BadInput, quote } from '../core/bad-input.ts';
import type { Game } from '../core/contract.ts';

/** Each game's headless code, loaded only when it is wanted. */
const GAMES = new Map<string, () => Promise<{ game: Game }>>([
  ['mines', () => import('./mines/game.ts')],
  ['klondike', () => import('./klondike/game.ts')],
  ['freecell', () => import('./freecell/game.ts')],
  ['pegs', () => import('./pegs/game.ts')],
  ['bubbles', () => import('./bubbles/game.ts')],
  ['wargame', () => import('./wargame/game.ts')],
]);

export const gameIds: readonly string[] = [...GAMES.keys()];
/** The games that have a designer. */
export const designedIds: readonly string[] = ['pegs', 'bubbles', 'wargame'];

/** Throws `BadInput` if there is no such game. */
export async function loadGame(id: string): Promise<Game> {
  const load = GAMES.get(id);
  if (!load) {
    throw new BadInput(`this Pastimery has no game called ${quote(id)}. It has: ${gameIds.join(', ')}`, [
      'game',
    ]);
  }
  return (await load()).game;
}

/** A page leaves slow work to the worker, so a game may give it a lighter entry without the solver. */
export async function loadPageGame(id: string): Promise<Game> {
  return id === 'mines' ? (await import('./mines/page-game.ts')).game : loadGame(id);
}
