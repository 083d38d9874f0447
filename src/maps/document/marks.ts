// What the fields `symbol` and `note` mean. Either layer may hold them. A value of another kind is a field of the
// maker's own that happens to have the name, and is kept as one.
import { type Fields, type FieldValue, FLAG } from './fields.ts';

/** The fields that are drawn although they have no fixed layer. */
export const MARKS: readonly string[] = ['realm', 'symbol', 'note'];

/** In one hex. */
export const MOST_SYMBOLS = 4;

const NONE: readonly string[] = [];

/** Each is the id of a built-in symbol or of an own picture, though one that is neither may be among them. */
export function symbolsIn({ symbol }: Fields): readonly string[] {
  if (symbol === undefined) return NONE;
  return [symbol]
    .flat()
    .filter((id) => typeof id === 'string')
    .slice(0, MOST_SYMBOLS);
}

/** What the field holds for these symbols. */
export function symbolValue(ids: readonly string[]): FieldValue | null {
  return ids.length > 1 ? ids : (ids[0] ?? null);
}

/** Where a field goes when nobody says. Owners and landmarks change with history, and a note may be about any age. */
export function belongsInVariant(field: string): boolean {
  const thing = guardedBy(field);
  return thing === 'realm' || thing === 'symbol';
}

/** A flag of secrecy goes wherever its field does. Any other field is itself. */
export function guardedBy(field: string): string {
  return field.startsWith(FLAG) ? field.slice(FLAG.length) : field;
}

/** The items of a list are its lines. */
export function noteIn({ note }: Fields): string | undefined {
  return note === undefined ? undefined : [note].flat().join('\n') || undefined;
}
