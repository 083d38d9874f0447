import { quote } from '../../../../core/bad-input.ts';
import { phrase, type Phrase } from '../../../../core/language.ts';
import type { HexId } from '../../../../maps/frozen/portable/frozen-map.ts';
import { NOWHERE } from '../../../../maps/frozen/portable/geometry.ts';
import { mapProblems, offTheMap, repeats } from '../../../../maps/frozen/portable/problems.ts';
import { contradictionsOf, noSuchSide, type Problem } from './contradictions.ts';
import { type Ground, groundOf, hundredths, IMPASSABLE } from '../board/ground.ts';
import { ratioOf } from '../combat/odds.ts';
import { outcomesOf } from '../combat/outcomes.ts';
import { hasMarches, isFor, phasesOf } from '../phases.ts';
import { type Kind, LIMITS, type Scenario, type Tables } from '../scenario.ts';
import { limitOf, sizeOf } from '../board/stacking.ts';

/** Everything that keeps the parts of a well-shaped scenario from fitting together, one at a time. */
export function* problemsOf(scenario: Scenario): Generator<Problem> {
  const ground = groundOf(scenario);
  yield* mapProblems(ground);
  yield* tableProblems(scenario);
  yield* repeats(['sides'], scenario.sides, 'id');
  yield* unitProblems(scenario, ground);
  yield* marchingProblems(scenario);
  yield* objectiveProblems(scenario, ground);
  yield* contradictionsOf(scenario, ground);
}

function* tableProblems({ rules, map }: Scenario): Generator<Problem> {
  yield* repeats(['rules', 'kinds'], rules.kinds, 'id');
  yield* repeats(['rules', 'terrain'], rules.terrain, 'id');
  const listed = new Set(rules.terrain.map(({ id }) => id));
  for (const { id } of map.terrains)
    if (!listed.has(id))
      yield {
        path: ['rules', 'terrain'],
        message: phrase("has no row for the map's {id}", { id: quote(id) }),
      };
  for (const [index, { costs = {} }] of rules.kinds.entries()) {
    const unknown = Object.keys(costs).find((id) => !listed.has(id));
    if (unknown !== undefined)
      yield {
        path: ['rules', 'kinds', index, 'costs'],
        message: phrase('names {id}, which is not in the terrain table', { id: quote(unknown) }),
      };
  }

  const { by = 'ratio', columns, results, outcomes = [] } = rules.combat;
  yield* repeats(['rules', 'combat', 'outcomes'], outcomes, 'letter');
  const letters = outcomesOf(rules.combat).map(({ letter }) => letter);
  const ratios = columns.map(ratioOf).map(([attack, defence]) => attack / defence);
  for (const [index, ratio] of ratios.entries()) {
    if (columns[index]!.includes(':') !== (by === 'ratio'))
      yield {
        path: ['rules', 'combat', 'columns', index],
        message:
          by === 'ratio' ? phrase('should be odds such as "3:1"') : phrase('should be a number such as "2"'),
      };
    else if (ratio <= (ratios[index - 1] ?? -Infinity))
      yield {
        path: ['rules', 'combat', 'columns', index],
        why: 'not-rising',
        message: phrase('should be better odds than {odds}', { odds: columns[index - 1] }),
      };
  }
  for (const [index, line] of results.entries()) {
    if (line.split('').some((letter) => !letters.includes(letter)))
      yield {
        path: ['rules', 'combat', 'results', index],
        why: 'unknown-letter',
        message: phrase('should be letters from {letters}', { letters: letters.join(', ') }),
      };
    else if (line.length !== columns.length)
      yield {
        path: ['rules', 'combat', 'results', index],
        message: phrase(
          'should have {count, plural, one {# letter} other {# letters}}, one for each column',
          { count: columns.length },
        ),
      };
  }
}

function* unitProblems({ units, sides, rules, turns }: Scenario, ground: Ground): Generator<Problem> {
  yield* repeats(['units'], units, 'id');
  const phasesInTurn = phasesOf({ rules, sides }).length;
  const mostTurns = Math.floor(LIMITS.unitPhases / units.length / phasesInTurn);
  if (turns > mostTurns)
    yield {
      path: ['turns'],
      message: phrase('can be at most {most} with {count} units', { most: mostTurns, count: units.length }),
    };
  const occupants = new Map<HexId, { id: number; side: number; load: number }>();
  for (const [index, { id, side, kind: kindId, hex, steps = 1, turn = 1 }] of units.entries()) {
    const at = (field: string, message: Phrase): Problem => ({ path: ['units', index, field], message, hex });
    const kind = rules.kinds.find((each) => each.id === kindId);
    if (side >= sides.length) yield at('side', noSuchSide(sides.length));
    if (!kind) yield at('kind', phrase('is {id}, which is not one of the kinds', { id: quote(kindId) }));
    else if (steps > kind.steps)
      yield at('steps', phrase('is more than the {steps} that its kind has', { steps: kind.steps }));
    if (turn > turns) yield at('turn', phrase('is after the last turn, which is {turns}', { turns }));

    if (ground.hexOf(hex) === NOWHERE) yield offTheMap(['units', index, 'hex'], ground);
    else if (kind && ground.entryCost(kind, ground.hexOf(hex)) === IMPASSABLE)
      yield {
        ...at('hex', phrase('is {hex}, where {kind} cannot stand', { hex, kind: quote(kind.name) })),
        why: 'barred',
      };
    if (turn > 1) continue;
    const first = occupants.get(hex);
    const load = (first?.load ?? 0) + (kind ? sizeOf({ kind }) : 1);
    if (first && (first.side !== side || load > limitOf(rules)))
      yield rules.stacking && first.side === side
        ? {
            ...at(
              'hex',
              phrase('is {hex}, where unit {id} already stands, in a stack with no more room', {
                hex,
                id: first.id,
              }),
            ),
            why: 'no-room',
          }
        : {
            ...at('hex', phrase('is {hex}, where unit {id} already stands', { hex, id: first.id })),
            why: 'taken',
          };
    else occupants.set(hex, { id, side, ...first, load });
  }
  for (const [seat, { name }] of sides.entries())
    if (!units.some(({ side }) => side === seat))
      yield {
        path: ['units'],
        why: 'no-units',
        message: phrase('has none for {side}', { side: quote(name) }),
      };
}

function* marchingProblems({ units, sides, rules, turns }: Scenario): Generator<Problem> {
  const kinds = new Map(rules.kinds.map((kind) => [kind.id, { ...kind, step: cheapestStep(kind, rules) }]));
  const army = units.flatMap(({ kind: id, own }) => {
    const kind = kinds.get(id);
    return kind
      ? [{ sight: kind.sight, hexes: Math.ceil(hundredths(own?.movement ?? kind.movement) / kind.step) }]
      : [];
  });
  const moving = phasesOf({ rules, sides }).filter(
    ({ activity }) => hasMarches(activity) || activity === 'rail',
  );
  const marchesInTurn = Math.max(
    1,
    ...sides.map((_, seat) => moving.filter((phase) => isFor(phase, seat)).length),
  );
  const byTrain = Math.min(army.length, sides.length * rules.railway.trains) * rules.railway.range;
  const keenest = army.reduce((most, { sight }) => Math.max(most, sight), 0);
  const marching = army.reduce((sum, { hexes }) => sum + hexes, byTrain);
  const scouting = army.reduce((sum, { hexes, sight }) => sum + hexes * sight, byTrain * keenest);
  const mostTurns = Math.floor(LIMITS.story / marching / marchesInTurn);
  if (marching > LIMITS.marching)
    yield {
      path: ['units'],
      why: 'marching',
      message: phrase(
        'could together move {marching} hexes in a turn, and the limit is {most}: use fewer or slower ones',
        { marching, most: LIMITS.marching },
      ),
    };
  else if (rules.fog && scouting > LIMITS.scouting)
    yield {
      path: ['units'],
      why: 'scouting',
      message: phrase(
        'have moves in hexes times sights that add up to {scouting}, and in fog the limit is {most}: use fewer, slower or shorter-sighted ones',
        { scouting, most: LIMITS.scouting },
      ),
    };
  else if (turns > mostTurns)
    yield {
      path: ['turns'],
      message: phrase('can be at most {most} with units that could move {marching} hexes in each', {
        most: mostTurns,
        marching,
      }),
    };
}

/** In hundredths. */
function cheapestStep({ costs = {} }: Kind, rules: Tables): number {
  const cheapest = [...rules.terrain.map(({ cost }) => cost), ...Object.values(costs)].reduce<number>(
    (least, cost) => Math.min(least, cost ?? least),
    rules.road.cost,
  );
  return hundredths(cheapest);
}

function* objectiveProblems({ objectives, sides, rules }: Scenario, ground: Ground): Generator<Problem> {
  yield* repeats(['objectives'], objectives, 'hex');
  for (const [index, { hex, owner }] of objectives.entries()) {
    const at = (field: string, message: Phrase): Problem => ({
      path: ['objectives', index, field],
      message,
      hex,
    });
    if (owner !== null && owner >= sides.length) yield at('owner', noSuchSide(sides.length));
    if (ground.hexOf(hex) === NOWHERE) yield offTheMap(['objectives', index, 'hex'], ground);
    else if (rules.kinds.every((kind) => ground.entryCost(kind, ground.hexOf(hex)) === IMPASSABLE))
      yield { ...at('hex', phrase('is {hex}, where no kind of unit can stand', { hex })), why: 'barred' };
  }
}
