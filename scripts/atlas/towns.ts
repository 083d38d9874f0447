// Towns from GeoNames, each with the largest hex on which it shows.
import { grouped } from '../../src/core/lists.ts';
import type { Entry } from '../../src/maps/geography/atlas/piece.ts';
import type { LonLat } from '../../src/maps/geography/globe.ts';
import { NO_ENTRY } from './encode.ts';
import { pairsIn } from './outlines.ts';
import type { Raster } from './raster.ts';
import { KM_A_DEGREE, kmApart, narrowing } from './shapes.ts';
import type { City, Sources } from './sources.ts';
import { TERRITORIES, TOWN_NAMES } from './tables/spellings.ts';

export type Town = Entry & { readonly city: City };

/** Parts of towns, and towns that are no more. */
const NO_TOWN = /^PPL(?:X|H|Q|W|CH)$/;

type Shown = { readonly place: LonLat; readonly upTo: number };

export function commonest(names: readonly string[]): string {
  return [...grouped(names, (name) => name)].toSorted(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? '';
}

/**
 * A town shows where it is some hexes from any greater one that shows. That depends on no map's edges, so a map that is grown
 * has the towns that it would have had from the start. `land` holds each country's place in the list, from 1.
 */
export function townsOf(sources: Sources, countries: readonly Entry[], land: Raster): Town[] {
  const english = sources.namesIn('en');
  const renamed = pairsIn(TOWN_NAMES);
  const cities = sources
    .cities()
    .filter(({ code }) => !NO_TOWN.test(code))
    .map((city) =>
      city.code === 'PPLC' && TERRITORIES.includes(city.country) ? { ...city, code: 'PPLA' } : city,
    );
  const countriesRound = ({ place }: City): string[] =>
    [0, -1, 1].flatMap((dy) =>
      [0, -1, 1].flatMap(
        (dx) => countries[land.values[land.cellAt(place) + dy * land.columns + dx]! - 1]?.name ?? [],
      ),
    );
  const byCode = new Map(
    [...grouped(cities, ({ country }) => country)].map(([code, all]) => {
      const named = countries.find(({ name }) => name === english.get(code));
      return [code, named?.name ?? commonest(all.flatMap(countriesRound))];
    }),
  );
  const standing = ({ code, people }: City): number =>
    code === 'PPLC' ? 1e9 + people : code === 'PPLA' ? 1.5 * people : people;
  const greater = new Map<number, Shown[]>();
  return cities
    .toSorted((a, b) => standing(b) - standing(a) || a.id - b.id)
    .map((city) => {
      const { id, people, place, code } = city;
      // Where the sources disagree about who holds the ground, the town goes with the ground.
      const [round, own] = [countriesRound(city), byCode.get(city.country)!];
      const hexesApart =
        code === 'PPLC' ? 0.8 : people >= 1e6 ? 1.3 : people >= 1e5 ? 2.3 : people >= 1e4 ? 3 : 3.6;
      const most =
        code === 'PPLC'
          ? 2 * Math.sqrt(Math.max(people, 500))
          : 0.6 * Math.sqrt(Math.max(standing(city), 500));
      const upTo = roomRound(place, hexesApart, most, greater);
      const square = squareOf(Math.floor(place[0]), Math.floor(place[1]));
      if (!greater.get(square)?.push({ place, upTo })) greater.set(square, [{ place, upTo }]);
      const name = english.get(String(id)) ?? city.name;
      return {
        ...NO_ENTRY,
        city,
        name: renamed.get(name) ?? name,
        kind: code === 'PPLC' ? 'capital' : '',
        within: round.length === 0 || round.includes(own) ? own : commonest(round),
        people,
        upTo,
        paths: [[place]],
      };
    });
}

const squareOf = (x: number, y: number): number => 360 * y + ((x + 720) % 360);

/** The largest hex, up to `most`, on which no town that shows is too near. They are filed by their squares of a degree. */
function roomRound(
  place: LonLat,
  hexesApart: number,
  most: number,
  others: ReadonlyMap<number, readonly Shown[]>,
): number {
  for (let reach = Math.min(most, 5); ; reach = Math.min(most, reach * 3)) {
    const down = (reach * hexesApart) / KM_A_DEGREE;
    const across = Math.min(180, down / narrowing(place[1]));
    let room = reach;
    for (let y = Math.floor(place[1] - down); y <= place[1] + down; y++) {
      for (let x = Math.floor(place[0] - across); x <= place[0] + across; x++) {
        for (const other of others.get(squareOf(x, y)) ?? []) {
          if (Math.abs(other.place[1] - place[1]) > down) continue;
          const km = kmApart(place, other.place) / hexesApart;
          if (km < other.upTo) room = Math.min(room, km);
        }
      }
    }
    if (room < reach || reach === most) return room;
  }
}
