import { addElement } from '../element.ts';
import type { Extent, Framing, Point } from '../viewport/camera.ts';
import { frame, type Pen } from './pen.ts';
import './layers.css';

/** In field units. `left` and `right` stand in for `side` where they differ. */
export type Margin = { side: number; head: number; foot: number; left?: number; right?: number };

/** A fixed field on the screen, with a backdrop of its own, so that what stands still is not painted for every frame. */
export class Layers {
  readonly element: HTMLElement;
  /** It reaches beyond the field, to the edges of the host. */
  readonly backdrop: Pen;
  /** In the host's pixels. */
  framing: Framing = { x: 0, y: 0, scale: 1 };
  readonly #host: HTMLElement;

  constructor(host: HTMLElement) {
    this.#host = host;
    this.element = addElement(host, 'div', { class: 'layers' });
    this.backdrop = addElement(this.element, 'canvas', { 'aria-hidden': 'true' }).getContext('2d')!;
  }

  /** Centres the field above a strip of so many pixels, with a margin in field units, and wipes the backdrop. */
  fit(field: Extent, margin: Margin, strip = 0): void {
    const { clientWidth: width, clientHeight: height } = this.#host;
    const tall = margin.head + field.height + margin.foot;
    const { left: before = margin.side, right: after = margin.side } = margin;
    const wide = before + field.width + after;
    const scale = Math.max(0.01, Math.min(width / wide, (height - strip) / tall));
    const x = (width - wide * scale) / 2 + before * scale;
    const y = (height - strip - tall * scale) / 2 + margin.head * scale;
    this.framing = { x, y, scale };
    this.#host.style.setProperty('--field-width', `${field.width * scale}px`);
    this.#host.style.setProperty('--field-foot', `${y + (field.height + margin.foot) * scale}px`);

    const [density, { canvas }] = [devicePixelRatio, this.backdrop];
    Object.assign(canvas, { width: Math.ceil(width * density), height: Math.ceil(height * density) });
    Object.assign(canvas.style, {
      width: `${canvas.width / density}px`,
      height: `${canvas.height / density}px`,
    });
    frame(this.backdrop, { x: x * density, y: y * density, scale: scale * density });
  }

  /** How much of the plane the host shows, in field units. */
  get seen(): Point & Extent {
    const { x, y, scale } = this.framing;
    const { width, height } = this.backdrop.canvas;
    const unit = scale * devicePixelRatio;
    return { x: -x / scale, y: -y / scale, width: width / unit, height: height / unit };
  }

  toField({ clientX, clientY }: MouseEvent): Point {
    const corner = this.#host.getBoundingClientRect();
    const { x, y, scale } = this.framing;
    return { x: (clientX - corner.x - x) / scale, y: (clientY - corner.y - y) / scale };
  }
}
