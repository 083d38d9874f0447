import { signal } from '@preact/signals';
import { addElement } from '../../../../ui/element.ts';
import type { Framing, Point } from '../../../../ui/viewport/camera.ts';
import { Viewport } from '../../../../ui/viewport/viewport.ts';
import { FIELD, SKY } from '../../rules/objects.ts';
import { paintBackdrop } from '../paint/scenery/index.ts';
import { paintCannon } from '../paint/cannon.ts';
import { outline, paintObject } from '../paint/objects.ts';
import { frame, isDark, type Pen, ring, wipe } from '../../../../ui/canvas/pen.ts';
import type { Objects } from './draft.ts';
import { GRID } from './edits.ts';
import type { Editor } from './editor.ts';

/** Field units to one of the camera's. */
export const UNIT = 10;

export function toField({ x, y }: Point): Point {
  return { x: x * UNIT, y: y * UNIT };
}

/** The draft on the screen, in a window that pans and zooms. */
export class DraftView {
  readonly viewport: Viewport;
  /** Where the keyboard points, while it is in use. */
  readonly cursor = signal<Point | undefined>(undefined);
  readonly #editor: Editor;
  readonly #beach: Pen;
  readonly #resting: Pen;
  readonly #moving: Pen;
  #rested: { readonly objects: Objects; readonly but: string } | undefined;
  #painted: Framing | undefined;

  constructor(host: HTMLElement, editor: Editor, ended: AbortSignal) {
    this.#editor = editor;
    const extent = { width: FIELD.width / UNIT, height: FIELD.height / UNIT };
    this.viewport = new Viewport(
      host,
      extent,
      { resized: () => (this.#painted = undefined), draw: () => this.#draw() },
      ended,
    );
    const { element } = this.viewport;
    const layer = (): Pen => addElement(element, 'canvas', { 'aria-hidden': 'true' }).getContext('2d')!;
    [this.#beach, this.#resting, this.#moving] = [layer(), layer(), layer()];
    element.tabIndex = 0;
    element.role = 'application';
    element.ariaLabel = 'Field. Arrow keys move the cursor or the selection, and Enter uses the tool';

    const { shown, selection, findings, anchor, snapping } = editor;
    const stops = [
      ...[shown, selection, findings, anchor, this.cursor].map((source) =>
        source.subscribe(() => this.viewport.redraw()),
      ),
      snapping.subscribe(() => this.#restyle()),
      editor.bench.onTheme(() => this.#restyle()),
    ];
    ended.addEventListener('abort', () => stops.forEach((stop) => stop()));
  }

  /** Pixels to a field unit. */
  get scale(): number {
    return this.viewport.camera.scale / UNIT;
  }

  reveal({ x, y }: Point): void {
    this.viewport.glide((camera) => camera.reveal({ x: x / UNIT, y: y / UNIT }, 4));
  }

  #restyle(): void {
    this.#painted = undefined;
    this.viewport.redraw();
  }

  #draw(): false {
    const { framing, window } = this.viewport.camera;
    if (framing !== this.#painted) {
      const density = devicePixelRatio;
      for (const pen of [this.#beach, this.#resting, this.#moving]) {
        Object.assign(pen.canvas, {
          width: Math.round(window.width * density),
          height: Math.round(window.height * density),
        });
        frame(pen, { x: framing.x * density, y: framing.y * density, scale: this.scale * density });
      }
      this.#paintGround(this.#beach);
      this.#painted = framing;
      this.#rested = undefined;
    }

    // During a drag only what it carries is painted again.
    const [objects, { edit }] = [this.#editor.objects.peek(), this.#editor.preview.peek()];
    const but = Object.keys(edit)
      .filter((key) => objects.has(key))
      .join();
    if (objects !== this.#rested?.objects || but !== this.#rested.but) {
      wipe(this.#resting);
      for (const [key, object] of objects) if (!(key in edit)) paintObject(this.#resting, object);
      this.#rested = { objects, but };
    }
    wipe(this.#moving);
    for (const object of Object.values(edit)) if (object) paintObject(this.#moving, object);
    this.#paintMarks(this.#moving, 1 / this.scale);
    return false;
  }

  #paintGround(pen: Pen): void {
    const dusk = isDark(pen.canvas);
    const hair = 1 / this.scale;
    paintBackdrop(pen, 'beach', dusk);
    pen.fillStyle = dusk ? 'rgb(255 255 255 / 10%)' : 'rgb(30 60 90 / 13%)';
    // Nothing may be put in the sky, or below the field.
    pen.fillRect(0, 0, FIELD.width, SKY);
    pen.fillRect(0, FIELD.height, FIELD.width, FIELD.height);
    pen.fillRect(FIELD.width / 2 - hair, SKY, 2 * hair, FIELD.height - SKY);
    if (this.#editor.snapping.peek()) {
      for (let x = GRID; x < FIELD.width; x += GRID)
        pen.fillRect(x - hair / 2, SKY, hair, FIELD.height - SKY);
      for (let y = SKY; y < FIELD.height; y += GRID) pen.fillRect(0, y - hair / 2, FIELD.width, hair);
    }
    paintCannon(pen, 0, true);
  }

  /** `pixel` is one, in field units. Two tones stand out from any background. */
  #paintMarks(pen: Pen, pixel: number): void {
    const { shown, findings, preview, selection, anchor } = this.#editor;
    const mark = (keys: readonly string[], colour: string): void => {
      for (const object of keys.flatMap((key) => shown.peek().get(key) ?? [])) {
        outline(pen, object, 4.5 * pixel, '#fff');
        outline(pen, object, 2.5 * pixel, colour);
      }
    };
    const { box, selection: boxed } = preview.peek();
    mark(boxed ?? selection.peek(), '#5b2bc4');
    pen.setLineDash([4 * pixel, 6 * pixel]);
    mark(
      findings.peek().flatMap(({ keys }) => keys ?? []),
      '#c4161c',
    );
    if (box) {
      Object.assign(pen, { strokeStyle: '#7a4ee0', lineWidth: 2 * pixel });
      pen.strokeRect(box[0].x, box[0].y, box[1].x - box[0].x, box[1].y - box[0].y);
    }
    pen.setLineDash([]);
    for (const { x, y } of [anchor.peek(), this.cursor.peek()].filter((point) => point !== undefined)) {
      ring(pen, x, y, 9 * pixel, 5 * pixel, '#fff');
      ring(pen, x, y, 9 * pixel, 2.5 * pixel, '#1b5fc1');
    }
  }
}
