import type { Seat } from '../../../core/contract.ts';
import { translated, t } from '../../../core/language.ts';
import { listed, trimmedName, withCommas } from '../../../core/words.ts';
import type { HexId } from '../../../maps/frozen/portable/frozen-map.ts';
import type { Pair } from '../../../ui/contract.ts';
import { percent } from '../../../ui/words.ts';
import type { Forecast } from '../planning/index.ts';
import { dateName, figureText } from '../rule-book/chapter.ts';
import { checkDice } from '../rules/combat/dice.ts';
import { forcesOf } from '../rules/board/forces.ts';
import { commandOf } from '../rules/armies/leaders.ts';
import { isSupplied } from '../rules/armies/supply.ts';
import { groundOf } from '../rules/board/ground.ts';
import type { Outcome } from '../rules/mechanics.ts';
import { strengthOf } from '../rules/combat/odds.ts';
import { outcomesOf } from '../rules/combat/outcomes.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { Order, Scene, Unit } from '../rules/scene.ts';
import { SCENARIOS } from '../scenarios/index.ts';
import { lookupOf } from '../../../maps/frozen/lookup.ts';

export function unitName(
  { rules }: Pick<Scene, 'rules'>,
  { id, kind, name }: Pick<Unit, 'id' | 'kind' | 'name'>,
): string {
  return (
    translated(trimmedName(name ?? '')) ||
    `${translated(rules.kinds.find((each) => each.id === kind)?.name ?? kind)} ${id}`
  );
}

export function unitWords(scene: Scene, unit: Unit): string {
  const kind = groundOf(scene).kindOf(unit);
  const { attack, defence } = strengthOf(kind, unit.steps);
  const [name, side] = [unitName(scene, unit), translated(scene.sides[unit.side]!.name)];
  return withCommas([
    unit.name
      ? t('{name}, {kind} of {side}', { name, kind: translated(kind.name), side })
      : t('{name}, of {side}', { name, side }),
    t('attack {attack}', { attack }),
    t('defence {defence}', { defence }),
    t('movement {movement}', { movement: kind.movement }),
    t('{left} of {steps, plural, one {# step} other {# steps}}', { left: unit.steps, steps: kind.steps }),
    ...traitsOf(scene, unit),
  ]);
}

/** What sets a unit apart, and what it lacks just now. An enemy's lacks are told only where nothing is hidden. */
export function traitsOf(scene: Scene, unit: Unit): string[] {
  const { range, leader } = groundOf(scene).kindOf(unit);
  return [
    ...(range ? [t('range {range}', { range })] : []),
    ...(leader ? [t('commands within {range}', { range: leader.range })] : []),
    ...(leader?.shift
      ? [t('shifts {count, plural, one {# column} other {# columns}}', { count: leader.shift })]
      : []),
    ...lacksOf(scene, unit).map(lackWords),
  ];
}

export function lackWords(lack: 'supply' | 'command'): string {
  return lack === 'supply' ? t('out of supply') : t('out of command');
}

export function lacksOf(scene: Scene, { side, hex, steps }: Unit): ('supply' | 'command')[] {
  if (steps === 0 || (side !== scene.seat && !scene.clear)) return [];
  const forces = forcesOf(scene);
  const place = forces.ground.hexOf(hex);
  return [
    ...(isSupplied(forces, side, place) ? [] : ['supply' as const]),
    ...(commandOf(forces, side)?.[place] === 0 ? ['command' as const] : []),
  ];
}

export function orderWords(scene: Scene, order: Order | undefined): string {
  const [lookup, end] = [lookupOf(scene.map), order?.path?.at(-1)];
  if (order?.restore) return t('Takes a step');
  if (order?.place) {
    const place = lookup.placeName(order.place);
    return scene.deployable ? t('Deploys at {place}', { place }) : t('Comes back at {place}', { place });
  }
  const place = end && lookup.placeName(end);
  if (order?.exit && !place) return t('Leaves the map');
  if (order?.exit)
    return order.rail
      ? t('By train to {place}, and leaves the map', { place })
      : t('Marches to {place}, and leaves the map', { place });
  if (order?.attack) {
    const targets = listed([order.attack, ...(order.also ?? [])].map((hex) => lookup.placeName(hex)));
    return place
      ? t('Marches to {place}, and attacks {targets}', { place, targets })
      : t('Attacks {targets}', { targets });
  }
  if (!place) return t('Holds');
  return order?.rail ? t('By train to {place}', { place }) : t('Marches to {place}', { place });
}

export function turnName({ dates }: Scene, turn: number): string {
  return dates[turn - 1]
    ? t('Turn {turn}, {date}', { turn, date: dateName(dates[turn - 1]!) })
    : t('Turn {turn}', { turn });
}

export function sideNames({ sides }: Scene, seats: readonly Seat[]): string {
  return listed(seats.map((seat) => translated(sides[seat]!.name)));
}

export function chancesOf(
  { rules }: Scene,
  { results }: Forecast,
): { outcome: Outcome; faces: number; chance: string }[] {
  return outcomesOf(rules.combat).flatMap((outcome) => {
    const faces = results.filter((each) => each === outcome.letter).length;
    return faces > 0 ? [{ outcome, faces, chance: percent(faces, results.length) }] : [];
  });
}

export function forecastWords(scene: Scene, forecast: Forecast): string {
  const chances = chancesOf(scene, forecast).map(
    ({ outcome, chance }) => `${translated(outcome.name)} ${chance}`,
  );
  const [first, second] = scene.rules.combat.columns[forecast.column]!.split(':');
  const odds = second ? t('{first} to {second}', { first, second }, 'odds') : first;
  return t('{attack, number} against {defence, number}, odds {odds}. {chances}', {
    attack: forecast.attack,
    defence: forecast.defence,
    odds,
    chances: withCommas(chances),
  });
}

export function objectiveWords(
  { objectives, sides }: Pick<Scene, 'objectives' | 'sides'>,
  hex: HexId,
): string | undefined {
  const objective = objectives.find((each) => each.hex === hex);
  if (!objective) return undefined;
  const { points, owner } = objective;
  return owner === null
    ? t('Objective worth {points, plural, one {# point} other {# points}}, held by nobody', { points })
    : t('Objective worth {points, plural, one {# point} other {# points}}, held by {side}', {
        points,
        side: translated(sides[owner]!.name),
      });
}

export function isTutorial({ name }: Pick<Scenario, 'name'>): boolean {
  return name === SCENARIOS.tutorial?.name;
}

export function scenarioDetail(scenario: Scenario): string {
  const { sides, units, turns } = scenario;
  const size = isTutorial(scenario)
    ? t('Tutorial')
    : t('{count, plural, one {# unit} other {# units}}', { count: units.length });
  return withCommas([
    sides.length > 2 && t('{count, plural, one {# side} other {# sides}}', { count: sides.length }),
    size,
    t('{count, plural, one {# turn} other {# turns}}', { count: turns }),
  ]);
}

export function verdictWords({ ending, sides }: Scene): string {
  return !ending || ending.winner === null
    ? t('A draw')
    : t('Victory for {side}', { side: translated(sides[ending.winner]!.name) });
}

export function endingWords(scene: Scene): { headline: string; figures: Pair[] } {
  const { sides, standings } = scene;
  const dice = checkDice(scene);
  return {
    headline: verdictWords(scene),
    figures: [
      ...sides.map(({ name }, seat): Pair => [translated(name), figureText(standings[seat]!.score!)]),
      dice.fair ? [t('Dice checked'), String(dice.rolls)] : [t('Dice check'), t('Failed')],
    ],
  };
}
