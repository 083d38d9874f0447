import { computed, signal } from '@preact/signals';
import { clamp } from '../../../../core/maths.ts';
import { boxRound, overlap, type Point, type Rect } from '../../../../kits/hex/index.ts';
import { grown } from '../../../../maps/drawing/packed-sheet.ts';
import { lookupOf } from '../../../../maps/frozen/lookup.ts';
import { MapPainter } from '../../../../maps/ui/painter.ts';
import { CanvasLayer, near } from '../../../../maps/ui/table/layer.ts';
import type { Pen } from '../../../../ui/canvas/pen.ts';
import { framingOf } from '../../../../ui/canvas/sprite.ts';
import { addElement } from '../../../../ui/element.ts';
import { motionWanted } from '../../../../ui/motion.ts';
import type { Framing } from '../../../../ui/viewport/camera.ts';
import { TileLayer } from '../../../../ui/canvas/tile-layer.ts';
import { Viewport } from '../../../../ui/viewport/viewport.ts';
import type { Board } from '../../rules/table.ts';
import { type Counters, paintTrails } from './counters.ts';
import { paintGround, paperOf, unitOf } from './ground.ts';
import type { Shown } from './looks.ts';
import { type Overlay, stacksOverlay } from './overlays.ts';
import { type Emphasis, MOST_SEEN, presentIn, type Stack, Stacks } from './stacks.ts';
import '../../../../maps/ui/table/map-table.css';
import './board.css';

type Flight = { readonly shown: Shown; readonly from: Point; readonly began: number };

/** Pixels to the cell: at which chessmen can be told apart, a counter can be read, and a finger can pick one. */
const [WHOLE_FROM, READING_SCALE, PLAYING_SCALE] = [21, 34, 50];
const [CLOSEST_FRAMING, LARGEST_SCALE] = [110, 192];
const FLIGHT_MS = 320;
const MOST_FLIGHTS = 40;
/** In hexes: a town's name starts beyond the edge of a counter that stands on it. */
const NAME_CLEARANCE = 0.4;

/** A board and its pieces, which pan and zoom. Points are millimetres from the board's corner, unless they say otherwise. */
export class BoardView {
  readonly board: Board;
  readonly viewport: Viewport;
  readonly counters: Counters;
  readonly stacks = new Stacks();
  /** Millimetres to the camera's unit. */
  readonly unit: number;
  /** For whatever in the page must keep its place on the board. */
  readonly framing = signal<Framing | undefined>(undefined);
  readonly #paper: Rect;
  readonly #ground: TileLayer | MapPainter;
  readonly #tiles: TileLayer;
  readonly #layers: CanvasLayer[] = [];
  readonly #ended: AbortSignal;
  readonly #flights = new Map<number, Flight>();
  readonly #flying = signal<Overlay | undefined>(undefined);
  #pieces: readonly Shown[] = [];
  #emphasisOf: (id: number) => Emphasis | undefined = () => undefined;
  #whenSized: (() => void) | undefined;

  /** The host has the class `map-table`. */
  constructor(host: HTMLElement, board: Board, counters: Counters, label: string, ended: AbortSignal) {
    [this.board, this.counters, this.#ended] = [board, counters, ended];
    [this.unit, this.#paper] = [unitOf(board), paperOf(board)];
    const extent = { width: this.#paper.width / this.unit, height: this.#paper.height / this.unit };
    this.viewport = new Viewport(
      host,
      extent,
      {
        resized: (first) => (first ? this.#whenSized?.() : undefined),
        draw: (now, moving) => this.#draw(now, moving),
      },
      ended,
    );
    const { element, camera } = this.viewport;
    Object.assign(camera, { largestFit: CLOSEST_FRAMING, largestScale: LARGEST_SCALE });
    Object.assign(element, { tabIndex: 0, role: 'application', ariaLabel: label });

    if (board.type === 'map') {
      this.#ground = new MapPainter(this.#addCanvas(), lookupOf(board.map).sheet, () =>
        this.viewport.redraw(),
      );
      this.#ground.setOptions({ clearance: NAME_CLEARANCE });
    } else {
      this.#ground = new TileLayer(element, extent, {
        isEmpty: (box) => !overlap(this.#fromUnits(box), this.#paper),
        paint: (pen, box) =>
          paintGround(this.#inMillimetres(pen), board, this.#fromUnits(box), counters.images),
      });
    }
    this.#tiles = new TileLayer(element, extent, {
      isEmpty: (units) => {
        const part = this.#fromUnits(units);
        return !this.stacks.all.some(
          ({ box, trailBox }) => overlap(box, part) || (trailBox && overlap(trailBox, part)),
        );
      },
      prepare: (box, scale, until) => this.#prepare(this.#fromUnits(box), scale / this.unit, until),
      paint: (pen, box) => this.#paintPieces(this.#inMillimetres(pen), this.#fromUnits(box)),
    });
    this.addOverlay(() => this.#flying.value);
    const stop = counters.images.version.subscribe(() => {
      if (this.#ground instanceof TileLayer) this.#ground.spoil();
      this.#tiles.spoil();
      this.viewport.redraw();
    });
    ended.addEventListener('abort', stop);
  }

  /** Pixels to the millimetre. */
  get scale(): number {
    return this.viewport.camera.framing.scale / this.unit;
  }

  get middle(): Point {
    return this.fromCamera(this.viewport.camera.toBoard(this.viewport.camera.centre));
  }

  /** This board's pieces, from the bottom up. Those that have moved travel there, if `travels` says so. */
  show(
    pieces: readonly Shown[],
    emphasisOf: (id: number) => Emphasis | undefined,
    travels?: (id: number) => boolean,
  ): void {
    if (travels && pieces !== this.#pieces && motionWanted()) this.#launch(pieces, travels);
    [this.#pieces, this.#emphasisOf] = [pieces, emphasisOf];
    this.#lay();
  }

  /** A canvas over the pieces, which is painted again when a signal that `overlay` reads changes. */
  addOverlay(overlay: () => Overlay | undefined): void {
    const painting = computed(() => {
      const wanted = overlay();
      if (!wanted) return undefined;
      const points = wanted.near.map((point) => this.toCamera(point));
      return near(points, (pen) => wanted.paint(this.#inMillimetres(pen), framingOf(pen)));
    });
    this.#layers.push(new CanvasLayer(this.#addCanvas(), { x: 0, y: 0, width: 0, height: 0 }, painting));
    this.#ended.addEventListener(
      'abort',
      painting.subscribe(() => this.viewport.redraw()),
    );
  }

  showNumbers(numbers: boolean): void {
    if (this.#ground instanceof MapPainter) this.#ground.setOptions({ numbers });
  }

  fromCamera({ x, y }: Point): Point {
    return { x: x * this.unit + this.#paper.x, y: y * this.unit + this.#paper.y };
  }

  toCamera({ x, y }: Point): Point {
    return { x: (x - this.#paper.x) / this.unit, y: (y - this.#paper.y) / this.unit };
  }

  pointOf(event: MouseEvent): Point {
    return this.fromCamera(this.viewport.camera.toBoard(this.viewport.pointOf(event)));
  }

  /** In pixels from the window's corner. */
  toWindow(point: Point): Point {
    const [{ x, y }, { framing }] = [this.toCamera(point), this.viewport.camera];
    return { x: framing.x + x * framing.scale, y: framing.y + y * framing.scale };
  }

  /** Shows the whole board if it can be played on at that size, or else these points, or else the first of them. */
  frame(points: readonly Point[]): void {
    this.#aim(() => {
      const { camera } = this.viewport;
      if (camera.fit >= (this.board.type === 'map' ? READING_SCALE : WHOLE_FROM) || !points[0]) return;
      const box = grown(boxRound(points.map((point) => this.toCamera(point))), 1.5);
      const fitting = Math.min(camera.window.width / box.width, camera.window.height / box.height);
      const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      camera.zoomTo(fitting >= READING_SCALE ? Math.min(fitting, 1.2 * PLAYING_SCALE) : PLAYING_SCALE);
      camera.centreOn(fitting >= READING_SCALE ? middle : this.toCamera(points[0]));
      camera.settle();
    });
  }

  /** Pans as little as shows a point and `reach` cells round it. */
  reveal(point: Point, reach = 2): void {
    this.#aim(() => this.viewport.glide((camera) => camera.reveal(this.toCamera(point), reach)));
  }

  /** Takes up another view's camera, as when a board is being edited. */
  follow(before: BoardView): void {
    const [{ camera }, { middle, scale }] = [before.viewport, before];
    if (!camera.zoomedIn || camera.window.width === 0) return;
    this.#aim(() => {
      this.viewport.camera.zoomTo(scale * this.unit);
      this.viewport.camera.centreOn(this.toCamera(middle));
    });
  }

  /** 0 shows the whole board. */
  zoom(factor: number): void {
    this.viewport.glide((camera) => camera.zoomBy(factor));
  }

  focus(): void {
    this.viewport.element.focus({ preventScroll: true });
  }

  /** The camera can be aimed only once the window has a size. */
  #aim(aim: () => void): void {
    if (this.viewport.camera.window.width > 0) return aim();
    const earlier = this.#whenSized;
    this.#whenSized = () => {
      earlier?.();
      aim();
    };
  }

  #launch(pieces: readonly Shown[], travels: (id: number) => boolean): void {
    const before = new Map(this.#pieces.map(({ piece }) => [piece.id, piece]));
    const moved = pieces.filter(({ piece }) => {
      const old = before.get(piece.id);
      return old && (old.x !== piece.x || old.y !== piece.y) && travels(piece.id);
    });
    if (moved.length > MOST_FLIGHTS) return;
    const began = performance.now();
    for (const shown of moved)
      this.#flights.set(shown.piece.id, { shown, from: before.get(shown.piece.id)!, began });
  }

  #lay(): void {
    const emphasisOf = (id: number): Emphasis | undefined =>
      this.#flights.has(id) ? 'away' : this.#emphasisOf(id);
    const changed = this.stacks.lay(this.#pieces, emphasisOf);
    for (const { x, y, width, height } of changed)
      this.#tiles.spoil({ ...this.toCamera({ x, y }), width: width / this.unit, height: height / this.unit });
    if (changed.length > 0) this.viewport.redraw();
  }

  #fly(now: number): void {
    const flights = [...this.#flights.values()];
    const aloft = flights.flatMap(({ shown, from, began }) => {
      const left = (1 - clamp((now - began) / FLIGHT_MS, 0, 1)) ** 3;
      const { id, x, y } = shown.piece;
      if (left === 0) this.#flights.delete(id);
      return left === 0 ? [] : { x: x + (from.x - x) * left, y: y + (from.y - y) * left, pieces: [shown] };
    });
    this.#flying.value = stacksOverlay(this.counters, aloft);
    if (aloft.length < flights.length) this.#lay();
  }

  #prepare(part: Rect, scale: number, until: number): boolean {
    const isReady = (stack: Stack): boolean =>
      presentIn(stack)
        .slice(-MOST_SEEN)
        .every((at) => this.counters.prepare(stack.pieces[at]!.look, scale, until));
    return this.stacks.all.every((stack) => !overlap(stack.box, part) || isReady(stack));
  }

  #paintPieces(pen: Pen, part: Rect): void {
    const framing = framingOf(pen);
    for (const stack of this.stacks.all)
      if (stack.trailBox && overlap(stack.trailBox, part)) paintTrails(pen, stack);
    for (const stack of this.stacks.all)
      if (overlap(stack.box, part)) this.counters.paintStack(pen, framing, stack);
  }

  #inMillimetres(pen: Pen): Pen {
    pen.scale(1 / this.unit, 1 / this.unit);
    pen.translate(-this.#paper.x, -this.#paper.y);
    return pen;
  }

  #fromUnits(box: Rect): Rect {
    return { ...this.fromCamera(box), width: box.width * this.unit, height: box.height * this.unit };
  }

  #addCanvas(): HTMLCanvasElement {
    return addElement(this.viewport.element, 'canvas', { 'aria-hidden': 'true' });
  }

  #draw(now: number, moving: boolean): boolean {
    const { camera } = this.viewport;
    if (this.#flights.size > 0) this.#fly(now);
    this.framing.value = camera.framing;
    for (const layer of this.#layers) layer.draw(camera, moving);
    const more = [this.#tiles.draw(camera, moving), this.#ground.draw(camera, moving)];
    return more.includes(true) || this.#flights.size > 0;
  }
}
