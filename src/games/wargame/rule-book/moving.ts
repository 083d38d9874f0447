// The chapters on marches, trains and zones of control.
import { translated, t } from '../../../core/language.ts';
import { listed, sentences } from '../../../core/words.ts';
import { type Chapter, chapter, kindNames, type Terms, terrainName } from './chapter.ts';
import { groundChart, hasTrains, isDrawn } from './charts.ts';

export function moving(terms: Terms): Chapter {
  const { map, rules } = terms;
  const ground = groundChart(terms);
  const fixed = rules.kinds.filter(({ movement }) => movement === 0);
  const bridges = [isDrawn(map.roads) && 'road', isDrawn(map.railways) && 'railway'].filter(
    (way) => way !== false,
  );
  return chapter(
    t('Moving'),
    [
      sentences(
        t(
          'A side may move any of its units. Each goes from hex to hex, and pays the cost of each hex that it enters out of its movement.',
        ),
        ground.rows.some(([, cost]) => String(cost).startsWith('+')) &&
          t('A cost with a plus sign is added to that of the hex.'),
        t(
          'A unit may always go one hex, whatever that costs, but never into barred ground or an enemy’s hex.',
        ),
        rules.stacking?.pass
          ? t('It may pass through friends, as long as it ends where there is room.')
          : t('It may not enter a hex that has no room for it, even to pass through.'),
      ),
      sentences(
        isDrawn(map.roads) &&
          t('A step along a road costs {cost, number}, whatever the ground.', { cost: rules.road.cost }),
        isDrawn(map.rivers) &&
          rules.river.cost !== 0 &&
          bridges.length > 0 &&
          t(
            'A river is no hindrance where {way, select, road {a road} railway {a railway} other {a road or a railway}} bridges it.',
            { way: bridges.length > 1 ? 'both' : bridges[0] },
          ),
        isDrawn(map.straits) && isDrawn(map.roads) && t('Nothing bridges a strait.'),
        fixed.length > 0 &&
          t('No {kinds} counter ever moves, even to retreat.', { kinds: kindNames(fixed, 'disjunction') }),
        ...rules.kinds.map(({ name, costs = {} }) => {
          const own = map.terrains
            .filter(({ id }) => Object.hasOwn(costs, id))
            .map(({ id }) =>
              costs[id] === null
                ? t('{terrain} is barred', { terrain: terrainName(map, id) })
                : t('{terrain} costs {cost, number}', { terrain: terrainName(map, id), cost: costs[id] }),
            );
          return own.length > 0 && t('For {kind}, {costs}.', { kind: translated(name), costs: listed(own) });
        }),
      ),
      hasTrains(terms) &&
        sentences(
          t(
            'In a phase of movement, up to {trains, plural, one {# unit} other {# units}} of a side may go by train instead, each as far as {range, plural, one {one hex} other {# hexes}} along railways.',
            { trains: rules.railway.trains, range: rules.railway.range },
          ),
          rules.phases?.some(({ activity }) => activity === 'rail') &&
            t('A side that has a phase for its trains uses them in that alone.'),
          t(
            'A unit cannot board in an enemy zone, or attack in the same phase. A train enters no hex that is nearer to an enemy’s objective than to one of its own side’s.',
          ),
        ),
    ],
    ground,
  );
}

export function zones({ map, rules }: Terms): Chapter {
  const { stop, lock, hold, blockRetreat } = rules.zones;
  const without = rules.kinds.filter(({ zone }) => !zone);
  const barriers = [
    isDrawn(map.rivers) && !rules.river.zone && 'river',
    isDrawn(map.straits) && !rules.strait.zone && 'strait',
  ].filter((water) => water !== false);
  if (without.length === rules.kinds.length) return chapter(t('Zones of control'), []);
  return chapter(t('Zones of control'), [
    sentences(
      barriers.length === 0
        ? t('The six hexes beside a unit are its zone.')
        : t(
            'The six hexes beside a unit are its zone, which does not reach across {water, select, river {a river without a bridge} strait {a strait} other {a river without a bridge or a strait}}.',
            { water: barriers.length > 1 ? 'both' : barriers[0] },
          ),
      without.length > 0 && t('No {kinds} counter has one.', { kinds: kindNames(without, 'disjunction') }),
      stop
        ? t('A unit that enters an enemy zone stops there.')
        : t('A unit need not stop when it enters an enemy zone.'),
      hold
        ? t('It cannot march out again: only a battle frees it.')
        : lock && t('It may leave in a later move, but never straight from one enemy zone into another.'),
      blockRetreat && t('No unit may retreat into an enemy zone, even where a friend stands.'),
    ),
  ]);
}
