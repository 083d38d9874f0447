// A made-up country with as much in it as a real map has, at any size, for measuring and testing the drawing.
import { oneOf, seededRandom } from '../../src/core/random.ts';
import {
  boundsOfSize,
  centreOf,
  cornerOf,
  DEFAULT_LAYOUT,
  type Hex,
  hexesBeside,
  hexesIn,
  type Layout,
  line,
  type Hexside,
  sideBetween,
  sidesAlong,
} from '../../src/kits/hex/index.ts';
import type { Feature, Fields } from '../../src/maps/document/fields.ts';
import type { LayerPlan, MapPlan } from '../../src/maps/document/plan.ts';

const NAMES = [
  'Ulm',
  'Kraków',
  'Αθήναι',
  'Москва',
  'Besançon',
  'Győr',
  'Saint-Étienne',
  'Århus',
  'Iași',
  'Constantinople',
];
const SIZES = ['village', 'village', 'town', 'town', 'town', 'city', 'city', 'capital'] as const;

export function landscape(columns: number, rows = columns, layout: Layout = DEFAULT_LAYOUT): MapPlan {
  const bounds = boundsOfSize(columns, rows);
  const hexes = [...hexesIn(bounds)];
  const below = seededRandom(7);
  const swell = (hex: Hex, shift: number): number => {
    const { x, y } = centreOf(layout, hex);
    const wave = (length: number): number =>
      Math.sin((x + shift) / length + 2 * Math.sin(y / length / 1.7)) *
      Math.cos((y - shift) / length + Math.sin(x / length / 1.3));
    return wave(7) + 0.5 * wave(2.3) + 0.2 * wave(0.9);
  };
  const terrainOf = (hex: Hex): string => {
    const height = swell(hex, 3);
    return height < -0.15
      ? 'sea'
      : height < 0.5
        ? swell(hex, 90) > 1.2
          ? 'lake'
          : 'plain'
        : height < 0.85
          ? 'hills'
          : 'mountain';
  };
  const isLand = (hex: Hex): boolean =>
    hex.x >= 0 &&
    hex.y >= 0 &&
    hex.x < columns &&
    hex.y < rows &&
    swell(hex, 3) >= -0.15 &&
    terrainOf(hex) !== 'lake';
  const land = hexes.filter(isLand);
  const some = (one: number): Hex[] => land.filter(() => below(one) === 0);
  const near = ({ x, y }: Hex): Hex => ({ x: x + below(17) - 8, y: y + below(17) - 8 });
  const ashore = (sides: Hexside[], feature: Feature): [Hexside, Feature][] => {
    const wet = sides.findIndex((side) => !hexesBeside(layout, side).every(isLand));
    return sides.slice(0, wet < 0 ? undefined : wet).map((side) => [side, feature]);
  };
  const river = (from: Hex, feature: Feature): [Hexside, Feature][] =>
    ashore(sidesAlong(layout, cornerOf(layout, from, 0), cornerOf(layout, near(from), 0)), feature);
  const way = (from: Hex, feature: Feature): [Hexside, Feature][] => {
    const steps = line(layout, from, near(from));
    return ashore(
      steps.slice(1).map((hex, step) => sideBetween(layout, steps[step]!, hex)!),
      feature,
    );
  };
  const variant = (name: string, shift: number): LayerPlan & { name: string } => {
    const towns = some(25);
    const covered = land.filter((hex) => Math.abs(swell(hex, shift) + 0.25) > 0.75);
    return {
      name,
      hexes: [
        ...covered.map((hex): [Hex, Fields] => [hex, { cover: swell(hex, shift) > 0 ? 'forest' : 'marsh' }]),
        ...towns.map((hex): [Hex, Fields] => [
          hex,
          { settlement: oneOf(SIZES, below), name: oneOf(NAMES, below) },
        ]),
        ...hexes
          .filter(() => below(400) === 0)
          .map((hex): [Hex, Fields] => [hex, { label: isLand(hex) ? 'Swabia' : 'Gulf of Lions' }]),
      ],
      sides: towns.flatMap((town) => [...way(town, 'road'), ...way(town, 'road'), ...way(town, 'railway')]),
    };
  };
  return {
    title: 'Landscape',
    layout,
    bounds,
    base: {
      hexes: hexes.map((hex) => [hex, { terrain: terrainOf(hex) }]),
      sides: [
        ...some(25).flatMap((hex) => river(hex, 'river')),
        ...some(300).flatMap((hex) => river(hex, 'strait').slice(0, 2)),
      ],
    },
    variants: [variant('Early', 40), variant('Late', 42)],
  };
}
