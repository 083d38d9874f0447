import { type Hex, hexKey, hexOfKey, OWN_SIDES, type Hexside, sideKey } from '../../kits/hex/index.ts';
import {
  byFeature,
  type Feature,
  FEATURES,
  type Features,
  fieldFault,
  type Fields,
  homeOfFeature,
  homeOfLayer,
  isFieldValue,
} from './fields.ts';
import { KeyTable } from './key-table.ts';
import { parseKey } from './patch.ts';
import { PARTY, type Party, readParty } from './secrets.ts';

/** The base or one variant, on its own. It knows no bounds, so cropped hexes are still here. */
export interface Layer {
  /** Only the base's counts. */
  readonly party: Party | undefined;
  /** The same object until the hex changes. */
  hex(hex: Hex): Fields;
  side(side: Hexside): Features;
  /** Those that hold something, row by row. */
  hexes(): Hex[];
  sides(feature: Feature): Hexside[];
}

export const NO_FIELDS: Fields = Object.freeze({});

/** Spreading them would do, but V8 then gives each result a hidden class of its own, and reading a field crawls. */
export function joined(under: Fields, over: Fields): Fields {
  return Object.fromEntries([...Object.entries(under), ...Object.entries(over)]);
}

/** Every set of features, by a bit for each, so that reading a side makes no new object. */
export const FEATURE_SETS: readonly Features[] = Array.from({ length: 1 << FEATURES.length }, (_, bits) =>
  byFeature((feature) => (bits & (1 << FEATURES.indexOf(feature))) > 0),
);

/** A layer's records, by hex. Whatever makes no sense is left out here, and stays in the document. */
export class LayerIndex implements Layer {
  party: Party | undefined;
  readonly #id: string;
  readonly #hexes = new KeyTable<Fields>();
  readonly #sides = new KeyTable<number>();
  /** Hexes that are changing. Copying one for each field would take time by the square of their number. */
  readonly #drafts = new Map<number, Map<string, Fields[string]>>();
  /** Most hexes hold only a terrain, or only a cover. All that have the same one share an object. */
  readonly #commonField: string;
  readonly #common = new Map<unknown, Fields>();

  constructor(id: string) {
    this.#id = id;
    this.#commonField = homeOfLayer(id) === 'base' ? 'terrain' : 'cover';
  }

  hex(hex: Hex): Fields {
    return this.#hexes.get(hexKey(hex)) ?? NO_FIELDS;
  }

  side(side: Hexside): Features {
    return FEATURE_SETS[this.bitsOf(side)]!;
  }

  bitsOf(side: Hexside): number {
    return this.#sides.get(sideKey(side)) ?? 0;
  }

  hexes(): Hex[] {
    return this.#hexes.keys().map(hexOfKey);
  }

  sides(feature: Feature): Hexside[] {
    const bit = 1 << FEATURES.indexOf(feature);
    const keys = this.#sides.keys((bits) => (bits & bit) > 0);
    return keys.map((key) => {
      const { x, y } = hexOfKey(Math.floor(key / 3));
      return { x, y, direction: OWN_SIDES[key % 3]! };
    });
  }

  /** Call `finish` after the last. */
  take(key: string, value: unknown): void {
    if (key === PARTY) this.party = readParty(value);
    const place = parseKey(key);
    if (!place) return;
    const { x, y, field, direction } = place;
    if (direction === undefined) this.#takeField(place, field, value);
    else this.#takeFeature({ x, y, direction }, field, value);
  }

  /** Shows what has been taken. */
  finish(): void {
    for (const [key, fields] of this.#drafts)
      this.#hexes.set(key, fields.size > 0 ? Object.fromEntries(fields) : undefined);
    this.#drafts.clear();
  }

  #takeField(hex: Hex, field: string, value: unknown): void {
    const key = hexKey(hex);
    const before = this.#hexes.get(key) ?? NO_FIELDS;
    const isCommon = before === NO_FIELDS && field === this.#commonField;
    const shared = isCommon ? this.#common.get(value) : undefined;
    if (shared) return this.#hexes.set(key, shared);
    const isKept = isFieldValue(value) && !fieldFault(this.#id, field, value);
    if (isKept && before === NO_FIELDS) {
      const fields = { [field]: value };
      if (isCommon) this.#common.set(value, fields);
      return this.#hexes.set(key, fields);
    }
    let draft = this.#drafts.get(key);
    if (!draft && !isKept && !Object.hasOwn(before, field)) return;
    if (!draft) this.#drafts.set(key, (draft = new Map(Object.entries(before))));
    if (isKept) draft.set(field, value);
    else draft.delete(field);
  }

  #takeFeature(side: Hexside, name: string, value: unknown): void {
    const index = FEATURES.findIndex((feature) => feature === name);
    if (index < 0 || homeOfFeature(FEATURES[index]!) !== homeOfLayer(this.#id)) return;
    const bits = value === true ? this.bitsOf(side) | (1 << index) : this.bitsOf(side) & ~(1 << index);
    this.#sides.set(sideKey(side), bits || undefined);
  }
}
