// Switching a classic rule on brings in whatever it needs, so that the draft stays sound.
import type { Seat } from '../../../../../core/contract.ts';
import { builtIn, t } from '../../../../../core/language.ts';
import type { COLUMN_RULES, Outcome, Phase, Strength } from '../../../rules/mechanics.ts';
import { ratioOf, strengthOf } from '../../../rules/combat/odds.ts';
import { outcomesOf } from '../../../rules/combat/outcomes.ts';
import { hasPhase, isFor, isInTurn, phasesOf } from '../../../rules/phases.ts';
import type { Kind, Scenario, Tables } from '../../../rules/scenario.ts';
import { withEdge } from './areas.ts';
import { changed, mended, unlessEmpty, withRules } from './mending.ts';

/** A hex holds one unit, as it does with no rule. */
export const NO_STACKING = { limit: 1, pass: false };

/** What a kind has after each lost step. */
export function strengthsOf(kind: Kind): Strength[] {
  return Array.from({ length: kind.steps - 1 }, (_, lost) => strengthOf(kind, kind.steps - 1 - lost));
}

export function withLeaderKind(scenario: Scenario): Scenario {
  const { kinds, stacking = NO_STACKING } = scenario.rules;
  let id = 'leader';
  for (let number = 2; kinds.some((kind) => kind.id === id); number++) id = `leader-${number}`;
  const figures = { attack: 0, defence: 1, movement: 6, sight: 2, steps: 1, zone: false, size: 0 };
  const kind: Kind = {
    id,
    name: builtIn('Leader'),
    emblem: 'headquarters',
    ...figures,
    leader: { range: 4, shift: 1 },
  };
  return withRules(scenario, { kinds: [...kinds, kind], stacking });
}

export function withCommand(scenario: Scenario, seat: Seat, isOn: boolean): Scenario {
  const { command = { sides: [], attack: 0.5, defence: 1, movement: 0.5 } } = scenario.rules;
  const others = command.sides.filter((side) => side !== seat);
  const sides = unlessEmpty(isOn ? [...others, seat].toSorted((a, b) => a - b) : others);
  return withRules(scenario, { command: sides && { ...command, sides } });
}

/** From the edge behind the side. */
export function withSource(scenario: Scenario, side: Seat): Scenario {
  const [next, area] = withEdge(scenario, side, 'behind');
  const { supply = { sources: [], range: null, attack: 0.5, defence: 1, movement: 0.5 } } = next.rules;
  return withRules(next, { supply: { ...supply, sources: [...supply.sources, { side, area }] } });
}

export function withSupply(scenario: Scenario): Scenario {
  return scenario.sides.reduce((sofar, _, seat) => withSource(sofar, seat), scenario);
}

/** By the edge ahead of the side. */
export function withExit(scenario: Scenario, side: Seat, wins: number | null = null): Scenario {
  const [next, area] = withEdge(scenario, side, 'ahead');
  return withRules(next, { exits: [...(next.rules.exits ?? []), { side, area, points: 1, wins }] });
}

export function stepsOf({ units, rules }: Scenario, seat: Seat): number {
  const full = new Map(rules.kinds.map(({ id, steps }) => [id, steps]));
  return units.reduce(
    (sum, { side, kind, steps }) => sum + (side === seat ? (steps ?? full.get(kind)!) : 0),
    0,
  );
}

/** Undefined is an army that never breaks. */
export function withBreakingPoint(scenario: Scenario, side: Seat, steps: number | undefined): Scenario {
  const { victory } = scenario.rules;
  const others = victory.breaks?.filter((each) => each.side !== side) ?? [];
  const breaks =
    steps === undefined ? others : [...others, { side, steps }].toSorted((a, b) => a.side - b.side);
  return withRules(scenario, { victory: changed(victory, { breaks: unlessEmpty(breaks) }) });
}

/** With a phase to take them in. */
export function withReplacements(scenario: Scenario, side: Seat): Scenario {
  const replacements = [...(scenario.rules.replacements ?? []), { side, steps: [1] }];
  const next = withRules(scenario, { replacements });
  if (hasPhase(next, side, (activity) => activity === 'replace')) return next;
  const phases = phasesOf(next);
  const at = phases.findIndex((phase) => isFor(phase, side) && phase.activity !== 'deploy');
  return withRules(next, {
    phases: phases.toSpliced(at < 0 ? phases.length : at, 0, { side, activity: 'replace' }),
  });
}

export function withoutReplacements(scenario: Scenario, seat: Seat): Scenario {
  const replacements = unlessEmpty(scenario.rules.replacements?.filter(({ side }) => side !== seat));
  return mended(withRules(scenario, { replacements }));
}

/** Each unit that stands in the area, of these sides, may be placed anywhere in it as it comes on. */
export function withFreeSetUp(scenario: Scenario, area: string, seats: readonly Seat[]): Scenario {
  const hexes = new Set(scenario.rules.areas!.find(({ id }) => id === area)!.hexes);
  const units = scenario.units.map((unit) =>
    hexes.has(unit.hex) && seats.includes(unit.side) ? { ...unit, area } : unit,
  );
  let phases = phasesOf(scenario);
  for (const side of seats.toReversed()) {
    const isSetUp = (phase: Phase): boolean => phase.activity === 'deploy' && isFor(phase, side);
    const due = units.flatMap((unit) => (unit.side === side && unit.area === area ? [unit.turn ?? 1] : []));
    const turns = [...new Set(due)]
      .filter((turn) => !phases.some((phase) => isSetUp(phase) && isInTurn(phase, turn)))
      .toSorted((a, b) => a - b);
    if (turns.length > 0) phases = [{ side, activity: 'deploy', turns }, ...phases];
  }
  return withRules({ ...scenario, units }, { phases });
}

/** The first turn that has no weather yet. */
export function fairTurn({ turns, rules }: Scenario): number | undefined {
  return Array.from({ length: turns }, (_, at) => at + 1).find(
    (turn) => !rules.weather?.some((spell) => spell.turns.includes(turn)),
  );
}

/** The table keeps its results, under new headings. */
export function withColumnRule(
  combat: Tables['combat'],
  by: (typeof COLUMN_RULES)[number],
): Tables['combat'] {
  const first = { ratio: '1:2', difference: '-2', attackers: '1' }[by];
  const columns = [first];
  while (columns.length < combat.columns.length) columns.push(nextColumn({ by, columns }));
  return changed(combat, { by: by === 'ratio' ? undefined : by, columns });
}

export function nextColumn({ by = 'ratio', columns }: Pick<Tables['combat'], 'by' | 'columns'>): string {
  const [attack, defence] = ratioOf(columns.at(-1)!);
  if (by === 'ratio') return `${Math.floor(attack / defence) + 1}:1`;
  return by === 'attackers' ? String(attack + 1) : `${attack + 2 > 0 ? '+' : ''}${attack + 2}`;
}

/** Under a letter that means nothing yet, if one is left. */
export function newOutcome(combat: Tables['combat']): Outcome | undefined {
  const taken = new Set(outcomesOf(combat).map(({ letter }) => letter));
  const letter = 'BCFGHIJKMOPQSTUVWYZ'.split('').find((each) => !taken.has(each));
  const fates = { attacker: { loses: 0, retreats: 1 }, defender: { loses: 0, retreats: 0 } };
  return letter === undefined
    ? undefined
    : { letter, name: t('Result {letter}', { letter }), ...fates, exchange: false };
}
