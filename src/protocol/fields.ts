// The parts that many requests and answers share. Each can be written out as JSON Schema.
import * as z from 'zod/mini';

export { gameData as json, storedId as id } from '../core/parser.ts';

export const MAX_UPLOAD_BYTES = 4 * 1024 * 1024;

/** As typed: see `tidyCode`. */
export const code = z.string().check(z.maxLength(64));
/** Milliseconds since 1970. */
export const moment = z.number();
export const person = z.object({ id: z.string(), name: z.string() });
export type Person = z.infer<typeof person>;

export function whole(least: number, most: number): z.ZodMiniNumber<number> {
  return z.int().check(z.gte(least), z.lte(most));
}

/** For a query string, where everything is text. */
export function wholeText(least: number, most: number, usual: number): z.ZodMiniType<number> {
  return z.prefault(z.coerce.number().check(z.multipleOf(1), z.gte(least), z.lte(most)), usual);
}
