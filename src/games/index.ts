import { BadInput, quote } from '../core/bad-input.ts';
import type { Game, Manifest } from '../core/contract.ts';
import { phrase } from '../core/language.ts';
import { manifest as bubbles } from './bubbles/manifest.ts';
import { manifest as freecell } from './freecell/manifest.ts';
import { manifest as klondike } from './klondike/manifest.ts';
import { manifest as mines } from './mines/manifest.ts';
import { manifest as patience } from './patience/manifest.ts';
import { manifest as pegs } from './pegs/manifest.ts';
import { manifest as pyramid } from './pyramid/manifest.ts';
import { manifest as spider } from './spider/manifest.ts';
import { manifest as table } from './table/manifest.ts';
import { manifest as tripeaks } from './tripeaks/manifest.ts';
import { manifest as wargame } from './wargame/manifest.ts';

/** The built-in games, in the order of the home page. */
export const manifests: readonly Manifest[] = [
  mines,
  klondike,
  freecell,
  spider,
  pyramid,
  tripeaks,
  patience,
  pegs,
  bubbles,
  wargame,
  table,
];

export const gameIds: readonly string[] = manifests.map(({ id }) => id);

/** Throws `BadInput` if there is no such game. */
export async function loadGame(id: string): Promise<Game> {
  return (await manifestOf(id).load()).game;
}

/** The same, but it may lack its coach and its computer player. */
export async function loadPlayable(id: string): Promise<Game> {
  return (await manifestOf(id).loadPlayable?.())?.playable ?? loadGame(id);
}

function manifestOf(id: string): Manifest {
  const manifest = manifests.find((candidate) => candidate.id === id);
  if (manifest) return manifest;
  const values = { id: quote(id), games: gameIds.join(', ') };
  throw new BadInput(phrase('this Pastimery has no game called {id}. It has: {games}', values), ['game']);
}
