// Geography for the hexes that a real map gains when it is grown.
import { contains, distance, type Hexside, hexesBeside, sideKey } from '../../../kits/hex/index.ts';
import { captionOf, inferredInCaption } from '../../document/caption.ts';
import { BASE, type Feature } from '../../document/fields.ts';
import { setCaption, setTerrainKind } from '../../document/meta.ts';
import { type MapEdit, setField, setSide, type Write } from '../../document/patch.ts';
import { realmName, setRealm } from '../../document/realms.ts';
import { WASTES } from '../../document/terrain.ts';
import type { Extract } from '../atlas/extract.ts';
import { Network } from '../network.ts';
import { bordersOf } from './countries.ts';
import type { GrowingMap } from './growing-map.ts';
import { inferredIn } from './inferred.ts';
import { INFERRED, type Part, PARTS } from './parts.ts';
import { layRoads, type Survey, surveyOf } from './survey.ts';

/** If the atlas has a part on so many of the old hexes and the map has none of it, the maker did not want it. */
const ENOUGH_TO_TELL = 4;

/**
 * Only empty hexes beyond the old edges are filled, so what was cropped comes back as it was. Nothing changes within
 * the old edges, except that new roads run on to the old towns.
 */
export async function growthOf(map: GrowingMap, extract: Extract | undefined): Promise<MapEdit> {
  const { frame, hexes, shown } = map;
  const whole = await surveyOf(frame, { extract });
  const isNew = whole.ground.hexes.map(
    (hex, index) => !contains(map.oldBounds, hex) && hexes[index]!.terrain === undefined,
  );
  const leaveOut = unwantedParts(map, whole, isNew);
  const survey = leaveOut.length > 0 ? await surveyOf(frame, { extract, leaveOut }) : whole;
  const { ground } = survey;
  const besides = (side: Hexside): number[] =>
    hexesBeside(ground.layout, side).map((hex) => ground.indexOf(hex));
  const writes: Write[] = [];
  const addSides = (layer: string, sides: readonly Hexside[], feature: Feature): void => {
    for (const side of sides)
      if (besides(side).some((index) => isNew[index]) && ground.isInland(side))
        writes.push(setSide(layer, side, feature, true));
  };

  const covers = new Map([...survey.covers].filter(([index]) => isNew[index]));
  for (const [index, hex] of ground.hexes.entries()) {
    const [terrain, drawn] = [ground.terrain[index], hexes[index]!.terrain];
    if (isNew[index] && terrain) writes.push(setField(BASE, hex, 'terrain', terrain));
    // Rivers and roads must meet the map as its maker has left it.
    else if (drawn === undefined) ground.terrain[index] = undefined;
    else if (map.terrains.some(({ id, water }) => id === drawn && water)) ground.terrain[index] = 'sea';
    else if (!ground.isLand(index)) ground.terrain[index] = 'plain';
  }
  for (const kind of WASTES)
    if (!map.terrains.some(({ id }) => id === kind.id) && writes.some(({ value }) => value === kind.id))
      writes.push(...setTerrainKind(kind));
  addSides(BASE, ground.rivers, 'river');
  addSides(BASE, ground.straits, 'strait');
  for (const { id } of map.variants)
    for (const [index, cover] of covers) writes.push(setField(id, ground.hexes[index]!, 'cover', cover));

  let roads: Hexside[] = [];
  if (shown && extract) {
    const countries = hexes.map((fields, index) =>
      isNew[index] ? survey.countries[index] : realmName(fields),
    );
    const { borders, realms } = bordersOf(ground, countries, shown.realms);
    const gained = new Set(countries.filter((_, index) => isNew[index]));
    writes.push(
      ...realms.filter(({ name }) => gained.has(name)).flatMap((realm) => setRealm(shown.id, realm)),
    );
    addSides(shown.id, borders, 'border');

    const oldTowns = hexes.flatMap(({ settlement }, index) =>
      settlement && !isNew[index] && ground.isLand(index) ? [index] : [],
    );
    // A town by the old edge may have stood a hex or two from its place.
    const isThere = (index: number, name: unknown): boolean =>
      oldTowns.some(
        (old) =>
          hexes[old]!.name === name && distance(ground.layout, ground.hexes[old]!, ground.hexes[index]!) <= 3,
      );
    const towns = new Map(
      [...survey.towns].filter(([index, { name }]) => isNew[index] && !isThere(index, name)),
    );
    const labelled = new Set(hexes.map(({ label }) => label));
    for (const [index, hex] of ground.hexes.entries()) {
      if (!isNew[index]) continue;
      const label = survey.labels.get(index);
      const fields = {
        realm: countries[index],
        label: labelled.has(label) ? undefined : label,
        ...towns.get(index),
      };
      for (const [field, value] of Object.entries(fields))
        if (value !== undefined) writes.push(setField(shown.id, hex, field, value));
    }

    if (!leaveOut.includes('roads')) {
      const network = new Network(ground, survey.covers);
      const laid = new Set(shown.roads.map(sideKey));
      network.keep(shown.roads);
      layRoads(network, [...oldTowns, ...towns.keys()], frame.geography.km, (town) => towns.has(town));
      roads = network.sides.filter((side) => !laid.has(sideKey(side)));
      for (const side of roads) writes.push(setSide(shown.id, side, 'road', true));
    }
  }

  for (const { id, caption = '' } of extract ? map.variants : []) {
    const added = inferredIn({ ...survey, covers }, id === shown?.id && roads.length > 0);
    const inferred = INFERRED.filter(
      (part) => added.includes(part) || inferredInCaption(caption).includes(part),
    );
    writes.push(...setCaption(id, captionOf(inferred, caption)));
  }
  return writes;
}

function unwantedParts(
  { hexes, shown, variants }: GrowingMap,
  survey: Survey,
  isNew: readonly boolean[],
): Part[] {
  const old = hexes.flatMap(({ terrain }, index) => (terrain !== undefined && !isNew[index] ? [index] : []));
  const partsOf = (
    terrain: unknown,
    cover: unknown,
    realm: unknown,
    town: unknown,
    label: unknown,
  ): unknown[] => [
    terrain === 'hills' || terrain === 'mountain' ? 'relief' : terrain,
    cover,
    realm && 'countries',
    town && 'towns',
    label && 'labels',
  ];
  const present = new Set<unknown>();
  const offered = new Map<unknown, number>();
  for (const index of old) {
    const { terrain, cover, realm, settlement, label } = hexes[index]!;
    for (const part of partsOf(terrain, cover, realm, settlement, label)) present.add(part);
    const { ground, covers, countries, towns, labels } = survey;
    for (const part of partsOf(
      ground.terrain[index],
      covers.get(index),
      countries[index],
      towns.has(index),
      labels.get(index),
    ))
      offered.set(part, (offered.get(part) ?? 0) + 1);
  }
  offered.set('roads', offered.get('towns') ?? 0);
  if (shown?.roads.length) present.add('roads');
  // Streams cannot be told from rivers, except by the caption.
  offered.set('streams', offered.get('relief') ?? 0);
  if (variants.some(({ caption = '' }) => inferredInCaption(caption).includes('streams')))
    present.add('streams');
  return PARTS.filter((part) => !present.has(part) && (offered.get(part) ?? 0) >= ENOUGH_TO_TELL);
}
