import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BadInput, messageOf, quote } from '../core/bad-input.ts';
import type { Game, LoadGame } from '../core/contract.ts';
import { gameIds, loadGame } from '../games/index.ts';

/** The built-in games, and those of packages whose main module exports a `game`. A package is trusted code. */
export async function gamesWith(packages: readonly string[]): Promise<LoadGame> {
  const added = new Map<string, Game>();
  for (const name of packages) {
    const game = await gameOf(name);
    if (gameIds.includes(game.id) || added.has(game.id))
      throw new BadInput(`--game ${quote(name)}: there is already a game called ${game.id}`);
    added.set(game.id, game);
  }
  return async (id) => added.get(id) ?? loadGame(id);
}

async function gameOf(name: string): Promise<Game> {
  let exported: { readonly game?: Game };
  try {
    exported = await import(pathToFileURL(locate(name)).href);
  } catch (error) {
    throw new BadInput(`--game ${quote(name)} cannot be loaded: ${messageOf(error).split('\n')[0]}`);
  }
  const { game } = exported;
  if (!game || !/^[\w-]{1,64}$/.test(game.id) || !Array.isArray(game.rules))
    throw new BadInput(`--game ${quote(name)} does not export a "game" with an id and rules`);
  return game;
}

/** From the working folder, or else from beside Pastimery, where a global install puts it. */
function locate(name: string): string {
  try {
    return createRequire(join(process.cwd(), 'any.js')).resolve(name);
  } catch {
    return createRequire(import.meta.url).resolve(name);
  }
}
