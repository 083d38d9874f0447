import { addElement } from '../../../../ui/element.ts';
import type { Framing, Point } from '../../../../ui/viewport/camera.ts';
import { FIELD, type FieldObject, isPeg } from '../../rules/objects.ts';
import { Fate } from '../../rules/scene.ts';
import { isDusk, paintBeach } from '../paint/beach.ts';
import { paintObject } from '../paint/objects.ts';
import { frame, type Pen, wipe } from '../paint/pen.ts';

/** Field units shown above the field, and below it for the bucket. */
const HEAD = 8;
const FOOT = 16;

/**
 * The field on the screen, in three canvases: the beach, painted once; the objects, where only a peg that changes is
 * painted again; and whatever moves. So a frame costs the same for 5 objects as for 500.
 */
export class Stage {
  readonly element: HTMLElement;
  readonly #host: HTMLElement;
  readonly #objects: readonly FieldObject[];
  readonly #beach: Pen;
  readonly #pegs: Pen;
  readonly #action: Pen;
  #framing: Framing = { x: 0, y: 0, scale: 1 };
  #painted: string[] = [];
  #closeOn: Point | undefined;

  constructor(host: HTMLElement, objects: readonly FieldObject[]) {
    this.#host = host;
    this.#objects = objects;
    this.element = addElement(host, 'div', { class: 'pegs-stage' });
    const layer = (): Pen => addElement(this.element, 'canvas', { 'aria-hidden': 'true' }).getContext('2d')!;
    [this.#beach, this.#pegs, this.#action] = [layer(), layer(), layer()];
  }

  /** Fits the field above a strip of this height, and starts the picture afresh. */
  fit(strip: number): void {
    const { clientWidth: width, clientHeight: height } = this.#host;
    const tall = HEAD + FIELD.height + FOOT;
    const scale = Math.max(0.01, Math.min(width / (FIELD.width + 8), (height - strip) / tall));
    const framing = (this.#framing = {
      x: (width - FIELD.width * scale) / 2,
      y: (height - strip - tall * scale) / 2 + HEAD * scale,
      scale,
    });
    this.#host.style.setProperty('--field-width', `${FIELD.width * scale}px`);
    this.#host.style.setProperty('--field-foot', `${framing.y + (FIELD.height + FOOT) * scale}px`);

    const density = devicePixelRatio;
    for (const pen of [this.#beach, this.#pegs, this.#action]) {
      // Only the beach reaches beyond the field, and a smaller canvas is a quicker one.
      const left = pen === this.#beach ? 0 : Math.floor(framing.x * density) / density;
      Object.assign(pen.canvas, {
        width: Math.ceil((width - 2 * left) * density),
        height: Math.ceil(height * density),
      });
      Object.assign(pen.canvas.style, {
        left: `${left}px`,
        width: `${pen.canvas.width / density}px`,
        height: `${pen.canvas.height / density}px`,
      });
      frame(pen, { x: (framing.x - left) * density, y: framing.y * density, scale: scale * density });
    }
    paintBeach(this.#beach, isDusk(this.#host));
    this.#painted = this.#objects.map(() => Fate.gone);
    this.zoom(this.#closeOn);
  }

  toField({ clientX, clientY }: MouseEvent): Point {
    const corner = this.#host.getBoundingClientRect();
    const { x, y, scale } = this.#framing;
    return { x: (clientX - corner.x - x) / scale, y: (clientY - corner.y - y) / scale };
  }

  /** Brings the objects up to date, and returns a clean pen for the rest. */
  paint(fates: readonly string[]): Pen {
    this.#objects.forEach((object, index) => {
      const [was, fate] = [this.#painted[index], fates[index]];
      if (fate === was || fate === undefined) return;
      if (was !== Fate.gone && isPeg(object)) this.#erase(object, object.size / 2);
      if (fate !== Fate.gone) paintObject(this.#pegs, object, fate === Fate.lit);
      this.#painted[index] = fate;
    });
    wipe(this.#action);
    return this.#action;
  }

  /** Closes in on a point, or with none stands back. The style sheet eases it. */
  zoom(on: Point | undefined): void {
    const { x, y, scale } = this.#framing;
    this.#closeOn = on;
    if (on) this.element.style.transformOrigin = `${x + on.x * scale}px ${y + on.y * scale}px`;
    this.element.classList.toggle('close', on !== undefined);
  }

  /** A little beyond the rim, for its soft edge. A neighbour that touches loses less than a pixel. */
  #erase({ x, y }: Point, radius: number): void {
    const pen = this.#pegs;
    pen.save();
    pen.globalCompositeOperation = 'destination-out';
    pen.beginPath();
    pen.arc(x, y, radius + 1 / (this.#framing.scale * devicePixelRatio), 0, 2 * Math.PI);
    pen.fill();
    pen.restore();
  }
}
