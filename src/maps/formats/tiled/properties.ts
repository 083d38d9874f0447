// Our values as Tiled's properties. Those that its types or XML cannot hold travel together, as JSON.
import type { Scalar } from '../../document/fields.ts';
import { isObject } from './schema.ts';

/** The property that holds the JSON. On a map, it also marks the file as our export. */
export const PACKED = 'pastimery';
export const TILESET_NAME = 'Pastimery';

export type Property = {
  readonly name: string;
  readonly type: 'string' | 'bool' | 'int' | 'float';
  readonly value: Scalar;
};

/** Without the characters that XML has no way to write. */
export function xmlSafe(text: string): string {
  return text.replaceAll(/(?!\n)[\p{Cc}\p{Cs}\u2028\u2029\uFFFE\uFFFF]/gu, '\uFFFD');
}

export function packProperties(entries: readonly (readonly [string, unknown])[]): Property[] {
  const properties: Property[] = [];
  const awkward: (readonly [string, unknown])[] = [];
  for (const [name, value] of entries.filter((entry) => entry[1] !== undefined)) {
    const property = name !== PACKED && name === xmlSafe(name) && propertyOf(name, value);
    if (property) properties.push(property);
    else awkward.push([name, value]);
  }
  if (awkward.length === 0) return properties;
  const json = JSON.stringify(Object.fromEntries(awkward)).replaceAll(
    /[\p{Cc}\u2028\u2029\uFFFE\uFFFF]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return [...properties, { name: PACKED, type: 'string', value: json }];
}

function propertyOf(name: string, value: unknown): Property | undefined {
  if (typeof value === 'boolean') return { name, type: 'bool', value };
  if (typeof value === 'number') return { name, type: (value | 0) === value ? 'int' : 'float', value };
  return typeof value === 'string' && value === xmlSafe(value) ? { name, type: 'string', value } : undefined;
}

/** JSON that someone has spoilt stays as it is, as text. */
export function unpackProperties(properties: readonly [string, unknown][]): [string, unknown][] {
  return properties.flatMap(([name, value]): [string, unknown][] => {
    try {
      const packed: unknown = name === PACKED && JSON.parse(String(value));
      return isObject(packed) ? Object.entries(packed) : [[name, value]];
    } catch {
      return [[name, value]];
    }
  });
}
