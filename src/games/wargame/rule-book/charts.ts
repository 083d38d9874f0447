// A scenario's tables, with only what its map and its die can bring into play.
import { capitalised, counted } from '../../../core/words.ts';
import { SETTLEMENTS } from '../../../maps/frozen/portable/frozen-map.ts';
import type { Fate, Outcome, SHIFTING } from '../rules/mechanics.ts';
import { strengthOf } from '../rules/odds.ts';
import { outcomesOf } from '../rules/outcomes.ts';
import type { Effect, Kind, Tables } from '../rules/scenario.ts';
import { type Chart, columnCount, type Row, type Terms } from './chapter.ts';

/** What a result does, as a sentence without its full stop. */
export function outcomeWords({ attacker, defender, exchange }: Outcome): string {
  const fateOf = ({ loses, retreats }: Fate): string =>
    [
      loses === 'all' ? 'is removed' : loses > 0 && `loses ${loses === 1 ? 'a step' : `${loses} steps`}`,
      loses !== 'all' && retreats > 0 && (retreats === 1 ? 'retreats' : `retreats ${retreats} hexes`),
    ]
      .filter(Boolean)
      .join(' and ');
  const parts = [
    fateOf(defender) && `the defender ${fateOf(defender)}`,
    fateOf(attacker) && `the attacker ${fateOf(attacker)}`,
    exchange && 'the attacker gives up at least as much strength as the defender lost',
  ];
  return capitalised(parts.filter(Boolean).join('; ') || 'nothing happens');
}

export function usedOutcomes({ combat }: Tables): Outcome[] {
  return outcomesOf(combat).filter(({ letter }) => combat.results.join('').includes(letter));
}

export function combatCharts({ rules }: Terms): Chart[] {
  const { columns, results } = rules.combat;
  return [
    {
      caption: 'Combat',
      heads: ['Die', ...columns],
      rows: results.map((line, face) => [face + 1, ...line.split('')]),
    },
    {
      caption: 'Results',
      heads: ['Letter', 'Name', 'Effect'],
      rows: usedOutcomes(rules).map((outcome) => [outcome.letter, outcome.name, outcomeWords(outcome)]),
    },
  ];
}

/** A kind with several steps has a figure for each: `9 / 4`. */
export function unitsChart({ rules: { kinds, fog } }: Terms): Chart {
  const bySteps = (kind: Kind, figure: 'attack' | 'defence'): string =>
    Array.from({ length: kind.steps }, (_, lost) => strengthOf(kind, kind.steps - lost)[figure]).join(' / ');
  return {
    caption: 'Kinds of unit',
    heads: ['Kind', 'Attack', 'Defence', 'Move', ...(fog ? ['Sight'] : [])],
    rows: kinds.map((kind) => [
      kind.name,
      bySteps(kind, 'attack'),
      bySteps(kind, 'defence'),
      kind.movement,
      ...(fog ? [kind.sight] : []),
    ]),
    kinds,
  };
}

export function hasTrains({ map, rules }: Terms): boolean {
  return isDrawn(map.railways) && rules.railway.trains > 0;
}

/** Whether a map has any of a kind of line. */
export function isDrawn(lines: readonly string[]): boolean {
  return /[1-7]/.test(lines.join(''));
}

/** A kind of ground that is on the map, and what it does. A `cost` is as it is printed. */
export type Feature = Pick<Effect, 'defence' | 'hides'> & {
  readonly name: string;
  readonly cost: string | number;
  readonly shift: number;
  /** For what lies between hexes. */
  readonly across?: number;
};

export function featuresOf({ map, rules }: Terms): Feature[] {
  const added = (cost: number | null): string => (cost === null ? 'barred' : cost === 0 ? '' : `+${cost}`);
  const [terrain, cover] = [map.terrain.join(''), map.cover.join('')];
  const shifts = new Map(Object.entries(rules.shifts?.terrain ?? {}));
  const plain = { cost: '', defence: 1, hides: false };
  const named = (id: (typeof SHIFTING)[number]): Pick<Feature, 'name' | 'shift'> => ({
    name: capitalised(id),
    shift: rules.shifts?.[id] ?? 0,
  });
  return [
    ...map.terrains
      .filter(({ letter }) => terrain.includes(letter))
      .map(({ id, name }) => {
        const { cost, defence, hides } = rules.terrain.find((each) => each.id === id)!;
        return { name: name || id, cost: cost ?? 'barred', defence, hides, shift: shifts.get(id) ?? 0 };
      }),
    ...(['forest', 'marsh'] as const)
      .filter((id) => cover.includes(id[0]!))
      .map((id) => ({ ...rules.cover[id], ...named(id), cost: added(rules.cover[id].cost) })),
    ...(['river', 'strait'] as const)
      .filter((id) => isDrawn(map[`${id}s`]))
      .map((id) => ({ ...plain, ...named(id), cost: added(rules[id].cost), across: rules[id].attack })),
    ...SETTLEMENTS.filter((size) => map.places.some(({ settlement }) => settlement === size))
      .map((size) => ({ ...plain, ...named(size), defence: rules.settlements[size] }))
      .filter(({ defence, shift }) => defence !== 1 || shift !== 0),
  ];
}

export function groundChart(terms: Terms): Chart {
  const { map, rules } = terms;
  const effectOf = ({ defence, hides, shift, across }: Feature): string => {
    const inBattle = [
      defence !== 1 && `defence ×${defence}`,
      (across ?? 1) !== 1 && `attack ×${across}`,
      shift !== 0 && `${columnCount(Math.abs(shift))} ${shift > 0 ? 'left' : 'right'}`,
    ]
      .filter(Boolean)
      .join(', ');
    return [
      inBattle && (across === undefined ? inBattle : `${inBattle} across it`),
      hides && rules.fog && 'hides units',
    ]
      .filter(Boolean)
      .join(', ');
  };
  const { trains, range } = rules.railway;
  const ways: (Row | false)[] = [
    isDrawn(map.roads) && [
      'Road',
      rules.road.cost,
      isDrawn(map.rivers) && rules.river.cost !== 0 ? 'bridges rivers' : '',
    ],
    hasTrains(terms) && ['Railway', '', `${counted(trains, 'unit')} at a time, up to ${range} hexes`],
  ];
  return {
    caption: 'Ground',
    heads: ['Kind', 'Cost', 'Effect'],
    rows: [
      ...featuresOf(terms).map((feature) => [feature.name, feature.cost, effectOf(feature)]),
      ...ways.filter((row) => row !== false),
    ],
  };
}
