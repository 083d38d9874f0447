// Edits as data. Nothing changes until a patch is given to `HexMap.apply`, and patches join like any lists.
import { BadInput, quote } from '../../core/bad-input.ts';
import type { Json } from '../../core/json.ts';
import { phrase } from '../../core/language.ts';
import { FARTHEST, type Hex, OWN_SIDES, type Hexside } from '../../kits/hex/index.ts';
import {
  type Feature,
  fieldFault,
  type FieldValue,
  homeOfFeature,
  homeOfLayer,
  isFieldValue,
  misplaced,
  notAValue,
} from './fields.ts';

/** One record. `part` is `meta`, `variants`, `base` or a variant's id. null clears the record. */
export type Write = { readonly part: string; readonly key: string; readonly value: Json };
export type MapEdit = readonly Write[];

/** Names its record, among those of every part. */
export function nameOf({ part, key }: Pick<Write, 'part' | 'key'>): string {
  return `${part} ${key}`;
}

/** The last write to each record, which is the one that counts. */
export function lastOfEach(writes: Iterable<Write>): Write[] {
  return [...new Map(Array.from(writes, (write) => [nameOf(write), write])).values()];
}

/** For writes that are too many for one transaction. */
export function* slicesOf<W extends Write>(writes: Iterable<W>, length: number): Generator<W[]> {
  let slice: W[] = [];
  for (const write of writes) {
    if (slice.push(write) < length) continue;
    yield slice;
    slice = [];
  }
  if (slice.length > 0) yield slice;
}

/** Lists and objects, one inside another. */
const DEEPEST = 8;

/** A foreign copy may hold anything that Yjs can: nested maps, bytes, big integers. */
export function isJson(value: unknown, depth = DEEPEST): value is Json {
  if (typeof value !== 'object')
    return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
  if (value === null) return true;
  const plain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return plain && depth > 0 && Object.values(value).every((each) => isJson(each, depth - 1));
}

/** What makes no sense reads as cleared. */
export function asJson(value: unknown): Json {
  return isJson(value) ? value : null;
}

/** null or empty text clears the field. */
export function setField(layer: string, hex: Hex, field: string, value: FieldValue | null): Write {
  if (field === '' || SIDE_SUFFIX.test(field))
    throw new BadInput(
      phrase('{field} cannot name a field: a name is not empty, and does not end in @0, @1 or @2', {
        field: quote(field),
      }),
    );
  const key = keyOf(hex, field);
  if (value === null || value === '') return { part: layer, key, value: null };
  const fault = isFieldValue(value) ? fieldFault(layer, field, value) : notAValue(field);
  if (fault) throw new BadInput(fault);
  return { part: layer, key, value: typeof value === 'object' ? [...value] : value };
}

export function setSide(layer: string, side: Hexside, feature: Feature, present: boolean): Write {
  const home = homeOfFeature(feature);
  if (home !== homeOfLayer(layer)) throw new BadInput(misplaced(quote(feature), home));
  return { part: layer, key: keyOf(side, `${feature}@${side.direction}`), value: present || null };
}

const SIDE_SUFFIX = /@[012]$/;
// Only one spelling of a number is taken, so that no two keys name one field.
const KEY = /^(?:0|-?[1-9]\d{0,3}),(?:0|-?[1-9]\d{0,3}):./s;

/** What a key of a layer is about. A `direction` makes it a hexside. */
type Place = Hex & { readonly field: string; readonly direction: Hexside['direction'] | undefined };

export function parseKey(key: string): Place | undefined {
  // Opening a map reads every key, and a pattern's groups would take longer than these slices.
  if (!KEY.test(key)) return undefined;
  const comma = key.indexOf(',');
  const colon = key.indexOf(':', comma);
  const x = Number(key.slice(0, comma));
  const y = Number(key.slice(comma + 1, colon));
  const field = key.slice(colon + 1);
  if (!isWithinReach(x) || !isWithinReach(y)) return undefined;
  return SIDE_SUFFIX.test(field)
    ? { x, y, field: field.slice(0, -2), direction: OWN_SIDES[Number(field.at(-1))] }
    : { x, y, field, direction: undefined };
}

function keyOf({ x, y }: Hex, field: string): string {
  if (!isWithinReach(x) || !isWithinReach(y))
    throw new BadInput(phrase('there can be no hex at {x},{y}', { x, y }));
  return `${x},${y}:${field}`;
}

/** A side on the edge of a map may belong to the hex just beyond it. */
function isWithinReach(coordinate: number): boolean {
  return Number.isInteger(coordinate) && Math.abs(coordinate) <= FARTHEST + 1;
}
