import {
  downwards,
  EDGE,
  faint,
  glow,
  line,
  oval,
  placed,
  rounded,
  shape,
  spread,
} from '../../../../ui/canvas/brush.ts';
import { disc, type Pen, ring, slab } from '../../../../ui/canvas/pen.ts';
import { type Picture, surfaceOf } from '../../../../ui/canvas/picture.ts';
import {
  type Block,
  type Brick,
  type Colour,
  colourOf,
  type FieldObject,
  type Portal,
} from '../../rules/objects.ts';
import type { Scenery } from '../../rules/setup.ts';
import { GOLD, LOOKS } from './scenery/index.ts';

/** The bonus peg is a blue one, which looks different for one shot. */
export type Tint = Colour | 'bonus';

export const TINTS: Record<Tint, readonly [light: string, body: string, shade: string]> = {
  blue: ['#d4f6ff', '#44bcff', '#1462e0'],
  orange: ['#ffe8a0', '#ff8a14', '#d03c08'],
  green: ['#dcffb0', '#48d83c', '#108834'],
  bonus: ['#ffd8ff', '#f048f0', '#8c18c0'],
};
export const PAIR_COLOURS = ['#40f0e0', '#ff70c8', '#ffe050', '#b090ff'] as const;

/** Each tint has a sign of its own. They are drawn for a peg of radius 10. */
const SIGNS: Record<Tint, string> = {
  blue: 'M0-3.7a3.7 3.7 0 1 1 0 7.4a3.7 3.7 0 1 1 0-7.4zM0-2.3a2.3 2.3 0 1 0 0 4.6a2.3 2.3 0 1 0 0-4.6z',
  orange: 'M0-6.6L1.9-2.4 6.3-1.9 3 1.1 3.9 5.5 0 3.2-3.9 5.5-3 1.1-6.3-1.9-1.9-2.4z',
  green: 'M-1.7-5.6h3.4v3.9h3.9v3.4h-3.9v3.9h-3.4v-3.9h-3.9v-3.4h3.9z',
  bonus: 'M-3.4-4.6H3.4L6.2-1.2 0 6.2-6.2-1.2z',
};
/** Room round an object for its shadow, and for its light once it is lit. */
const HALO = { standing: 7, lit: 18 };
/** A peg's dark edge makes it look smaller than it is. */
const PLUMP = 0.8;

/** An object's picture is unturned. This is how far to turn it, in radians. What is round is always lit from above. */
export function turnOf(object: FieldObject): number {
  return 'size' in object ? 0 : (object.angle * Math.PI) / 180;
}

export function pictureOf(object: FieldObject, scenery: Scenery, lit = false, isBonus = false): Picture {
  const tint = isBonus ? 'bonus' : (colourOf(object) ?? 'blue');
  const halo = 2 * (lit || isBonus || object.kind === 'portal' ? HALO.lit : HALO.standing);
  if ('size' in object) {
    const radius = object.size / 2;
    return {
      key: `${object.kind} ${object.size} ${'pair' in object ? object.pair : tint} ${lit}`,
      width: object.size + halo,
      height: object.size + halo,
      paint(pen) {
        if (object.kind === 'portal') paintPortal(pen, object);
        else if (object.kind === 'bumper') paintBumper(pen, radius, lit);
        else paintPeg(pen, radius + PLUMP, tint, lit);
      },
    };
  }
  const bend = object.kind === 'brick' ? (object.radius ?? 0) : 0;
  const droop = bend && bend * (1 - Math.cos(object.width / 2 / bend));
  return {
    key: `${object.kind} ${object.width} ${object.height} ${bend} ${tint} ${lit} ${scenery}`,
    width: object.width + (bend && object.height) + halo,
    height: object.height + 2 * droop + halo,
    paint: (pen) =>
      object.kind === 'brick' ? paintBrick(pen, object, tint, lit) : paintBlock(pen, object, scenery),
  };
}

export function paintObject(pen: Pen, object: FieldObject, scenery: Scenery): void {
  surfaceOf(pen).put(pictureOf(object, scenery), object.x, object.y, { turn: turnOf(object) });
}

function paintPeg(pen: Pen, radius: number, tint: Tint, lit: boolean): void {
  const [light, body, shade] = TINTS[tint];
  if (lit || tint === 'bonus') {
    const halo = pen.createRadialGradient(0, 0, radius * 0.8, 0, 0, radius + HALO.lit - PLUMP);
    const fading = [0.95, 0.38, 0.1, 0].map((alpha) => faint(body, alpha));
    disc(pen, 0, 0, radius + HALO.lit, spread(halo, fading));
  } else disc(pen, 1, 2.6, radius + 2, '#00001850');
  disc(pen, 0, 0, radius + 1.4, lit ? '#ffffff' : EDGE);
  placed(pen, 0, 0, radius / 10, 0, () => {
    disc(
      pen,
      0,
      0,
      10,
      rounded(pen, 0, 0, 10, lit ? ['#ffffff', '#ffffff', light, body] : [light, body, body, shade]),
    );
    shape(pen, 'M-6.6 6A9 9 0 0 0 8.6 2.4A11.5 11.5 0 0 1-6.6 6z', faint(light, 0.75));
    paintSign(pen, tint, lit);
    oval(pen, -4, -6, 3.3, 1.6, '#ffffffe0', -0.6);
  });
}

function paintSign(pen: Pen, tint: Tint, lit: boolean): void {
  const shade = TINTS[tint][2];
  if (!lit) placed(pen, 0.3, 0.9, 1, 0, () => shape(pen, SIGNS[tint], faint(shade, 0.8)));
  shape(pen, SIGNS[tint], lit ? shade : tint === 'blue' ? '#e4f8ffc0' : '#ffffff');
}

/** The outline of a block or a brick, this far inside its own. */
function outlineOf(
  { width, height, radius }: Pick<Brick, 'width' | 'height' | 'radius'>,
  inset: number,
): string {
  const [half, thick] = [width / 2 - inset, height / 2 - inset];
  if (!radius) return `M${-half} ${-thick}H${half}V${thick}H${-half}z`;
  const [sin, cos] = [Math.sin(half / radius), Math.cos(half / radius)];
  const [outer, inner] = [radius + thick, radius - thick];
  const end = (reach: number, side: number): string => `${side * reach * sin} ${radius - reach * cos}`;
  return `M${end(outer, -1)}A${outer} ${outer} 0 0 1 ${end(outer, 1)}L${end(inner, 1)}A${inner} ${inner} 0 0 0 ${end(inner, -1)}z`;
}

function paintBrick(pen: Pen, brick: Brick, tint: Tint, lit: boolean): void {
  const [light, body, shade] = TINTS[tint];
  const { height, radius } = brick;
  // The shading follows the bend.
  const crosswise = (colours: readonly string[]): CanvasGradient => {
    if (!radius) return downwards(pen, -height / 2, height / 2, colours);
    return spread(
      pen.createRadialGradient(0, radius, radius + height / 2, 0, radius, radius - height / 2),
      colours,
    );
  };
  if (lit || tint === 'bonus')
    for (const width of [26, 19, 13, 7]) line(pen, outlineOf(brick, 0), width, faint(body, 0.13));
  line(pen, outlineOf(brick, 0.6), 3, lit ? '#ffffff' : EDGE);
  shape(pen, outlineOf(brick, 0.8), crosswise(lit ? ['#ffffff', light, body] : [light, body, shade, shade]));
  shape(
    pen,
    outlineOf(brick, 3.2),
    crosswise(lit ? ['#ffffff', '#ffffff', light] : [light, body, body, body, shade]),
  );
  placed(pen, 0, 0, Math.min(height, brick.width) / 20, 0, () => paintSign(pen, tint, lit));
}

function paintBlock(pen: Pen, { width, height }: Block, scenery: Scenery): void {
  const [light, middling, shade] = LOOKS[scenery].stuff;
  // The grain runs the long way.
  const [long, short] = [Math.max(width, height) / 2, Math.min(width, height) / 2];
  if (height > width) pen.rotate(-Math.PI / 2);
  slab(pen, -long - 1, -short - 1, 2 * long + 2, 2 * short + 2, 3, EDGE);
  slab(
    pen,
    1 - long,
    1 - short,
    2 * long - 2,
    2 * short - 2,
    2,
    downwards(pen, -short, short, [light, middling, shade]),
  );
  slab(pen, 3.5 - long, 3.5 - short, 2 * long - 7, 2 * short - 7, 1, middling);
  const lines = Math.floor(short / 4.5);
  for (let grain = 1; grain <= lines; grain++) {
    const [inset, y] = [((grain * 37) % 5) * (long / 12), (grain * 2 * short) / (lines + 1) - short];
    line(pen, `M${(grain % 2 ? inset : 0) - long * 0.7} ${y}h${long * 1.4 - inset}`, 1.2, faint(shade, 0.4));
  }
  if (long > 16)
    for (const x of [8 - long, long - 8]) disc(pen, x, 0, 2.8, rounded(pen, x, 0, 2.8, [light, shade, EDGE]));
}

function paintBumper(pen: Pen, radius: number, struck: boolean): void {
  if (struck) glow(pen, 0, 0, radius + HALO.lit, '#ffe070', 4);
  disc(pen, 0, 0, radius + 1.5, EDGE);
  placed(pen, 0, 0, radius / 30, 0, () => {
    disc(pen, 0, 0, 30, rounded(pen, 0, 0, 30, ['#ffb0b8', '#ff4060', '#f02850', '#901038']));
    for (let point = 0; point < 8; point++)
      placed(pen, 0, 0, 1, (point * Math.PI) / 4, () =>
        shape(pen, 'M0-28L5.5-20.5H-5.5z', struck ? '#fff070' : '#ffffff'),
      );
    disc(pen, 0, 1, 18.5, '#700c30');
    disc(
      pen,
      0,
      0,
      17,
      rounded(pen, 0, 0, 17, struck ? ['#ffffff', '#fff6b0'] : ['#ffffff', '#d0d8ec', '#687098']),
    );
    disc(pen, 0, 0, 8, rounded(pen, 0, 0, 8, GOLD));
  });
}

/** Pairs differ in colour, and in the number of beads on their rims. */
function paintPortal(pen: Pen, { size, pair }: Portal): void {
  const colour = PAIR_COLOURS[pair]!;
  glow(pen, 0, 0, size / 2 + HALO.lit, colour, 3);
  placed(pen, 0, 0, size / 60, 0, () => {
    disc(pen, 0, 0, 30, '#0a0420');
    for (let arm = 0; arm < 5; arm++) {
      const swirl = downwards(pen, -30, 0, [colour, faint(colour, 0.1)]);
      placed(pen, 0, 0, 1, arm * 0.4 * Math.PI, () =>
        shape(pen, 'M0 0C-12-6-10-24 6-29L17-24C0-24-8-10 0 0z', swirl),
      );
    }
    ring(pen, 0, 0, 29, 4.5, colour);
    ring(pen, 0, 0, 29, 1.4, '#ffffff');
    for (let bead = 0; bead <= pair; bead++) {
      placed(pen, 0, 0, 1, (2 * Math.PI * bead) / (pair + 1), () => {
        disc(pen, 0, -29, 5.8, EDGE);
        disc(pen, 0, -29, 4.2, '#ffffff');
      });
    }
  });
}

/** An outline just outside an object. */
export function outline(pen: Pen, object: FieldObject, width: number, colour: string): void {
  if ('size' in object) return ring(pen, object.x, object.y, object.size / 2 + 4, width, colour);
  placed(pen, object.x, object.y, 1, turnOf(object), () => line(pen, outlineOf(object, -4), width, colour));
}
