// Between the Earth and the hexes' plane. It needs no data, so a page can load it for a ruler alone.
import { geoAzimuthalEquidistant, geoDistance } from 'd3-geo';
import { BadInput } from '../../core/bad-input.ts';
import { phrase, t } from '../../core/language.ts';
import {
  boundsOfSize,
  boxOf,
  centreOf,
  DEFAULT_LAYOUT,
  type Hex,
  type Layout,
  type Point,
  trueDistance,
} from '../../kits/hex/index.ts';
import { checkMapSize, type Geography, type Meta } from '../document/meta.ts';

/** In degrees, east and north. */
export type LonLat = readonly [longitude: number, latitude: number];

/** Where a new map is to lie. */
export type Site = {
  readonly centre: LonLat;
  /** Between neighbouring hex centres. */
  readonly km: number;
  readonly columns: number;
  readonly rows: number;
  readonly layout?: Layout;
};

/** A map's `meta` and its sheets are frames, if they have a geography. */
export type Frame = Pick<Meta, 'layout' | 'bounds'> & { readonly geography: Geography };

const KM_RANGE = { least: 0.01, most: 2000 } as const;
/** Past this, a distance measured on the map is further off than counting hexes makes it. */
const TOLERABLE_SCALE_ERROR = 0.15;

const EARTH_RADIUS_KM = 6371;

export function frameOf({ centre, km, columns, rows, layout = DEFAULT_LAYOUT }: Site): Frame {
  checkMapSize(columns, rows);
  if (!Number.isInteger(columns) || !Number.isInteger(rows))
    throw new BadInput(phrase('the columns and rows must be whole numbers'));
  if (!(Math.abs(centre[0]) <= 360)) throw new BadInput(phrase('the longitude must be from -360 to 360'));
  if (!(Math.abs(centre[1]) <= 90))
    throw new BadInput(phrase('the latitude must be from -90 to 90. The longitude comes first'));
  if (!(km >= KM_RANGE.least && km <= KM_RANGE.most))
    throw new BadInput(
      phrase('a hex must be from {least} to {most} km across', {
        least: KM_RANGE.least,
        most: KM_RANGE.most,
      }),
    );
  const bounds = boundsOfSize(columns, rows);
  const { x, y, width, height } = boxOf(layout, bounds);
  return { layout, bounds, geography: { centre, km, anchor: { x: x + width / 2, y: y + height / 2 } } };
}

export type Projection = {
  readonly toPlane: (place: LonLat) => Point;
  /** Undefined beyond `rim`, where there is no more Earth. */
  readonly toEarth: (point: Point) => LonLat | undefined;
  /** From the anchor to the circle that the far side of the Earth becomes, in hexes. */
  readonly rim: number;
};

export function projectionOf({ centre, km, anchor }: Geography): Projection {
  const project = geoAzimuthalEquidistant()
    .rotate([-centre[0], -centre[1]])
    .scale(EARTH_RADIUS_KM / km)
    .translate([anchor.x, anchor.y]);
  const rim = (Math.PI * EARTH_RADIUS_KM) / km;
  return {
    rim,
    toPlane(place) {
      const point = project([place[0], place[1]])!;
      return { x: point[0], y: point[1] };
    },
    toEarth: (point) =>
      trueDistance(point, anchor) < rim ? project.invert!([point.x, point.y])! : undefined,
  };
}

type MaybeOnEarth = Pick<Meta, 'layout' | 'geography'>;

/** Of the hex's centre. Undefined if the map or the hex is not on Earth. */
export function lonLatOf({ layout, geography }: MaybeOnEarth, hex: Hex): LonLat | undefined {
  return geography && projectionOf(geography).toEarth(centreOf(layout, hex));
}

/** Along the great circle, so the projection's error is not in it. */
export function kmBetween(map: MaybeOnEarth, from: Hex, to: Hex): number | undefined {
  const [a, b] = [lonLatOf(map, from), lonLatOf(map, to)];
  return a && b && geoDistance([...a], [...b]) * EARTH_RADIUS_KM;
}

/** Such as `53.00°N 12.00°E`. */
export function describeLonLat([longitude, latitude]: LonLat): string {
  const east = ((longitude + 540) % 360) - 180;
  const part = (degrees: number, signs: string): string =>
    `${Math.abs(degrees).toFixed(2)}°${signs[degrees <= -0.005 ? 1 : 0]}`;
  return `${part(latitude, 'NS')} ${part(east, 'EW')}`;
}

/**
 * How far the scale varies either side of its middle value, as a fraction of at most 1. It is true along every line
 * from the centre, and stretched most across such a line in the farthest corner.
 */
export function scaleErrorOf(frame: Frame): number {
  const angle = reachOf(frame);
  return angle < Math.PI ? Math.min(1, (angle / Math.sin(angle) - 1) / 2) : 1;
}

/** From the centre to the farthest corner and `margin` hexes more, as an angle at the Earth's middle in radians. */
export function reachOf({ layout, bounds, geography: { km, anchor } }: Frame, margin = 0): number {
  const { x, y, width, height } = boxOf(layout, bounds);
  const across = Math.max(anchor.x - x, x + width - anchor.x);
  const down = Math.max(anchor.y - y, y + height - anchor.y);
  return (Math.hypot(across + margin, down + margin) * km) / EARTH_RADIUS_KM;
}

/** Undefined while the error is tolerable. */
export function scaleWarning(error: number): string | undefined {
  if (error <= TOLERABLE_SCALE_ERROR) return undefined;
  const most = TOLERABLE_SCALE_ERROR * 100;
  return error < 1
    ? t('The scale error is ±{error, number}%, which is above {most}%. Use fewer or smaller hexes.', {
        error: Math.round(error * 1000) / 10,
        most,
      })
    : t('The scale error is ±100% or more, which is above {most}%. Use fewer or smaller hexes.', { most });
}

/** The map's edge as a closed ring, clockwise as d3-geo takes it. It may cross the date line or go round a pole. */
export function outlineOf({ layout, bounds, geography }: Frame): LonLat[] {
  const STEPS = 32;
  const { x, y, width, height } = boxOf(layout, bounds);
  const projection = projectionOf(geography);
  const { anchor } = geography;
  const share = (step: number): number => Math.max(0, Math.min(1, step / STEPS));
  return Array.from({ length: 4 * STEPS + 1 }, (_, step) => {
    const dx = x + width * (share(step) - share(step - 2 * STEPS)) - anchor.x;
    const dy = y + height * (share(step - STEPS) - share(step - 3 * STEPS)) - anchor.y;
    const within = Math.min(1, (0.999 * projection.rim) / Math.hypot(dx, dy));
    return projection.toEarth({ x: anchor.x + dx * within, y: anchor.y + dy * within })!;
  });
}
