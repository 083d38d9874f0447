// A built-in table is stored, hashed and sent in English. What is shown or printed is a copy in the player's language.
import { isRecord, sameJson } from '../../../core/json.ts';
import { language, translated } from '../../../core/language.ts';
import type { Table } from '../rules/table.ts';
import { TABLES } from './index.ts';

const WORDED = new Set(['name', 'about', 'text', 'turns', 'boxes', 'rows', 'faces', 'group']);
const copies = new WeakMap<object, unknown>();

/** By its description, which a table keeps whatever set-up is chosen. Nothing that a player wrote is translated. */
export function needsTranslating({ about }: { readonly about: string }): boolean {
  return language !== 'en' && Object.values(TABLES).some((table) => table.about === about);
}

export function shownTable<T extends { readonly about: string }>(table: T): T {
  return needsTranslating(table) ? translatedPart(table) : table;
}

/** A fresh copy of a built-in table becomes the player's own in their language. One that they have changed is left alone. */
export function tableToEdit(table: Table): Table {
  const isFresh = Object.values(TABLES).some((original) =>
    sameJson({ ...original, name: table.name }, table),
  );
  return isFresh ? shownTable(table) : table;
}

/** One part always has the same copy, as what is painted is kept by identity. */
export function translatedPart<T>(part: T, field?: string): T;
export function translatedPart(part: unknown, field = ''): unknown {
  if (typeof part === 'string')
    return WORDED.has(field)
      ? part
          .split('\n\n')
          .map((paragraph) => translated(paragraph))
          .join('\n\n')
      : part;
  if (!Array.isArray(part) && !isRecord(part)) return part;
  if (!copies.has(part))
    copies.set(
      part,
      Array.isArray(part)
        ? part.map((item: unknown) => translatedPart(item, field))
        : Object.fromEntries(
            Object.entries(part).map(([key, value]) => [
              key,
              key === 'map' ? value : translatedPart(value, key),
            ]),
          ),
    );
  return copies.get(part);
}
