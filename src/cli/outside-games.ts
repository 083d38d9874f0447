// Games from other packages, which are trusted code.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BadInput, codeOf, messageOf } from '../core/bad-input.ts';
import type { Game, LoadGame } from '../core/contract.ts';
import { gameIds, loadGame } from '../games/index.ts';

/** `box` is unchecked, and absent from a package that is only for refereeing. */
export type GamePackage = { readonly name: string; readonly game: Game; readonly box?: unknown };

const GAME_METHODS = ['parseLevel', 'deal', 'levelOf', 'table', 'rank'] as const;
const RULES_METHODS = [
  'parseSetup',
  'parseInput',
  'seats',
  'start',
  'scene',
  'refuse',
  'apply',
  'outcome',
] as const;

/** The built-in games and those of some packages, all of which must load. */
export async function gamesWith(names: readonly string[]): Promise<LoadGame> {
  return gamesOf(await loadPackages(names));
}

export function gamesOf(packages: readonly GamePackage[]): LoadGame {
  return async (id) => packages.find(({ game }) => game.id === id)?.game ?? loadGame(id);
}

/**
 * With `passOver`, a broken package is reported to it and left out. A name that finds nothing, or two games with
 * one id, is a fault in the command instead, and always throws.
 */
export async function loadPackages(
  names: readonly string[],
  passOver?: (fault: string) => void,
): Promise<GamePackage[]> {
  const packages: GamePackage[] = [];
  for (const name of new Set(names.map((typed) => typed.trim()).filter(Boolean))) {
    const loaded = await load(name);
    if (typeof loaded === 'string') {
      if (!passOver) throw new BadInput(`--game ${name} ${loaded}`);
      passOver(`--game ${name} ${loaded}`);
    } else if ([...gameIds, ...packages.map(({ game }) => game.id)].includes(loaded.game.id)) {
      throw new BadInput(`--game ${name}: there is already a game called ${loaded.game.id}`);
    } else {
      packages.push(loaded);
    }
  }
  return packages;
}

/** The package, or what is wrong with it. */
async function load(name: string): Promise<GamePackage | string> {
  let exported: { readonly game?: Game; readonly box?: unknown } | undefined;
  try {
    const file = locate(name);
    if (file !== undefined) exported = await import(pathToFileURL(file).href);
  } catch (error) {
    return `cannot be loaded: ${messageOf(error).split('\n')[0]}`;
  }
  if (!exported)
    throw new BadInput(`--game ${name} is not installed here or beside Pastimery. A folder starts with ./`);
  const { game, box } = exported;
  if (!game) return 'does not export a "game"';
  return faultOf(game) ?? { name, game, box };
}

function faultOf(game: Game): string | undefined {
  if (typeof game.id !== 'string' || !/^[\w-]{1,64}$/.test(game.id))
    return 'has a game whose "id" is not 1 to 64 letters, digits, - or _';
  const missing = [
    ...(Array.isArray(game.rules) && game.rules.length > 0
      ? RULES_METHODS.filter((method) =>
          game.rules.some((rules) => typeof rules?.[method] !== 'function'),
        ).map((method) => `rules.${method}`)
      : ['rules']),
    ...(Object.keys(game.levels ?? {}).length > 0 ? [] : ['levels']),
    ...GAME_METHODS.filter((method) => typeof game[method] !== 'function'),
  ];
  return missing.length > 0 ? `has a game that lacks ${missing.join(', ')}` : undefined;
}

/** From the working folder, or else from beside Pastimery, where a global install puts it. */
function locate(name: string): string | undefined {
  for (const from of [join(process.cwd(), 'any.js'), import.meta.url]) {
    try {
      return createRequire(from).resolve(name);
    } catch (error) {
      // A package whose main file is missing gives the same code, but names that file.
      if (codeOf(error) !== 'MODULE_NOT_FOUND' || !messageOf(error).includes(`module '${name}'`)) throw error;
    }
  }
  return undefined;
}
