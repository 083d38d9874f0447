// The chapters on a game as a whole: its end, its turns, and who comes when.
import { translated, t } from '../../../core/language.ts';
import { listed, sentences } from '../../../core/words.ts';
import type { Activity, Phase } from '../rules/mechanics.ts';
import { hasMarches, phasesOf } from '../rules/phases.ts';
import { scoresByTurn } from '../rules/referee/victory.ts';
import {
  areaName,
  type Chapter,
  chapter,
  handicapWords,
  kindNames,
  runsOf,
  sideName,
  type Terms,
  turnWords,
} from './chapter.ts';

export const ACTIVITY_NAMES: Readonly<Record<Activity, string>> = {
  orders: t('Movement and battles'),
  move: t('Movement'),
  rail: t('Trains'),
  fight: t('Battles'),
  deploy: t('Set-up'),
  replace: t('Replacements'),
  score: t('Scoring'),
};

export function winning(terms: Terms): Chapter {
  const { turns, sides, objectives, rules } = terms;
  const { perStep, suddenDeath, breaks = [] } = rules.victory;
  const byTurn = sides.flatMap((_, seat) => (scoresByTurn(rules, seat) ? [sideName(terms, seat)] : []));
  const worth = objectives.reduce((sum, { points }) => sum + points, 0);
  return chapter(t('Winning'), [
    sentences(
      t(
        'The game lasts {turns, plural, one {# turn} other {# turns}}. The side with the most points then wins, and a tie for first place is a draw.',
        { turns },
      ),
      perStep > 0 &&
        t(
          'A side scores {perStep, plural, one {# point} other {# points}} for each step that it takes from an enemy.',
          { perStep },
        ),
      ...sides.map(
        ({ bonus }, seat) =>
          bonus > 0 &&
          t('There is a bonus of {bonus, plural, one {# point} other {# points}} for {side}.', {
            bonus,
            side: sideName(terms, seat),
          }),
      ),
    ),
    objectives.length > 0 &&
      sentences(
        t(
          'The map has {count, plural, one {# objective} other {# objectives}}, worth {worth, plural, one {# point} other {# points}} in all.',
          { count: objectives.length, worth },
        ),
        byTurn.length > 0
          ? t(
              'An objective passes to a side that stands on it at the end of a turn or in a scoring phase, and stays with that side until another takes it.',
            )
          : t(
              'An objective passes to a side that stands on it at the end of a turn, and stays with that side until another takes it.',
            ),
        byTurn.length === 0
          ? t('Each side scores those that it holds at the end of the game.')
          : t('In each scoring phase of its own, a side scores those that it holds.'),
        byTurn.length > 0 &&
          byTurn.length < sides.length &&
          t(
            'Such phases are only for {sides}: any other side scores its objectives once, at the end of the game.',
            { sides: listed(byTurn) },
          ),
        suddenDeath !== null &&
          t('A side that alone holds objectives worth {points} or more at the end of a turn wins at once.', {
            points: suddenDeath,
          }),
      ),
    ...(rules.exits ?? []).map(({ side, area, points, wins }) =>
      sentences(
        t('A unit of {side} that ends its move in {area} may leave the map for good, at no further cost.', {
          side: sideName(terms, side),
          area: areaName(terms, area),
        }),
        points > 0 && t('Each one scores {points, plural, one {# point} other {# points}}.', { points }),
        wins !== null &&
          t('The side wins at once when {wins, plural, one {one has} other {# have}} left there.', { wins }),
      ),
    ),
    sentences(
      ...breaks.map(({ side, steps }) =>
        t('The army of {side} breaks once it has lost {steps, plural, one {# step} other {# steps}}.', {
          side: sideName(terms, side),
          steps,
        }),
      ),
      rules.exits
        ? t('A side is out if it has no units left and none to come, unless some have left the map.')
        : t('A side is out if it has no units left and none to come.'),
      breaks.length > 0 && t('It is also out if its army breaks.'),
      t('The last side in the game wins at once.'),
      breaks.length > 1 && t('If all that are left break together, the most points win.'),
    ),
  ]);
}

export function theTurn(terms: Terms): Chapter {
  const phases = phasesOf(terms);
  const isSealed = phases.some(({ side, activity }) => side === null && activity !== 'score');
  return chapter(t('The turn'), [
    phases.length === 1
      ? sentences(t('Each turn has one phase.'), phaseWords(terms, phases[0]!))
      : t('Each turn has these phases, in order.'),
    phases.length > 1 && phases.map((phase) => phaseWords(terms, phase)),
    isSealed &&
      sentences(
        t(
          'When all sides act at once, each writes its orders in secret, and then they are carried out together.',
        ),
        phases.some(({ side, activity }) => side === null && hasMarches(activity)) &&
          t(
            'All units then move a hex at a time. One that meets an enemy stops, and so do enemies that try to enter the same hex.',
          ),
      ),
  ]);
}

function phaseWords(terms: Terms, { side, activity, name, kinds, turns }: Phase): string {
  const task =
    side === null
      ? t('{activity} for all sides at once', { activity: ACTIVITY_NAMES[activity] })
      : t('{activity} for {side}', { activity: ACTIVITY_NAMES[activity], side: sideName(terms, side) });
  const phase = name ? t('{name}: {what}', { name: translated(name), what: task }) : task;
  const some = kinds && terms.rules.kinds.filter(({ id }) => kinds.includes(id));
  return sentences(
    turns
      ? t('{phase}, only in {turns}.', { phase, turns: turnWords(turns) })
      : t('{words}.', { words: phase }),
    some && activity !== 'score' && t('Only {kinds} may take part.', { kinds: kindNames(some) }),
  );
}

export function arrivals(terms: Terms): Chapter {
  const { rules, units, reinforcements = [] } = terms;
  const hasSetUp = rules.phases?.some(({ activity }) => activity === 'deploy');
  const hasLate = reinforcements.length > 0 || units.some(({ turn = 1 }) => turn > 1);
  return chapter(hasSetUp ? t('Set-up and arrivals') : t('Arrivals'), [
    hasSetUp &&
      t(
        'In a set-up phase, a side may place each unit that has an area anywhere in that area, if there is room and the unit could enter that ground. It may do so only in the unit’s first turn on the map. Other units stay where they are.',
      ),
    hasLate &&
      sentences(
        t('A reinforcement comes onto the map at its own hex as its turn begins, and may act in that turn.'),
        rules.areas?.length
          ? t(
              'If there is no room, it goes to the nearest hex of its area, if it has one, or else next door, trying each hex clockwise from the north.',
            )
          : t('If there is no room, it goes next door, trying each hex clockwise from the north.'),
        t('Failing that, it waits a turn.'),
      ),
  ]);
}

export function weather({ rules }: Terms): Chapter {
  return chapter(
    t('Weather'),
    (rules.weather ?? []).map((spell) => {
      const effect = handicapWords(spell);
      const [turns, name] = [turnWords(spell.turns), translated(spell.name)];
      return effect
        ? t('In {turns} the weather is “{name}”, which affects every unit: {effect}.', {
            turns,
            name,
            effect,
          })
        : t('In {turns} the weather is “{name}”, which changes nothing.', { turns, name });
    }),
  );
}

export function areas({ rules }: Terms): Chapter {
  const painted = (rules.areas ?? []).filter(({ hexes }) => hexes.length > 0);
  return chapter(t('Areas'), [
    painted.length > 0 &&
      t('A hex is named by its column and then its row, so 0102–0104 is three hexes down one column.'),
    ...painted.map(({ name, hexes }) => {
      const half = hexes[0]!.length / 2;
      // The gap keeps a run from going on into the next column.
      const numbers = hexes.map((hex) => 10_000 * Number(hex.slice(0, half)) + Number(hex.slice(half)));
      const idOf = (number: number): string =>
        [Math.floor(number / 10_000), number % 10_000]
          .map((part) => String(part).padStart(half, '0'))
          .join('');
      const runs = runsOf(numbers).map(([first, last]) => [...new Set([first, last])].map(idOf).join('–'));
      return t('“{name}” is {hexes}.', { name: translated(name), hexes: listed(runs) });
    }),
  ]);
}
