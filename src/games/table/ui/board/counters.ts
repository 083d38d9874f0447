// Paints pieces and stacks. Each look is painted once for its size, and then copied.
import type { Point } from '../../../../kits/hex/index.ts';
import { edgeOf, groundOf } from '../../../../maps/counters/draw-face.ts';
import { DARK, inkOn, LIGHT } from '../../../../maps/counters/inks.ts';
import type { CounterFace } from '../../../../maps/counters/portable/face.ts';
import { paintFace } from '../../../../maps/ui/paint-face.ts';
import { paintTag } from '../../../../maps/ui/table/lettering.ts';
import { disc, type Pen } from '../../../../ui/canvas/pen.ts';
import { sprite, stamp } from '../../../../ui/canvas/sprite.ts';
import type { Framing } from '../../../../ui/viewport/camera.ts';
import { trailOf } from '../../rules/scene.ts';
import type { Images } from './images.ts';
import { extentOf, type Look, radians } from './looks.ts';
import { MOST_SEEN, presentIn, shiftOf, type Stack, trimSize } from './stacks.ts';

/** `lacks` is how many of its pictures and fonts had not come. */
type Sprite = { readonly image: ImageBitmap; readonly scale: number; readonly lacks: number };

export const GOLD = '#ffcf3f';
/** Room round a sprite for its shadow and its markers, as a share of the piece's size. */
const MARGIN = 0.2;
const LARGEST_SPRITE = 2048;
const MOST_PIXELS = 24_000_000;
/** Pixels across a piece from which its label and its stack's count are shown. */
const TAGGED_FROM = 20;
const LONGEST_LABEL = 14;
/** A shut eye, reaching 10 from its middle. */
const SHUT_EYE = 'M-8-2Q0 7 8-2M0 2.5V7M-4.6 1.2L-7 5M4.6 1.2L7 5';

export class Counters {
  readonly images: Images;
  /** The oldest come first. */
  readonly #sprites = new Map<string, Sprite>();
  #pixels = 0;

  constructor(images: Images) {
    this.images = images;
  }

  /** About its middle, with room round it. `scale` is pixels to the millimetre. */
  portrait(look: Look, scale: number): ImageBitmap {
    const { width, height } = extentOf(look);
    const room = 2 * MARGIN * trimSize(look);
    return sprite(width + room, height + room, scale, (pen) => this.#paintLook(pen, look, scale));
  }

  /** Makes a look's sprite for this scale, unless that must wait because `until` has come. */
  prepare(look: Look, pixels: number, until = Infinity): boolean {
    const scale = Math.min(pixels, LARGEST_SPRITE / Math.max(look.width, look.height));
    const known = this.#sprites.get(look.key);
    if (known && isSame(known.scale, scale) && (known.lacks === 0 || known.lacks === this.#lacks(look)))
      return true;
    if (performance.now() > until) return false;
    this.#keep(look, scale);
    return true;
  }

  /** The pen is in millimetres. Until it is prepared, a sprite of another size stands in, or else its colour. */
  paint(pen: Pen, framing: Framing, look: Look, at: Point): void {
    const known = this.#sprites.get(look.key);
    if (known) {
      const stretch = isSame(framing.scale, known.scale) ? 1 : framing.scale / known.scale;
      stamp(pen, framing, known.image, at, stretch, stretch);
    } else {
      pen.fillStyle = groundOf(look.face);
      pen.fillRect(at.x - look.width / 2, at.y - look.height / 2, look.width, look.height);
    }
  }

  paintStack(pen: Pen, framing: Framing, stack: Omit<Stack, 'box' | 'trailBox'>): void {
    const present = presentIn(stack);
    const seen = present.slice(-MOST_SEEN);
    for (const [depth, at] of seen.entries()) {
      const [{ look }, emphasis] = [stack.pieces[at]!, stack.emphases[at]];
      const shift = shiftOf(look, seen.length - 1 - depth, seen.length);
      const place = { x: stack.x + shift, y: stack.y + shift };
      if (emphasis === 'selected') paintGlow(pen, look, place);
      if (emphasis === 'lifted') pen.globalAlpha = 0.35;
      this.paint(pen, framing, look, place);
      pen.globalAlpha = 1;
    }

    const top = stack.pieces[seen.at(-1) ?? -1];
    if (!top || (present.length === 1 && !top.piece.label)) return;
    const [trim, { width, height }] = [trimSize(top.look), extentOf(top.look)];
    if (trim * framing.scale < TAGGED_FROM * devicePixelRatio) return;
    if (present.length > 1) {
      const corner = { x: stack.x + width / 2, y: stack.y - height / 2 };
      paintTag(pen, String(present.length), corner, 0.27 * trim, DARK, framing);
    }
    const { label } = top.piece;
    const foot = { x: stack.x, y: stack.y + height / 2 + 0.12 * trim };
    if (label) paintTag(pen, shortened(label), foot, 0.26 * trim, LIGHT, framing);
  }

  #lacks({ face, markers }: Look): number {
    const missing = [face, ...markers].filter(({ picture }) => picture && !this.images.get(picture));
    return missing.length + Number(!this.images.hasFonts);
  }

  #keep(look: Look, scale: number): void {
    const made = { image: this.portrait(look, scale), scale, lacks: this.#lacks(look) };
    this.#drop(look.key);
    for (const key of this.#sprites.keys()) {
      if (this.#pixels < MOST_PIXELS) break;
      this.#drop(key);
    }
    this.#sprites.set(look.key, made);
    this.#pixels += made.image.width * made.image.height;
  }

  #drop(key: string): void {
    const image = this.#sprites.get(key)?.image;
    if (!image) return;
    this.#pixels -= image.width * image.height;
    this.#sprites.delete(key);
    image.close();
  }

  #paintLook(pen: Pen, look: Look, scale: number): void {
    const [{ face, width, height, markers, cover }, trim] = [look, trimSize(look)];
    const paint = (which: CounterFace, across: number, down: number): void =>
      paintFace(pen, which, across, down, (id) => this.images.get(id, across * scale));
    // A picture may have a shape of its own, which only its pixels know.
    if (!face.picture && cover !== 'hidden') {
      traceEdge(pen, look, { x: 0.025 * trim, y: 0.055 * trim }, 0);
      pen.fillStyle = '#1c100660';
      pen.fill();
    }
    pen.save();
    pen.rotate(radians(look.angle));
    if (cover === 'hidden') pen.globalAlpha = 0.62;
    paint(face, width, height);
    pen.restore();
    if (cover === 'hidden') {
      traceEdge(pen, look, { x: 0, y: 0 }, 0);
      Object.assign(pen, { strokeStyle: DARK, lineWidth: 0.06 * trim }).setLineDash([
        0.1 * trim,
        0.14 * trim,
      ]);
      pen.stroke();
      pen.setLineDash([]);
    }

    const extent = extentOf(look);
    const step = Math.min(0.42 * trim, extent.height / markers.length);
    for (const [at, marker] of markers.entries()) {
      pen.save();
      pen.translate(0.04 * trim - extent.width / 2, 0.04 * trim - extent.height / 2 + at * step);
      paint(marker, 0.44 * trim, 0.44 * trim);
      pen.restore();
    }
    if (!cover) return;
    pen.translate(extent.width / 2 - 0.03 * trim, extent.height / 2 - 0.03 * trim);
    pen.scale(trim / 65, trim / 65);
    disc(pen, 0, 0, 13.5, LIGHT);
    disc(pen, 0, 0, 12, DARK);
    Object.assign(pen, { strokeStyle: LIGHT, lineWidth: 2.4 }).stroke(new Path2D(SHUT_EYE));
  }
}

/** The way that each of a stack's pieces has come, with a dot where it stopped. */
export function paintTrails(pen: Pen, { pieces }: Stack): void {
  const painted = new Set<string | undefined>([undefined]);
  for (const { piece, look, colour } of pieces) {
    if (painted.has(piece.trail)) continue;
    painted.add(piece.trail);
    const [stops, trim] = [trailOf(piece), trimSize(look)];
    for (const [ink, width] of [
      [`${inkOn(colour)}c0`, 0.14],
      [colour, 0.08],
    ] as const) {
      pen.beginPath();
      for (const { x, y } of [...stops, piece]) pen.lineTo(x, y);
      pen.strokeStyle = ink;
      pen.lineWidth = width * trim;
      pen.stroke();
      for (const { x, y } of stops) disc(pen, x, y, (width / 2 + 0.08) * trim, ink);
    }
  }
}

function paintGlow(pen: Pen, look: Look, at: Point): void {
  const trim = trimSize(look);
  traceEdge(pen, look, at, -0.06 * trim);
  Object.assign(pen, { strokeStyle: DARK, lineWidth: 0.19 * trim }).stroke();
  Object.assign(pen, { strokeStyle: GOLD, lineWidth: 0.13 * trim }).stroke();
}

function traceEdge(pen: Pen, { face, width, height, angle }: Look, { x, y }: Point, inset: number): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(radians(angle));
  pen.beginPath();
  edgeOf(face.shape, { x: -width / 2, y: -height / 2, width, height }, inset).trace(pen);
  pen.restore();
}

/** A canvas gives its scale back with fewer digits than it was given. */
function isSame(scale: number, other: number): boolean {
  return Math.abs(scale / other - 1) < 1e-5;
}

function shortened(label: string): string {
  const letters = Array.from(label);
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : label;
}
