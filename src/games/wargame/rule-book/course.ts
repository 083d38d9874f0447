// The chapters on a game as a whole: its end, its turns, and who comes when.
import { capitalised, counted } from '../../../core/words.ts';
import type { Activity, Phase } from '../rules/mechanics.ts';
import { hasMarches, phasesOf } from '../rules/phases.ts';
import { scoresByTurn } from '../rules/victory.ts';
import {
  areaName,
  type Chapter,
  chapter,
  handicapWords,
  joined,
  kindNames,
  paragraph,
  runsOf,
  sideName,
  type Terms,
  turnWords,
} from './chapter.ts';

export const ACTIVITY_NAMES: Readonly<Record<Activity, string>> = {
  orders: 'Movement and battles',
  move: 'Movement',
  rail: 'Trains',
  fight: 'Battles',
  deploy: 'Set-up',
  replace: 'Replacements',
  score: 'Scoring',
};

export function winning(terms: Terms): Chapter {
  const { turns, sides, objectives, rules } = terms;
  const { perStep, suddenDeath, breaks = [] } = rules.victory;
  const byTurn = sides.flatMap((_, seat) => (scoresByTurn(rules, seat) ? [sideName(terms, seat)] : []));
  const worth = objectives.reduce((sum, { points }) => sum + points, 0);
  return chapter('Winning', [
    paragraph(
      `The game lasts ${counted(turns, 'turn')}. The side with the most points then wins, and a tie for first place is a draw.`,
      perStep > 0 && `A side scores ${counted(perStep, 'point')} for each step that it takes from an enemy.`,
      ...sides.map(
        ({ bonus }, seat) =>
          bonus > 0 && `There is a bonus of ${counted(bonus, 'point')} for ${sideName(terms, seat)}.`,
      ),
    ),
    objectives.length > 0 &&
      paragraph(
        `The map has ${counted(objectives.length, 'objective')}, worth ${counted(worth, 'point')} in all.`,
        `An objective passes to a side that stands on it at the end of a turn${byTurn.length > 0 ? ' or in a scoring phase' : ''}, and stays with that side until another takes it.`,
        byTurn.length === 0
          ? 'Each side scores those that it holds at the end of the game.'
          : 'In each scoring phase of its own, a side scores those that it holds.',
        byTurn.length > 0 &&
          byTurn.length < sides.length &&
          `Such phases are only for ${joined(byTurn)}: any other side scores its objectives once, at the end of the game.`,
        suddenDeath !== null &&
          `A side that alone holds objectives worth ${suddenDeath} or more at the end of a turn wins at once.`,
      ),
    ...(rules.exits ?? []).map(({ side, area, points, wins }) =>
      paragraph(
        `A unit of ${sideName(terms, side)} that ends its move in ${areaName(terms, area)} may leave the map for good, at no further cost.`,
        points > 0 && `Each one scores ${counted(points, 'point')}.`,
        wins !== null && `The side wins at once when ${wins === 1 ? 'one has' : `${wins} have`} left there.`,
      ),
    ),
    paragraph(
      ...breaks.map(
        ({ side, steps }) =>
          `The army of ${sideName(terms, side)} breaks once it has lost ${counted(steps, 'step')}.`,
      ),
      `A side is out if ${breaks.length > 0 ? 'its army breaks, or if ' : ''}it has no units left and none to come${rules.exits ? ', unless some have left the map' : ''}.`,
      'The last side in the game wins at once.',
      breaks.length > 1 && 'If all that are left break together, the most points win.',
    ),
  ]);
}

export function theTurn(terms: Terms): Chapter {
  const phases = phasesOf(terms);
  const isSealed = phases.some(({ side, activity }) => side === null && activity !== 'score');
  return chapter('The turn', [
    phases.length === 1
      ? `Each turn has one phase. ${phaseWords(terms, phases[0]!)}`
      : 'Each turn has these phases, in order.',
    phases.length > 1 && phases.map((phase) => phaseWords(terms, phase)),
    isSealed &&
      paragraph(
        'When all sides act at once, each writes its orders in secret, and then they are carried out together.',
        phases.some(({ side, activity }) => side === null && hasMarches(activity)) &&
          'All units then move a hex at a time. One that meets an enemy stops, and so do enemies that try to enter the same hex.',
      ),
  ]);
}

function phaseWords(terms: Terms, { side, activity, name, kinds, turns }: Phase): string {
  const who = side === null ? 'all sides at once' : sideName(terms, side);
  const what = ACTIVITY_NAMES[activity].toLowerCase();
  const some = kinds && terms.rules.kinds.filter(({ id }) => kinds.includes(id));
  return paragraph(
    `${name ? `${name}: ${what}` : capitalised(what)} for ${who}${turns ? `, only in ${turnWords(turns)}` : ''}.`,
    some && activity !== 'score' && `Only ${kindNames(some)} may take part.`,
  );
}

export function arrivals(terms: Terms): Chapter {
  const { rules, units, reinforcements = [] } = terms;
  const hasSetUp = rules.phases?.some(({ activity }) => activity === 'deploy');
  const hasLate = reinforcements.length > 0 || units.some(({ turn = 1 }) => turn > 1);
  return chapter(hasSetUp ? 'Set-up and arrivals' : 'Arrivals', [
    hasSetUp &&
      'In a set-up phase, a side may place each unit that has an area anywhere in that area, if there is room and the unit could enter that ground. It may do so only in the unit’s first turn on the map. Other units stay where they are.',
    hasLate &&
      `A reinforcement comes onto the map at its own hex as its turn begins, and may act in that turn. If there is no room, it goes ${rules.areas?.length ? 'to the nearest hex of its area, if it has one, or else ' : ''}next door, trying each hex clockwise from the north. Failing that, it waits a turn.`,
  ]);
}

export function weather({ rules }: Terms): Chapter {
  return chapter(
    'Weather',
    (rules.weather ?? []).map((spell) => {
      const effect = handicapWords(spell);
      return `In ${turnWords(spell.turns)} the weather is “${spell.name}”, ${effect ? `and every unit ${effect}` : 'which changes nothing'}.`;
    }),
  );
}

export function areas({ rules }: Terms): Chapter {
  const listed = (rules.areas ?? []).filter(({ hexes }) => hexes.length > 0);
  return chapter('Areas', [
    listed.length > 0 &&
      'A hex is named by its column and then its row, so 0102–0104 is three hexes down one column.',
    ...listed.map(({ name, hexes }) => {
      const half = hexes[0]!.length / 2;
      // The gap keeps a run from going on into the next column.
      const numbers = hexes.map((hex) => 10_000 * Number(hex.slice(0, half)) + Number(hex.slice(half)));
      const idOf = (number: number): string =>
        [Math.floor(number / 10_000), number % 10_000]
          .map((part) => String(part).padStart(half, '0'))
          .join('');
      const runs = runsOf(numbers).map(([first, last]) => [...new Set([first, last])].map(idOf).join('–'));
      return `“${name}” is ${joined(runs)}.`;
    }),
  ]);
}
