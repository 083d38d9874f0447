// What a preset does to a scenario's own kinds, ground and units.
import type { Seat } from '../../../../../core/contract.ts';
import { translated, t } from '../../../../../core/language.ts';
import { cheapest } from '../../../../../core/lists.ts';
import { groundOf, IMPASSABLE } from '../../../rules/board/ground.ts';
import { MECHANICS, type Shifts } from '../../../rules/mechanics.ts';
import type { Placement, Scenario, Tables } from '../../../rules/scenario.ts';
import { limitOf, sizeOf } from '../../../rules/board/stacking.ts';
import { standardRules } from '../../../rules/standard.ts';
import { withArea, withEdge } from './areas.ts';
import { withFreeSetUp, withLeaderKind } from './classic.ts';
import { withUnit } from './edits.ts';
import { type Changes, changed, withRules } from './mending.ts';

/** The kinds, the costs of ground and the areas are the maker's, and stay. */
export function withStandardRules(scenario: Scenario): Scenario {
  const { rules, units, map } = scenario;
  const usual = standardRules(map);
  const { settlements, zones, combat, advance, fog, order, victory } = usual;
  const none: Changes<Tables> = Object.fromEntries(MECHANICS.map((name) => [name, undefined]));
  return withRules(
    { ...scenario, units: units.map((unit) => changed(unit, { area: undefined })) },
    {
      ...none,
      areas: rules.areas,
      kinds: rules.kinds.map((kind) =>
        changed(kind, { range: undefined, size: kind.size === 0 ? 0 : undefined }),
      ),
      terrain: rules.terrain.map((row) => ({
        ...row,
        defence: usual.terrain.find(({ id }) => id === row.id)?.defence ?? 1,
      })),
      cover: {
        forest: { ...rules.cover.forest, defence: usual.cover.forest.defence },
        marsh: { ...rules.cover.marsh, defence: usual.cover.marsh.defence },
      },
      river: { ...rules.river, attack: usual.river.attack },
      strait: { ...rules.strait, attack: usual.strait.attack },
      settlements,
      zones,
      combat,
      advance,
      fog,
      order,
      victory,
    },
  );
}

export function withSteps(scenario: Scenario, steps: number): Scenario {
  const kinds = scenario.rules.kinds.map((kind) =>
    changed(kind, { steps: kind.leader ? 1 : steps, reduced: undefined }),
  );
  const units = scenario.units.map((unit) => {
    const own = changed(unit.own ?? {}, { reduced: undefined });
    const full = kinds.find(({ id }) => id === unit.kind)!.steps;
    return changed(unit, {
      steps: (unit.steps ?? full) < full ? unit.steps : undefined,
      own: Object.keys(own).length > 0 ? own : undefined,
    });
  });
  return withRules({ ...scenario, units }, { kinds });
}

/** For a table that takes steps one at a time. */
export function withSomeSteps(scenario: Scenario): Scenario {
  return scenario.rules.kinds.some(({ steps }) => steps > 1) ? scenario : withSteps(scenario, 2);
}

/** No ground multiplies a strength. */
export function withFlatGround(scenario: Scenario): Scenario {
  const { terrain, cover, river, strait } = scenario.rules;
  return withRules(scenario, {
    terrain: terrain.map((row) => ({ ...row, defence: 1 })),
    cover: { forest: { ...cover.forest, defence: 1 }, marsh: { ...cover.marsh, defence: 1 } },
    settlements: { village: 1, town: 1, city: 1, capital: 1 },
    river: { ...river, attack: 1 },
    strait: { ...strait, attack: 1 },
  });
}

/** In place of the ground's factors. */
export function withShifts(scenario: Scenario, add: boolean): Scenario {
  const rough = scenario.rules.terrain.filter(({ defence }) => defence > 1);
  const terrain = Object.fromEntries(rough.map(({ id, defence }) => [id, defence < 2 ? 1 : 2]));
  const shifts: Shifts = { terrain, forest: 1, town: 1, city: 1, capital: 2, river: 1, strait: 2, add };
  return withRules(withFlatGround(scenario), { shifts });
}

export function withGuns(scenario: Scenario): Scenario {
  const kinds = scenario.rules.kinds.map((kind) =>
    kind.emblem === 'artillery' && kind.attack > 0 ? { ...kind, range: 2 } : kind,
  );
  return withRules(scenario, { kinds });
}

/** A new leader starts with his side's first unit. */
export function withLeaders(scenario: Scenario): Scenario {
  const led = scenario.rules.kinds.some(({ leader }) => leader) ? scenario : withLeaderKind(scenario);
  const kinds = led.rules.kinds.flatMap(({ id, leader }) => (leader ? [id] : []));
  return led.sides.reduce((sofar, _, side) => {
    const own = sofar.units.filter((unit) => unit.side === side);
    const { hex, turn } = own.toSorted((a, b) => (a.turn ?? 1) - (b.turn ?? 1))[0]!;
    const isLed = own.some(({ kind }) => kinds.includes(kind));
    return isLed ? sofar : withUnit(sofar, { side, kind: kinds[0]!, hex, ...(turn && { turn }) });
  }, led);
}

/** A side's units may change places among their hexes, and perhaps come on anywhere along the edge behind them. */
export function withSetUp(scenario: Scenario, seat: Seat, alongEdge: boolean): Scenario {
  const spread = spreadOut(scenario);
  const [next, edge] = alongEdge ? withEdge(spread, seat, 'behind') : [spread];
  const hexes = [
    ...next.units.flatMap(({ side, hex }) => (side === seat ? [hex] : [])),
    ...(next.rules.areas?.find(({ id }) => id === edge)?.hexes ?? []),
  ];
  const area = {
    id: `set-up-${seat + 1}`,
    name: t('Set-up: {side}', { side: translated(next.sides[seat]!.name) }).slice(0, 40),
    hexes: [...new Set(hexes)],
  };
  return withFreeSetUp(withArea(next, area), area.id, [seat]);
}

/** A unit for which its hex no longer has room goes to the nearest empty one. */
export function spreadOut(scenario: Scenario): Scenario {
  const ground = groundOf(scenario);
  const starts = ({ turn = 1 }: Placement): boolean => turn === 1;
  const taken = new Set(scenario.units.filter(starts).map(({ hex }) => ground.hexOf(hex)));
  const loads = new Map<string, number>();
  const units = scenario.units.map((unit) => {
    const kind = ground.kind(unit.kind);
    const load = (loads.get(unit.hex) ?? 0) + sizeOf({ kind });
    if (!starts(unit)) return unit;
    if (load <= limitOf(scenario.rules)) {
      loads.set(unit.hex, load);
      return unit;
    }
    const from = ground.hexOf(unit.hex);
    const best = cheapest(Array(ground.size).keys(), (hex) =>
      taken.has(hex) || ground.entryCost(kind, hex) === IMPASSABLE ? Infinity : ground.distance(hex, from),
    );
    if (best === undefined) return unit;
    taken.add(best);
    return { ...unit, hex: ground.idOf(best) };
  });
  return { ...scenario, units };
}
