// What keeps a scenario's classic mechanics from fitting each other, its sides and its map.
import { type Path, quote } from '../../../../core/bad-input.ts';
import { phrase, type Phrase } from '../../../../core/language.ts';
import { NOWHERE } from '../../../../maps/frozen/portable/geometry.ts';
import { offTheMap, type Problem as MapProblem, repeats } from '../../../../maps/frozen/portable/problems.ts';
import type { Ground } from '../board/ground.ts';
import { hasBattles, hasMarches, hasPhase, isFor, isInTurn } from '../phases.ts';
import type { Scenario } from '../scenario.ts';
import { limitOf } from '../board/stacking.ts';

export function* contradictionsOf(scenario: Scenario, ground: Ground): Generator<Problem> {
  yield* phaseProblems(scenario);
  yield* areaProblems(scenario, ground);
  yield* kindProblems(scenario);
  yield* sideProblems(scenario);
  yield* needProblems(scenario);
}

export function noSuchSide(sides: number): Phrase {
  return phrase("should be a side's seat, from 0 to {last}", { last: sides - 1 });
}

function* lateTurns(path: Path, listed: readonly number[] | undefined, turns: number): Generator<Problem> {
  const late = listed?.find((turn) => turn > turns);
  if (late)
    yield { path, why: 'late', message: phrase('has {turn}, which is after the last turn', { turn: late }) };
}

function* phaseProblems(scenario: Scenario): Generator<Problem> {
  const { rules, sides, turns } = scenario;
  const { phases, kinds, weather = [] } = rules;
  for (const [index, spell] of weather.entries()) {
    const path = ['rules', 'weather', index, 'turns'];
    yield* lateTurns(path, spell.turns, turns);
    const shared = spell.turns.find((turn) =>
      weather.slice(0, index).some((other) => other.turns.includes(turn)),
    );
    if (shared)
      yield {
        path,
        why: 'other-weather',
        message: phrase('has {turn}, which has other weather already', { turn: shared }),
      };
  }
  if (!phases) return;
  for (const [index, phase] of phases.entries()) {
    yield* lateTurns(['rules', 'phases', index, 'turns'], phase.turns, turns);
    const unknown = phase.kinds?.find((id) => !kinds.some((kind) => kind.id === id));
    if (unknown)
      yield {
        path: ['rules', 'phases', index, 'kinds'],
        message: phrase('names {id}, which is not one of the kinds', { id: quote(unknown) }),
      };
  }
  const first = phases.findIndex((phase) => isInTurn(phase, 1));
  if (first < 0) yield { path: ['rules', 'phases'], message: phrase('has none for the first turn') };
  else if (phases[first]!.activity === 'score')
    yield {
      path: ['rules', 'phases', first, 'activity'],
      message: phrase('cannot be "score", since the game must begin with orders'),
    };
  for (const [seat, { name }] of sides.entries())
    if (!hasPhase(scenario, seat, (activity) => activity !== 'score'))
      yield {
        path: ['rules', 'phases'],
        why: 'no-orders',
        message: phrase('has none in which {side} gives orders', { side: quote(name) }),
      };
}

function* areaProblems({ rules, units }: Scenario, ground: Ground): Generator<Problem> {
  const { areas = [], supply, replacements = [], exits = [] } = rules;
  yield* repeats(['rules', 'areas'], areas, 'id');
  for (const [index, { hexes }] of areas.entries()) {
    const at = hexes.findIndex((hex) => ground.hexOf(hex) === NOWHERE);
    if (at >= 0) yield offTheMap(['rules', 'areas', index, 'hexes', at], ground);
  }
  const uses = [
    [['rules', 'supply', 'sources'], supply?.sources ?? []],
    [['rules', 'replacements'], replacements],
    [['rules', 'exits'], exits],
    [['units'], units],
  ] as const;
  for (const [list, users] of uses)
    for (const [index, user] of users.entries()) {
      if (user.area === undefined) continue;
      const [path, area] = [[...list, index, 'area'], areas.find(({ id }) => id === user.area)];
      if (!area)
        yield { path, message: phrase('is {id}, which is not one of the areas', { id: quote(user.area) }) };
      else if (area.hexes.length === 0)
        yield {
          path,
          why: 'empty-area',
          message: phrase('is {area}, which has no hexes', { area: quote(area.name) }),
        };
      else if ('hex' in user && !ground.area(area.id).has(ground.hexOf(user.hex)))
        yield {
          path,
          message: phrase("is {area}, which does not have the unit's own hex, {hex}", {
            area: quote(area.name),
            hex: user.hex,
          }),
          hex: user.hex,
        };
    }
}

function* kindProblems({ rules, units }: Scenario): Generator<Problem> {
  const wrongCount = (steps: number): Phrase =>
    phrase(
      'should have {count, plural, one {# strength} other {# strengths}}, one for each step after the first',
      { count: steps - 1 },
    );
  for (const [index, { reduced, steps, size, range, attack }] of rules.kinds.entries()) {
    const at = (field: string, message: Phrase): Problem => ({
      path: ['rules', 'kinds', index, field],
      message,
    });
    if (reduced && reduced.length !== steps - 1) yield at('reduced', wrongCount(steps));
    if (size !== undefined && !rules.stacking) yield at('size', phrase('means nothing without stacking'));
    else if ((size ?? 1) > limitOf(rules))
      yield {
        ...at('size', phrase('is more than the {limit} that a hex holds', { limit: limitOf(rules) })),
        why: 'no-room',
      };
    if (range !== undefined && attack === 0)
      yield at('range', phrase('means nothing for a kind with no attack'));
  }
  for (const [index, { kind, own, hex }] of units.entries()) {
    const steps = own?.reduced && rules.kinds.find(({ id }) => id === kind)?.steps;
    if (steps && own.reduced.length !== steps - 1)
      yield { path: ['units', index, 'own', 'reduced'], message: wrongCount(steps), hex };
  }
  const unknown = Object.keys(rules.shifts?.terrain ?? {}).find(
    (id) => !rules.terrain.some((row) => row.id === id),
  );
  if (unknown !== undefined)
    yield {
      path: ['rules', 'shifts', 'terrain'],
      message: phrase('names {id}, which is not in the terrain table', { id: quote(unknown) }),
    };
}

function* sideProblems({ rules, sides }: Scenario): Generator<Problem> {
  const {
    phases = [],
    supply,
    replacements = [],
    exits = [],
    victory: { breaks = [] },
    command,
  } = rules;
  const lists = [
    [['phases'], phases],
    [['supply', 'sources'], supply?.sources ?? []],
    [['replacements'], replacements],
    [['exits'], exits],
    [['victory', 'breaks'], breaks],
  ] as const;
  for (const [path, list] of lists)
    for (const [index, { side }] of list.entries())
      if (side !== null && side >= sides.length)
        yield { path: ['rules', ...path, index, 'side'], message: noSuchSide(sides.length) };
  for (const [index, side] of (command?.sides ?? []).entries())
    if (side >= sides.length)
      yield { path: ['rules', 'command', 'sides', index], message: noSuchSide(sides.length) };
  yield* repeats(['rules', 'replacements'], replacements, 'side');
  yield* repeats(['rules', 'victory', 'breaks'], breaks, 'side');
}

/** A mechanic that nothing could ever bring into play is most likely a slip. */
function* needProblems(scenario: Scenario): Generator<Problem> {
  const { rules, units, sides } = scenario;
  const nameOf = (seat: number): string => quote(sides[seat]?.name ?? '');
  for (const [index, { side }] of (rules.replacements ?? []).entries())
    if (!hasPhase(scenario, side, (activity) => activity === 'replace'))
      yield {
        path: ['rules', 'replacements', index],
        message: phrase('are for {side}, which has no "replace" phase', { side: nameOf(side) }),
      };
  for (const [index, phase] of (rules.phases ?? []).entries())
    if (phase.activity === 'replace' && !rules.replacements?.some(({ side }) => isFor(phase, side)))
      yield {
        path: ['rules', 'phases', index, 'activity'],
        message: phrase('is "replace", and its side has no replacements'),
      };
  for (const [index, { side }] of (rules.exits ?? []).entries())
    if (!hasPhase(scenario, side, hasMarches))
      yield {
        path: ['rules', 'exits', index],
        message: phrase('is for {side}, which never moves', { side: nameOf(side) }),
      };
  const leaders = new Set(rules.kinds.flatMap(({ id, leader }) => (leader ? [id] : [])));
  for (const [index, side] of (rules.command?.sides ?? []).entries())
    if (!units.some((unit) => unit.side === side && leaders.has(unit.kind)))
      yield {
        path: ['rules', 'command', 'sides', index],
        message: phrase('is {side}, which has no leader', { side: nameOf(side) }),
      };
  if (rules.zones.hold && !sides.some((_, seat) => hasPhase(scenario, seat, hasBattles)))
    yield {
      path: ['rules', 'zones', 'hold'],
      message: phrase('would hold units for ever, since no phase has battles'),
    };
}

/** The message follows the field's name. `why` tells apart the faults that one field can have, for the designer. */
export type Problem = MapProblem & {
  readonly why?:
    | 'late'
    | 'other-weather'
    | 'no-orders'
    | 'empty-area'
    | 'no-room'
    | 'taken'
    | 'barred'
    | 'no-units'
    | 'marching'
    | 'scouting'
    | 'not-rising'
    | 'unknown-letter';
};
