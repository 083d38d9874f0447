// Rivers, roads and borders are shapes that are drawn freely. Each becomes the nearest line on the grid.
import type { XmlElement } from '@rgrove/parse-xml';
import { BadInput } from '../../../core/bad-input.ts';
import { phrase, t } from '../../../core/language.ts';
import {
  centreOf,
  contains,
  hexAt,
  hexesBeside,
  type Hexside,
  type Layout,
  line,
  nearestCorner,
  type Point,
  sideBetween,
  sideKey,
  sidesAlong,
  trueDistance,
} from '../../../kits/hex/index.ts';
import { type Feature, runsAlong } from '../../document/fields.ts';
import type { Findings } from '../common/foreign-map.ts';
import { wordsOf } from '../common/guess.ts';
import { childrenOf } from '../common/xml.ts';
import { onPlane, type World } from './world.ts';

/** Worldographer's own styles give the tags river, road, trail, shipping and border. People type the others. */
const TAGS = new Map<string, Feature>(
  Object.entries({
    river: 'river',
    stream: 'river',
    road: 'road',
    highway: 'road',
    trail: 'trail',
    track: 'trail',
    shipping: 'ferry',
    ferry: 'ferry',
    border: 'border',
    railway: 'railway',
    railroad: 'railway',
    wall: 'wall',
    cliff: 'cliff',
    canal: 'canal',
  } as const),
);
/** In hexes, of all shapes together. */
const LONGEST = 300_000;
const POINTS_ON_A_CURVE = 8;
/** A point further than this from a centre only clips the hex. */
const CLIPS = 0.42;

export function placeShapes(world: World, found: Findings): void {
  const { layout, bounds, layers } = world;
  let length = 0;
  for (const shape of childrenOf(childrenOf(world.root, 'shapes')[0])) {
    const { tags = '', mapLayer, isGMOnly, currentShapeViewLevel: level } = shape.attributes;
    if (!layers.admit(mapLayer, 'objects')) continue;
    const tagged = wordsOf(tags.slice(0, 200))
      .map((word) => TAGS.get(word.replace(/s$/, '')))
      .find(Boolean);
    const feature = tagged ?? (tags === '' && isBlueLine(shape) ? 'river' : undefined);
    const runs = feature ? runsOf(world, shape) : [];
    length += runs
      .flatMap((run) => run.slice(1).map((to, at) => trueDistance(run[at]!, to)))
      .reduce((sum, step) => sum + step, 0);
    if (length > LONGEST)
      throw new BadInput(
        phrase('its shapes are past the limit of {longest} hexes in length', { longest: LONGEST }),
      );
    const sides = runs
      .flatMap((run) => withoutStubs((runsAlong(feature!) ? along : across)(layout, run)))
      .filter((side) => hexesBeside(layout, side).some((hex) => contains(bounds, hex)));
    if (!feature)
      found.tally(t('Drawn shapes that are not tagged as a river, road, trail, border or other line'));
    else if (level && level !== (world.tiles.attributes.viewLevel ?? level))
      found.tally(t('Drawn shapes at another level'));
    else if (isGMOnly === 'true' || layers.isHidden(mapLayer))
      found.tally(t('Drawn shapes that were hidden or GM only, left out because a line cannot be secret'));
    else if (sides.length === 0)
      found.tally(t('Drawn shapes that are smaller than a hex, or beyond the edge'));
    else {
      if (!tagged) found.tally(t('Blue lines with no tag, taken for rivers'));
      for (const side of sides) found.side(side, feature);
    }
  }
}

function isBlueLine({ attributes: { type, strokeColor = '' } }: XmlElement): boolean {
  const [red = 0, green = 0, blue = 0] = strokeColor.split(',', 3).map(Number);
  return type === 'Path' && blue > red + 0.2 && blue >= green;
}

/** A point of type `m` lifts the pen, and one of type `c` ends a Bézier curve. */
function runsOf(world: World, shape: XmlElement): Point[][] {
  const runs: Point[][] = [[]];
  for (const { attributes } of childrenOf(shape, 'p')) {
    const point = (x: string, y: string): Point | undefined =>
      onPlane(world, { x: Number(attributes[x]), y: Number(attributes[y]) });
    const to = point('x', 'y');
    if (!to || attributes.type === 'm') runs.push([]);
    if (!to) continue;
    const run = runs.at(-1)!;
    const [from, first, second] = [run.at(-1), point('cx1', 'cy1'), point('cx2', 'cy2')];
    if (attributes.type === 'c' && from && first && second) run.push(...curve(from, first, second, to));
    run.push(to);
  }
  const closes = shape.attributes.type === 'Polygon';
  return runs.filter(({ length }) => length > 1).map((run) => (closes ? run.concat(run[0]!) : run));
}

/** Without its ends. */
function curve(a: Point, b: Point, c: Point, d: Point): Point[] {
  return Array.from({ length: POINTS_ON_A_CURVE - 1 }, (_, step) => {
    const v = (step + 1) / POINTS_ON_A_CURVE;
    const u = 1 - v;
    const on = (axis: 'x' | 'y'): number =>
      u * u * u * a[axis] + 3 * u * u * v * b[axis] + 3 * u * v * v * c[axis] + v * v * v * d[axis];
    return { x: on('x'), y: on('y') };
  });
}

function along(layout: Layout, run: readonly Point[]): Hexside[] {
  const corners = run.map((point) => nearestCorner(layout, point));
  return corners.slice(1).flatMap((to, at) => sidesAlong(layout, corners[at]!, to));
}

function across(layout: Layout, run: readonly Point[]): Hexside[] {
  const isMeant = (point: Point, at: number): boolean =>
    at === 0 ||
    at === run.length - 1 ||
    trueDistance(point, centreOf(layout, hexAt(layout, point))) < CLIPS ||
    trueDistance(point, run[at - 1]!) > 1;
  const stops = run.filter(isMeant).map((point) => hexAt(layout, point));
  return stops.slice(1).flatMap((to, at) => {
    const hexes = line(layout, stops[at]!, to);
    return hexes.slice(1).map((hex, step) => sideBetween(layout, hexes[step]!, hex)!);
  });
}

/** A wavering line steps aside and comes straight back. */
function withoutStubs(sides: readonly Hexside[]): Hexside[] {
  const kept: Hexside[] = [];
  for (const side of sides) {
    if (kept.length > 0 && sideKey(kept.at(-1)!) === sideKey(side)) kept.pop();
    else kept.push(side);
  }
  return kept;
}
