// All that a hex means just now, for a screen reader.
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { forecastOf } from '../../../planning/index.ts';
import type { Option, Order, Scene, Unit } from '../../../rules/scene.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import { listed } from '../../../../../ui/words.ts';
import { forecastWords, objectiveWords, unitWords } from '../../words.ts';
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
  return [
    `${lookup.placeName(hex)}: ${lookup.groundName(hex)}`,
    units.length > 0
      ? units.map((unit) => unitWords(scene, unit)).join('; and ')
      : sighting && `Seen here in turn ${sighting.turn}: ${unitWords(scene, sighting)}`,
    objectiveWords(scene, hex),
    route && (route.rail ? 'In reach by train' : `In reach, for ${route.cost}`),
    plan?.places.get(hex) && 'It can be placed here',
    options.length > 0 && `A choice: ${listed(options.map((option) => optionWords(scene, option)))}`,
    forecast && `Attack: ${forecastWords(scene, forecast)}`,
  ]
    .filter(Boolean)
    .join('. ');
}
