// The parts that many requests and answers share. Unlike `core`'s, these can be written out as JSON Schema.
import * as z from 'zod/mini';
import type { Json } from '../core/json.ts';

export const MAX_UPLOAD_BYTES = 4 * 1024 * 1024;

export const id = z.string().check(z.regex(/^[\w-]{1,64}$/));
/** As typed: see `tidyCode`. */
export const code = z.string().check(z.maxLength(64));
/** Milliseconds since 1970. */
export const moment = z.number();
/** Data that only a game's own parsers can judge. */
export const json = z.custom<Json>((value) => value !== undefined);
export const person = z.object({ id: z.string(), name: z.string() });
export type Person = z.infer<typeof person>;

export function whole(least: number, most: number): z.ZodMiniNumber<number> {
  return z.int().check(z.gte(least), z.lte(most));
}

/** For a query string, where everything is text. */
export function wholeText(least: number, most: number, usual: number): z.ZodMiniType<number> {
  return z.prefault(z.coerce.number().check(z.multipleOf(1), z.gte(least), z.lte(most)), usual);
}
