import type { Extent, Point } from '../viewport/camera.ts';
import { disc, type Pen, ring } from './pen.ts';

type Effect = { readonly from: number; readonly ms: number; paint(pen: Pen, share: number): void };

/** A chain of blasts can set off hundreds at once, and nobody would see the difference. */
const MOST_EFFECTS = 90;
const FIREWORK_COLOURS = ['#ff5a4f', '#ffc53d', '#3fd0a0', '#5aa9ff', '#d58bff'];

/** Whatever flashes, floats and fades over the field. None of it is part of the game. */
export class Effects {
  readonly #field: Extent;
  #effects: Effect[] = [];

  constructor(field: Extent) {
    this.#field = field;
  }

  get busy(): boolean {
    return this.#effects.length > 0;
  }

  clear(): void {
    this.#effects = [];
  }

  paint(pen: Pen, now: number): void {
    this.#effects = this.#effects.filter(({ from, ms }) => now < from + ms);
    for (const effect of this.#effects) {
      const share = (now - effect.from) / effect.ms;
      if (share >= 0) effect.paint(pen, share);
    }
    pen.globalAlpha = 1;
  }

  ripple({ x, y }: Point, from: number, to: number, colour: string, ms = 320, delay = 0): void {
    this.add(delay, ms, (pen, share) => {
      pen.globalAlpha = 1 - share;
      ring(pen, x, y, from + (to - from) * easeOut(share), 2 + (to - from) * 0.22 * (1 - share), colour);
    });
  }

  /** `size` is the height of the letters, in field units. */
  words({ x, y }: Point, text: string, colour: string, size: number, ms = 750, delay = 0): void {
    this.add(delay, ms, (pen, share) => {
      const across = Math.min(
        Math.max(x, size * text.length * 0.3),
        this.#field.width - size * text.length * 0.3,
      );
      const top = y - 34 * easeOut(share);
      pen.globalAlpha = Math.min(1, 3 * (1 - share));
      pen.font = `900 ${size}px 'Nunito Variable', sans-serif`;
      pen.textAlign = 'center';
      pen.lineWidth = size / 5;
      pen.strokeStyle = '#fffdf7';
      pen.strokeText(text, across, top);
      pen.fillStyle = colour;
      pen.fillText(text, across, top);
    });
  }

  burst({ x, y }: Point, colour: string, sparks: number, reach: number, ms: number, delay = 0): void {
    const turn = Math.random() * Math.PI;
    this.add(delay, ms, (pen, share) => {
      const size = Math.min(7, reach / 7) * (1 - share);
      for (let spark = 0; spark < sparks; spark++) {
        const angle = turn + (2 * Math.PI * spark) / sparks;
        const distance = reach * easeOut(share) * (spark % 2 ? 1 : 0.65);
        pen.globalAlpha = 1;
        disc(
          pen,
          x + distance * Math.cos(angle),
          y + distance * Math.sin(angle) + reach * 0.35 * share * share,
          size,
          colour,
        );
      }
    });
  }

  /** Returns when each goes off, in milliseconds from now. */
  fireworks(count: number, delay = 0): number[] {
    const { width, height } = this.#field;
    return Array.from({ length: count }, (_, index) => {
      const at = { x: width * (0.15 + Math.random() * 0.7), y: height * (0.15 + Math.random() * 0.45) };
      this.burst(at, FIREWORK_COLOURS[index % FIREWORK_COLOURS.length]!, 28, 150, 1100, delay + index * 260);
      return delay + index * 260;
    });
  }

  /** `paint` is told how far the effect has got, from 0 to 1. */
  add(delay: number, ms: number, paint: Effect['paint']): void {
    if (this.#effects.push({ from: performance.now() + delay, ms, paint }) > MOST_EFFECTS)
      this.#effects.shift();
  }
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}
