// A scenario's tables, with only what its map and its die can bring into play.
import { translated, t } from '../../../core/language.ts';
import { capitalised, withCommas } from '../../../core/words.ts';
import { labelOf } from '../../../maps/document/words.ts';
import { SETTLEMENTS } from '../../../maps/frozen/portable/frozen-map.ts';
import type { Fate, Outcome, SHIFTING } from '../rules/mechanics.ts';
import { strengthOf } from '../rules/combat/odds.ts';
import { outcomesOf } from '../rules/combat/outcomes.ts';
import type { Effect, Kind, Tables } from '../rules/scenario.ts';
import { type Chart, figureText, type Row, type Terms, terrainName } from './chapter.ts';

/** What a result does, as a sentence without its full stop. */
export function outcomeWords({ attacker, defender, exchange }: Outcome): string {
  const parts = [
    fateWords('defender', defender),
    fateWords('attacker', attacker),
    exchange && t('the attacker gives up at least as much strength as the defender lost'),
  ].filter((part) => part !== false);
  return parts.length === 0
    ? t('Nothing happens')
    : capitalised(parts.reduce((first, second) => t('{first}; {second}', { first, second })));
}

function fateWords(role: 'attacker' | 'defender', { loses, retreats }: Fate): string | false {
  if (loses === 'all')
    return t('{role, select, attacker {the attacker} other {the defender}} is removed', { role });
  if (loses > 0 && retreats > 0)
    return t(
      '{role, select, attacker {the attacker} other {the defender}} loses {loses, plural, one {a step} other {# steps}} and {retreats, plural, one {retreats} other {retreats # hexes}}',
      { role, loses, retreats },
    );
  if (loses > 0)
    return t(
      '{role, select, attacker {the attacker} other {the defender}} loses {loses, plural, one {a step} other {# steps}}',
      { role, loses },
    );
  return (
    retreats > 0 &&
    t(
      '{role, select, attacker {the attacker} other {the defender}} {retreats, plural, one {retreats} other {retreats # hexes}}',
      { role, retreats },
    )
  );
}

export function usedOutcomes({ combat }: Tables): Outcome[] {
  return outcomesOf(combat).filter(({ letter }) => combat.results.join('').includes(letter));
}

export function combatCharts({ rules }: Terms): Chart[] {
  const { columns, results } = rules.combat;
  return [
    {
      caption: t('Combat'),
      heads: [t('Die'), ...columns],
      rows: results.map((line, face) => [face + 1, ...line.split('')]),
    },
    {
      caption: t('Results'),
      heads: [t('Letter'), t('Name'), t('Effect')],
      rows: usedOutcomes(rules).map((outcome) => [
        outcome.letter,
        translated(outcome.name),
        outcomeWords(outcome),
      ]),
    },
  ];
}

/** A kind with several steps has a figure for each: `9 / 4`. */
export function unitsChart({ rules: { kinds, fog } }: Terms): Chart {
  const bySteps = (kind: Kind, figure: 'attack' | 'defence'): string =>
    Array.from({ length: kind.steps }, (_, lost) => strengthOf(kind, kind.steps - lost)[figure]).join(' / ');
  return {
    caption: t('Kinds of unit'),
    heads: [
      t('Kind'),
      t('Attack'),
      t('Defence'),
      t('Move', undefined, 'a unit’s allowance'),
      ...(fog ? [t('Sight')] : []),
    ],
    rows: kinds.map((kind) => [
      translated(kind.name),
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
  readonly cost: string;
  readonly shift: number;
  /** For what lies between hexes. */
  readonly across?: number;
};

export function featuresOf({ map, rules }: Terms): Feature[] {
  const added = (cost: number | null): string =>
    cost === null ? t('barred') : cost === 0 ? '' : `+${figureText(cost)}`;
  const [terrain, cover] = [map.terrain.join(''), map.cover.join('')];
  const shifts = new Map(Object.entries(rules.shifts?.terrain ?? {}));
  const plain = { cost: '', defence: 1, hides: false };
  const named = (id: (typeof SHIFTING)[number]): Pick<Feature, 'name' | 'shift'> => ({
    name: labelOf(id),
    shift: rules.shifts?.[id] ?? 0,
  });
  return [
    ...map.terrains
      .filter(({ letter }) => terrain.includes(letter))
      .map(({ id }) => {
        const { cost, defence, hides } = rules.terrain.find((each) => each.id === id)!;
        return {
          name: terrainName(map, id),
          cost: cost === null ? t('barred') : figureText(cost),
          defence,
          hides,
          shift: shifts.get(id) ?? 0,
        };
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
    const columns = Math.abs(shift);
    const inBattle = withCommas([
      defence !== 1 && t('defence ×{factor, number}', { factor: defence }),
      (across ?? 1) !== 1 && t('attack ×{factor, number}', { factor: across }),
      shift > 0 && t('{columns, plural, one {one column} other {# columns}} left', { columns }),
      shift < 0 && t('{columns, plural, one {one column} other {# columns}} right', { columns }),
    ]);
    return withCommas([
      inBattle && (across === undefined ? inBattle : t('{effects} across it', { effects: inBattle })),
      hides && rules.fog && t('hides units'),
    ]);
  };
  const { trains, range } = rules.railway;
  const ways: (Row | false)[] = [
    isDrawn(map.roads) && [
      labelOf('road'),
      figureText(rules.road.cost),
      isDrawn(map.rivers) && rules.river.cost !== 0 ? t('bridges rivers') : '',
    ],
    hasTrains(terms) && [
      labelOf('railway'),
      '',
      t(
        '{trains, plural, one {# unit} other {# units}} at a time, up to {range, plural, one {# hex} other {# hexes}}',
        { trains, range },
      ),
    ],
  ];
  return {
    caption: t('Ground'),
    heads: [t('Kind'), t('Cost'), t('Effect')],
    rows: [
      ...featuresOf(terms).map((feature) => [feature.name, feature.cost, effectOf(feature)]),
      ...ways.filter((row) => row !== false),
    ],
  };
}
