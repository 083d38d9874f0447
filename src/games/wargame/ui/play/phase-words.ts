// Whose phase or choice it is, and what it asks for.
import type { Seat } from '../../../../core/contract.ts';
import { counted } from '../../../../core/words.ts';
import { lookupOf } from '../../../../maps/frozen/lookup.ts';
import { unitOf } from '../../planning/places.ts';
import { ACTIVITY_NAMES } from '../../rule-book/course.ts';
import { weatherOf } from '../../rules/handicaps.ts';
import { hasChoices, phaseOf } from '../../rules/phases.ts';
import { replacementsOf } from '../../rules/replacements.ts';
import type { Tables } from '../../rules/scenario.ts';
import type { Choice, Option, Order, Scene } from '../../rules/scene.ts';
import { breakingPoint, scoresByTurn } from '../../rules/victory.ts';
import { unitName } from '../words.ts';

const CHOICES: Readonly<Record<Choice['about'], string>> = {
  loss: 'Choose a loss',
  retreat: 'Choose a retreat',
  advance: 'Choose an advance',
};

/** Whether a turn may be more than one set of orders for each side. */
export function isPhased(rules: Tables): boolean {
  return rules.phases !== undefined || hasChoices(rules);
}

function phaseName(when: Pick<Scene, 'rules' | 'step'>): string {
  const { name, activity } = phaseOf(when);
  return name?.trim() || ACTIVITY_NAMES[activity];
}

/** `France: Combat`, or `France: Choose a retreat`. The side is null if it is everyone's phase. */
export function taskOf(
  when: Pick<Scene, 'rules' | 'sides' | 'step' | 'choice'>,
  mover: Seat | null = null,
): { side: Seat | null; words: string } {
  const { rules, sides, step = 0, choice } = when;
  const side = choice?.side ?? (rules.phases ? rules.phases[step]!.side : mover);
  const what = choice ? CHOICES[choice.about] : phaseName(when);
  return { side, words: `${side === null ? 'All sides' : sides[side]!.name}: ${what}` };
}

/** What is due now. */
export function dueTaskOf(scene: Scene): ReturnType<typeof taskOf> {
  const mover = scene.standings.findIndex(({ awaited }) => awaited);
  return taskOf(scene, scene.rules.order === 'alternating' && mover >= 0 ? mover : null);
}

/** For the side whose orders are due. `actors` is how many of its units could take any. */
export function progressWords(scene: Scene, orders: readonly Order[], actors: number): string {
  const { rules, seat, turn } = scene;
  const count = `${orders.length} of ${actors}`;
  switch (phaseOf(scene).activity) {
    case 'deploy':
      return `Place your units within their areas. You have moved ${count}.`;
    case 'replace': {
      const { steps } = replacementsOf(rules, seat, turn);
      return `${steps - orders.length} of ${counted(steps, 'step')} left to give. Any that you keep are lost.`;
    }
    case 'rail':
      return `${orders.length} of ${counted(rules.railway.trains, 'train')} in use.`;
    case 'fight':
      return `Attacks for ${count}. ${rules.combat.compulsory ? 'The rest attack if they are in an enemy’s zone.' : 'The rest hold.'}`;
    default:
      return `Orders for ${count}. The rest hold.`;
  }
}

/** For the side that has the choice. */
export function questionOf(scene: Scene, { about, owed, options }: Choice): string {
  if (about === 'advance') return 'Which unit advances, if any?';
  if (about === 'retreat') {
    const unit = unitOf(scene, options[0]!.unit!)!;
    return `Where ${unit.side === scene.seat ? 'does' : 'do you drive'} ${unitName(scene, unit)}${unit.side === scene.seat ? ' retreat to' : ''}?`;
  }
  const more = !owed
    ? ''
    : 'attack' in owed
      ? ` The exchange costs ${owed.attack} more attack.`
      : owed.steps > 1
        ? ` ${owed.steps} are still to be lost.`
        : '';
  return `Which unit loses a step?${more}`;
}

export function optionWords(scene: Scene, { unit, hex }: Option): string {
  if (unit === undefined) return 'No advance';
  const { about, options } = scene.choice!;
  if (about === 'retreat') return `${hex}, ${lookupOf(scene.map).groundName(hex!).toLowerCase()}`;
  const name = unitName(scene, unitOf(scene, unit)!);
  return options.some((other) => other.hex !== undefined && other.hex !== hex) ? `${name} to ${hex}` : name;
}

/** `Mud: attack ×0.5, one hex a move`. */
export function weatherWords({ rules, turn }: Scene): string | undefined {
  const weather = weatherOf(rules, turn);
  if (!weather) return undefined;
  const effects = (['attack', 'defence', 'movement'] as const)
    .filter((figure) => weather[figure] !== 1)
    .map((figure) =>
      figure === 'movement' && !weather.movement ? 'one hex a move' : `${figure} ×${weather[figure]}`,
    );
  return [weather.name, effects.join(', ')].filter(Boolean).join(': ');
}

/** How near a side is to breaking, and to winning by its exits, and what it scores each turn. */
export function prospectWords({ rules, standings }: Scene, seat: Seat): string {
  const { lost, exited, held } = standings[seat]!;
  const breaks = breakingPoint(rules, seat);
  const wins = Math.min(...(rules.exits ?? []).map((exit) => (exit.side === seat && exit.wins) || Infinity));
  return [
    breaks !== undefined && `Lost ${lost ?? '?'}, breaks at ${breaks}`,
    exited !== undefined && `${exited ?? '?'}${wins < Infinity ? ` of ${wins}` : ''} off the map`,
    scoresByTurn(rules, seat) && `Scores ${held} a turn`,
  ]
    .filter(Boolean)
    .join(' · ');
}
