import * as z from 'zod/mini';
import { phrase } from '../language.ts';
import { BadInput, pathOf, quote } from '../bad-input.ts';
import type { Game } from '../contract.ts';
import { isRecord, type Json } from '../json.ts';
import { checkFormat, gameData, gameId, parser } from '../parser.ts';

const FORMAT = 1;
const KIND = 'pastimery-level';
export const MAX_LEVEL_BYTES = 1024 * 1024;

/** The most bytes of a game's level, without its pictures. */
export function levelLimit(game: Game): number {
  return game.pictured ? 3 * MAX_LEVEL_BYTES : MAX_LEVEL_BYTES;
}

const parseOutline = parser(z.object({ format: z.literal(FORMAT), game: gameId, level: gameData }), {
  format: phrase('the format number'),
  game: phrase('the game’s name'),
  level: phrase('the level'),
});

/** Each item of a list of objects has a line, so that a fault can be found and the file edited by hand. */
export function writeLevelFile(game: string, level: Json): string {
  const items: string[] = [];
  const isItem = (holder: unknown, value: unknown): boolean =>
    Array.isArray(holder) && typeof value === 'object';
  // Every string is swapped for its number too, so that no text of the user's can be taken for one.
  const outline = JSON.stringify(
    { kind: KIND, format: FORMAT, game, level },
    function (this: unknown, _key, value: unknown) {
      return typeof value === 'string' || isItem(this, value)
        ? `#${items.push(JSON.stringify(value)) - 1}`
        : value;
    },
    2,
  );
  return `${outline.replaceAll(/"#(\d+)"/g, (_, index: string) => items[Number(index)]!)}\n`;
}

/** Returns the checked level of a parsed file, or throws `BadInput`. */
export function readLevelFile(game: Game, raw: unknown): Json {
  const isLevel = isRecord(raw) && raw.kind === KIND;
  if (!isLevel)
    throw new BadInput(
      phrase('it is not a Pastimery level, which starts with "kind": "{kind}"', { kind: KIND }),
    );
  checkFormat(raw, phrase('level'), FORMAT);
  const outline = parseOutline(raw);
  if (outline.game !== game.id)
    throw new BadInput(
      phrase('it is a level of {game}, not of {id}', { game: quote(outline.game), id: game.id }),
      ['game'],
    );
  try {
    return game.parseLevel(outline.level);
  } catch (error) {
    throw error instanceof BadInput ? new BadInput(error.message, ['level', ...pathOf(error)]) : error;
  }
}
