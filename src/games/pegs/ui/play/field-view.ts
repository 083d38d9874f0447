import { Layers } from '../../../../ui/canvas/layers.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import { FIELD, type FieldObject, isPeg } from '../../rules/objects.ts';
import { Fate } from '../../rules/scene.ts';
import { paintBackdrop } from '../paint/scenery/index.ts';
import { surfaceOf } from '../../../../ui/canvas/picture.ts';
import { pictureOf, turnOf } from '../paint/objects.ts';
import { isDark, type Pen, wipe } from '../../../../ui/canvas/pen.ts';

/** In field units. The foot is for the bucket. */
const MARGIN = { side: 4, head: 8, foot: 16 };

/**
 * The field on the screen, in three canvases: the beach, painted once; the objects, where only a peg that changes is
 * painted again; and whatever moves. So a frame costs the same for 5 objects as for 500.
 */
export class FieldView {
  readonly layers: Layers;
  readonly #objects: readonly FieldObject[];
  readonly #pegs: Pen;
  readonly #action: Pen;
  #painted: string[] = [];
  #closeOn: Point | undefined;

  constructor(host: HTMLElement, objects: readonly FieldObject[]) {
    this.#objects = objects;
    this.layers = new Layers(host);
    [this.#pegs, this.#action] = [this.layers.add(), this.layers.add()];
  }

  /** Fits the field above a strip of this height, and starts the picture afresh. */
  fit(strip: number): void {
    this.layers.fit(FIELD, MARGIN, strip);
    paintBackdrop(this.layers.backdrop, 'beach', isDark(this.layers.element));
    this.#painted = this.#objects.map(() => Fate.gone);
    this.zoom(this.#closeOn);
  }

  /** Brings the objects up to date, and returns a clean pen for the rest. */
  paint(fates: readonly string[]): Pen {
    this.#objects.forEach((object, index) => {
      const [was, fate] = [this.#painted[index], fates[index]];
      if (fate === was || fate === undefined) return;
      if (was !== Fate.gone && isPeg(object)) this.#erase(object, object.size / 2 + 18);
      if (fate !== Fate.gone)
        surfaceOf(this.#pegs).put(pictureOf(object, 'beach', fate === Fate.lit), object.x, object.y, {
          turn: turnOf(object),
        });
      this.#painted[index] = fate;
    });
    wipe(this.#action);
    return this.#action;
  }

  /** Closes in on a point, or with none stands back. The style sheet eases it. */
  zoom(on: Point | undefined): void {
    const { x, y, scale } = this.layers.framing;
    this.#closeOn = on;
    if (on) this.layers.element.style.transformOrigin = `${x + on.x * scale}px ${y + on.y * scale}px`;
    this.layers.element.classList.toggle('close', on !== undefined);
  }

  /** A little beyond the rim, for its soft edge. A neighbour that touches loses less than a pixel. */
  #erase({ x, y }: Point, radius: number): void {
    const pen = this.#pegs;
    pen.save();
    pen.globalCompositeOperation = 'destination-out';
    pen.beginPath();
    pen.arc(x, y, radius + 1 / (this.layers.framing.scale * devicePixelRatio), 0, 2 * Math.PI);
    pen.fill();
    pen.restore();
  }
}
