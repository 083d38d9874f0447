// Draws a scenario's map from its sketch. Over so short a way the Earth is taken as flat.
import { EARTHWORKS_NAME, type Sketch } from '../src/games/wargame/scenarios/sketches.ts';
import {
  boundsOfSize,
  centreOf,
  contains,
  DEFAULT_LAYOUT as LAYOUT,
  type Hex,
  hexAt,
  hexesIn,
  line,
  nearestCorner,
  type Point,
  sideBetween,
  sidesAlong,
} from '../src/kits/hex/index.ts';
import { type Feature, type Fields, SETTLEMENTS } from '../src/maps/document/fields.ts';
import { createMap, type LayerPlan } from '../src/maps/document/plan.ts';
import type { Sheet } from '../src/maps/document/sheet.ts';

const KM_IN_DEGREE = 111.2;
const EARTHWORKS = {
  id: 'earthworks',
  name: EARTHWORKS_NAME,
  colour: '#d9cdb0',
  symbol: 'hatching',
  water: false,
} as const;

export function sheetOfSketch(sketch: Sketch): Sheet {
  const { title, km, columns, rows } = sketch;
  const bounds = boundsOfSize(columns, rows);
  const [west = 0, north = 0] = sketch.corner.split(',').map(Number);
  const squeeze = Math.cos(((north - (rows * km) / KM_IN_DEGREE / 2) * Math.PI) / 180);
  const origin = centreOf(LAYOUT, { x: 0, y: 0 });
  const pointsOf = (text: string): Point[] =>
    text.split(' ').map((place) => {
      const [longitude = 0, latitude = 0] = place.split(',').map(Number);
      return {
        x: origin.x + ((longitude - west) * squeeze * KM_IN_DEGREE) / km,
        y: origin.y + ((north - latitude) * KM_IN_DEGREE) / km,
      };
    });
  const along = (text: string): Hex[] =>
    pairsOf(pointsOf(text).map((point) => hexAt(LAYOUT, point)))
      .flatMap(([from, to]) => line(LAYOUT, from, to))
      .filter((hex) => contains(bounds, hex));
  const within = (text: string): Hex[] =>
    [...hexesIn(bounds)].filter((hex) => isInside(pointsOf(text), centreOf(LAYOUT, hex)));
  const given = (hexes: readonly Hex[], fields: Fields): [Hex, Fields][] => hexes.map((hex) => [hex, fields]);
  const ways = (texts: readonly string[] = [], feature: Feature): NonNullable<LayerPlan['sides']> =>
    texts
      .flatMap((text) => pairsOf(along(text)))
      .flatMap(([from, to]) => {
        const side = sideBetween(LAYOUT, from, to);
        return side ? [[side, feature] as const] : [];
      });
  const rivers = sketch.rivers
    .flatMap((text) => pairsOf(pointsOf(text).map((point) => nearestCorner(LAYOUT, point))))
    .flatMap(([from, to]) => sidesAlong(LAYOUT, from, to));
  const names = Object.entries(sketch.names).flatMap(([size, places]) => {
    const settlement = SETTLEMENTS.find((each) => each === size);
    return Object.entries(places).flatMap(([name, place]) =>
      given([hexAt(LAYOUT, pointsOf(place)[0]!)], settlement ? { settlement, name } : { label: name }),
    );
  });

  const map = createMap({
    title,
    bounds,
    terrains: [EARTHWORKS],
    base: {
      hexes: [
        ...given([...hexesIn(bounds)], { terrain: 'plain' }),
        ...given(sketch.hills.flatMap(along), { terrain: 'hills' }),
        ...given(sketch.earthworks?.flatMap(along) ?? [], { terrain: EARTHWORKS.id }),
      ],
      sides: rivers.map((side) => [side, 'river']),
    },
    variants: [
      {
        name: 'Main',
        hexes: [
          ...given(sketch.forests.flatMap(within), { cover: 'forest' }),
          ...given(sketch.marshes?.flatMap(within) ?? [], { cover: 'marsh' }),
          ...names,
        ],
        sides: [...ways(sketch.roads, 'road'), ...ways(sketch.railways, 'railway')],
      },
    ],
  });
  return map.sheet(map.variants[0]!.id);
}

function pairsOf<T>(items: readonly T[]): [T, T][] {
  return items.slice(1).map((item, at) => [items[at]!, item]);
}

function isInside(outline: readonly Point[], { x, y }: Point): boolean {
  const crossed = pairsOf([...outline, outline[0]!]).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y),
  );
  return crossed.length % 2 === 1;
}
