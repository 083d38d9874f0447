// The index of names. For what is not a town, `people` is only its rank among namesakes.
import { grouped } from '../../src/core/lists.ts';
import { folded, GREATEST, nameListOf } from '../../src/maps/geography/atlas/gazetteer.ts';
import type { Entry } from '../../src/maps/geography/atlas/piece.ts';
import type { GeoPath } from '../../src/maps/geography/earth/geojson.ts';
import { NO_ENTRY } from './encode.ts';
import { pairsIn } from './outlines.ts';
import type { Raster } from './raster.ts';
import { type Box, boxRound, diagonalOf, kmApart, lengthOf, meet, narrowestBox } from './shapes.ts';
import type { Sources } from './sources.ts';
import { REGIONS } from './tables/regions.ts';
import { OTHER_NAMES, TERRITORIES } from './tables/spellings.ts';
import { commonest, type Town } from './towns.ts';

type Named = Entry & { readonly others: readonly string[] };
type World = Readonly<Record<'countries' | 'lakes' | 'rivers', readonly Entry[]>> & {
  readonly towns: readonly Town[];
  readonly land: Raster;
};

const LANGUAGES = ['de', 'fr', 'es', 'it', 'pt', 'nl', 'pl', 'sv', 'da', 'cs', 'tr'];
const IN_LATIN_LETTERS = /^[\p{Script=Latin}\P{L}\p{Lm}]+$/u;
const RANKS = { country: 1e9, region: 4e5, greatest: 2e5 };

const cornersOf = ([west, south, east, north]: Box): GeoPath => [
  [west, south],
  [east, north],
];

/** The first path is the box. A second has the place for the name. */
export function regionsOf(): Named[] {
  return Object.entries(REGIONS).flatMap(([kind, table]) =>
    table
      .trim()
      .split('\n')
      .map((row) => {
        const [, figures, names] = /^([-\d. @]+) (.*)$/.exec(row)!;
        const [name, ...others] = names!.split(' | ');
        const paths = figures!.split(' @ ').map((part): GeoPath => {
          const [a, b, c, d] = part.split(' ').map(Number);
          return c === undefined ? [[a!, b!]] : cornersOf([a!, b!, c, d!]);
        });
        return { ...NO_ENTRY, name: name!, kind, people: RANKS.region, paths, others };
      }),
  );
}

/** By the name of each piece. */
export function nameListsOf(sources: Sources, world: World): Map<string, Entry[]> {
  const english = sources.namesIn('en');
  const tongues = LANGUAGES.map((language) => sources.namesIn(language));
  const othersOf = (key: string): string[] => [english, ...tongues].flatMap((names) => names.get(key) ?? []);
  const regions = regionsOf().map((region) => ({ ...region, paths: region.paths.slice(0, 1) }));
  const townsBy = grouped(world.towns, ({ within }) => within);
  const countries = world.countries.flatMap(({ name, paths }): Named[] => {
    const towns = townsBy.get(name) ?? [];
    const code = commonest(towns.map(({ city }) => city.country));
    // Somaliland's towns have Somalia's code, but it does not go by Somalia's names.
    const isOwn =
      commonest(world.towns.filter(({ city }) => city.country === code).map(({ within }) => within)) === name;
    const others = isOwn && code ? othersOf(code) : [];
    if (paths.length === 0) return [];
    return [
      {
        ...NO_ENTRY,
        name,
        kind: isOwn && code && TERRITORIES.includes(code) ? 'territory' : 'country',
        people: RANKS.country,
        paths: [cornersOf(homelandOf(paths, towns))],
        others,
      },
    ];
  });
  const taken = new Set(regions.map(({ name }) => folded(name)));
  const provinces = [...grouped(world.towns, ({ city }) => city.province)].flatMap(
    ([code, towns]): Named[] => {
      const name = english.get(code);
      // One that is named for its own town is found by that.
      const within = commonest(towns.map((town) => town.within));
      if (!name || towns.length < 8 || name === within || taken.has(folded(name))) return [];
      if (towns.some((town) => town.people > 50_000 && folded(name).includes(folded(town.name)))) return [];
      const people = towns.reduce((sum, town) => sum + town.people, 0) / 4;
      const paths = [cornersOf(narrowestBox(towns.map(({ city }) => city.place)))];
      return [
        {
          ...NO_ENTRY,
          name,
          kind: 'province',
          within,
          people,
          paths,
          others: people > 2e5 ? othersOf(code) : [],
        },
      ];
    },
  );
  const towns = world.towns.map((town): Named => {
    const { city, within, kind } = town;
    const province = english.get(city.province);
    return {
      ...town,
      kind: kind || 'town',
      within: [province && !folded(province).includes(folded(town.name)) ? province : '', within]
        .filter(Boolean)
        .join(', '),
      others: [city.name, ...(city.people >= 30_000 || kind ? othersOf(String(city.id)) : [])],
    };
  });
  const rivers = watersNamed(
    world,
    'river',
    (paths) => paths.reduce((sum, path) => sum + lengthOf(path), 0) ** 2 / 4,
  );
  const lakes = watersNamed(world, 'lake', (paths) => 3 * diagonalOf(narrowestBox(paths.flat())) ** 2);
  const all = [...countries, ...regions, ...provinces, ...rivers, ...lakes, ...towns];

  const added = new Map<Named, string[]>();
  const largestFirst = all.toSorted((a, b) => b.people - a.people);
  for (const [name, others] of pairsIn(OTHER_NAMES)) {
    const place = largestFirst.find(
      (each) => (each.name === name || each.others.includes(name)) && each.kind !== 'province',
    );
    if (!place) throw new Error(`There is no ${name}`);
    added.set(place, others.split(', '));
  }
  const entries = all.flatMap((place) => {
    const spellings = [...place.others, ...(added.get(place) ?? [])].filter((other) =>
      IN_LATIN_LETTERS.test(other),
    );
    const byKey = new Map(spellings.map((other) => [folded(other), other]));
    byKey.set(folded(place.name), '');
    return [...byKey].flatMap(([key, spelling]) => (key ? [{ ...place, spelling, upTo: 0 }] : []));
  });
  // Neighbours together compress best.
  const sorted = entries.toSorted((a, b) =>
    a.within === b.within ? a.paths[0]![0]![1] - b.paths[0]![0]![1] : a.within < b.within ? -1 : 1,
  );
  const lists = grouped<Entry, string>(sorted, ({ name, spelling }) => nameListOf(spelling || name));
  return lists.set(
    GREATEST,
    sorted.filter(({ people, spelling }) => people >= RANKS.greatest && !spelling),
  );
}

/** The land round its greatest town and the islands near that, without lands across an ocean. */
function homelandOf(rings: readonly GeoPath[], towns: readonly Town[]): Box {
  const boxes = rings.map(boxRound).toSorted((a, b) => diagonalOf(b) - diagonalOf(a));
  const [x, y] = towns[0]?.city.place ?? boxes[0]!;
  const home = [boxes.find((box) => meet(box, [x - 0.3, y - 0.3, x + 0.3, y + 0.3])) ?? boxes[0]!];
  if (home[0]![2] - home[0]![0] >= 359) return [-180, -90, 180, home[0]![3]];
  // Malaysia's larger half is across a sea.
  const larger = boxes.slice(0, boxes.indexOf(home[0]!));
  home.push(...larger.filter((box) => meet(box, [x - 10, y - 10, x + 10, y + 10])));
  const NEAR = 3;
  for (const [west, south, east, north] of home) {
    const near = (turn: number): Box => [west - NEAR + turn, south - NEAR, east + NEAR + turn, north + NEAR];
    const isLarge = (box: Box): boolean => diagonalOf(box) > diagonalOf(home[0]!) / 25;
    home.push(
      ...boxes.filter(
        (box) => !home.includes(box) && isLarge(box) && [0, 360, -360].some((turn) => meet(box, near(turn))),
      ),
    );
  }
  return narrowestBox(home.flatMap(cornersOf));
}

/** A river comes in stretches. Those of one name are one river, unless they are far apart. */
function watersNamed(
  { rivers, lakes, countries, land }: World,
  kind: 'river' | 'lake',
  rankOf: (paths: readonly GeoPath[]) => number,
): Named[] {
  const ends = (path: GeoPath): GeoPath => [path[0]!, path.at(-1)!];
  const areNear = (a: GeoPath, b: GeoPath): boolean =>
    ends(a).some((p) => ends(b).some((q) => kmApart(p, q) < 400));
  return [...grouped(kind === 'river' ? rivers : lakes, ({ name }) => name)].flatMap(([name, entries]) => {
    const left = new Set(name ? entries.flatMap(({ paths }) => paths) : []);
    const found: Named[] = [];
    for (const first of left) {
      const paths = [first];
      left.delete(first);
      for (const path of paths)
        for (const other of left) if (areNear(path, other) && left.delete(other)) paths.push(other);
      const short = name.replace(/^(?:Lake|Lago|Lac|Ozero) (?:d[ei] )?| (?:Lake|Reservoir)$/, '');
      const others = kind === 'river' ? [`${name} River`, `River ${name}`] : [short, `Lake ${short}`];
      const passed = new Set(
        paths.flat().flatMap((place) => countries[land.values[land.cellAt(place)]! - 1]?.name ?? []),
      );
      const within = passed.size <= 3 ? [...passed].join(', ') : '';
      found.push({
        ...NO_ENTRY,
        name,
        kind,
        within,
        people: rankOf(paths),
        paths: [cornersOf(narrowestBox(paths.flat()))],
        others,
      });
    }
    return found;
  });
}
