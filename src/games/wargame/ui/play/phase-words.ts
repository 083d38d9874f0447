// Whose phase or choice it is, and what it asks for.
import type { Seat } from '../../../../core/contract.ts';
import { translated, t } from '../../../../core/language.ts';
import { sentences, withCommas } from '../../../../core/words.ts';
import { lookupOf } from '../../../../maps/frozen/lookup.ts';
import { sentence } from '../../../../ui/words.ts';
import { unitOf } from '../../planning/places.ts';
import { ACTIVITY_NAMES } from '../../rule-book/course.ts';
import { weatherOf } from '../../rules/armies/handicaps.ts';
import { hasChoices, phaseOf } from '../../rules/phases.ts';
import { replacementsOf } from '../../rules/armies/replacements.ts';
import type { Tables } from '../../rules/scenario.ts';
import type { Choice, Option, Order, Scene } from '../../rules/scene.ts';
import { breakingPoint, scoresByTurn } from '../../rules/referee/victory.ts';
import { sideNames, unitName } from '../words.ts';

const CHOICES: Readonly<Record<Choice['about'], string>> = {
  loss: t('Choose a loss'),
  retreat: t('Choose a retreat'),
  advance: t('Choose an advance'),
};

/** Whether a turn may be more than one set of orders for each side. */
export function isPhased(rules: Tables): boolean {
  return rules.phases !== undefined || hasChoices(rules);
}

function phaseName(when: Pick<Scene, 'rules' | 'step'>): string {
  const { name, activity } = phaseOf(when);
  return translated(name?.trim() ?? '') || ACTIVITY_NAMES[activity];
}

/** `France: Combat`, or `France: Choose a retreat`. The side is null if it is everyone's phase. */
export function taskOf(
  when: Pick<Scene, 'rules' | 'sides' | 'step' | 'choice'>,
  mover: Seat | null = null,
): { side: Seat | null; words: string } {
  const { rules, sides, step = 0, choice } = when;
  const side = choice?.side ?? (rules.phases ? rules.phases[step]!.side : mover);
  const what = choice ? CHOICES[choice.about] : phaseName(when);
  return {
    side,
    words: t('{name}: {what}', {
      name: side === null ? t('All sides') : translated(sides[side]!.name),
      what,
    }),
  };
}

/** What is due now. */
export function dueTaskOf(scene: Scene): ReturnType<typeof taskOf> {
  const mover = scene.standings.findIndex(({ awaited }) => awaited);
  return taskOf(scene, scene.rules.order === 'alternating' && mover >= 0 ? mover : null);
}

/** For the side whose orders are due. `actors` is how many of its units could take any. */
export function progressWords(scene: Scene, orders: readonly Order[], actors: number): string {
  const { rules, seat, turn } = scene;
  const count = orders.length;
  switch (phaseOf(scene).activity) {
    case 'deploy':
      return t('Place your units within their areas. You have moved {count} of {total}.', {
        count,
        total: actors,
      });
    case 'replace': {
      const { steps } = replacementsOf(rules, seat, turn);
      return t(
        '{left} of {steps, plural, one {# step} other {# steps}} left to give. Any that you keep are lost.',
        { left: steps - count, steps },
      );
    }
    case 'rail':
      return t('{count} of {trains, plural, one {# train} other {# trains}} in use.', {
        count,
        trains: rules.railway.trains,
      });
    case 'fight':
      return rules.combat.compulsory
        ? t('Attacks for {count} of {total}. The rest attack if they are in an enemy’s zone.', {
            count,
            total: actors,
          })
        : t('Attacks for {count} of {total}. The rest hold.', { count, total: actors });
    default:
      return t('Orders for {count} of {total}. The rest hold.', { count, total: actors });
  }
}

/** For the side that has the choice. */
export function questionOf(scene: Scene, { about, owed, options }: Choice): string {
  if (about === 'advance') return t('Which unit advances, if any?');
  if (about === 'retreat') {
    const unit = unitOf(scene, options[0]!.unit!)!;
    const name = unitName(scene, unit);
    return unit.side === scene.seat
      ? t('Where does {name} retreat to?', { name })
      : t('Where do you drive {name}?', { name });
  }
  return sentences(
    t('Which unit loses a step?'),
    owed &&
      ('attack' in owed
        ? t('The exchange costs {attack} more attack.', { attack: owed.attack })
        : owed.steps > 1 && t('{count} are still to be lost.', { count: owed.steps })),
  );
}

export function optionWords(scene: Scene, { unit, hex }: Option): string {
  if (unit === undefined) return t('No advance');
  const { about, options } = scene.choice!;
  if (about === 'retreat') return withCommas([hex, lookupOf(scene.map).groundName(hex!)]);
  const name = unitName(scene, unitOf(scene, unit)!);
  return options.some((other) => other.hex !== undefined && other.hex !== hex)
    ? t('{name} to {hex}', { name, hex })
    : name;
}

/** `Mud: attack ×0.5, one hex a move`. */
export function weatherWords({ rules, turn }: Scene): string | undefined {
  const weather = weatherOf(rules, turn);
  if (!weather) return undefined;
  const { attack, defence, movement } = weather;
  const what = withCommas([
    attack !== 1 && t('attack ×{factor, number}', { factor: attack }),
    defence !== 1 && t('defence ×{factor, number}', { factor: defence }),
    movement === 0
      ? t('one hex a move')
      : movement !== 1 && t('movement ×{factor, number}', { factor: movement }),
  ]);
  const name = translated(weather.name);
  return what ? t('{name}: {what}', { name, what }) : name;
}

/** How near a side is to breaking, and to winning by its exits, and what it scores each turn. */
export function prospectWords({ rules, standings }: Scene, seat: Seat): string {
  const { lost, exited, held } = standings[seat]!;
  const breaks = breakingPoint(rules, seat);
  const wins = Math.min(...(rules.exits ?? []).map((exit) => (exit.side === seat && exit.wins) || Infinity));
  return [
    breaks !== undefined && t('Lost {lost}, breaks at {breaks}', { lost: lost ?? '?', breaks }),
    exited !== undefined &&
      (wins < Infinity
        ? t('{exited} of {wins} off the map', { exited: exited ?? '?', wins })
        : t('{exited} off the map', { exited: exited ?? '?' })),
    scoresByTurn(rules, seat) && t('Scores {held} a turn', { held }),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function waitingWords(scene: Scene): string {
  const awaited = scene.standings.flatMap((standing, seat) => (standing.awaited ? [seat] : []));
  return t('Waiting for {sides}.', { sides: sideNames(scene, awaited) });
}

/** Whose phase or choice it is, and the options, by the numbers of their keys. */
export function nextWords(scene: Scene): string {
  const task = sentence(dueTaskOf(scene).words);
  if (scene.choice?.side !== scene.seat) return task;
  const options = scene.choice.options.map((option, place) =>
    sentence(withCommas([String(place + 1), optionWords(scene, option)])),
  );
  return sentences(task, questionOf(scene, scene.choice), ...options);
}
