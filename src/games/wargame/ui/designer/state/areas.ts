// Making, painting and removing areas.
import type { Seat } from '../../../../../core/contract.ts';
import { builtIn, t } from '../../../../../core/language.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { groundOf, IMPASSABLE } from '../../../rules/board/ground.ts';
import type { Area } from '../../../rules/mechanics.ts';
import type { Scenario } from '../../../rules/scenario.ts';
import { mended, unlessEmpty, withoutStrays, withRules } from './mending.ts';

const EDGES = [
  { id: 'western-edge', name: builtIn('The western edge'), axis: 'x', sign: -1 },
  { id: 'eastern-edge', name: builtIn('The eastern edge'), axis: 'x', sign: 1 },
  { id: 'northern-edge', name: builtIn('The northern edge'), axis: 'y', sign: -1 },
  { id: 'southern-edge', name: builtIn('The southern edge'), axis: 'y', sign: 1 },
] as const;

export function newArea({ rules: { areas = [] } }: Scenario): Area {
  let number = areas.length + 1;
  while (areas.some(({ id }) => id === `area-${number}`)) number++;
  return { id: `area-${number}`, name: t('Area {number}', { number }), hexes: [] };
}

/** In place of the one with its id, if there is one. */
export function withArea(scenario: Scenario, area: Area): Scenario {
  const { areas = [] } = scenario.rules;
  const at = areas.findIndex(({ id }) => id === area.id);
  return withoutStrays(withRules(scenario, { areas: at < 0 ? [...areas, area] : areas.with(at, area) }));
}

export function withoutArea(scenario: Scenario, id: string): Scenario {
  const areas = unlessEmpty(scenario.rules.areas?.filter((area) => area.id !== id));
  return mended(withRules(scenario, { areas }));
}

/** Hexes that are painted into an area, or rubbed out of it. */
export type Stroke = { readonly hexes: readonly HexId[]; readonly adds: boolean };

export function painted(area: Area, { hexes, adds }: Stroke): Area {
  const touched = new Set(hexes);
  return {
    ...area,
    hexes: adds ? [...new Set([...area.hexes, ...hexes])] : area.hexes.filter((hex) => !touched.has(hex)),
  };
}

export function isEdge(id: string): boolean {
  return EDGES.some((edge) => edge.id === id);
}

/** The map's edge that lies behind a side, or ahead of it, as an area. One that is already there is used as it is. */
export function withEdge(
  scenario: Scenario,
  seat: Seat,
  where: 'behind' | 'ahead',
): [Scenario, area: string] {
  const { map, units, rules } = scenario;
  const [lookup, ground] = [lookupOf(map), groundOf(scenario)];
  const middle = (isOwn: boolean, axis: 'x' | 'y'): number => {
    const some = units.filter(({ side }) => (side === seat) === isOwn);
    return some.reduce((sum, { hex }) => sum + lookup.pointOf(hex)[axis], 0) / some.length;
  };
  const lean = ({ axis, sign }: (typeof EDGES)[number]): number =>
    sign * (middle(true, axis) - middle(false, axis)) * (where === 'behind' ? 1 : -1);
  const { id, name, axis, sign } = EDGES.toSorted((a, b) => lean(b) - lean(a))[0]!;
  if (rules.areas?.some((area) => area.id === id && area.hexes.length > 0)) return [scenario, id];

  // Where the sea is at the edge, it is the shore.
  const outermost = new Map<number, number>();
  const walkers = rules.kinds.filter((kind) =>
    units.some((unit) => unit.side === seat && unit.kind === kind.id),
  );
  for (let hex = 0; hex < ground.size; hex++) {
    const place = ground.placeOf(hex);
    const line = place[axis === 'x' ? 'y' : 'x'];
    const best = outermost.get(line);
    const isFurther = best === undefined || sign * (place[axis] - ground.placeOf(best)[axis]) > 0;
    if (isFurther && walkers.some((kind) => ground.entryCost(kind, hex) !== IMPASSABLE))
      outermost.set(line, hex);
  }
  const hexes = Array.from(outermost.values(), (hex) => ground.idOf(hex)).toSorted();
  return [withArea(scenario, { id, name, hexes }), id];
}

export function isUsed({ rules, units }: Scenario, id: string): boolean {
  return [rules.supply?.sources ?? [], rules.replacements ?? [], rules.exits ?? [], units].some((users) =>
    users.some(({ area }) => area === id),
  );
}
