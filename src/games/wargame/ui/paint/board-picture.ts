// The pieces on the map at one moment: in a play, in a turn's playback, or in the designer.
import { hexesIn, type Point } from '../../../../kits/hex/index.ts';
import { DARK, inkOn, LIGHT } from '../../../../maps/counters/inks.ts';
import type { HexId } from '../../../../maps/frozen/portable/frozen-map.ts';
import type { Pen } from '../../../../ui/canvas/pen.ts';
import { framingOf } from '../../../../ui/canvas/sprite.ts';
import type { Objective, Side } from '../../rules/scenario.ts';
import type { MapLookup } from '../../../../maps/frozen/lookup.ts';
import { inSight, type Visible } from '../../../../maps/ui/table/layer.ts';
import { type Arrow, paintArrow } from './arrows.ts';
import { type Counters, type Face, placed } from './counters.ts';
import { paintTag, paintText } from '../../../../maps/ui/table/lettering.ts';
import { hexagon, regionOf } from '../../../../maps/ui/table/outlines.ts';
import { HERALDRY } from '../../../../maps/ui/table/heraldry.ts';

/** `size` and `width` are shares of the usual. */
export type Figure = {
  readonly face: Face;
  readonly at: Point;
  readonly opacity?: number;
  readonly size?: number;
  readonly width?: number;
};
/** `size` is in hexes, though a tag that is shown is never too small to read. */
export type Tag = {
  readonly text: string;
  readonly at: Point;
  readonly colour: string;
  readonly size?: number;
  /** It is shown from however far away. */
  readonly vital?: boolean;
};

/** Some hexes, tinted and edged under the counters. Both colours may have an opacity. */
export type Wash = {
  readonly region: Path2D;
  readonly fill: string;
  readonly edge: string;
  readonly dashed?: boolean;
};

export type BoardPicture = {
  readonly washes?: readonly Wash[];
  readonly figures: readonly Figure[];
  readonly objectives: readonly Objective[];
  /** Where the fog is not. */
  readonly seen?: Path2D | undefined;
  /** Marches pass under the counters, and attacks over them. */
  readonly marches?: readonly Arrow[];
  readonly attacks?: readonly Arrow[];
  readonly tags?: readonly Tag[];
};

export type Props = {
  readonly lookup: MapLookup;
  readonly sides: readonly Side[];
  readonly counters: Counters;
};

const FOG = '#2f2a3a38';
/** In pixels: a tag's least height, and the height below which it is left out, since it would bury the counters. */
const SMALLEST_TAG = 10;
const NO_TAG = 5;

export function paintPicture(pen: Pen, sight: Visible, props: Props, picture: BoardPicture): void {
  const { lookup, sides, counters } = props;
  const { figures, seen, marches = [], attacks = [], tags = [] } = picture;
  const objectives = picture.objectives.filter(({ hex }) => inSight(sight, lookup.pointOf(hex)));
  if (seen) paintFog(pen, lookup, seen);
  for (const { hex, owner } of objectives) {
    const ring = hexagon(lookup.layout, lookup.pointOf(hex), 0.94);
    const colour = owner === null ? '#8a7348' : sides[owner]!.colour;
    Object.assign(pen, { fillStyle: `${colour}26`, strokeStyle: `${colour}a0`, lineWidth: 0.06 });
    pen.fill(ring);
    pen.stroke(ring);
  }
  for (const wash of picture.washes ?? []) paintWash(pen, wash);
  paintArrows(pen, sight, marches);
  counters.fit(pen, sight.scale, sight.moving);
  for (const { face, at, opacity = 1, size, width } of figures) {
    if (!inSight(sight, at)) continue;
    pen.globalAlpha = opacity;
    counters.paint(pen, face, at, size, width);
  }
  pen.globalAlpha = 1;
  for (const objective of objectives) paintFlag(pen, props, objective, sight.scale);
  paintArrows(pen, sight, attacks);
  paintTags(pen, sight, tags);
}

export function regionOn(lookup: MapLookup, hexes: Iterable<HexId>): Path2D {
  return regionOf(
    lookup.layout,
    Array.from(hexes, (hex) => lookup.hexOf(hex)),
  );
}

export function paintWash(pen: Pen, { region, fill, edge, dashed }: Wash): void {
  Object.assign(pen, { fillStyle: fill, strokeStyle: edge, lineWidth: 0.07 });
  if (fill !== 'transparent') pen.fill(region, 'evenodd');
  pen.setLineDash(dashed ? [0.16, 0.16] : []);
  pen.stroke(region);
  pen.setLineDash([]);
}

export function paintArrows(pen: Pen, sight: Visible, arrows: readonly Arrow[]): void {
  for (const arrow of arrows) if (arrow.points.some((point) => inSight(sight, point))) paintArrow(pen, arrow);
}

export function paintTags(pen: Pen, sight: Visible, tags: readonly Tag[]): void {
  const framing = framingOf(pen);
  for (const { text, at, colour, size = 0.22, vital } of tags)
    if ((vital || size * sight.scale >= NO_TAG) && inSight(sight, at))
      paintTag(pen, text, at, Math.max(size, SMALLEST_TAG / sight.scale), colour, framing);
}

/** A line with an edge, which shows on any ground. */
export function outlined(pen: Pen, path: Path2D, width: number, colour: string): void {
  for (const [strokeStyle, lineWidth] of [
    [inkOn(colour), width + 0.04],
    [colour, width],
  ] as const) {
    Object.assign(pen, { strokeStyle, lineWidth });
    pen.stroke(path);
  }
}

export function shifted({ x, y }: Point, right: number, down: number): Point {
  return { x: x + right, y: y + down };
}

const edges = new WeakMap<MapLookup, Path2D>();

function paintFog(pen: Pen, lookup: MapLookup, seen: Path2D): void {
  if (!edges.has(lookup)) edges.set(lookup, regionOf(lookup.layout, [...hexesIn(lookup.sheet.bounds)]));
  const fog = new Path2D(edges.get(lookup));
  fog.addPath(seen);
  pen.fillStyle = FOG;
  pen.fill(fog, 'evenodd');
}

/** Its owner's colour and badge, and what it is worth. It flies clear of a counter in the same hex. */
function paintFlag(
  pen: Pen,
  { lookup, sides }: Props,
  { hex, owner, points }: Objective,
  scale: number,
): void {
  const { x, y } = lookup.pointOf(hex);
  const colour = owner === null ? LIGHT : sides[owner]!.colour;
  const ink = inkOn(colour);
  placed(pen, x - 0.43, y - 0.2, 0.0085 * Math.max(1, 48 / scale) ** 0.6, () => {
    const cloth = new Path2D('M0-50h58l-9 16 9 16H0z');
    Object.assign(pen, { fillStyle: colour, strokeStyle: DARK, lineWidth: 3 });
    pen.fill(cloth);
    pen.stroke(cloth);
    pen.lineWidth = 5;
    pen.stroke(new Path2D('M0 6V-53'));
    pen.fillStyle = ink;
    if (owner !== null) placed(pen, 14, -34, 0.85, () => pen.fill(new Path2D(HERALDRY[owner]!.badge)));
    paintText(
      pen,
      String(points),
      { x: owner === null ? 25 : 35, y: -34 },
      28,
      ink,
      owner === null ? 40 : 24,
    );
  });
}
