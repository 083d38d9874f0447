import type { ReadonlySignal, Signal } from '@preact/signals';
import { clamp } from '../../../core/maths.ts';
import {
  boxRound,
  centreOf,
  contains,
  type Hex,
  hexAt,
  type Point,
  type Rect,
} from '../../../kits/hex/index.ts';
import type { Sheet } from '../../document/sheet.ts';
import { grown, paperOf } from '../../drawing/packed-sheet.ts';
import { MapPainter } from '../painter.ts';
import { addElement } from '../../../ui/element.ts';
import { Viewport } from '../../../ui/viewport/viewport.ts';
import { CanvasLayer, type Painting } from './layer.ts';
import './map-table.css';

/** Pixels to the hex at which a counter can be read, and at which it can be pressed with a finger. */
const READING_SCALE = 36;
const PLAYING_SCALE = 44;
const CLOSEST_FRAMING = 72;
/** Pixels that a tag may reach beyond its hex. */
const TAG_ROOM = 22;
const MOST_SAMPLED = 200;
/** In hexes: a town's name starts beyond the edge of a counter that stands on it. */
const NAME_CLEARANCE = 0.4;

/** A map that pans and zooms, under layers that are each painted again only when they or the camera change. */
export class MapTable {
  readonly viewport: Viewport;
  readonly sheet: Sheet;
  onResize: (() => void) | undefined;
  readonly #paper: Rect;
  readonly #painter: MapPainter;
  readonly #layers: CanvasLayer[] = [];
  readonly #ended: AbortSignal;
  #whenSized: (() => void) | undefined;

  constructor(host: HTMLElement, sheet: Sheet, label: string, ended: AbortSignal) {
    this.sheet = sheet;
    this.#ended = ended;
    this.#paper = paperOf(sheet);
    this.viewport = new Viewport(
      host,
      this.#paper,
      { resized: (first) => this.#resized(first), draw: (_now, moving) => this.#draw(moving) },
      ended,
    );
    Object.assign(this.viewport.element, { tabIndex: 0, role: 'application', ariaLabel: label });
    this.#painter = new MapPainter(this.#addCanvas(), sheet, () => this.viewport.redraw());
    this.#painter.setOptions({ clearance: NAME_CLEARANCE });
  }

  addLayer(painting: ReadonlySignal<Painting>): void {
    this.#layers.push(new CanvasLayer(this.#addCanvas(), this.#paper, painting));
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
    const isWhole = fitting >= READING_SCALE || foremost.length === 0;
    this.viewport.move((camera) => {
      camera.zoomTo(isWhole ? Math.min(fitting, CLOSEST_FRAMING) : PLAYING_SCALE);
      camera.centreOn(isWhole ? middle : this.#thickest(foremost, PLAYING_SCALE));
    });
  }

  /** Moves as little as shows all of these hexes, or else the most of them at `least` pixels to the hex. */
  include(hexes: readonly Hex[], least: number): void {
    if (this.viewport.camera.window.width === 0 || hexes.length === 0) return;
    const { fitting, middle } = this.#measure(hexes, TAG_ROOM);
    this.viewport.glide((camera) => {
      const isNearer = Math.max(fitting, least) < camera.scale;
      if (isNearer) camera.zoomTo(Math.max(fitting, least));
      if (fitting < camera.scale - 1) camera.centreOn(this.#thickest(hexes, camera.scale));
      else if (isNearer) camera.centreOn(middle);
      else for (const hex of hexes) camera.reveal(this.#onBoard(hex), 0.6 + TAG_ROOM / 2 / camera.scale);
    });
  }

  /** Returns what brings the camera back to where it is now. Undefined until the map has a size. */
  mark(): (() => void) | undefined {
    const { camera } = this.viewport;
    const [scale, centre] = [camera.scale, camera.toBoard(camera.centre)];
    if (camera.window.width === 0) return undefined;
    return () =>
      this.viewport.glide(() => {
        camera.zoomTo(scale);
        camera.centreOn(centre);
      });
  }

  get isReadable(): boolean {
    return this.viewport.camera.scale >= READING_SCALE;
  }

  /** 0 shows the whole map. */
  zoom(factor: number): void {
    this.viewport.glide((camera) => camera.zoomBy(factor));
  }

  focus(): void {
    this.viewport.element.focus({ preventScroll: true });
  }

  #resized(first: boolean): void {
    if (first) this.#whenSized?.();
    this.onResize?.();
  }

  /** The scale at which some hexes just fit with `spare` pixels round them, and their middle. */
  #measure(hexes: readonly Hex[], spare = 0): { fitting: number; middle: Point } {
    const { width, height } = this.viewport.camera.window;
    const box = grown(boxRound(hexes.map((hex) => this.#onBoard(hex))), 1);
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    return { fitting: Math.min((width - 2 * spare) / box.width, (height - 2 * spare) / box.height), middle };
  }

  /** Where a window at this scale holds the most of them. The middle of two fronts would show neither. */
  #thickest(hexes: readonly Hex[], scale: number): Point {
    const { width, height } = this.viewport.camera.window;
    const stride = Math.ceil(hexes.length / MOST_SAMPLED);
    const sample = hexes.filter((_, index) => index % stride === 0);
    const isNear = (a: Hex, b: Hex): boolean =>
      Math.abs(a.x - b.x) < (0.4 * width) / scale && Math.abs(a.y - b.y) < (0.4 * height) / scale;
    const crowds = sample.map((hex) => sample.filter((other) => isNear(hex, other)));
    return this.#measure(crowds.reduce((best, crowd) => (crowd.length > best.length ? crowd : best))).middle;
  }

  #onBoard(hex: Hex): Point {
    const { x, y } = centreOf(this.sheet.layout, hex);
    return { x: x - this.#paper.x, y: y - this.#paper.y };
  }

  #addCanvas(): HTMLCanvasElement {
    return addElement(this.viewport.element, 'canvas', { 'aria-hidden': 'true' });
  }

  #draw(moving: boolean): boolean {
    for (const layer of this.#layers) layer.draw(this.viewport.camera, moving);
    return this.#painter.draw(this.viewport.camera, moving);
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
