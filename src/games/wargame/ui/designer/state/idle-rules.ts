// Classic rules that are sound, but will not do what their maker most likely meant.
import { counted } from '../../../../../core/words.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import type { Finding } from '../../../../../ui/designer.ts';
import { sideName } from '../../../rule-book/chapter.ts';
import { hasTrains } from '../../../rule-book/charts.ts';
import { unitOf } from '../../../rules/arrivals.ts';
import { Forces } from '../../../rules/forces.ts';
import { groundOf } from '../../../rules/ground.ts';
import type { Phase } from '../../../rules/mechanics.ts';
import { hasBattles, isInTurn, takesPart } from '../../../rules/phases.ts';
import type { Placement, Scenario } from '../../../rules/scenario.ts';
import { isSupplied } from '../../../rules/supply.ts';
import { isUsed } from './areas.ts';
import { stepsOf } from './classic.ts';
import { hasPhase } from './mending.ts';

export function idleRules(scenario: Scenario): Finding[] {
  const { rules, sides, units } = scenario;
  const { phases = [], areas = [], exits = [] } = rules;
  const setsUp = (phase: Phase, { side, kind, area, turn = 1 }: Placement): boolean =>
    phase.activity === 'deploy' &&
    area !== undefined &&
    (phase.side ?? side) === side &&
    isInTurn(phase, turn) &&
    takesPart(phase, { id: kind });
  const texts = [
    !sides.some((_, seat) => hasPhase(scenario, seat, hasBattles)) && 'No phase has battles.',
    ...phases.map((phase, at) =>
      phase.activity === 'rail'
        ? !hasTrains(scenario) && `Phase ${at + 1} is for trains, and there are none.`
        : phase.activity === 'deploy' &&
          !units.some((unit) => setsUp(phase, unit)) &&
          `Phase ${at + 1} is for setting up, and no unit has an area then.`,
    ),
    ...areas.map(({ id, name }) => !isUsed(scenario, id) && `No rule or unit uses “${name}” yet.`),
    ...exits.map(
      ({ side, wins }) =>
        (wins ?? 0) > units.filter((unit) => unit.side === side).length &&
        `The exit for ${sideName(scenario, side)} needs ${wins} units, which is more than it has.`,
    ),
    ...(rules.victory.breaks ?? []).map(
      ({ side, steps }) =>
        steps > stepsOf(scenario, side) &&
        !rules.replacements?.some((each) => each.side === side) &&
        `The army of ${sideName(scenario, side)} breaks at ${steps} steps, and has only ${stepsOf(scenario, side)}.`,
    ),
  ];
  const first = units.filter(({ turn = 1 }) => turn === 1);
  const fixed = first.filter((unit) => unit.area && !phases.some((phase) => setsUp(phase, unit)));
  const ringed = (some: readonly Placement[], text: string): Finding[] =>
    some.slice(0, 1).map(({ hex }) => ({
      tone: 'warning',
      text: `${text} (ringed in red, as at ${lookupOf(scenario.map).placeName(hex)}).`,
      keys: some.map((unit) => unit.hex),
    }));
  const starved = cutOffAmong(scenario, first);
  return [
    ...texts.filter((text) => text !== false).map((text): Finding => ({ tone: 'warning', text })),
    ...ringed(fixed, `There is no set-up phase for ${counted(fixed.length, 'unit')} with an area`),
    ...ringed(starved, `${counted(starved.length, 'unit')} would start out of supply`),
  ];
}

function cutOffAmong(scenario: Scenario, units: readonly Placement[]): Placement[] {
  if (!scenario.rules.supply) return [];
  const ground = groundOf(scenario);
  const forces = new Forces(
    ground,
    units.map((unit) => unitOf(ground, unit)),
  );
  return units.filter(({ side, hex }) => !isSupplied(forces, side, ground.hexOf(hex)));
}
