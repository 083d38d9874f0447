import type { Extent, Point } from '../viewport/camera.ts';
import { disc, type Pen, ring } from './pen.ts';
import { sprite } from './sprite.ts';

type Effect = { readonly from: number; readonly ms: number; paint(pen: Pen, share: number): void };

/** A chain of blasts can set off hundreds at once, and nobody would see the difference. */
const MOST_EFFECTS = 90;
/** The largest spark's radius. */
const SPARK = 7;
const FIREWORK_COLOURS = ['#ff5a4f', '#ffc53d', '#3fd0a0', '#5aa9ff', '#d58bff'];

/** Whatever flashes, floats and fades over the field. None of it is part of the game. */
export class Effects {
  readonly #field: Extent;
  readonly #sprites = new Map<string, ImageBitmap>();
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
    Object.assign(pen, { globalAlpha: 1, imageSmoothingEnabled: true });
  }

  ripple({ x, y }: Point, from: number, to: number, colour: string, ms = 320, delay = 0): void {
    this.add(delay, ms, (pen, share) => {
      pen.globalAlpha = 1 - share;
      ring(pen, x, y, from + (to - from) * easeOut(share), 2 + (to - from) * 0.22 * (1 - share), colour);
    });
  }

  /** `size` is the height of the letters, in field units. */
  words({ x, y }: Point, text: string, colour: string, size: number, ms = 750, delay = 0): void {
    const margin = size * text.length * 0.3;
    const across = Math.min(Math.max(x, margin), this.#field.width - margin);
    let scale: number | undefined;
    this.add(delay, ms, (pen, share) => {
      const picture = this.#lettering(text, colour, size, (scale ??= pen.getTransform().a));
      const [width, height] = [picture.width / scale, picture.height / scale];
      Object.assign(pen, { globalAlpha: Math.min(1, 3 * (1 - share)), imageSmoothingEnabled: false });
      pen.drawImage(
        picture,
        across - width / 2,
        y - 34 * easeOut(share) - 0.35 * size - height / 2,
        width,
        height,
      );
    });
  }

  burst({ x, y }: Point, colour: string, sparks: number, reach: number, ms: number, delay = 0): void {
    const turn = Math.random() * Math.PI;
    let scale: number | undefined;
    this.add(delay, ms, (pen, share) => {
      const size = Math.min(SPARK, reach / 7) * (1 - share);
      // Copying a picture is several times quicker than filling a circle.
      const picture = this.#sprite(colour, 2 * SPARK, 2 * SPARK, (scale ??= pen.getTransform().a), (small) =>
        disc(small, 0, 0, SPARK, colour),
      );
      Object.assign(pen, { globalAlpha: 1, imageSmoothingEnabled: false });
      for (let spark = 0; spark < sparks; spark++) {
        const angle = turn + (2 * Math.PI * spark) / sparks;
        const distance = reach * easeOut(share) * (spark % 2 ? 1 : 0.65);
        const [across, down] = [
          x + distance * Math.cos(angle),
          y + distance * Math.sin(angle) + reach * 0.35 * share * share,
        ];
        pen.drawImage(picture, across - size, down - size, 2 * size, 2 * size);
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

  /** Outlined letters are slow to draw, and the same few come again and again. */
  #lettering(text: string, colour: string, size: number, scale: number): ImageBitmap {
    return this.#sprite(
      `${text} ${colour} ${size}`,
      size * (0.75 * text.length + 0.5),
      size * 1.5,
      scale,
      (pen) => {
        const font = `900 ${size}px 'Nunito Variable', sans-serif`;
        Object.assign(pen, {
          font,
          textAlign: 'center',
          lineWidth: size / 5,
          strokeStyle: '#fffdf7',
          fillStyle: colour,
        });
        pen.strokeText(text, 0, 0.35 * size);
        pen.fillText(text, 0, 0.35 * size);
      },
    );
  }

  #sprite(name: string, ...how: Parameters<typeof sprite>): ImageBitmap {
    const key = `${name} ${how[2]}`;
    if (this.#sprites.size > MOST_EFFECTS) this.#sprites.clear();
    if (!this.#sprites.has(key)) this.#sprites.set(key, sprite(...how));
    return this.#sprites.get(key)!;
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
