// The chapters on marches, trains and zones of control.
import { counted } from '../../../core/words.ts';
import { type Chapter, chapter, hexCount, joined, kindNames, paragraph, type Terms } from './chapter.ts';
import { groundChart, hasTrains, isDrawn } from './charts.ts';

export function moving(terms: Terms): Chapter {
  const { map, rules } = terms;
  const ground = groundChart(terms);
  const fixed = rules.kinds.filter(({ movement }) => movement === 0);
  const bridges = [isDrawn(map.roads) && 'a road', isDrawn(map.railways) && 'a railway'];
  return chapter(
    'Moving',
    [
      paragraph(
        'A side may move any of its units. Each goes from hex to hex, and pays the cost of each hex that it enters out of its movement.',
        ground.rows.some(([, cost]) => String(cost).startsWith('+')) &&
          'A cost with a plus sign is added to that of the hex.',
        'A unit may always go one hex, whatever that costs, but never into barred ground or an enemy’s hex.',
        rules.stacking?.pass
          ? 'It may pass through friends, as long as it ends where there is room.'
          : 'It may not enter a hex that has no room for it, even to pass through.',
      ),
      paragraph(
        isDrawn(map.roads) && `A step along a road costs ${rules.road.cost}, whatever the ground.`,
        isDrawn(map.rivers) &&
          rules.river.cost !== 0 &&
          bridges.some(Boolean) &&
          `A river is no hindrance where ${joined(bridges, 'or')} bridges it.`,
        isDrawn(map.straits) && isDrawn(map.roads) && 'Nothing bridges a strait.',
        fixed.length > 0 && `No ${kindNames(fixed, 'or')} counter ever moves, even to retreat.`,
        ...rules.kinds.map(({ name, costs = {} }) => {
          const own = map.terrains
            .filter(({ id }) => Object.hasOwn(costs, id))
            .map(
              (each) =>
                `${each.name || each.id} ${costs[each.id] === null ? 'is barred' : `costs ${costs[each.id]}`}`,
            );
          return own.length > 0 && `For ${name}, ${joined(own)}.`;
        }),
      ),
      hasTrains(terms) &&
        paragraph(
          `In a phase of movement, up to ${counted(rules.railway.trains, 'unit')} of a side may go by train instead, each as far as ${hexCount(rules.railway.range)} along railways.`,
          rules.phases?.some(({ activity }) => activity === 'rail') &&
            'A side that has a phase for its trains uses them in that alone.',
          'A unit cannot board in an enemy zone, or attack in the same phase. A train enters no hex that is nearer to an enemy’s objective than to one of its own side’s.',
        ),
    ],
    ground,
  );
}

export function zones({ map, rules }: Terms): Chapter {
  const { stop, lock, hold, blockRetreat } = rules.zones;
  const without = rules.kinds.filter(({ zone }) => !zone);
  const barriers = [
    isDrawn(map.rivers) && !rules.river.zone && 'a river without a bridge',
    isDrawn(map.straits) && !rules.strait.zone && 'a strait',
  ];
  if (without.length === rules.kinds.length) return chapter('Zones of control', []);
  return chapter('Zones of control', [
    paragraph(
      `The six hexes beside a unit are its zone${barriers.some(Boolean) ? `, which does not reach across ${joined(barriers, 'or')}` : ''}.`,
      without.length > 0 && `No ${kindNames(without, 'or')} counter has one.`,
      stop
        ? 'A unit that enters an enemy zone stops there.'
        : 'A unit need not stop when it enters an enemy zone.',
      hold
        ? 'It cannot march out again: only a battle frees it.'
        : lock && 'It may leave in a later move, but never straight from one enemy zone into another.',
      blockRetreat && 'No unit may retreat into an enemy zone, even where a friend stands.',
    ),
  ]);
}
