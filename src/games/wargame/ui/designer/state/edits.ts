// Changes that reach several parts of a scenario. Each returns a new one, and leaves it to be checked.
import type { Path } from '../../../../../core/bad-input.ts';
import type { Seat } from '../../../../../core/contract.ts';
import { sameJson } from '../../../../../core/json.ts';
import { builtIn, t } from '../../../../../core/language.ts';
import { contains, type Hex, trueDistance } from '../../../../../kits/hex/index.ts';
import {
  type FrozenMap,
  type HexId,
  MAP_LIMITS,
  type MapSource,
} from '../../../../../maps/frozen/portable/frozen-map.ts';
import { groundOf, IMPASSABLE } from '../../../rules/board/ground.ts';
import type { Kind, Placement, Scenario, Side, Tables } from '../../../rules/scenario.ts';
import { standardRules } from '../../../rules/standard.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import { changed, mended, unlessEmpty, withRules } from './mending.ts';

const SIDES: readonly Side[] = (
  [
    [builtIn('Blue'), '#2f5fb3'],
    [builtIn('Red'), '#b8322a'],
    [builtIn('Green'), '#2e7040'],
    [builtIn('Yellow'), '#e8bd3a'],
    [builtIn('Purple'), '#74429c'],
    [builtIn('White'), '#ece8dd'],
  ] as const
).map(([name, colour]) => ({ id: name.toLowerCase(), name, colour, bonus: 0 }));

export function blankOn(map: FrozenMap): Scenario {
  const sides = SIDES.slice(0, 2);
  return withUnitsForAll({
    name: t('Untitled'),
    briefing: '',
    turns: 8,
    dates: [],
    sides,
    objectives: [],
    units: [],
    rules: standardRules(map),
    map,
  });
}

export function valueAt(whole: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (part, key) => (hasParts(part) && Object.hasOwn(part, key) ? part[key] : undefined),
    whole,
  );
}

/** Undefined takes the value out. */
export function withValue(whole: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const part = withValue(valueAt(whole, [key]), rest, value);
  if (Array.isArray(whole))
    return part === undefined ? whole.toSpliced(Number(key), 1) : whole.toSpliced(Number(key), 1, part);
  const entries = Object.entries({ ...(hasParts(whole) && whole), [key]: part });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

/** A list has parts too, under its indices. */
function hasParts(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null;
}

export function withUnit(scenario: Scenario, unit: Omit<Placement, 'id'>): Scenario {
  const id = scenario.units.reduce((most, each) => Math.max(most, each.id), 0) + 1;
  return { ...scenario, units: [...scenario.units, { id, ...unit }] };
}

export function withSide(scenario: Scenario): Scenario {
  const unused = SIDES.find(({ id }) => scenario.sides.every((side) => side.id !== id))!;
  return withUnitsForAll({ ...scenario, sides: [...scenario.sides, unused] });
}

/** Its units and its rules go with it, and its objectives become nobody's. */
export function withoutSide(scenario: Scenario, seat: Seat): Scenario {
  const moved = (other: Seat): Seat => (other > seat ? other - 1 : other);
  const kept = <Entry extends { side: Seat | null }>(
    list: readonly Entry[] | undefined,
  ): readonly Entry[] | undefined =>
    unlessEmpty(
      list
        ?.filter(({ side }) => side !== seat)
        .map((each) => ({ ...each, side: each.side && moved(each.side) })),
    );
  const { phases, supply, command, replacements, exits, victory } = scenario.rules;
  return mended({
    ...withRules(scenario, {
      phases: phases && (kept(phases) ?? []),
      supply: supply && { ...supply, sources: kept(supply.sources) ?? [] },
      command: command && { ...command, sides: command.sides.filter((side) => side !== seat).map(moved) },
      replacements: kept(replacements),
      exits: kept(exits),
      victory: changed(victory, { breaks: kept(victory.breaks) }),
    }),
    sides: scenario.sides.toSpliced(seat, 1),
    objectives: scenario.objectives.map((each) => ({
      ...each,
      owner: each.owner === null || each.owner === seat ? null : moved(each.owner),
    })),
    units: kept(scenario.units)!,
  });
}

export function withKind(scenario: Scenario): Scenario {
  const { kinds } = scenario.rules;
  let number = kinds.length + 1;
  while (kinds.some(({ id }) => id === `kind-${number}`)) number++;
  const kind: Kind = { ...kinds[0]!, id: `kind-${number}`, name: t('Kind {number}', { number }) };
  return withRules(scenario, { kinds: [...kinds, kind] });
}

export function withoutKind(scenario: Scenario, id: string): Scenario {
  const kinds = scenario.rules.kinds.filter((kind) => kind.id !== id);
  return withUnitsForAll({
    ...scenario,
    units: scenario.units.filter(({ kind }) => kind !== id),
    rules: { ...scenario.rules, kinds },
  });
}

/** A scenario cannot be without a unit for each side, so that much is left. */
export function emptied(scenario: Scenario): Scenario {
  return withUnitsForAll({ ...scenario, objectives: [], units: [] });
}

/** Whether the board holds nothing but the units that the designer put there, so that each side has one. */
export function isBare(scenario: Scenario): boolean {
  if (scenario.rules.areas?.length) return false;
  const unnumbered = ({ units }: Scenario): unknown => units.map((unit) => ({ ...unit, id: 0 }));
  return scenario.objectives.length === 0 && sameJson(unnumbered(scenario), unnumbered(emptied(scenario)));
}

/** A new piece of map. `shift` is the column and row on it of the old piece's top left hex. */
export type NewArea = {
  readonly map: FrozenMap;
  readonly source: MapSource | undefined;
  readonly shift: Hex;
};

/** The tables stay, and so do the counters and objectives whose ground is on the new piece and can be stood on. Areas keep what is on it. */
export function onMap(
  scenario: Scenario,
  { map, source, shift }: NewArea,
): { scenario: Scenario; dropped: Pick<Scenario, 'units' | 'objectives'> } {
  const { source: _, ...rest } = scenario;
  const [old, fresh] = [lookupOf(scenario.map), lookupOf(map)];
  const carried = (hex: HexId): HexId | false => {
    const { x, y } = old.hexOf(hex);
    const place = { x: x + shift.x, y: y + shift.y };
    return contains(fresh.sheet.bounds, place) && fresh.idOf(place);
  };
  const areas = scenario.rules.areas?.map((area) => ({
    ...area,
    hexes: area.hexes.flatMap((hex) => carried(hex) || []),
  }));
  const next = {
    ...rest,
    rules: changed(tablesOn(scenario, map), { areas }),
    map,
    ...(source && { source }),
  };
  const ground = groundOf(next);
  function carry<Thing extends { hex: HexId }>(
    things: readonly Thing[],
    kindsOf: (thing: Thing) => readonly Kind[],
  ): { kept: Thing[]; lost: Thing[] } {
    const [kept, lost]: [Thing[], Thing[]] = [[], []];
    for (const thing of things) {
      const hex = carried(thing.hex);
      if (hex && kindsOf(thing).some((kind) => ground.entryCost(kind, ground.hexOf(hex)) !== IMPASSABLE))
        kept.push({ ...thing, hex });
      else lost.push(thing);
    }
    return { kept, lost };
  }
  const objectives = carry(scenario.objectives, () => next.rules.kinds);
  const units = carry(scenario.units, ({ kind }) => [ground.kind(kind)]);
  return {
    scenario: withUnitsForAll({ ...next, objectives: objectives.kept, units: units.kept }),
    dropped: { units: units.lost, objectives: objectives.lost },
  };
}

/** What the maker has set for a terrain stays, even while the map has none of it. */
function tablesOn({ rules, map: old }: Scenario, map: FrozenMap): Tables {
  const needed = standardRules(map).terrain.map(
    (row) => rules.terrain.find(({ id }) => id === row.id) ?? row,
  );
  const usual = standardRules(old).terrain;
  const isOwn = (row: Tables['terrain'][number]): boolean =>
    !usual.some((each) => sameJson(each, row)) ||
    Object.hasOwn(rules.shifts?.terrain ?? {}, row.id) ||
    rules.kinds.some(({ costs = {} }) => Object.hasOwn(costs, row.id));
  const spare = rules.terrain.filter((row) => !needed.includes(row) && isOwn(row));
  const terrain = [...needed, ...spare].slice(0, MAP_LIMITS.terrains);
  const kinds = rules.kinds.map(({ costs = {}, ...kind }) => {
    const kept = Object.entries(costs).filter(([id]) => terrain.some((row) => row.id === id));
    return kept.length > 0 ? { ...kind, costs: Object.fromEntries(kept) } : kind;
  });
  const shifted = Object.entries(rules.shifts?.terrain ?? {}).filter(([id]) =>
    terrain.some((row) => row.id === id),
  );
  const shifts = rules.shifts?.terrain
    ? { ...rules.shifts, terrain: Object.fromEntries(shifted) }
    : rules.shifts;
  return changed(rules, { kinds, terrain, shifts });
}

/** Gives a unit to each side that has none, and mends the rules. The sides stand in a ring round the middle. */
function withUnitsForAll(scenario: Scenario): Scenario {
  const [ground, lookup] = [groundOf(scenario), lookupOf(scenario.map)];
  const { x, y, width, height } = lookup.paper;
  const whole = scenario.sides.reduce((sofar, _, side) => {
    if (sofar.units.some((unit) => unit.side === side)) return sofar;
    const angle = Math.PI * (1 + (2 * side) / scenario.sides.length);
    const goal = {
      x: x + width * (0.5 + 0.3 * Math.cos(angle)),
      y: y + height * (0.5 + 0.3 * Math.sin(angle)),
    };
    const taken = new Set(sofar.units.map(({ hex }) => hex));
    let best: { kind: string; hex: HexId; away: number } | undefined;
    for (let place = 0; place < ground.size; place++) {
      const hex = ground.idOf(place);
      const kind = scenario.rules.kinds.find((each) => ground.entryCost(each, place) !== IMPASSABLE);
      const away = trueDistance(goal, lookup.pointOf(hex));
      if (kind && !taken.has(hex) && away < (best?.away ?? Infinity)) best = { kind: kind.id, hex, away };
    }
    return best ? withUnit(sofar, { side, kind: best.kind, hex: best.hex }) : sofar;
  }, scenario);
  return mended(whole);
}
