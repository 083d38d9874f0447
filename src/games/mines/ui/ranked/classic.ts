// The classic skin. Every shape is made of whole device pixels, so it has no soft edge at any size or pixel ratio.
import type { Pen } from '../../../../ui/canvas/pen.ts';
import type { Cleanup } from '../../../../ui/contract.ts';
import { Face, UNOPENED_NUMBERS } from '../../rules/scene.ts';
import type { Palette } from '../board/palette.ts';
import { Look, type Skin } from '../board/tiles.ts';
import type { Host } from './host.ts';
import './classic.css';

/** In pixels, for a mouse. A finger needs all the room that there is. */
const COMPACT_CELL = 24;

export function wearClassic({ table, board }: Host): Cleanup {
  const { viewport } = board;
  const usual = viewport.camera.largestFit;
  function wear(skin: Skin | undefined, largestFit: number): void {
    table.classList.toggle('classic', skin !== undefined);
    board.painter.skin = skin;
    board.restyle();
    viewport.move((camera) => {
      camera.largestFit = largestFit;
      camera.resize(camera.window, devicePixelRatio);
    });
  }
  wear(classic, matchMedia('(pointer: coarse)').matches ? usual : COMPACT_CELL);
  return () => wear(undefined, usual);
}

const classic: Skin = {
  tile(side, look, palette) {
    const tile = Object.assign(document.createElement('canvas'), { width: side, height: side });
    new Tile(tile.getContext('2d')!, side, palette).draw(look);
    return tile;
  },

  rim(pen, x, y, width, height, { colour }) {
    const unit = Math.max(1, Math.round(devicePixelRatio));
    const round = (outset: number): Box => [
      x - outset,
      y - outset,
      Math.round(width) + 2 * outset,
      Math.round(height) + 2 * outset,
    ];
    const [light, dark] = [colour('cover-light'), colour('frame-edge')];
    const outer = Math.floor(9 * devicePixelRatio);
    bevel(pen, round(outer), 2 * unit, light, dark, colour('frame'));
    bevel(pen, round(2 * unit), 2 * unit, dark, light, colour('bed'));
  },
};

type Box = readonly [x: number, y: number, width: number, height: number];

function fill(pen: Pen, colour: string, box: Box): void {
  pen.fillStyle = colour;
  pen.fillRect(...box);
}

function bevel(pen: Pen, box: Box, depth: number, topLeft: string, bottomRight: string, face: string): void {
  const [x, y, width, height] = box;
  fill(pen, bottomRight, box);
  for (let step = 0; step < depth; step++) {
    fill(pen, topLeft, [x, y + step, width - step - 1, 1]);
    fill(pen, topLeft, [x + step, y, 1, height - step - 1]);
  }
  fill(pen, face, [x + depth, y + depth, width - 2 * depth, height - 2 * depth]);
}

/** Five rows of three blocks. `a` to `d` lack their corner: top left, top right, bottom left, bottom right. */
const LETTERS: Readonly<Record<string, string>> = {
  1: 'a#. .#. .#. .#. ###',
  2: '##b ..# a#d #.. ###',
  3: '##b ..# .## ..# ##d',
  4: '#.# #.# c## ..# ..#',
  5: '### #.. ##b ..# ##d',
  6: 'a## #.. ##b #.# c#d',
  7: '### ..# .ad .#. .#.',
  8: 'a#b #.# ### #.# c#d',
  '?': 'a#b ..# .ad ... .#.',
};

class Tile {
  readonly #pen: Pen;
  readonly #side: number;
  readonly #palette: Palette;

  constructor(pen: Pen, side: number, palette: Palette) {
    this.#pen = pen;
    this.#side = side;
    this.#palette = palette;
  }

  draw(look: string): void {
    const { colour, number } = this.#palette;
    const unopened = UNOPENED_NUMBERS.indexOf(look);
    if (/^\d$/.test(look) || look === Look.pressed) {
      this.#ground(colour('ground'));
      if (Number(look) > 0) this.#letter(look, number(Number(look)));
    } else if (look === Face.mine || look === Face.fatalMine) {
      this.#ground(colour(look === Face.mine ? 'ground' : 'blast'));
      this.#mine();
    } else if (look === Face.wrongFlag) {
      this.#ground(colour('ground'));
      this.#flag();
      this.#paint(colour('mine'), (x, y) => Math.abs(x) < 6.2 && Math.abs(Math.abs(x) - Math.abs(y)) < 0.9);
    } else {
      this.#cover();
      if (look === Face.flag) this.#flag();
      if (look === Face.question) this.#letter('?', colour('mark'), 0.85);
      if (look === Look.star)
        this.#paint(colour('star'), (x, y) => Math.sqrt(Math.abs(x)) + Math.sqrt(Math.abs(y)) < 2.75);
      if (unopened > 0) this.#letter(String(unopened), number(unopened), 0.7);
    }
  }

  /** So many sixteenths of the side, in whole pixels. */
  #pixels(sixteenths: number): number {
    return Math.max(1, Math.round((this.#side * sixteenths) / 16));
  }

  #ground(colour: string): void {
    const [side, line] = [this.#side, Math.max(1, Math.floor(this.#side / 20))];
    fill(this.#pen, this.#palette.colour('bed'), [0, 0, side, side]);
    fill(this.#pen, colour, [line, line, side, side]);
  }

  #cover(): void {
    const { colour } = this.#palette;
    const box = [0, 0, this.#side, this.#side] as const;
    bevel(this.#pen, box, this.#pixels(1.7), colour('cover-light'), colour('cover-edge'), colour('cover'));
  }

  /** Fills each pixel whose middle is in a shape, which is given in sixteenths from the middle of the tile. */
  #paint(colour: string, isInside: (x: number, y: number) => boolean): void {
    const at = (pixel: number): number => ((2 * pixel + 1 - this.#side) * 8) / this.#side;
    this.#pen.fillStyle = colour;
    for (let y = 0; y < this.#side; y++) {
      let from = 0;
      for (let x = 0; x <= this.#side; x++) {
        if (x < this.#side && isInside(at(x), at(y))) continue;
        if (x > from) this.#pen.fillRect(from, y, x - from, 1);
        from = x + 1;
      }
    }
  }

  #flag(): void {
    const { colour } = this.#palette;
    this.#paint(colour('flag'), (x, y) => x > -2.5 && Math.abs(y + 1.9) < (5.6 - x) * 0.44);
    this.#paint(
      colour('pole'),
      (x, y) => Math.abs(y) < 5.4 && (y > 4 ? Math.abs(x + 1.5) < 3.4 : Math.abs(x + 3) < 0.7),
    );
  }

  #mine(): void {
    const { colour } = this.#palette;
    this.#paint(colour('mine'), (x, y) => {
      const [near, far] = [Math.min(Math.abs(x), Math.abs(y)), Math.max(Math.abs(x), Math.abs(y))];
      return x * x + y * y < 17 || (near < 0.7 && far < 6.2) || (far - near < 0.8 && far + near < 8.6);
    });
    this.#paint(colour('mine-shine'), (x, y) => Math.abs(x + 1.4) < 1 && Math.abs(y + 1.4) < 1);
  }

  /** Every upright has one width, and every bar one height. */
  #letter(letter: string, colour: string, size = 1): void {
    const pixels = (sixteenths: number): number => this.#pixels(size * sixteenths);
    const [upright, bar, gap, cut] = [pixels(2.7), pixels(2), pixels(2.2), pixels(0.9)];
    const widths = letter === '1' ? [bar, upright, bar] : [upright, upright, upright];
    const heights = [bar, gap, bar, gap, bar];
    const start = (lengths: number[], index: number): number =>
      Math.ceil((this.#side - sum(lengths)) / 2) + sum(lengths.slice(0, index));
    for (const [row, blocks] of LETTERS[letter]!.split(' ').entries()) {
      for (const [column, block] of blocks.split('').entries()) {
        if (block === '.') continue;
        const [x, y, width, height] = [
          start(widths, column),
          start(heights, row),
          widths[column]!,
          heights[row]!,
        ];
        for (let line = 0; line < height; line++) {
          const fromCorner = 'ab'.includes(block) ? line : height - 1 - line;
          const lack = block === '#' ? 0 : Math.max(0, cut - fromCorner);
          fill(this.#pen, colour, [x + ('ac'.includes(block) ? lack : 0), y + line, width - lack, 1]);
        }
      }
    }
  }
}

function sum(lengths: readonly number[]): number {
  return lengths.reduce((total, length) => total + length, 0);
}
