// When a part of a scenario goes, so does whatever cannot stand without it.
import type { Seat } from '../../../../../core/contract.ts';
import { translated, t } from '../../../../../core/language.ts';
import { sideName } from '../../../rule-book/chapter.ts';
import type { Phase } from '../../../rules/mechanics.ts';
import { hasBattles, hasMarches, hasPhase, isFor, isInTurn } from '../../../rules/phases.ts';
import type { Placement, Scenario, Tables } from '../../../rules/scenario.ts';

/** Changes to some fields. Undefined takes one out. */
export type Changes<Whole> = { readonly [Key in keyof Whole]?: Whole[Key] | undefined };

/** The fields keep their order, so a scenario that is not changed stays the same text. */
export function changed<Whole extends object>(whole: Whole, changes: Changes<Whole>): Whole {
  const entries = Object.entries({ ...whole, ...changes }).filter(([, value]) => value !== undefined);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only fields that may be absent are taken out.
  return Object.fromEntries(entries) as Whole;
}

export function withRules(scenario: Scenario, changes: Changes<Tables>): Scenario {
  return { ...scenario, rules: changed(scenario.rules, changes) };
}

/** The rules have no empty lists. */
export function unlessEmpty<T>(list: readonly T[] | undefined): readonly T[] | undefined {
  return list?.length ? list : undefined;
}

/** A scenario that is sound comes back unchanged. */
export function mended(scenario: Scenario): Scenario {
  return [withoutLostAreas, withoutLateWeather, withSoundPhases, withoutIdleRules].reduce(
    (sofar, mend) => mend(sofar),
    scenario,
  );
}

/** A unit keeps its area only while it stands in it. */
export function withoutStrays(scenario: Scenario): Scenario {
  const hexes = new Map(scenario.rules.areas?.map((area) => [area.id, new Set(area.hexes)]));
  const isStray = ({ area, hex }: Placement): boolean => area !== undefined && !hexes.get(area)?.has(hex);
  return {
    ...scenario,
    units: scenario.units.map((unit) => (isStray(unit) ? changed(unit, { area: undefined }) : unit)),
  };
}

function withoutLostAreas(scenario: Scenario): Scenario {
  const { areas = [], supply, replacements, exits } = scenario.rules;
  const isThere = ({ area }: { area?: string }): boolean =>
    areas.some(({ id, hexes }) => id === area && hexes.length > 0);
  const sources = unlessEmpty(supply?.sources.filter(isThere));
  return withRules(withoutStrays(scenario), {
    supply: supply && sources && { ...supply, sources },
    replacements: replacements?.map((each) => (isThere(each) ? each : changed(each, { area: undefined }))),
    exits: unlessEmpty(exits?.filter(isThere)),
  });
}

function withoutLateWeather(scenario: Scenario): Scenario {
  const weather = scenario.rules.weather
    ?.map((spell) => ({ ...spell, turns: spell.turns.filter((turn) => turn <= scenario.turns) }))
    .filter(({ turns }) => turns.length > 0);
  return withRules(scenario, { weather: unlessEmpty(weather) });
}

function withSoundPhases(scenario: Scenario): Scenario {
  const { rules, sides } = scenario;
  if (!rules.phases) return scenario;
  const phases = rules.phases
    .map((phase) =>
      changed(phase, {
        kinds: phase.kinds?.filter((id) => rules.kinds.some((kind) => kind.id === id)),
        turns: phase.turns?.filter((turn) => turn <= scenario.turns),
      }),
    )
    .filter(({ kinds, turns }) => kinds?.length !== 0 && turns?.length !== 0)
    .filter(
      (phase) => phase.activity !== 'replace' || rules.replacements?.some(({ side }) => isFor(phase, side)),
    );
  const usual = (side: Seat): Phase[] => [
    { side, activity: 'move' },
    { side, activity: 'fight' },
  ];
  for (const seat of sides.keys())
    if (!phases.some((phase) => isFor(phase, seat) && phase.activity !== 'score'))
      phases.push(...usual(seat));
  // A game must begin with orders.
  const opening = (): number => phases.findIndex((phase) => isInTurn(phase, 1));
  if (!phases.some((phase) => isInTurn(phase, 1) && phase.activity !== 'score')) phases.push(...usual(0));
  while (phases[opening()]!.activity === 'score') phases.push(...phases.splice(opening(), 1));
  return withRules(scenario, { phases });
}

/** Those that nothing could now bring into play. */
function withoutIdleRules(scenario: Scenario): Scenario {
  const { rules, units, sides } = scenario;
  const leaders = new Set(rules.kinds.flatMap(({ id, leader }) => (leader ? [id] : [])));
  const led = unlessEmpty(
    rules.command?.sides.filter((seat) => units.some(({ side, kind }) => side === seat && leaders.has(kind))),
  );
  const isFought = sides.some((_, seat) => hasPhase(scenario, seat, hasBattles));
  return withRules(scenario, {
    command: rules.command && led && { ...rules.command, sides: led },
    replacements: unlessEmpty(
      rules.replacements?.filter(({ side }) =>
        hasPhase(scenario, side, (activity) => activity === 'replace'),
      ),
    ),
    exits: unlessEmpty(rules.exits?.filter(({ side }) => hasPhase(scenario, side, hasMarches))),
    zones: rules.zones.hold && !isFought ? changed(rules.zones, { hold: undefined }) : rules.zones,
  });
}

/** What the maker had and now has not, in words. `after` has the same sides. */
export function lossesBetween(before: Scenario, after: Scenario): string[] {
  const had = (scenario: Scenario): Set<string> => {
    const { supply, command, replacements = [], exits = [], weather = [] } = scenario.rules;
    const of = (seat: Seat): string => sideName(scenario, seat);
    return new Set([
      ...(supply?.sources ?? []).map(({ side }) => t('supply for {side}', { side: of(side) })),
      ...(command?.sides ?? []).map((side) => t('command for {side}', { side: of(side) })),
      ...replacements.map(({ side }) => t('replacements for {side}', { side: of(side) })),
      ...replacements.flatMap(({ side, area }) =>
        area ? [t('the return of units for {side}', { side: of(side) })] : [],
      ),
      ...exits.map(({ side }) => t('the exit for {side}', { side: of(side) })),
      ...weather.map(({ name }) => t('the weather “{name}”', { name: translated(name) })),
    ]);
  };
  const kept = had(after);
  const phases = (before.rules.phases?.length ?? 0) - (after.rules.phases?.length ?? Infinity);
  const tied = new Set(before.units.flatMap(({ id, area }) => (area ? [id] : [])));
  const freed = after.units.filter(({ id, area }) => tied.has(id) && !area).length;
  return [
    ...[...had(before)].filter((rule) => !kept.has(rule)),
    ...(phases > 0 ? [t('{phases, plural, one {a phase} other {# phases}}', { phases })] : []),
    ...(freed > 0
      ? [t('the set-up area of {count, plural, one {a unit} other {# units}}', { count: freed })]
      : []),
  ];
}
