// What the levels of all designed games have in common.
import * as z from 'zod/mini';
import { phrase } from './language.ts';
import { BadInput } from './bad-input.ts';
import { DIFFICULTIES, type Difficulty } from './difficulty.ts';
import { digest } from './digest.ts';
import { isRecord } from './json.ts';
import { parser } from './parser.ts';

export const LONGEST_NAME = 40;

/** A level that asks the game's generator for a new design. */
export type Request = { readonly generate: Difficulty };

const parseRequest = parser(z.object({ generate: z.enum(DIFFICULTIES) }));

export function parseRequestOr<Design>(
  parseDesign: (raw: unknown) => Design,
  raw: unknown,
): Design | Request {
  return isRecord(raw) && 'generate' in raw ? parseRequest(raw) : parseDesign(raw);
}

/** The part of a setup that says whether the generator made it. */
export const parseOrigin: (raw: unknown) => { readonly generated?: Difficulty } = parser(
  z.object({ generated: z.exactOptional(z.enum(DIFFICULTIES)) }),
);

export function parseName(typed: string): string {
  const name = typed.trim();
  // Characters, not UTF-16 units: an emoji is one.
  if (name === '' || name.length > 2 * LONGEST_NAME || Array.from(name).length > LONGEST_NAME) {
    throw new BadInput(
      phrase('the name must be 1 to {longestName} characters long', { longestName: LONGEST_NAME }),
      ['name'],
    );
  }
  return name;
}

/** A design has a table of its own, which any change to it leaves behind: `1a2b3c4d5e6f Sunrise`, or `generated easy`. */
export function designTable(name: string, content: unknown, generated: Difficulty | undefined): string {
  return generated ? `generated ${generated}` : `${digest(content).slice(0, 12)} ${name}`;
}

/** The same, for players from whom parts of the design are hidden: with its digest they could test their guesses. */
export function veiledTable(table: string): string {
  return table.replace(/^[\da-f]{12} /, 'secret ');
}
