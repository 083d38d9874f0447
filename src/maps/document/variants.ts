// Patches that add, copy, rename, order and delete variants; and what differs between two.
import { uuidv4 } from 'lib0/random';
import { BadInput, quote } from '../../core/bad-input.ts';
import { sameJson } from '../../core/json.ts';
import { phrase, type Phrase } from '../../core/language.ts';
import { clamp } from '../../core/maths.ts';
import { isVisible } from '../../core/words.ts';
import { type Hex, hexesIn, type Hexside } from '../../kits/hex/index.ts';
import { type Feature, FEATURES } from './fields.ts';
import type { HexMap } from './hex-map.ts';
import { setCaption } from './meta.ts';
import { type MapEdit, setField, setSide } from './patch.ts';
import { setRealm } from './realms.ts';
import { type Variant, variantRecord, VARIANTS } from './variant-list.ts';

/** A little under what a file can hold. Deleted and undone ones count, since all that they hold stays. */
const MOST_VARIANTS = 990;

export function whyNoMoreVariants(map: HexMap): Phrase | undefined {
  const ever = [...map.doc.getMap(VARIANTS).keys()].filter((key) => key.endsWith(':name'));
  if (ever.length < MOST_VARIANTS) return undefined;
  return phrase('a map can have {most} variants, deleted ones included', { most: MOST_VARIANTS });
}

/** It goes last. It starts empty, or as a copy of the variant whose id is `from`. */
export function addVariant(map: HexMap, name: string, from?: string): { id: string; patch: MapEdit } {
  const refusal = whyNoMoreVariants(map);
  if (refusal) throw new BadInput(refusal);
  const id = `variant-${uuidv4().slice(-12)}`;
  const listing = [
    ...(map.variants.some((each) => each.id === from && each.secret)
      ? [variantRecord(id, 'secret', true)]
      : []),
    ...listVariant(id, name, (map.variants.at(-1)?.order ?? 0) + 1),
  ];
  if (from === undefined) return { id, patch: listing };
  const source = map.layer(from);
  const fields = source
    .hexes()
    .flatMap((hex) =>
      Object.entries(source.hex(hex)).map(([field, value]) => setField(id, hex, field, value ?? null)),
    );
  const sides = FEATURES.flatMap((feature) =>
    source.sides(feature).map((side) => setSide(id, side, feature, true)),
  );
  const { realms, captions } = map.meta;
  const tints = (realms.get(from) ?? []).flatMap((realm) => setRealm(id, realm));
  return {
    id,
    patch: [...listing, ...tints, ...setCaption(id, captions.get(from) ?? ''), ...fields, ...sides],
  };
}

export function listVariant(id: string, name: string, order: number): MapEdit {
  return [...renameVariant(id, name), variantRecord(id, 'order', order), ...restoreVariant(id)];
}

export function renameVariant(id: string, name: string): MapEdit {
  if (!isVisible(name)) throw new BadInput(phrase('a variant needs a name'));
  return [variantRecord(id, 'name', name.trim())];
}

/** `position` counts from 0. */
export function moveVariant(map: HexMap, id: string, position: number): MapEdit {
  const others = map.variants.filter((variant) => variant.id !== id);
  const at = clamp(position, 0, others.length);
  const before = others[at - 1]?.order ?? (others[at]?.order ?? 0) - 2;
  const after = others[at]?.order ?? before + 2;
  const order = (before + after) / 2;
  // Writing one record lets two people's moves merge, but needs room between the neighbours.
  if (before < order && order < after) return [variantRecord(id, 'order', order)];
  const ids = others.map((variant) => variant.id).toSpliced(at, 0, id);
  return ids.map((each, index) => variantRecord(each, 'order', index + 1));
}

/** Only unlists it. All that it holds stays, and so do edits that arrive from other copies. */
export function deleteVariant(id: string): MapEdit {
  return [variantRecord(id, 'listed', null)];
}

export function restoreVariant(id: string): MapEdit {
  return [variantRecord(id, 'listed', true)];
}

/** By the name that someone typed, or by id. */
export function findVariant({ variants }: HexMap, name: string): Variant {
  const found =
    variants.find((variant) => variant.name === name || variant.id === name) ??
    variants.find((variant) => variant.name.toLowerCase() === name.trim().toLowerCase());
  if (found) return found;
  const names = variants.map((variant) => quote(variant.name)).join(', ');
  throw new BadInput(
    names
      ? phrase('there is no variant {name}. The map has {names}', { name: quote(name), names })
      : phrase('there is no variant {name}. The map has none', { name: quote(name) }),
  );
}

export type Differences = {
  readonly hexes: readonly { readonly hex: Hex; readonly fields: readonly string[] }[];
  /** `only` is the id of the variant that has the feature. */
  readonly sides: readonly { readonly side: Hexside; readonly feature: Feature; readonly only: string }[];
};

/** What shows differently in two variants, given by id. */
export function differences(map: HexMap, first: string, second: string): Differences {
  const [a, b] = [map.sheet(first), map.sheet(second)];
  const hexes = [...hexesIn(a.bounds)].flatMap((hex) => {
    const [here, there] = [a.hex(hex), b.hex(hex)];
    if (here === there) return [];
    const fields = Object.keys({ ...here, ...there }).filter((field) => !sameJson(here[field], there[field]));
    return fields.length > 0 ? { hex, fields: fields.toSorted() } : [];
  });
  const onlyIn = (only: string, other: string): Differences['sides'] =>
    FEATURES.flatMap((feature) =>
      map
        .sheet(only)
        .sides(feature)
        .filter((side) => !map.sheet(other).side(side)[feature])
        .map((side) => ({ side, feature, only })),
    );
  return { hexes, sides: [...onlyIn(first, second), ...onlyIn(second, first)] };
}
