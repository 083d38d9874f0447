import { BadInput, quote } from '../core/bad-input.ts';
import type { Game, Manifest } from '../core/contract.ts';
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
  const manifest = manifests.find((candidate) => candidate.id === id);
  if (!manifest) {
    throw new BadInput(`this Pastimery has no game called ${quote(id)}. It has: ${gameIds.join(', ')}`, [
      'game',
    ]);
  }
  return (await manifest.load()).game;
}
