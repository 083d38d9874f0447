// Classic rules that are sound, but will not do what their maker most likely meant.
import { translated, t } from '../../../../../core/language.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import type { Finding } from '../../../../../ui/designer.ts';
import { sideName } from '../../../rule-book/chapter.ts';
import { hasTrains } from '../../../rule-book/charts.ts';
import { unitFrom } from '../../../rules/movement/arrivals.ts';
import { Forces } from '../../../rules/board/forces.ts';
import { groundOf } from '../../../rules/board/ground.ts';
import type { Phase } from '../../../rules/mechanics.ts';
import { hasBattles, hasPhase, isFor, isInTurn, takesPart } from '../../../rules/phases.ts';
import type { Placement, Scenario } from '../../../rules/scenario.ts';
import { isSupplied } from '../../../rules/armies/supply.ts';
import { isUsed } from './areas.ts';
import { stepsOf } from './classic.ts';

export function idleRules(scenario: Scenario): Finding[] {
  const { rules, sides, units } = scenario;
  const { phases = [], areas = [], exits = [] } = rules;
  const setsUp = (phase: Phase, { side, kind, area, turn = 1 }: Placement): boolean =>
    phase.activity === 'deploy' &&
    area !== undefined &&
    isFor(phase, side) &&
    isInTurn(phase, turn) &&
    takesPart(phase, { id: kind });
  const texts = [
    !sides.some((_, seat) => hasPhase(scenario, seat, hasBattles)) && t('No phase has battles.'),
    ...phases.map((phase, at) =>
      phase.activity === 'rail'
        ? !hasTrains(scenario) && t('Phase {at} is for trains, and there are none.', { at: at + 1 })
        : phase.activity === 'deploy' &&
          !units.some((unit) => setsUp(phase, unit)) &&
          t('Phase {at} is for setting up, and no unit has an area then.', { at: at + 1 }),
    ),
    ...areas.map(
      ({ id, name }) =>
        !isUsed(scenario, id) && t('No rule or unit uses “{name}” yet.', { name: translated(name) }),
    ),
    ...exits.map(
      ({ side, wins }) =>
        (wins ?? 0) > units.filter((unit) => unit.side === side).length &&
        t('The exit for {side} needs {wins} units, which is more than it has.', {
          side: sideName(scenario, side),
          wins: wins!,
        }),
    ),
    ...(rules.victory.breaks ?? []).map(
      ({ side, steps }) =>
        steps > stepsOf(scenario, side) &&
        !rules.replacements?.some((each) => each.side === side) &&
        t('The army of {side} breaks at {steps} steps, and has only {total}.', {
          side: sideName(scenario, side),
          steps,
          total: stepsOf(scenario, side),
        }),
    ),
  ];
  const first = units.filter(({ turn = 1 }) => turn === 1);
  const fixed = first.filter((unit) => unit.area && !phases.some((phase) => setsUp(phase, unit)));
  const starved = cutOffAmong(scenario, first);
  return [
    ...texts.filter((text) => text !== false).map((text): Finding => ({ tone: 'warning', text })),
    ...ringed(
      scenario,
      fixed,
      t('There is no set-up phase for {count, plural, one {# unit} other {# units}} with an area', {
        count: fixed.length,
      }),
    ),
    ...ringed(
      scenario,
      starved,
      t('{count, plural, one {# unit} other {# units}} would start out of supply', { count: starved.length }),
    ),
  ];
}

function cutOffAmong(scenario: Scenario, units: readonly Placement[]): Placement[] {
  if (!scenario.rules.supply) return [];
  const ground = groundOf(scenario);
  const forces = new Forces(
    ground,
    units.map((unit) => unitFrom(ground, unit)),
  );
  return units.filter(({ side, hex }) => !isSupplied(forces, side, ground.hexOf(hex)));
}

/** A warning about these things, if there are any. */
export function ringed({ map }: Scenario, things: readonly { hex: string }[], finding: string): Finding[] {
  if (things.length === 0) return [];
  const place = lookupOf(map).placeName(things[0]!.hex);
  const text = t('{finding} (ringed in red, as at {place}).', { finding, place });
  return [{ tone: 'warning', text, keys: things.map(({ hex }) => hex) }];
}
