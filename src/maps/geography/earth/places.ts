// Towns on hexes.
import { quote } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import { centreOf, disc, hexAt, type Point, trueDistance } from '../../../kits/hex/index.ts';
import { type Settlement, SETTLEMENTS } from '../../document/fields.ts';
import { someOf } from '../../document/words.ts';
import type { GroundPlan } from '../ground.ts';
import { propertyOf, type GeoShape } from './geojson.ts';

export type Town = { readonly name: string | undefined; readonly settlement: Settlement };

const POPULATION = ['population', 'pop_max', 'pop'];
/** Ours, OpenStreetMap's, and that of Geofabrik's shapefiles. */
const KIND = ['settlement', 'place', 'fclass'];
const SIZES = new Map<string, Settlement>([
  ...SETTLEMENTS.map((size) => [size, size] as const),
  ['national_capital', 'capital'],
  ['hamlet', 'village'],
]);
/** Less than a village, or only a part of a town. */
const LESSER =
  /^(?:farm|(?:isolated_)?dwelling|locality|allotments|borough|suburb|quarter|neighbou?rhood|city_block|plot|square)$/;
const NO_SETTLEMENT =
  /^(?:continent|country|state|region|province|(?:sub)?district|county|archipelago|island|islet|sea|ocean)$/;
/** Ids, figures, times, and how a point is drawn. */
const NO_NAME =
  /^(?:@.*|(?:.*_)?id|type|featurecla|pop|pop_max|population|time.*|sym|open|style.*|(?:icon|marker|label-|stroke|fill).*)$/;

/** The land hexes within `reach` steps of a point, the nearest first. */
export function landNear(ground: GroundPlan, point: Point, reach: number): number[] {
  return disc(ground.layout, hexAt(ground.layout, point), reach)
    .map((hex) => ({ index: ground.indexOf(hex), gap: trueDistance(point, centreOf(ground.layout, hex)) }))
    .filter(({ index }) => ground.isLand(index))
    .toSorted((a, b) => a.gap - b.gap)
    .map(({ index }) => index);
}

/** The greatest first. Natural Earth's and OpenStreetMap's properties are understood. */
export function townsOf(
  points: readonly GeoShape[],
  warnings: string[],
): (Town & { readonly shape: GeoShape })[] {
  const { names, warning } = namesOf(points);
  const all = points.map((shape, at) => {
    const stated = statedKind(shape);
    const count = POPULATION.map((key) => shape.properties.get(key)).find((each) => each !== undefined);
    const people = typeof count === 'string' ? peopleIn(count) : count;
    const settlement = settlementOf(shape, stated, people);
    // A farm yields its hex to a hamlet, and a hamlet to a village.
    const rank = SETTLEMENTS.indexOf(settlement) - (LESSER.test(stated) ? 2 : stated === 'hamlet' ? 1 : 0);
    return { shape, name: names[at], stated, count, people, settlement, rank };
  });
  const towns = all.filter(({ stated }) => !NO_SETTLEMENT.test(stated));
  const unread = towns.filter(({ count, people }) => count !== undefined && people === undefined);
  if (warning) warnings.push(warning);
  if (towns.length < all.length)
    warnings.push(
      t('Countries, regions, islands and seas skipped among the places: {count}.', {
        count: all.length - towns.length,
      }),
    );
  if (unread.length > 0)
    warnings.push(
      t('Populations that are no number, such as {example}, ignored: {count}.', {
        example: quote(String(unread[0]!.count)),
        count: unread.length,
      }),
    );
  return towns.toSorted((a, b) => b.rank - a.rank || (b.people ?? 0) - (a.people ?? 0));
}

/** One for each point. Where no property is known for a name, it is the only one that has words. */
export function namesOf(points: readonly GeoShape[]): { names: (string | undefined)[]; warning?: string } {
  let names = points.map((shape) => propertyOf(shape, 'name', 'title', 'label'));
  let warning: string | undefined;
  if (!names.some(Boolean)) {
    const keys = keysWithWords(points);
    const listed = someOf(keys.map(quote), 8);
    if (keys.length > 1)
      return {
        names,
        warning: t('The places have no "name". Rename one of these properties to that: {names}.', {
          names: listed,
        }),
      };
    if (keys.length === 1) names = points.map((shape) => propertyOf(shape, keys[0]!));
  }
  const nameless = names.filter((name) => !name).length;
  if (nameless > 0) warning = t('Places with no name: {count}.', { count: nameless });
  return { names, warning };
}

function keysWithWords(points: readonly GeoShape[]): string[] {
  const keys = new Set<string>();
  // The points of one feature share its properties.
  for (const properties of new Set(points.map((shape) => shape.properties))) {
    for (const [key, value] of properties) {
      if (typeof value !== 'string' || !/[\p{L}\uFFFD]/u.test(value) || NO_NAME.test(key)) continue;
      if (!KIND.includes(key) || !isKnownKind(value.toLowerCase())) keys.add(key);
    }
  }
  return [...keys];
}

function statedKind(shape: GeoShape): string {
  const kinds = KIND.map((key) => propertyOf(shape, key)?.toLowerCase() ?? '');
  return kinds.find(isKnownKind) ?? '';
}

function isKnownKind(word: string): boolean {
  return SIZES.has(word) || LESSER.test(word) || NO_SETTLEMENT.test(word);
}

/** Nobody counts thousandths of a person, so three digits after any mark are thousands. A year may follow in brackets. */
function peopleIn(text: string): number | undefined {
  const figure = text.replace(/^(?:[~≈<>]|ca?\.)\s*/, '').replace(/\s*\([^()]*\)$/, '');
  const grouped = /^([1-9]\d{0,2}([,.\s'’])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,]\d+)?$/.exec(figure);
  const people = grouped
    ? Number(grouped[1]!.replaceAll(/\D/g, ''))
    : Number(figure.replace(/,(?=\d\d?$)/, '.'));
  return figure !== '' && Number.isFinite(people) ? people : undefined;
}

function settlementOf(shape: GeoShape, stated: string, people: number | undefined): Settlement {
  const known = LESSER.test(stated) ? 'village' : SIZES.get(stated);
  if (known) return known;
  if (propertyOf(shape, 'featurecla') === 'Admin-0 capital') return 'capital';
  if (people === undefined) return 'town';
  return people >= 500_000 ? 'city' : people < 20_000 ? 'village' : 'town';
}
