// The chapters on units, and on what keeps them in the field.
import { counted } from '../../../core/words.ts';
import { sizeOf } from '../rules/stacking.ts';
import {
  areaName,
  type Chapter,
  chapter,
  columnCount,
  handicapWords,
  hexCount,
  joined,
  kindNames,
  paragraph,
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
    'Units',
    [
      paragraph(
        'A counter shows its attack, its defence and its movement, in that order.',
        [...terms.units, ...(terms.reinforcements ?? [])].some(({ own }) => own) &&
          'Some have figures of their own, which count in place of their kind’s.',
        kinds.some(({ steps }) => steps > 1)
          ? 'A unit has a strength for each of its steps. It goes down to the next when it loses a step, and is removed when it loses its last.'
          : 'Each unit has one step, and is removed if it loses that.',
      ),
      paragraph(
        limit === 1 ? 'A hex holds one unit.' : `A hex holds up to ${limit} units, all of one side.`,
        ...sizes.map((size) => {
          const some = kindNames(
            kinds.filter((kind) => sizeOf({ kind }) === size),
            'or',
          );
          return size === 0
            ? `Each ${some} counter takes no room, and may join its side’s units freely.`
            : `Each ${some} counter takes the room of ${size}.`;
        }),
        (limit > 1 || sizes.includes(0)) &&
          'The units in a hex defend together, but move and attack one by one.',
      ),
    ],
    unitsChart(terms),
  );
}

export function leaders(terms: Terms): Chapter {
  const { kinds, command } = terms.rules;
  const effect = command && handicapWords(command);
  const roles = kinds.flatMap(({ name, leader }) => {
    const gifts = [
      leader &&
        effect &&
        `commands its side’s units ${leader.range === 0 ? 'in its own hex' : `within ${hexCount(leader.range)}`}`,
      leader && leader.shift > 0 && `moves a battle by ${columnCount(leader.shift)} in its side’s favour`,
    ].filter((gift) => typeof gift === 'string');
    return gifts.length > 0 ? [`Each ${name} counter ${gifts.join(', and ')}.`] : [];
  });
  const isForAll = terms.sides.every((_, seat) => command?.sides.includes(seat));
  const whose = (): string =>
    isForAll
      ? ''
      : ` of ${joined(
          command!.sides.map((seat) => sideName(terms, seat)),
          'or',
        )}`;
  return chapter('Leaders', [
    paragraph(
      ...roles,
      kinds.some(({ leader }) => leader && leader.shift > 0) &&
        'To sway a battle, a leader must be in a hex that is attacked, or with a unit that attacks from next door. Only each side’s best leader counts.',
    ),
    effect &&
      `A unit${whose()} that begins a phase beyond the range of all its side’s leaders is out of command. For that phase it ${effect}.`,
  ]);
}

export function supply(terms: Terms): Chapter {
  const { rules, sides } = terms;
  if (!rules.supply) return chapter('Supply', []);
  const { sources, range } = rules.supply;
  const effect = handicapWords(rules.supply);
  return chapter('Supply', [
    paragraph(
      `A unit is in supply if a line of ${range === null ? 'any length' : `at most ${hexCount(range)}`} leads from it to a source of its side.`,
      'The line may not cross barred ground or an enemy’s hex, and may enter an enemy zone only where a friend stands.',
      rules.fog && 'Only an enemy in sight cuts a line.',
    ),
    paragraph(
      ...sides.map((_, seat) => {
        const own = sources.filter(({ side }) => side === seat).map(({ area }) => areaName(terms, area));
        return own.length > 0
          ? `Supply for ${sideName(terms, seat)} comes from ${joined(own, 'or')}.`
          : `The units of ${sideName(terms, seat)} need no supply.`;
      }),
    ),
    paragraph(
      effect && `A unit that begins a phase out of supply ${effect}, for that phase.`,
      rules.replacements && 'A unit out of supply takes no replacements.',
    ),
  ]);
}

export function replacements(terms: Terms): Chapter {
  const { rules, turns } = terms;
  if (!rules.replacements) return chapter('Replacements', []);
  const supplied = rules.supply ? ' that is in supply' : '';
  return chapter('Replacements', [
    paragraph(
      'In its phase of replacements, a side spends the steps that it is given, at most one on each unit. Those that it does not spend are lost.',
      rules.kinds.some(({ steps }) => steps > 1) && `A step may go to any weakened unit${supplied}.`,
    ),
    ...rules.replacements.map(({ side, steps, area }) => {
      const byTurn = Array.from({ length: turns }, (_, turn) => steps[turn] ?? steps.at(-1)!);
      const amounts = [...new Set(byTurn)].map((count) => {
        const when = byTurn.flatMap((each, turn) => (each === count ? [turn + 1] : []));
        const amount = count === 0 ? 'none' : counted(count, 'step');
        return when.length === turns
          ? `${amount} in each turn`
          : `${amount} in ${when.length > 1 ? 'each of ' : ''}${turnWords(when)}`;
      });
      return paragraph(
        `The replacements for ${sideName(terms, side)} are ${joined(amounts)}.`,
        area === undefined
          ? 'Its removed units do not come back.'
          : `A step may bring a removed unit back with one step, in a hex of ${areaName(terms, area)}${supplied}. The hex must have room, and not be an enemy’s objective.`,
      );
    }),
  ]);
}

export function fog(terms: Terms): Chapter {
  const hiding = featuresOf(terms).flatMap(({ name, hides }) => (hides ? [name.toLowerCase()] : []));
  return chapter('Fog', [
    terms.rules.fog &&
      paragraph(
        'A side sees only the enemies that are within the sight of one of its units, counted in hexes.',
        hiding.length > 0 && `A unit in ${joined(hiding, 'or')} is seen only from next door.`,
        'The map and who holds each objective are known to all. On paper, have an umpire, or keep each counter hidden until an enemy could see it.',
      ),
  ]);
}
