// The overlay's pictures. They bring their own backgrounds, so they are the same in both themes.
import { disc, type Pen, slab } from '../../../../ui/canvas/pen.ts';
import { figureOf } from '../../solver/coach/explain.ts';
import { CROSS, drawTile, PENNANT, POLE, SPIKES, stroke } from '../board/tiles.ts';
import type { Mark } from './marks.ts';

const INK = '#241a14';
const PAPER = '#fffaf1';
const SAFE = '#b9f59b';
const MINE = '#8f1420';
const CLUE = '#2f7bf0';
const GUESS = '#ffd65c';
const TICK = new Path2D('M9 16.5l5 5 9-11');
const DIAMOND = new Path2D('M16 8l7 8-7 8-7-8z');
const TRIANGLE = new Path2D('M16 4.5l12 21.5h-24z');
const POINTER = new Path2D('M17 15v13.5l3.6-3.2 2.4 5 2.7-1.3-2.3-4.8h4.8z');
/** From the least risk to the most. It only gets darker, so it reads without hue too. */
const HEAT = ['#fbf3b0', '#fde289', '#fdc968', '#fbab55', '#f58b4a', '#c7402b', '#b32e26', '#a12023'];
/** The risk at which each shade after the first begins. Low risks are where the choices are made. */
const HEAT_FROM = [0.07, 0.14, 0.22, 0.33, 0.51, 0.67, 0.85];
const FIRST_DARK_SHADE = 5;

/** For cells too small to hold a shape. */
export const MARK_COLOURS: Readonly<Record<Mark, string>> = {
  clue: CLUE,
  safe: SAFE,
  mine: MINE,
  known: MINE,
  guess: GUESS,
  safest: GUESS,
  clicked: CLUE,
  certain: '#25702a',
  forced: GUESS,
  needless: MINE,
};

function shadeOf(chance: number): number {
  return HEAT_FROM.findLastIndex((from) => chance >= from) + 1;
}

export function heatOf(chance: number): string {
  if (chance === 0) return SAFE;
  return chance === 1 ? MINE : HEAT[shadeOf(chance)]!;
}

/** A cell that touches no number is `far`. Those all have one chance, so they are written quietly. */
export type Where = 'near' | 'far' | 'flagged';

/** Each picture at one size in device pixels, drawn when first wanted. */
export class Glyphs {
  readonly side: number;
  readonly #font: string;
  readonly #drawn = new Map<string, HTMLCanvasElement>();

  /** They are lettered in the font of `host`. */
  constructor(side: number, host: Element) {
    this.side = side;
    this.#font = getComputedStyle(host).fontFamily;
  }

  /** A flag that is right stays in sight, and one on a safe cell is crossed out. */
  mark(mark: Mark, flagged: boolean): HTMLCanvasElement {
    return this.#get(`${mark} ${flagged}`, (pen) => {
      if (flagged && mark === 'safe') {
        chip(pen, SAFE);
        pen.fillStyle = INK;
        pen.fill(PENNANT);
        stroke(pen, POLE, INK, 2.2);
        stroke(pen, CROSS, SAFE, 4.6);
        stroke(pen, CROSS, MINE, 2.4);
      } else if (flagged && (mark === 'mine' || mark === 'known')) dashed(pen);
      else this.#drawMark(pen, mark);
    });
  }

  chance(chance: number, where: Where): HTMLCanvasElement {
    if (chance === 0 || chance === 1) return this.mark(chance === 0 ? 'safe' : 'mine', where === 'flagged');
    const figure = figureOf(chance);
    const shade = shadeOf(chance);
    return this.#get(`${figure} ${shade} ${where}`, (pen) => {
      const ink = where === 'far' || shade >= FIRST_DARK_SHADE ? PAPER : INK;
      if (where === 'flagged') chip(pen, HEAT[shade]!, 17);
      else chip(pen, where === 'far' ? '#2a695d' : HEAT[shade]!);
      // A sign is added where there is room, and keeps the figure from being taken for an open number.
      const small = this.side < 34 * devicePixelRatio;
      const text = small ? figure : `${figure}%`;
      this.#write(
        pen,
        text,
        ink,
        where === 'flagged' ? 23 : 15.5,
        small && where !== 'flagged' ? 15.5 : 11.5,
        where === 'far' ? 600 : 800,
      );
    });
  }

  #drawMark(pen: Pen, mark: Mark): void {
    switch (mark) {
      case 'clue': {
        const ring = new Path2D();
        ring.arc(16, 16, 13.6, 0, 2 * Math.PI);
        return stroke(pen, ring, CLUE, 3);
      }
      case 'safe':
        chip(pen, SAFE);
        return stroke(pen, TICK, INK, 3.4);
      case 'mine':
        chip(pen, MINE);
        return mine(pen);
      case 'known':
        dashed(pen);
        return mine(pen);
      case 'guess':
        chip(pen, GUESS);
        return this.#write(pen, '?', INK, 15.5, 21);
      case 'safest':
        chip(pen, GUESS);
        pen.fillStyle = INK;
        return pen.fill(DIAMOND);
      case 'clicked':
        stroke(pen, edgeOfCell(), INK, 4);
        stroke(pen, edgeOfCell(), GUESS, 2.2);
        stroke(pen, POINTER, INK, 2.6);
        pen.fillStyle = PAPER;
        return pen.fill(POINTER);
      case 'certain':
        pen.translate(17, 17);
        pen.scale(0.45, 0.45);
        disc(pen, 16, 16, 15, MARK_COLOURS.certain);
        return stroke(pen, TICK, PAPER, 4);
      case 'forced':
        disc(pen, 16, 16, 14, INK);
        disc(pen, 16, 16, 12.5, GUESS);
        return this.#write(pen, '?', INK, 16, 20);
      case 'needless':
        stroke(pen, TRIANGLE, PAPER, 6);
        stroke(pen, TRIANGLE, MINE, 3);
        pen.fillStyle = MINE;
        pen.fill(TRIANGLE);
        return this.#write(pen, '!', PAPER, 18, 17);
    }
  }

  #write(pen: Pen, text: string, ink: string, middle: number, size: number, weight = 800): void {
    pen.font = `${weight} ${size}px ${this.#font}`;
    pen.textAlign = 'center';
    pen.fillStyle = ink;
    pen.fillText(text, 15.6, middle + pen.measureText('1').actualBoundingBoxAscent / 2, 24);
  }

  #get(name: string, draw: (pen: Pen) => void): HTMLCanvasElement {
    let glyph = this.#drawn.get(name);
    if (!glyph) this.#drawn.set(name, (glyph = drawTile(this.side, draw)));
    return glyph;
  }
}

/** It leaves the edge of the cover in sight, so that the cell is still seen to be covered. */
function chip(pen: Pen, fill: string, top = 3): void {
  slab(pen, 2.8, top, 25.6, 28 - top, 3.5, fill);
}

function edgeOfCell(): Path2D {
  const edge = new Path2D();
  edge.roundRect(2, 2, 27.2, 27.2, 4);
  return edge;
}

function dashed(pen: Pen): void {
  pen.setLineDash([4, 4.2]);
  stroke(pen, edgeOfCell(), PAPER, 1.8);
  pen.setLineDash([]);
}

function mine(pen: Pen): void {
  pen.translate(3.6, 3.5);
  pen.scale(0.75, 0.75);
  stroke(pen, SPIKES, PAPER, 2.6);
  disc(pen, 16, 16, 7.5, PAPER);
}
