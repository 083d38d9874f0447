import { withCommas } from '../../../../core/words.ts';
import { addElement } from '../../../../ui/element.ts';
import type { Camera, Framing } from '../../../../ui/viewport/camera.ts';
import { type Cell, columnOf, eachNeighbour, rowOf, type Size } from '../../rules/grid.ts';
import { Face, faceAt, isOpen } from '../../rules/scene.ts';
import type { BoardView, BoardLayer } from '../board/board-view.ts';
import type { Area } from '../board/changes.ts';
import { drawPixels } from '../board/overview.ts';
import { readPalette } from '../board/palette.ts';
import { fitToWindow, inDevicePixels, sightOf } from '../board/window.ts';
import { Glyphs, heatOf, MARK_COLOURS } from './glyphs.ts';
import type { Mark, Marking } from './marks.ts';
import { chanceNote, MARK_NOTES } from './words.ts';

export type Chances = readonly (number | null)[];

/** Cell sizes in pixels. Below these, a figure or a shape cannot be made out, and a cell gets only its shade. */
const SMALLEST_FIGURE = 16;
const SMALLEST_SHAPE = 9;
/** What is pointed at on cells smaller than the first is zoomed to the second. */
const SMALLEST_READ = 18;
const READ_AT = 30;
/** The cells kept in sight round what is pointed at. */
const REACH = 1.5;
/** How much of the table's own colour is washed over the cells that are beside the point. */
const VEIL = 0.55;

/** The coach's marks and odds, on a canvas of their own so that the board's painting never waits for them. */
export class Overlay implements BoardLayer {
  readonly #board: BoardView;
  readonly #canvas: HTMLCanvasElement;
  readonly #pen: CanvasRenderingContext2D;
  readonly #onFrame: () => void;
  #marking: Marking | undefined;
  #focus: Area | undefined;
  #chances: Chances | undefined;
  #far: Uint8Array | undefined;
  #heat: HTMLCanvasElement | undefined;
  #glyphs: Glyphs | undefined;
  #badges: Glyphs | undefined;
  #painted: Framing | undefined;

  constructor(board: BoardView, onFrame: () => void) {
    this.#board = board;
    this.#onFrame = onFrame;
    const attributes = { class: 'mines-canvas mines-overlay', 'aria-hidden': 'true', hidden: '' };
    this.#canvas = addElement(board.viewport.element, 'canvas', attributes);
    // Under the grid, which shows the keyboard's cursor.
    board.grid.element.before(this.#canvas);
    this.#pen = this.#canvas.getContext('2d')!;
  }

  /** The cells that the marks are about. */
  get focus(): Area | undefined {
    return this.#focus;
  }

  get showsFigures(): boolean {
    return this.#board.viewport.camera.scale >= SMALLEST_FIGURE;
  }

  /** The camera goes to the marks, unless it is to `stay`. */
  mark(marking: Marking | undefined, stay = false): void {
    if (!marking && !this.#marking) return;
    this.#marking = marking;
    if (!marking) this.#focus = undefined;
    else if (!stay) this.#board.viewport.glide((camera) => this.#frame(camera));
    this.refresh();
  }

  showOdds(chances: Chances | undefined): void {
    if (chances === this.#chances) return;
    this.#chances = chances;
    this.#heat = this.#far = undefined;
    this.refresh();
  }

  /** After the board's faces or the theme have changed. */
  refresh(): void {
    const [marks, chances] = [this.#marking?.marks, this.#chances];
    const isEmpty = !marks && !chances;
    if (isEmpty && this.#canvas.hidden) return;
    this.#canvas.hidden = isEmpty;
    this.#painted = undefined;
    this.#board.viewport.redraw();
    const noteOn = (cell: Cell): string | undefined => {
      const [mark, chance] = [marks?.get(cell), this.#chanceAt(cell)];
      const notes = new Set([mark && MARK_NOTES[mark], chance !== null && chanceNote(chance)]);
      return withCommas([...notes]);
    };
    this.#board.grid.annotate(isEmpty ? undefined : noteOn);
  }

  resized(): void {
    if (this.#marking) this.#frame(this.#board.viewport.camera);
  }

  draw(): void {
    const { camera } = this.#board.viewport;
    this.#onFrame();
    if (this.#canvas.hidden) return;
    if (!fitToWindow(this.#canvas, camera) && camera.framing === this.#painted) return;
    this.#painted = camera.framing;
    const side = Math.max(1, Math.round(inDevicePixels(camera).scale));
    if (this.#glyphs?.side !== side) this.#glyphs = new Glyphs(side, this.#canvas);

    this.#pen.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    if (this.#marking?.lit) this.#drawVeil([...this.#marking.lit, ...this.#marking.marks.keys()]);
    if (this.#chances) this.#drawOdds(this.#glyphs);
    if (this.#marking) this.#drawMarks(this.#marking, this.#glyphs);
  }

  /** Odds outlive a move by a moment, and must not be written on the cells that it opened. */
  #chanceAt(cell: Cell): number | null {
    const chance = this.#chances?.[cell] ?? null;
    return chance === null || isOpen(faceAt(this.#board.shown, cell)) ? null : chance;
  }

  #drawVeil(lit: readonly Cell[]): void {
    const { width, height } = this.#board.shown;
    const { x, y, scale } = inDevicePixels(this.#board.viewport.camera);
    this.#pen.fillStyle = readPalette(this.#canvas).colour('bed');
    this.#pen.globalAlpha = VEIL;
    this.#pen.fillRect(x, y, width * scale, height * scale);
    this.#pen.globalAlpha = 1;
    this.#eachInSight(lit, (_cell, left, top) =>
      this.#pen.clearRect(left, top, Math.ceil(scale), Math.ceil(scale)),
    );
  }

  #drawOdds(glyphs: Glyphs): void {
    const {
      shown,
      viewport: { camera },
    } = this.#board;
    if (camera.framing.scale < SMALLEST_FIGURE) return this.#drawHeat();
    const { left, top, right, bottom } = sightOf(camera, shown);
    const cells: Cell[] = [];
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) cells.push(row * shown.width + column);
    }
    this.#eachInSight(cells, (cell, x, y) => {
      const chance = this.#chanceAt(cell);
      const flagged = faceAt(shown, cell) === Face.flag;
      const mark = this.#marking?.marks.get(cell);
      // A flag that is right has said it all.
      if (
        chance === null ||
        (flagged && chance === 1) ||
        (mark && mark !== 'clicked') ||
        cell === shown.first
      )
        return;
      this.#pen.drawImage(
        glyphs.chance(chance, flagged ? 'flagged' : this.#isFar(cell) ? 'far' : 'near'),
        x,
        y,
      );
    });
  }

  #drawHeat(): void {
    const { shown, viewport } = this.#board;
    const { x, y, scale } = inDevicePixels(viewport.camera);
    this.#heat ??= drawPixels(shown, (cell) => {
      const chance = this.#chances![cell] ?? null;
      return chance === null || (chance > 0 && chance < 1 && this.#isFar(cell)) ? undefined : heatOf(chance);
    });
    this.#pen.imageSmoothingEnabled = false;
    this.#pen.drawImage(this.#heat, x, y, shown.width * scale, shown.height * scale);
    this.#pen.imageSmoothingEnabled = true;
  }

  #isFar(cell: Cell): boolean {
    const chances = this.#chances!;
    if (!this.#far) {
      const far = (this.#far = new Uint8Array(chances.length).fill(1));
      chances.forEach(
        (chance, open) => chance ?? eachNeighbour(this.#board.shown, open, (near) => (far[near] = 0)),
      );
    }
    return this.#far[cell] === 1;
  }

  #drawMarks({ marks }: Marking, glyphs: Glyphs): void {
    const { shown, viewport } = this.#board;
    const small = viewport.camera.framing.scale < SMALLEST_READ;
    const tiny = viewport.camera.framing.scale < SMALLEST_SHAPE;
    this.#eachInSight(marks.keys(), (cell, x, y) => {
      const mark = marks.get(cell)!;
      if (small && (mark === 'forced' || mark === 'needless'))
        return this.#drawBadge(mark, x, y, glyphs.side);
      if (!tiny) return this.#pen.drawImage(glyphs.mark(mark, faceAt(shown, cell) === Face.flag), x, y);
      if (mark === 'certain') return;
      this.#pen.fillStyle = MARK_COLOURS[mark];
      this.#pen.fillRect(x, y, glyphs.side, glyphs.side);
    });
  }

  /** A guess must be easy to find on a board of any size, so its badge outgrows a small cell. */
  #drawBadge(mark: Mark, x: number, y: number, cellSide: number): void {
    const side = Math.round(SMALLEST_READ * devicePixelRatio);
    if (this.#badges?.side !== side) this.#badges = new Glyphs(side, this.#canvas);
    const inset = Math.round((cellSide - side) / 2);
    this.#pen.drawImage(this.#badges.mark(mark, false), x + inset, y + inset);
  }

  /** Visits cells with the device pixel of their corner. */
  #eachInSight(cells: Iterable<Cell>, visit: (cell: Cell, x: number, y: number) => void): void {
    const { shown, viewport } = this.#board;
    const { left, top, right, bottom } = sightOf(viewport.camera, shown);
    const { x, y, scale } = inDevicePixels(viewport.camera);
    for (const cell of cells) {
      const [column, row] = [columnOf(shown, cell), rowOf(shown, cell)];
      if (column >= left && column < right && row >= top && row < bottom)
        visit(cell, Math.round(x + column * scale), Math.round(y + row * scale));
    }
  }

  /** Moves the camera as little as makes the marks readable. */
  #frame(camera: Camera): void {
    const { focus } = this.#marking!;
    this.#focus = undefined;
    if (focus.length === 0) return camera.zoomTo(0);
    const fitting = ({ left, top, right, bottom }: Area): number =>
      Math.min(camera.window.width / (right - left + 2), camera.window.height / (bottom - top + 2));
    const all = areaOf(this.#board.shown, focus);
    const area =
      fitting(all) >= SMALLEST_READ || camera.fit >= SMALLEST_READ
        ? all
        : areaOf(this.#board.shown, focus.slice(0, 1));
    this.#focus = area;

    const scale = Math.min(camera.scale < SMALLEST_READ ? READ_AT : camera.scale, fitting(area));
    if (scale !== camera.scale) camera.zoomTo(scale);
    const { left, top, right, bottom } = area;
    camera.reveal({ x: left, y: top }, REACH);
    camera.reveal({ x: right, y: bottom }, REACH);
    camera.reveal({ x: left, y: top }, 0);
  }
}

function areaOf(size: Size, cells: readonly Cell[]): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const cell of cells) {
    const [column, row] = [columnOf(size, cell), rowOf(size, cell)];
    [left, top] = [Math.min(left, column), Math.min(top, row)];
    [right, bottom] = [Math.max(right, column + 1), Math.max(bottom, row + 1)];
  }
  return { left, top, right, bottom };
}
