import type { Seat } from '../../../core/contract.ts';
import { counted, trimmedName } from '../../../core/words.ts';
import type { HexId } from '../../../maps/frozen/portable/frozen-map.ts';
import type { Pair } from '../../../ui/contract.ts';
import { listed, percent } from '../../../ui/words.ts';
import type { Forecast } from '../planning/index.ts';
import { checkDice } from '../rules/dice.ts';
import { forcesOf } from '../rules/forces.ts';
import { commandOf } from '../rules/leaders.ts';
import { isSupplied } from '../rules/supply.ts';
import { groundOf } from '../rules/ground.ts';
import type { Outcome } from '../rules/mechanics.ts';
import { strengthOf } from '../rules/odds.ts';
import { outcomesOf } from '../rules/outcomes.ts';
import { REASONS } from '../rules/refuse.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { Order, Scene, Unit } from '../rules/scene.ts';
import { SCENARIOS } from '../scenarios/index.ts';
import { lookupOf } from '../../../maps/frozen/lookup.ts';

const REFUSALS: Readonly<Record<string, string>> = {
  ...REASONS,
  offline: 'No connection. Your orders are kept on this device: send them again when you are back.',
  'game-over': 'The game is over.',
};

/** A code may have a unit's id after it. */
export function refusalWords(code: string): string {
  return REFUSALS[code.split(':')[0]!] ?? `That was refused (${code}).`;
}

export function unitName(
  { rules }: Pick<Scene, 'rules'>,
  { id, kind, name }: Pick<Unit, 'id' | 'kind' | 'name'>,
): string {
  return trimmedName(name ?? '') || `${rules.kinds.find((each) => each.id === kind)?.name} ${id}`;
}

export function unitWords(scene: Scene, unit: Unit): string {
  const kind = groundOf(scene).kindOf(unit);
  const { attack, defence } = strengthOf(kind, unit.steps);
  const what = `${unitName(scene, unit)}, ${unit.name ? `${kind.name} ` : ''}of ${scene.sides[unit.side]!.name}`;
  return `${what}, attack ${attack}, defence ${defence}, movement ${kind.movement}, ${unit.steps} of ${counted(kind.steps, 'step')}${traitsOf(
    scene,
    unit,
  )
    .map((trait) => `, ${trait}`)
    .join('')}`;
}

/** What sets a unit apart, and what it lacks just now. An enemy's lacks are told only where nothing is hidden. */
export function traitsOf(scene: Scene, unit: Unit): string[] {
  const { range, leader } = groundOf(scene).kindOf(unit);
  return [
    ...(range ? [`range ${range}`] : []),
    ...(leader ? [`commands within ${leader.range}`] : []),
    ...(leader?.shift ? [`shifts ${counted(leader.shift, 'column')}`] : []),
    ...lacksOf(scene, unit).map((lack) => `out of ${lack}`),
  ];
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
  if (order?.restore) return 'Takes a step';
  if (order?.place)
    return `${scene.deployable ? 'Deploys' : 'Comes back'} at ${lookup.placeName(order.place)}`;
  const march = end && `${order?.rail ? 'By train' : 'Marches'} to ${lookup.placeName(end)}`;
  if (order?.exit) return march ? `${march}, and leaves the map` : 'Leaves the map';
  const hexes =
    order?.attack && listed([order.attack, ...(order.also ?? [])].map((hex) => lookup.placeName(hex)));
  const attack = hexes && `${march ? ', and attacks' : 'Attacks'} ${hexes}`;
  return (march ?? '') + (attack ?? '') || 'Holds';
}

export function turnName({ dates }: Scene, turn: number): string {
  return dates[turn - 1] ? `Turn ${turn}, ${dates[turn - 1]}` : `Turn ${turn}`;
}

export function sideNames({ sides }: Scene, seats: readonly Seat[]): string {
  return listed(seats.map((seat) => sides[seat]!.name));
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
  const chances = chancesOf(scene, forecast).map(({ outcome, chance }) => `${outcome.name} ${chance}`);
  const odds = scene.rules.combat.columns[forecast.column]!.replace(':', ' to ');
  return `${forecast.attack} against ${forecast.defence}, odds ${odds}. ${chances.join(', ')}`;
}

export function objectiveWords(
  { objectives, sides }: Pick<Scene, 'objectives' | 'sides'>,
  hex: HexId,
): string | undefined {
  const objective = objectives.find((each) => each.hex === hex);
  if (!objective) return undefined;
  const holder = objective.owner === null ? 'nobody' : sides[objective.owner]!.name;
  return `Objective worth ${counted(objective.points, 'point')}, held by ${holder}`;
}

export function isTutorial({ name }: Pick<Scenario, 'name'>): boolean {
  return name === SCENARIOS.tutorial?.name;
}

export function scenarioDetail(scenario: Scenario): string {
  const { sides, units, turns } = scenario;
  const size = isTutorial(scenario) ? 'Tutorial' : counted(units.length, 'unit');
  return [...(sides.length > 2 ? [`${sides.length} sides`] : []), size, counted(turns, 'turn')].join(', ');
}

export function verdictWords({ ending, sides }: Scene): string {
  return !ending || ending.winner === null ? 'A draw' : `Victory for ${sides[ending.winner]!.name}`;
}

export function endingWords(scene: Scene): { headline: string; figures: Pair[] } {
  const { sides, standings } = scene;
  const dice = checkDice(scene);
  return {
    headline: verdictWords(scene),
    figures: [
      ...sides.map(({ name }, seat): Pair => [name, String(standings[seat]!.score)]),
      dice.fair ? ['Dice checked', String(dice.rolls)] : ['Dice check', 'Failed'],
    ],
  };
}
