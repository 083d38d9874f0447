// All that a hex means just now, for a screen reader.
import { t } from '../../../../../core/language.ts';
import { listed } from '../../../../../core/words.ts';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { targetsOf } from '../../../planning/actors.ts';
import { type Forecast, forecastOf } from '../../../planning/index.ts';
import { phaseOf } from '../../../rules/phases.ts';
import { withStops } from '../../../rule-book/chapter.ts';
import type { Option, Order, Scene, Unit } from '../../../rules/scene.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import { sentence } from '../../../../../ui/words.ts';
import { forecastWords, objectiveWords, orderWords, unitName, unitWords } from '../../words.ts';
import { optionWords } from '../phase-words.ts';
import type { Plan } from './orders.ts';

/** `orders` are the side's, with the one that a press on the hex would give. */
type Circumstances = {
  readonly units: readonly Unit[];
  readonly orders: readonly Order[];
  readonly plan: Plan | undefined;
  readonly options: readonly Option[];
};

export function hexWords(
  scene: Scene,
  hex: HexId,
  { units, orders, plan, options: all }: Circumstances,
): string {
  const lookup = lookupOf(scene.map);
  const options = all.filter((option) => option.hex === hex);
  const sighting = scene.sightings.findLast((each) => each.hex === hex);
  const [route, forecast] = [plan?.reach.get(hex), forecastOf(scene, orders, hex)];
  return withStops([
    t('{name}: {what}', { name: lookup.placeName(hex), what: lookup.groundName(hex) }),
    units.length > 0
      ? withStops(units.map((unit) => unitWords(scene, unit)))
      : sighting &&
        t('Seen here in turn {turn}: {unit}', { turn: sighting.turn, unit: unitWords(scene, sighting) }),
    objectiveWords(scene, hex),
    route && (route.rail ? t('In reach by train') : t('In reach, for {cost, number}', { cost: route.cost })),
    plan?.places.get(hex) && t('It can be placed here'),
    options.length > 0 &&
      t('A choice: {options}', { options: listed(options.map((option) => optionWords(scene, option))) }),
    forecast && t('Attack: {forecast}', { forecast: forecastWords(scene, forecast) }),
  ]);
}

export function selectionWords({ scene, order, reach, places }: Plan, units: readonly Unit[]): string {
  const names = withStops(units.map((unit) => unitWords(scene, unit)));
  const scope =
    phaseOf(scene).activity === 'fight'
      ? t('It can attack {targets}', { targets: listed(targetsOf(scene, units[0]!, units[0]!.hex)) })
      : t('{count, plural, one {# hex} other {# hexes}} in reach', { count: reach.size + places.size });
  return t('Selected {names}. {order}. {scope}.', { names, order: orderWords(scene, order), scope });
}

export function givenWords(
  scene: Scene,
  units: readonly Unit[],
  order: Order,
  forecast: Forecast | undefined,
): string {
  const name = listed(units.map((unit) => unitName(scene, unit)));
  return sentence(
    withStops([
      t('{name}: {what}', { name, what: orderWords(scene, order) }),
      forecast && forecastWords(scene, forecast),
    ]),
  );
}
