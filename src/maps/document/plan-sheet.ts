import { contains, hexesBeside, hexKey, sideKey } from '../../kits/hex/index.ts';
import { FEATURES, type Fields } from './fields.ts';
import { FEATURE_SETS, NO_FIELDS } from './layer.ts';
import { createMap, type MapPlan } from './plan.ts';
import type { Sheet } from './sheet.ts';

/** The first variant as it would be. Making the document takes longer than a live preview can wait. */
export function sheetOfPlan(plan: MapPlan): Sheet {
  const { base, layout, bounds, variants: [variant] = [] } = plan;
  const bare = createMap({
    ...plan,
    base: {},
    variants: variant ? [{ ...variant, hexes: [], sides: [] }] : [],
  });
  const sheet = bare.sheet(bare.variants[0]!.id);
  const hexes = new Map<number, Fields>();
  for (const [hex, fields] of [...(base?.hexes ?? []), ...(variant?.hexes ?? [])]) {
    const all: Record<string, Fields[string]> = { ...hexes.get(hexKey(hex)) };
    for (const field in fields) if (fields[field] !== undefined) all[field] = fields[field];
    if (contains(bounds, hex)) hexes.set(hexKey(hex), all);
  }
  const sides = [...(base?.sides ?? []), ...(variant?.sides ?? [])].filter(([side]) =>
    hexesBeside(layout ?? sheet.layout, side).some((hex) => contains(bounds, hex)),
  );
  const bits = new Map<number, number>();
  for (const [side, feature] of sides)
    bits.set(sideKey(side), (bits.get(sideKey(side)) ?? 0) | (1 << FEATURES.indexOf(feature)));
  return {
    ...sheet,
    hex: (hex) => hexes.get(hexKey(hex)) ?? NO_FIELDS,
    side: (side) => FEATURE_SETS[bits.get(sideKey(side)) ?? 0]!,
    sides: (wanted) => sides.flatMap(([side, feature]) => (feature === wanted ? [side] : [])),
  };
}
