import * as z from 'zod/mini';
import { BadInput, type Path, quote } from './bad-input.ts';
import type { Parser } from './contract.ts';
import { isRecord, type Json } from './json.ts';
import { type Phrase, phrase } from './language.ts';

/** What people call each field, by its path. `''` is the whole. In `'rows.#'`, the function counts a list's items from 1. */
type FieldWords = Readonly<Record<string, string | Phrase | ((number: number) => Phrase)>>;

/** Turns a schema into a parser that names the first wrong field and says what it should be. */
export function parser<T>(schema: z.ZodMiniType<T>, words: FieldWords = {}): Parser<T> {
  return (raw) => {
    const result = schema.safeParse(raw, { error: () => UNEXPLAINED, reportInput: true });
    if (result.success) return result.data;
    const issue = result.error.issues[0]!;
    const path = issue.path.filter((key) => typeof key !== 'symbol');
    if (issue.code === 'unrecognized_keys') path.push(issue.keys[0]!);
    const word = wordFor(path, words);
    // Whoever has to add a field needs its spelling.
    const isSpelt = word && path.length > 0 && issue.input === undefined;
    const field = isSpelt
      ? phrase('{word} ({field})', { word, field: nameOf(path) })
      : (word ?? nameOf(path));
    throw new BadInput(explain(issue, field), path);
  };
}

/** A value that passes a test. The fault of any other is that it "should be" something. */
export function checked<T>(fits: (value: unknown) => boolean, should: string | Phrase): z.ZodMiniType<T> {
  return z.custom<T>(fits, { params: { should } });
}

export function wholeNumber(min: number, max: number): z.ZodMiniType<number> {
  return checked(
    (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
    phrase('a whole number from {min} to {max}', { min, max }),
  );
}

export function matching(pattern: RegExp, should: string | Phrase): z.ZodMiniType<string> {
  return checked((value) => typeof value === 'string' && pattern.test(value), should);
}

export function boundedText(most: number, least = 0): z.ZodMiniType<string> {
  return z.string().check(z.minLength(least), z.maxLength(most));
}

/** The length is judged first, so that a huge list is refused without being read. */
export function boundedList<T>(item: z.ZodMiniType<T>, least: number, most: number): z.ZodMiniType<T[]> {
  const fits = (value: unknown): boolean =>
    Array.isArray(value) && value.length >= least && value.length <= most;
  const should =
    least === 0
      ? phrase('a list of at most {most}', { most })
      : phrase('a list of {least} to {most}', { least, most });
  return z.pipe(checked<unknown>(fits, should), z.array(item));
}

/** A list whose items are read later, one by one, so that a long damaged list fails at its first fault. */
export function listOfAtMost(limit: number): z.ZodMiniType<readonly unknown[]> {
  return z.custom<readonly unknown[]>((value) => Array.isArray(value) && value.length <= limit, {
    params: { should: phrase('a list'), most: limit },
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
export function checkFormat(raw: unknown, kind: Phrase, newest: number): void {
  const format = isRecord(raw) ? raw.format : undefined;
  if (typeof format !== 'number')
    throw new BadInput(phrase('this is not a Pastimery {kind}: it has no format number', { kind }));
  if (format > newest) {
    throw new BadInput(
      phrase(
        'this {kind} was made by a newer Pastimery (format {format}; this one reads up to {newest}). Update to open it',
        { kind, format, newest },
      ),
      ['format'],
    );
  }
}

/** The message of an issue for which its schema has none. */
const UNEXPLAINED = '?';

const TYPE_NAMES: Readonly<Record<string, Phrase>> = {
  array: phrase('a list'),
  boolean: phrase('true or false'),
  number: phrase('a number'),
  object: phrase('an object'),
  record: phrase('an object'),
  string: phrase('text'),
  tuple: phrase('a list'),
};

function explain(issue: z.core.$ZodIssue, field: string | Phrase): Phrase {
  if (issue.message !== UNEXPLAINED) return phrase('{field} {fault}', { field, fault: issue.message });
  const { should, most } = (issue.code === 'custom' && issue.params) || {};
  if (issue.input === undefined && most === undefined) return phrase('{field} is missing', { field });
  if (most !== undefined && Array.isArray(issue.input))
    return phrase('{field} has more than {most} entries', { field, most });
  const what: string | Phrase | undefined = should ?? wantedBy(issue);
  if (what) return phrase('{field} should be {what}', { field, what });
  if (issue.code === 'too_big') {
    const values = { field, most: Number(issue.maximum) };
    return issue.origin === 'number'
      ? phrase('{field} is too large (at most {most})', values)
      : phrase('{field} is too long (at most {most})', values);
  }
  if (issue.code === 'too_small') {
    const values = { field, least: Number(issue.minimum) };
    return issue.origin === 'number'
      ? phrase('{field} is too small (at least {least})', values)
      : phrase('{field} is too short (at least {least})', values);
  }
  return issue.code === 'unrecognized_keys'
    ? phrase('{field} is not a field here', { field })
    : phrase('{field} is not valid', { field });
}

function wantedBy(issue: z.core.$ZodIssue): string | Phrase | undefined {
  if (issue.code === 'invalid_type') return TYPE_NAMES[issue.expected] ?? issue.expected;
  return issue.code === 'invalid_value' ? oneOf(issue.values.map(String)) : undefined;
}

/** This or that or the other. */
export function oneOf(choices: readonly (string | Phrase)[]): string | Phrase {
  return choices.reduce((first, second) => phrase('{first} or {second}', { first, second }));
}

function wordFor(path: Path, words: FieldWords): string | Phrase | undefined {
  const pattern = path.map((key) => (typeof key === 'number' ? '#' : key)).join('.');
  const index = path.findLast((key) => typeof key === 'number') ?? 0;
  const word = Object.hasOwn(words, pattern) ? words[pattern] : undefined;
  if (typeof word === 'function') return word(index + 1);
  return typeof word === 'string' ? word.replace('#', String(index + 1)) : word;
}

function nameOf(path: Path): string | Phrase {
  // A key may be anything that someone typed.
  const keys = path.map((key) => quote(String(key)).slice(1, -1));
  return path.length === 0 ? phrase('it') : `"${keys.join('.')}"`;
}
