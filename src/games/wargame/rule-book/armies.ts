// The chapters on units, and on what keeps them in the field.
import { translated, t } from '../../../core/language.ts';
import { listed, sentences } from '../../../core/words.ts';
import { sizeOf } from '../rules/board/stacking.ts';
import {
  areaName,
  type Chapter,
  chapter,
  handicapWords,
  kindNames,
  sideName,
  type Terms,
  turnWords,
} from './chapter.ts';
import { featuresOf, unitsChart } from './charts.ts';

export function units(terms: Terms): Chapter {
  const { kinds, stacking } = terms.rules;
  const sizes = [...new Set(kinds.map((kind) => sizeOf({ kind })))].filter((size) => size !== 1);
  const limit = stacking?.limit ?? 1;
  return chapter(
    t('Units'),
    [
      sentences(
        t('A counter shows its attack, its defence and its movement, in that order.'),
        [...terms.units, ...(terms.reinforcements ?? [])].some(({ own }) => own) &&
          t('Some have figures of their own, which count in place of their kind’s.'),
        kinds.some(({ steps }) => steps > 1)
          ? t(
              'A unit has a strength for each of its steps. It goes down to the next when it loses a step, and is removed when it loses its last.',
            )
          : t('Each unit has one step, and is removed if it loses that.'),
      ),
      sentences(
        limit === 1
          ? t('A hex holds one unit.')
          : t('A hex holds up to {limit, plural, one {# unit} other {# units}}, all of one side.', { limit }),
        ...sizes.map((size) => {
          const some = kindNames(
            kinds.filter((kind) => sizeOf({ kind }) === size),
            'disjunction',
          );
          return size === 0
            ? t('Each {kinds} counter takes no room, and may join its side’s units freely.', { kinds: some })
            : t('Each {kinds} counter takes the room of {size}.', { kinds: some, size });
        }),
        (limit > 1 || sizes.includes(0)) &&
          t('The units in a hex defend together, but move and attack one by one.'),
      ),
    ],
    unitsChart(terms),
  );
}

export function leaders(terms: Terms): Chapter {
  const { kinds, command } = terms.rules;
  const effect = command && handicapWords(command);
  const roles = kinds.flatMap(({ name, leader }) => {
    if (!leader) return [];
    const [kind, { range, shift }] = [translated(name), leader];
    return [
      effect &&
        (range === 0
          ? t('Each {kind} counter commands its side’s units in its own hex.', { kind })
          : t(
              'Each {kind} counter commands its side’s units within {range, plural, one {one hex} other {# hexes}}.',
              { kind, range },
            )),
      shift > 0 &&
        t(
          'Each {kind} counter moves a battle by {shift, plural, one {one column} other {# columns}} in its side’s favour.',
          { kind, shift },
        ),
    ];
  });
  const isForAll = terms.sides.every((_, seat) => command?.sides.includes(seat));
  const whose = listed(
    (command?.sides ?? []).map((seat) => sideName(terms, seat)),
    'disjunction',
  );
  return chapter(t('Leaders'), [
    sentences(
      ...roles,
      kinds.some(({ leader }) => leader && leader.shift > 0) &&
        t(
          'To sway a battle, a leader must be in a hex that is attacked, or with a unit that attacks from next door. Only each side’s best leader counts.',
        ),
    ),
    effect &&
      sentences(
        isForAll
          ? t('A unit that begins a phase beyond the range of all its side’s leaders is out of command.')
          : t(
              'A unit of {sides} that begins a phase beyond the range of all its side’s leaders is out of command.',
              { sides: whose },
            ),
        t('For that phase {effect}.', { effect }),
      ),
  ]);
}

export function supply(terms: Terms): Chapter {
  const { rules, sides } = terms;
  if (!rules.supply) return chapter(t('Supply'), []);
  const { sources, range } = rules.supply;
  const effect = handicapWords(rules.supply);
  return chapter(t('Supply'), [
    sentences(
      range === null
        ? t('A unit is in supply if a line of any length leads from it to a source of its side.')
        : t(
            'A unit is in supply if a line of at most {range, plural, one {one hex} other {# hexes}} leads from it to a source of its side.',
            { range },
          ),
      t(
        'The line may not cross barred ground or an enemy’s hex, and may enter an enemy zone only where a friend stands.',
      ),
      rules.fog && t('Only an enemy in sight cuts a line.'),
    ),
    sentences(
      ...sides.map((_, seat) => {
        const own = sources.filter(({ side }) => side === seat).map(({ area }) => areaName(terms, area));
        return own.length > 0
          ? t('Supply for {side} comes from {areas}.', {
              side: sideName(terms, seat),
              areas: listed(own, 'disjunction'),
            })
          : t('The units of {side} need no supply.', { side: sideName(terms, seat) });
      }),
    ),
    sentences(
      effect && t('If a unit begins a phase out of supply, then for that phase {effect}.', { effect }),
      rules.replacements && t('A unit out of supply takes no replacements.'),
    ),
  ]);
}

export function replacements(terms: Terms): Chapter {
  const { rules, turns } = terms;
  if (!rules.replacements) return chapter(t('Replacements'), []);

  return chapter(t('Replacements'), [
    sentences(
      t(
        'In its phase of replacements, a side spends the steps that it is given, at most one on each unit. Those that it does not spend are lost.',
      ),
      rules.kinds.some(({ steps }) => steps > 1) &&
        (rules.supply
          ? t('A step may go to any weakened unit that is in supply.')
          : t('A step may go to any weakened unit.')),
    ),
    ...rules.replacements.map(({ side, steps, area }) => {
      const byTurn = Array.from({ length: turns }, (_, turn) => steps[turn] ?? steps.at(-1)!);
      const amounts = [...new Set(byTurn)].map((count) => {
        const when = byTurn.flatMap((each, turn) => (each === count ? [turn + 1] : []));
        const amount =
          count === 0
            ? t('none', undefined, 'steps')
            : t('{count, plural, one {# step} other {# steps}}', { count });
        if (when.length === turns) return t('{amount} in each turn', { amount });
        return when.length > 1
          ? t('{amount} in each of {turns}', { amount, turns: turnWords(when) })
          : t('{amount} in turn {turn}', { amount, turn: when[0] });
      });
      return sentences(
        t('The replacements for {side} are {amounts}.', {
          side: sideName(terms, side),
          amounts: listed(amounts),
        }),
        area === undefined
          ? t('Its removed units do not come back.')
          : sentences(
              t('A step may bring a removed unit back with one step, in a hex of {area}.', {
                area: areaName(terms, area),
              }),
              rules.supply
                ? t('The hex must be in supply, have room, and not be an enemy’s objective.')
                : t('The hex must have room, and not be an enemy’s objective.'),
            ),
      );
    }),
  ]);
}

export function fog(terms: Terms): Chapter {
  const hiding = featuresOf(terms).flatMap(({ name, hides }) => (hides ? [name] : []));
  return chapter(t('Fog'), [
    terms.rules.fog &&
      sentences(
        t('A side sees only the enemies that are within the sight of one of its units, counted in hexes.'),
        hiding.length > 0 &&
          t('A unit is seen only from next door in this ground: {kinds}.', {
            kinds: listed(hiding, 'disjunction'),
          }),
        t(
          'The map and who holds each objective are known to all. On paper, have an umpire, or keep each counter hidden until an enemy could see it.',
        ),
      ),
  ]);
}
