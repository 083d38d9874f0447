// One field may need others to change with it. The value has not been checked yet, so one that is wrong changes no other.
import type { Path } from '../../../../../core/bad-input.ts';
import { sameJson } from '../../../../../core/json.ts';
import { isFor } from '../../../rules/phases.ts';
import { type Kind, LIMITS, type Placement, type Scenario } from '../../../rules/scenario.ts';
import { NO_STACKING, strengthsOf } from './classic.ts';
import { withValue } from './edits.ts';
import { changed, mended, unlessEmpty, withoutStrays, withRules } from './mending.ts';

const MOST_STEPS = 6;

type FollowUp = (next: Scenario, index: number, before: Scenario) => Scenario;

/** By the start of a path, with `#` for an index. */
const FOLLOW_UPS: readonly (readonly [RegExp, FollowUp])[] = [
  [/^turns$/, (next) => (isWithin(next.turns, LIMITS.turns) ? mended(next) : next)],
  [/^rules\.(stacking|kinds\.#\.size)/, withSoundStacking],
  [/^rules\.kinds\.#\.steps$/, withStrengthsForSteps],
  [/^rules\.shifts/, withoutEmptyShifts],
  [/^rules\.retreat/, withSoundRetreat],
  [/^rules\.phases\.#\.(side|activity)$/, withReplacementsForPhase],
  [/^rules\.combat\.outcomes\.#\.letter$/, withLetterInTable],
  [/^rules\.(weather|exits|combat\.outcomes|supply\.sources)\.#$/, withoutEmptyLists],
  [/^units\.#\.hex$/, withoutStrays],
  [/^units\.#\.(kind|own)/, withSoundFigures],
];

export function withField(scenario: Scenario, path: Path, value: unknown): Scenario {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- it is a scenario with one change.
  const next = withValue(scenario, path, value) as Scenario;
  const name = path.map((key) => (typeof key === 'number' ? '#' : key)).join('.');
  const [, followUp] = FOLLOW_UPS.find(([pattern]) => pattern.test(name)) ?? [];
  return followUp?.(next, Number(path.find((key) => typeof key === 'number')), scenario) ?? next;
}

function isWithin(value: unknown, most: number): boolean {
  return Number.isInteger(value) && Number(value) >= 1 && Number(value) <= most;
}

function withSoundStacking(next: Scenario): Scenario {
  const stacking = { ...NO_STACKING, ...next.rules.stacking };
  const isNeeded =
    !sameJson(stacking, NO_STACKING) || next.rules.kinds.some(({ size }) => size !== undefined);
  return withRules(next, { stacking: isNeeded ? stacking : undefined });
}

function withStrengthsForSteps(next: Scenario, index: number): Scenario {
  const kind = next.rules.kinds[index]!;
  if (!isWithin(kind.steps, MOST_STEPS)) return next;
  return {
    ...withRules(next, { kinds: next.rules.kinds.with(index, changed(kind, { reduced: refitted(kind) })) }),
    units: next.units.map((unit) => (unit.kind === kind.id ? fitted(unit, kind) : unit)),
  };
}

/** The strengths that it has stay, and any new step's is in proportion. */
function refitted(kind: Kind): Kind['reduced'] {
  return kind.reduced && unlessEmpty(strengthsOf(kind));
}

function fitted(unit: Placement, kind: Kind): Placement {
  if (!unit.own) return unit;
  const isAmiss = unit.own.reduced && unit.own.reduced.length !== kind.steps - 1;
  const own = isAmiss ? changed(unit.own, { reduced: refitted({ ...kind, ...unit.own }) }) : unit.own;
  return changed(unit, { own: Object.keys(own).length > 0 ? own : undefined });
}

function withSoundFigures(next: Scenario, index: number): Scenario {
  const unit = next.units[index]!;
  const kind = next.rules.kinds.find(({ id }) => id === unit.kind);
  return kind ? { ...next, units: next.units.with(index, fitted(unit, kind)) } : next;
}

function withoutEmptyShifts(next: Scenario): Scenario {
  const { terrain = {}, add, ...others } = next.rules.shifts!;
  const isEmpty = Object.keys({ ...terrain, ...others }).length === 0 && !add;
  return isEmpty ? withRules(next, { shifts: undefined }) : next;
}

function withSoundRetreat(next: Scenario): Scenario {
  const { by = 'rule', blocked = 'step' } = { ...next.rules.retreat };
  return withRules(next, { retreat: by === 'rule' && blocked === 'step' ? undefined : { by, blocked } });
}

function withReplacementsForPhase(next: Scenario, index: number): Scenario {
  const { phases, replacements = [] } = next.rules;
  const { side, activity } = phases![index]!;
  if (activity !== 'replace' || replacements.some((each) => isFor({ side }, each.side))) return next;
  const seats = side === null ? [...next.sides.keys()] : [side];
  return withRules(next, {
    replacements: [...replacements, ...seats.map((seat) => ({ side: seat, steps: [1] }))],
  });
}

function withLetterInTable(next: Scenario, index: number, before: Scenario): Scenario {
  const { combat } = next.rules;
  const outcome = combat.outcomes![index]!;
  const [old, letter] = [before.rules.combat.outcomes![index]!.letter, outcome.letter.toUpperCase()];
  if (!/^[A-Z]$/.test(letter)) return next;
  const results = combat.results.map((line) => line.replaceAll(old, letter));
  return withRules(next, {
    combat: { ...combat, results, outcomes: combat.outcomes!.with(index, { ...outcome, letter }) },
  });
}

function withoutEmptyLists(next: Scenario): Scenario {
  const { weather, exits, combat, supply } = next.rules;
  return withRules(next, {
    weather: unlessEmpty(weather),
    exits: unlessEmpty(exits),
    combat: changed(combat, { outcomes: unlessEmpty(combat.outcomes) }),
    supply: supply?.sources.length ? supply : undefined,
  });
}
