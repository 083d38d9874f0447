import * as z from 'zod/mini';
import { BadInput, type Path, quote } from './bad-input.ts';
import type { Parser } from './contract.ts';
import { isRecord, type Json } from './json.ts';

/** What people call each field, by its path: `''` is the whole, and `'rows.#': 'row #'` counts a list's items from 1. */
type FieldWords = Readonly<Record<string, string>>;

/** Turns a schema into a parser that names the first wrong field and says what it should be. */
export function parser<T>(schema: z.ZodMiniType<T>, words: FieldWords = {}): Parser<T> {
  return (raw) => {
    const result = schema.safeParse(raw, { error: explain });
    if (result.success) return result.data;
    const [issue] = result.error.issues;
    const path = issue?.path.filter((key) => typeof key !== 'symbol') ?? [];
    if (issue?.code === 'unrecognized_keys') path.push(issue.keys[0]!);
    const word = wordFor(path, words);
    // Whoever has to add a field needs its spelling.
    const name = word && path.length > 0 && issue?.message === MISSING ? `${word} (${nameOf(path)})` : word;
    throw new BadInput(`${name ?? nameOf(path)} ${issue?.message}`, path);
  };
}

/** A value that passes a test. The fault of any other is that it "should be" something. */
export function checked<T>(fits: (value: unknown) => boolean, should: string): z.ZodMiniType<T> {
  return z.custom<T>(fits, { error: ({ input }) => (input === undefined ? MISSING : `should be ${should}`) });
}

export function wholeNumber(min: number, max: number): z.ZodMiniType<number> {
  return checked(
    (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
    `a whole number from ${min} to ${max}`,
  );
}

export function matching(pattern: RegExp, should: string): z.ZodMiniType<string> {
  return checked((value) => typeof value === 'string' && pattern.test(value), should);
}

export function boundedText(most: number, least = 0): z.ZodMiniType<string> {
  return z.string().check(z.minLength(least), z.maxLength(most));
}

/** The length is judged first, so that a huge list is refused without being read. */
export function boundedList<T>(item: z.ZodMiniType<T>, least: number, most: number): z.ZodMiniType<T[]> {
  const fits = (value: unknown): boolean =>
    Array.isArray(value) && value.length >= least && value.length <= most;
  const size = least === 0 ? `at most ${most}` : `${least} to ${most}`;
  return z.pipe(checked<unknown>(fits, `a list of ${size}`), z.array(item));
}

/** A list whose items are read later, one by one, so that a long damaged list fails at its first fault. */
export function listOfAtMost(limit: number): z.ZodMiniType<readonly unknown[]> {
  return z.custom<readonly unknown[]>((value) => Array.isArray(value) && value.length <= limit, {
    error: ({ input }) => (Array.isArray(input) ? `has more than ${limit} entries` : 'should be a list'),
  });
}

/** Data that only a game's own parsers can judge. */
export const gameData = z.custom<Json>((value) => value !== undefined);
export const gameId = z.string().check(z.maxLength(64));
export const rulesVersion = wholeNumber(1, 1_000_000);
export const storedId = z.string().check(z.regex(/^[\w-]{1,64}$/));
/** Milliseconds since 1970, up to the last that a `Date` can hold. */
export const date = wholeNumber(0, 8_640_000_000_000_000);

/** Run this before the schema: data from a later release may have any shape, and is not damaged. */
export function checkFormat(raw: unknown, what: string, newest: number): void {
  const format = isRecord(raw) ? raw.format : undefined;
  if (typeof format !== 'number')
    throw new BadInput(`this is not a Pastimery ${what}: it has no format number`);
  if (format > newest) {
    throw new BadInput(
      `this ${what} was made by a newer Pastimery (format ${format}; this one reads up to ${newest}). Update to open it`,
      ['format'],
    );
  }
}

const MISSING = 'is missing';

const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: 'a list',
  boolean: 'true or false',
  number: 'a number',
  object: 'an object',
  record: 'an object',
  string: 'text',
  tuple: 'a list',
};

function explain(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return MISSING;
  if (issue.code === 'invalid_type') return `should be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
  if (issue.code === 'invalid_value') return `should be ${issue.values.map(String).join(' or ')}`;
  const [long, short] = issue.origin === 'number' ? ['large', 'small'] : ['long', 'short'];
  if (issue.code === 'too_big') return `is too ${long} (at most ${issue.maximum})`;
  if (issue.code === 'too_small') return `is too ${short} (at least ${issue.minimum})`;
  if (issue.code === 'unrecognized_keys') return 'is not a field here';
  return 'is not valid';
}

function wordFor(path: Path, words: FieldWords): string | undefined {
  const pattern = path.map((key) => (typeof key === 'number' ? '#' : key)).join('.');
  const index = path.findLast((key) => typeof key === 'number') ?? 0;
  return Object.hasOwn(words, pattern) ? words[pattern]!.replace('#', String(index + 1)) : undefined;
}

function nameOf(path: Path): string {
  // A key may be anything that someone typed.
  const keys = path.map((key) => quote(String(key)).slice(1, -1));
  return path.length === 0 ? 'it' : `"${keys.join('.')}"`;
}
