import { signal } from '@preact/signals';
import { clamp } from '../../../../core/maths.ts';
import { addElement } from '../../../../ui/element.ts';
import type { Camera, Point } from '../../../../ui/viewport/camera.ts';
import { Viewport } from '../../../../ui/viewport/viewport.ts';
import { type Cell, columnOf, rowOf } from '../../rules/grid.ts';
import { isOver, type Scene } from '../../rules/scene.ts';
import { CellGrid } from './cell-grid.ts';
import { Painter } from './painter.ts';
import { Look } from './tiles.ts';

/**
 * Cell sizes in pixels. A board opens whole if its cells are at least `whole`, and otherwise zoomed to `zoomed`.
 * Below `aim` a press could hit any of several cells, so it zooms in instead.
 */
const FINGER = { whole: 28, zoomed: 36, aim: 16 };
const MOUSE = { whole: 18, zoomed: 30, aim: 10 };
const ZOOM_STEP = 1.4;
/** How many cells round the cursor are kept in sight. */
const CURSOR_REACH = 1.5;
/** With no frame for this long, there is time to get ready for the next click. */
const IDLE_MS = 100;

/** The zoom that the player last chose, for the next game on a board of the same size. */
let chosenZoom: { readonly size: string; readonly scale: number } | undefined;

/** What lies over the board's picture, and follows its camera. */
export type BoardLayer = { draw(): void; resized(): void };

/** The board on the screen: its picture, its cells as elements, and the window on both. */
export class BoardView {
  readonly viewport: Viewport;
  readonly grid: CellGrid;
  readonly painter: Painter;
  readonly canZoomIn = signal(true);
  readonly canZoomOut = signal(false);
  readonly minesLeft = signal(0);
  layer: BoardLayer | undefined;
  readonly #sizes = matchMedia('(pointer: coarse)').matches ? FINGER : MOUSE;
  #scene: Scene;
  #shown: Scene;
  #warming: ReturnType<typeof setTimeout> | undefined;

  constructor(host: HTMLElement, scene: Scene, readOnly: boolean, ended: AbortSignal) {
    this.#scene = this.#shown = scene;
    const picture = {
      resized: (first: boolean): void => this.#resized(first),
      draw: (now: number, moving: boolean): boolean => this.#draw(now, moving),
    };
    this.viewport = new Viewport(host, scene, picture, ended);
    const canvas = addElement(this.viewport.element, 'canvas', {
      class: 'mines-canvas',
      'aria-hidden': 'true',
    });
    this.painter = new Painter(canvas, this.viewport.camera, scene);
    const middle = (scene.height >> 1) * scene.width + (scene.width >> 1);
    this.grid = new CellGrid(
      this.viewport.element,
      scene,
      scene.first ?? scene.last?.cell ?? middle,
      readOnly,
    );
  }

  get scene(): Scene {
    return this.#scene;
  }

  /** The scene, or an earlier one while the game is looked back on. */
  get shown(): Scene {
    return this.#shown;
  }

  get over(): boolean {
    return isOver(this.#scene.status);
  }

  /** `from` is the cell of the move that led to this scene, if one move did. */
  show(scene: Scene, from: Cell | undefined): void {
    const wasOver = this.over;
    this.#scene = scene;
    this.display(scene, from);
    if (this.over && !wasOver) this.viewport.glide((camera) => this.#standBack(camera));
  }

  /** Changes only what is seen and read. The controls still go by the play's own scene. */
  display(scene: Scene, from?: Cell): void {
    this.#shown = scene;
    this.painter.show(scene, from);
    this.grid.show(scene);
    this.minesLeft.value = scene.mines - scene.flags;
    this.viewport.redraw();
  }

  restyle(): void {
    this.painter.restyle();
    this.viewport.redraw();
  }

  /** The cell under a point of the window. */
  cellAt(point: Point): Cell | undefined {
    const { camera } = this.viewport;
    const { x, y } = camera.toBoard(point);
    const inWindow = isWithin(point.x, camera.window.width) && isWithin(point.y, camera.window.height);
    if (!inWindow || !isWithin(x, this.#scene.width) || !isWithin(y, this.#scene.height)) return undefined;
    return Math.floor(y) * this.#scene.width + Math.floor(x);
  }

  /** The cell that a press at this point is meant for. If cells are too small to tell, it zooms in there instead. */
  aim(point: Point): Cell | undefined {
    const cell = this.cellAt(point);
    if (cell === undefined || this.viewport.camera.scale >= this.#sizes.aim) return cell;
    this.viewport.glide((camera) => camera.zoomTo(this.#sizes.zoomed, point));
    return undefined;
  }

  hover(cell: Cell | undefined): void {
    this.#touch(cell === undefined ? [] : [cell], Look.hover);
  }

  press(cells: readonly Cell[]): void {
    this.#touch(cells, Look.pressed);
  }

  reveal(cell: Cell): void {
    this.viewport.glide((camera) => camera.reveal(this.#middleOf(cell), CURSOR_REACH));
  }

  zoom(way: 'in' | 'out' | 'whole'): void {
    const factor = { in: ZOOM_STEP, out: 1 / ZOOM_STEP, whole: 0 }[way];
    this.viewport.glide((camera) => camera.zoomBy(factor));
  }

  /** For a toolbar with room for one button: between the whole board and a size to play at. */
  toggleZoom(): void {
    const close = Math.max(this.#sizes.zoomed, this.viewport.camera.fit * ZOOM_STEP);
    this.viewport.glide((camera) => camera.zoomTo(camera.zoomedIn ? 0 : close));
  }

  #touch(cells: readonly Cell[], look: typeof Look.hover | typeof Look.pressed): void {
    if (this.painter.touch(this.over ? [] : cells, look)) this.viewport.redraw();
  }

  #middleOf(cell: Cell): Point {
    return { x: columnOf(this.#scene, cell) + 0.5, y: rowOf(this.#scene, cell) + 0.5 };
  }

  get #size(): string {
    return `${this.#scene.width}×${this.#scene.height}`;
  }

  #resized(first: boolean): void {
    const { camera } = this.viewport;
    if (first) {
      const usual = camera.fit >= this.#sizes.whole ? 0 : this.#sizes.zoomed;
      camera.zoomTo(chosenZoom?.size === this.#size ? chosenZoom.scale : usual);
      camera.reveal(this.#middleOf(this.grid.cursor), Infinity);
    }
    // The end screen takes its room from the board.
    if (this.over) this.#standBack(camera);
    this.layer?.resized();
  }

  /** A finished board is shown whole. After a loss, being able to read what went wrong comes first. */
  #standBack(camera: Camera): void {
    const { status, last, width, height } = this.#scene;
    // A compact board that the player has enlarged may be whole already.
    if (width * camera.scale < camera.window.width && height * camera.scale < camera.window.height) return;
    if (status === 'won' || camera.fit >= MOUSE.whole) camera.zoomTo(0);
    else if (last) camera.reveal(this.#middleOf(last.cell), 2 * CURSOR_REACH);
  }

  #draw(now: number, cameraMoving: boolean): boolean {
    const { camera } = this.viewport;
    this.grid.place(camera.framing);
    this.canZoomIn.value = camera.canZoomIn;
    this.canZoomOut.value = camera.zoomedIn;
    if (!cameraMoving) this.#rest(camera);
    clearTimeout(this.#warming);
    this.#warming = setTimeout(() => this.painter.warmUp(), IDLE_MS);
    this.layer?.draw();
    return this.painter.paint(now);
  }

  #rest(camera: Camera): void {
    if (this.over || camera.scale < this.#sizes.aim) return;
    chosenZoom = { size: this.#size, scale: camera.zoomedIn ? camera.scale : 0 };
  }

  /** The cell in sight that is nearest to the cursor, so that the keys carry on where the player has panned to. */
  cursorInSight(): Cell {
    const { camera } = this.viewport;
    const { width, height } = this.#scene;
    const { x, y } = this.#middleOf(this.grid.cursor);
    const near = camera.toBoard({ x: 0, y: 0 });
    const far = camera.toBoard({ x: camera.window.width, y: camera.window.height });
    const column = clamp(Math.floor(clamp(x, near.x + 0.5, far.x - 0.5)), 0, width - 1);
    const row = clamp(Math.floor(clamp(y, near.y + 0.5, far.y - 0.5)), 0, height - 1);
    return row * width + column;
  }
}

function isWithin(value: number, length: number): boolean {
  return value >= 0 && value < length;
}
