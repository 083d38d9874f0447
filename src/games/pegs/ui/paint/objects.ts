import { type Block, type Colour, type FieldObject, isPeg, type Peg } from '../../rules/objects.ts';
import { disc, type Pen, ring, slab } from '../../../../ui/canvas/pen.ts';

export const PEG_COLOURS: Record<Colour, { readonly edge: string; readonly body: string }> = {
  blue: { edge: '#17478f', body: '#3583ea' },
  orange: { edge: '#9c3d05', body: '#fb8420' },
  green: { edge: '#15622d', body: '#2fae52' },
};

/** Each colour has a sign of its own. They are drawn for a peg of radius 10. */
const STAR = new Path2D('M0-6.4L1.9-2.4 6.1-1.9 3 1.1 3.8 5.3 0 3.2-3.8 5.3-3 1.1-6.1-1.9-1.9-2.4z');
const PLUS = new Path2D('M-1.7-5.6h3.4v3.9h3.9v3.4h-3.9v3.9h-3.4v-3.9h-3.9v-3.4h3.9z');

/** It keeps inside the object's own outline, so that one peg can be repainted without its neighbours. */
export function paintObject(pen: Pen, object: FieldObject, lit = false): void {
  pen.save();
  pen.translate(object.x, object.y);
  if (isPeg(object)) paintPeg(pen, object, lit);
  else if (object.kind === 'block') paintBlock(pen, object);
  pen.restore();
}

function paintPeg(pen: Pen, { kind, size }: Peg, lit: boolean): void {
  const { edge, body } = PEG_COLOURS[kind];
  const sign = lit ? edge : kind === 'blue' ? 'rgb(255 255 255 / 60%)' : '#fffdf5';
  pen.scale(size / 20, size / 20);
  disc(pen, 0, 0, 10, lit ? '#d98a00' : edge);
  disc(pen, 0, -0.4, 8.8, lit ? '#ffe53d' : body);
  if (lit) disc(pen, 0, -0.4, 6.4, '#fffbd6');
  pen.fillStyle = sign;
  if (kind === 'blue') ring(pen, 0, -0.2, 3.6, 1.7, sign);
  else pen.fill(kind === 'orange' ? STAR : PLUS);
}

function paintBlock(pen: Pen, { width, height, angle }: Block): void {
  // The grain runs the long way.
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  pen.rotate(((angle + (height > width ? 90 : 0)) * Math.PI) / 180);
  slab(pen, -long / 2, -short / 2, long, short, 2, '#6b4526');
  slab(pen, 2 - long / 2, 2 - short / 2, long - 4, short - 4, 1, '#c08d58');
  const lines = Math.floor(short / 9);
  for (let line = 1; line <= lines; line++) {
    const inset = 6 + ((line * 37) % 5) * (long / 24);
    slab(
      pen,
      (line % 2 ? inset : 6) - long / 2,
      (line * short) / (lines + 1) - short / 2 - 0.7,
      Math.max(0, long - inset - 6),
      1.4,
      1,
      '#a1713f',
    );
  }
}

/** An outline just outside an object. */
export function outline(pen: Pen, object: FieldObject, width: number, colour: string): void {
  if ('size' in object) return ring(pen, object.x, object.y, object.size / 2 + 4, width, colour);
  pen.save();
  pen.translate(object.x, object.y);
  pen.rotate((object.angle * Math.PI) / 180);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.strokeRect(-object.width / 2 - 4, -object.height / 2 - 4, object.width + 8, object.height + 8);
  pen.restore();
}
