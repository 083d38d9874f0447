import { disc, type Pen, slab } from '../../../../ui/canvas/pen.ts';
import { Face, UNOPENED_NUMBERS } from '../../rules/scene.ts';
import type { Palette } from './palette.ts';

/** Looks that are no face of the scene. */
export const Look = {
  star: 'star',
  hover: 'hover',
  pressed: 'pressed',
  /** These two have no background, to be drawn over a tile as they move. */
  looseCover: 'loose-cover',
  looseFlag: 'loose-flag',
} as const;

/** Another way to draw the board, in device pixels. In it, a move shows at once. */
export type Skin = {
  tile(side: number, look: string, palette: Palette): HTMLCanvasElement;
  rim(pen: Pen, x: number, y: number, width: number, height: number, palette: Palette): void;
};

/** Shapes are drawn on a square of this side, and scaled. */
const UNITS = 32;
const STAR = new Path2D('M16 5.5l2.8 6 6.6.8-4.9 4.5 1.3 6.5-5.8-3.2-5.8 3.2 1.3-6.5-4.9-4.5 6.6-.8z');
export const PENNANT = new Path2D('M12.5 6c4 .3 6.5 3 12 4.6-3.5 3.4-8 4-12 6.4z');
export const POLE = new Path2D('M12 6.5V23M8.5 23h8');
export const SPIKES = new Path2D('M16 5.5v21M5.5 16h21M8.8 8.8l14.4 14.4M23.2 8.8L8.8 23.2');
export const CROSS = new Path2D('M7.5 7.5l17 17M24.5 7.5l-17 17');

/** A picture of each face at one size in device pixels, drawn when first wanted. Painting a cell is one copy. */
export class Tiles {
  readonly side: number;
  readonly #palette: Palette;
  readonly #skin: Skin | undefined;
  readonly #drawn = new Map<string, HTMLCanvasElement>();

  constructor(side: number, palette: Palette, skin?: Skin) {
    this.#skin = skin;
    this.side = side;
    this.#palette = palette;
  }

  get(look: string): HTMLCanvasElement {
    let tile = this.#drawn.get(look);
    if (!tile) {
      tile =
        this.#skin?.tile(this.side, look, this.#palette) ??
        drawTile(this.side, (pen) => this.#draw(pen, look));
      this.#drawn.set(look, tile);
    }
    return tile;
  }

  #draw(pen: Pen, look: string): void {
    const { colour } = this.#palette;
    if (look === Look.looseCover) return this.#cover(pen, colour('cover'));
    if (look === Look.looseFlag) return this.#flag(pen, colour('pole'));
    pen.fillStyle = colour('bed');
    pen.fillRect(0, 0, UNITS, UNITS);

    switch (look) {
      case Face.covered:
        return this.#cover(pen, colour('cover'));
      case Look.hover:
        return this.#cover(pen, colour('cover-hover'));
      case Look.pressed:
        return this.#slab(pen, colour('pressed'));
      case Look.star:
        this.#cover(pen, colour('cover'));
        pen.fillStyle = colour('star');
        stroke(pen, STAR, colour('cover-edge'), 2.5);
        return pen.fill(STAR);
      case Face.flag:
        this.#cover(pen, colour('cover'));
        return this.#flag(pen, colour('pole'));
      case Face.question:
        this.#cover(pen, colour('cover'));
        return this.#letter(pen, '?', colour('mark'), -1);
      case Face.wrongFlag:
        this.#slab(pen, colour('mine-ground'));
        this.#flag(pen, colour('mine'));
        return stroke(pen, CROSS, colour('mine'), 2.2);
      case Face.mine:
        this.#slab(pen, colour('mine-ground'));
        return this.#mine(pen, colour('mine'), colour('mine-shine'));
      case Face.fatalMine:
        this.#slab(pen, colour('blast'));
        burst(pen, colour('star'));
        return this.#mine(pen, '#241a14', '#fff');
      default:
        return this.#number(pen, look);
    }
  }

  #number(pen: Pen, face: string): void {
    const unopened = UNOPENED_NUMBERS.indexOf(face);
    const value = unopened < 0 ? Number(face) : unopened;
    this.#slab(pen, this.#palette.colour(unopened < 0 ? 'ground' : 'unopened'));
    if (value > 0) this.#letter(pen, String(value), this.#palette.number(value), 0, unopened < 0 ? 22 : 16);
  }

  /** The gap round a slab is a whole number of device pixels, so that the lines between cells stay crisp. */
  #slab(pen: Pen, fill: string, top = 0, bottom = 0): void {
    const pixel = UNITS / this.side;
    const gap = Math.max(1, Math.round(this.side / 20));
    const before = Math.floor(gap / 2) * pixel;
    const length = UNITS - gap * pixel;
    slab(pen, before, before + top, length, length - top - bottom, 4.5, fill);
  }

  #cover(pen: Pen, fill: string): void {
    this.#slab(pen, this.#palette.colour('cover-edge'));
    this.#slab(pen, this.#palette.colour('cover-light'), 0, 4);
    this.#slab(pen, fill, 1, 2.4);
  }

  #flag(pen: Pen, pole: string): void {
    stroke(pen, PENNANT, this.#palette.colour('flag'), 2);
    pen.fillStyle = this.#palette.colour('flag');
    pen.fill(PENNANT);
    stroke(pen, POLE, pole, 2.2);
  }

  #mine(pen: Pen, body: string, shine: string): void {
    stroke(pen, SPIKES, body, 2.4);
    disc(pen, 16, 16, 7.5, body);
    disc(pen, 13.5, 13.5, 2, shine);
  }

  #letter(pen: Pen, text: string, fill: string, shift: number, size = 22): void {
    pen.font = `800 ${size}px ${this.#palette.font}`;
    pen.textAlign = 'center';
    pen.fillStyle = fill;
    pen.fillText(text, UNITS / 2, (UNITS + pen.measureText('1').actualBoundingBoxAscent) / 2 + shift - 0.3);
  }
}

export function drawTile(side: number, draw: (pen: Pen) => void): HTMLCanvasElement {
  const tile = document.createElement('canvas');
  tile.width = tile.height = side;
  const pen = tile.getContext('2d')!;
  pen.scale(side / UNITS, side / UNITS);
  pen.lineCap = pen.lineJoin = 'round';
  draw(pen);
  return tile;
}

export function stroke(pen: Pen, path: Path2D, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(path);
}

/** The fatal mine differs in shape as well as colour. */
function burst(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  for (let corner = 0; corner < 16; corner++) {
    const angle = ((corner + 1) * Math.PI) / 8;
    const radius = corner % 2 === 0 ? 15.5 : 9.5;
    pen.lineTo(16 + radius * Math.cos(angle), 16 + radius * Math.sin(angle));
  }
  pen.fill();
}
