import type { ReadonlySignal, Signal } from '@preact/signals';
import {
  type Box,
  centreOf,
  contains,
  type Hex,
  hexAt,
  type Point,
  trueDistance,
} from '../../../../kits/hex/index.ts';
import type { Sheet } from '../../../../maps/document/sheet.ts';
import { grown, paperOf } from '../../../../maps/drawing/survey.ts';
import { MapPainter } from '../../../../maps/ui/painter.ts';
import { frame, type Pen, wipe } from '../../../../ui/canvas/pen.ts';
import { addElement } from '../../../../ui/element.ts';
import { clamp } from '../../../../ui/viewport/camera.ts';
import { Viewport } from '../../../../ui/viewport/viewport.ts';
import './table.css';

/** What is in the window: `box` is on the hexes' plane, and `scale` is pixels to the hex. */
export type Sight = { readonly box: Box; readonly scale: number; readonly moving: boolean };

/** Paints on the hexes' plane. Undefined leaves the layer out. */
export type Painting = ((pen: Pen, sight: Sight) => void) | undefined;

type Layer = { readonly pen: Pen; readonly painting: ReadonlySignal<Painting>; shown?: readonly unknown[] };

/** Pixels to the hex at which a counter can be read, and at which it can be pressed with a finger. */
const READING_SCALE = 36;
const PLAYING_SCALE = 44;
const CLOSEST_FRAMING = 72;

/** A map that pans and zooms, under layers that are each painted again only when they or the camera change. */
export class MapTable {
  readonly viewport: Viewport;
  readonly sheet: Sheet;
  readonly #paper: Box;
  readonly #painter: MapPainter;
  readonly #layers: Layer[] = [];
  readonly #ended: AbortSignal;
  #whenSized: (() => void) | undefined;

  constructor(host: HTMLElement, sheet: Sheet, label: string, ended: AbortSignal) {
    this.sheet = sheet;
    this.#ended = ended;
    this.#paper = paperOf(sheet);
    this.viewport = new Viewport(
      host,
      this.#paper,
      { resized: (first) => first && this.#whenSized?.(), draw: (_now, moving) => this.#draw(moving) },
      ended,
    );
    Object.assign(this.viewport.element, { tabIndex: 0, role: 'application', ariaLabel: label });
    this.#painter = new MapPainter(this.#addCanvas(), sheet, () => this.viewport.redraw());
  }

  addLayer(painting: ReadonlySignal<Painting>): void {
    this.#layers.push({ pen: this.#addCanvas().getContext('2d')!, painting });
    this.#ended.addEventListener(
      'abort',
      painting.subscribe(() => this.viewport.redraw()),
    );
  }

  showNumbers(numbers: boolean): void {
    this.#painter.setOptions({ numbers });
  }

  /** From a point of the camera's board. Undefined beyond the map. */
  hexAt({ x, y }: Point): Hex | undefined {
    const hex = hexAt(this.sheet.layout, { x: x + this.#paper.x, y: y + this.#paper.y });
    return contains(this.sheet.bounds, hex) ? hex : undefined;
  }

  get middle(): Hex {
    const { camera } = this.viewport;
    const { x, y } = camera.toBoard(camera.centre);
    return this.nearest(hexAt(this.sheet.layout, { x: x + this.#paper.x, y: y + this.#paper.y }));
  }

  nearest({ x, y }: Hex): Hex {
    const { left, top, right, bottom } = this.sheet.bounds;
    return { x: clamp(x, left, right), y: clamp(y, top, bottom) };
  }

  /** Pans as little as shows a hex and `reach` hexes round it. */
  reveal(hex: Hex, reach = 2): void {
    this.viewport.glide((camera) => camera.reveal(this.#onBoard(hex), reach));
  }

  /** Comes near enough to a hex to read the counters round it. */
  approach(hex: Hex): void {
    this.viewport.glide((camera) => {
      if (camera.scale < PLAYING_SCALE) {
        camera.zoomTo(PLAYING_SCALE);
        camera.centreOn(this.#onBoard(hex));
      }
      camera.reveal(this.#onBoard(hex), 3);
    });
  }

  /** Shows all of these hexes if counters can be read at that size, and otherwise the midst of those that matter most. */
  frame(hexes: readonly Hex[], foremost: readonly Hex[]): void {
    this.#whenSized = () => this.frame(hexes, foremost);
    if (this.viewport.camera.window.width === 0 || hexes.length === 0) return;
    const { fitting, middle } = this.#measure(hexes);
    const chosen = fitting >= READING_SCALE || foremost.length === 0 ? undefined : this.#measure(foremost);
    this.viewport.move((camera) => {
      camera.zoomTo(chosen ? PLAYING_SCALE : Math.min(fitting, CLOSEST_FRAMING));
      camera.centreOn(chosen?.middle ?? middle);
      if (chosen) camera.reveal(chosen.nearest, 3);
    });
  }

  /** Moves as little as shows all of these hexes, but draws back no further than `least` pixels to the hex. */
  include(hexes: readonly Hex[], least: number): void {
    if (this.viewport.camera.window.width === 0 || hexes.length === 0) return;
    const { fitting, nearest } = this.#measure(hexes);
    this.viewport.glide((camera) => {
      if (fitting < camera.scale && least < camera.scale) camera.zoomTo(Math.max(fitting, least));
      if (fitting < least) camera.reveal(nearest, 4);
      else for (const hex of hexes) camera.reveal(this.#onBoard(hex), 0.6);
    });
  }

  /** 0 shows the whole map. */
  zoom(factor: number): void {
    this.viewport.glide((camera) => camera.zoomBy(factor));
  }

  focus(): void {
    this.viewport.element.focus({ preventScroll: true });
  }

  /** The scale at which some hexes just fit, their middle, and the one of them that is nearest to it. */
  #measure(hexes: readonly Hex[]): { fitting: number; middle: Point; nearest: Point } {
    const { width, height } = this.viewport.camera.window;
    const points = hexes.map((hex) => this.#onBoard(hex));
    const [across, down] = [spanOf(points.map(({ x }) => x)), spanOf(points.map(({ y }) => y))];
    const middle = { x: across.middle, y: down.middle };
    const away = (point: Point): number => trueDistance(point, middle);
    return {
      fitting: Math.min(width / (across.length + 2), height / (down.length + 2)),
      middle,
      nearest: points.reduce((best, point) => (away(point) < away(best) ? point : best)),
    };
  }

  #onBoard(hex: Hex): Point {
    const { x, y } = centreOf(this.sheet.layout, hex);
    return { x: x - this.#paper.x, y: y - this.#paper.y };
  }

  #addCanvas(): HTMLCanvasElement {
    return addElement(this.viewport.element, 'canvas', { 'aria-hidden': 'true' });
  }

  #draw(moving: boolean): boolean {
    for (const layer of this.#layers) this.#paint(layer, moving);
    return this.#painter.draw(this.viewport.camera, moving);
  }

  #paint(layer: Layer, moving: boolean): void {
    const { framing, window } = this.viewport.camera;
    const [{ pen }, painting, density] = [layer, layer.painting.peek(), devicePixelRatio];
    const wanted = [painting, framing, window, moving];
    if (wanted.every((part, index) => part === layer.shown?.[index])) return;
    layer.shown = wanted;
    pen.canvas.hidden = !painting;
    if (!painting) return;

    const size = { width: Math.round(window.width * density), height: Math.round(window.height * density) };
    if (pen.canvas.width === size.width && pen.canvas.height === size.height) wipe(pen);
    else Object.assign(pen.canvas, size);
    const { x, y, scale } = framing;
    frame(pen, { x: x * density, y: y * density, scale: scale * density });
    pen.translate(-this.#paper.x, -this.#paper.y);
    const box = {
      x: this.#paper.x - x / scale,
      y: this.#paper.y - y / scale,
      width: window.width / scale,
      height: window.height / scale,
    };
    painting(pen, { box: grown(box, 1), scale, moving });
  }
}

/** Keeps a signal at the hex under the mouse. Returns what to tell of each move, which says if the hex has changed. */
export function watchPointer(
  table: MapTable,
  pointer: Signal<Hex | undefined>,
  ended: AbortSignal,
): (at: Point) => boolean {
  table.viewport.element.addEventListener('pointerleave', () => (pointer.value = undefined), {
    signal: ended,
  });
  return (at) => {
    const [hex, before] = [table.hexAt(at), pointer.peek()];
    const moved = hex?.x !== before?.x || hex?.y !== before?.y;
    if (moved) pointer.value = hex;
    return moved;
  };
}

export function inSight({ box }: Sight, { x, y }: Point): boolean {
  return x > box.x && y > box.y && x < box.x + box.width && y < box.y + box.height;
}

function spanOf(values: readonly number[]): { middle: number; length: number } {
  const [least, most] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  return { middle: (least + most) / 2, length: most - least };
}
