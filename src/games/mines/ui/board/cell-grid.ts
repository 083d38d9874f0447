import { t } from '../../../../core/language.ts';
import { clamp } from '../../../../core/maths.ts';
import { addElement } from '../../../../ui/element.ts';
import type { Framing } from '../../../../ui/viewport/camera.ts';
import { type Cell, columnOf, rowOf } from '../../rules/grid.ts';
import { Face, faceAt, type Scene } from '../../rules/scene.ts';
import { type Area, changedCells } from './changes.ts';
import { cellName, type Notes } from '../words.ts';

/** A cell's side in the style sheet. The grid is scaled from it, so zooming lays nothing out again. */
const SIDE = 32;
/** A board up to this size has an element for every cell. */
const MOST_CELLS = 2500;
/** A larger one has them for a patch of this side, which follows the cursor. */
const PATCH_SIDE = 24;

/** The board as elements, lying exactly over the picture: what a screen reader reads and the keyboard moves in. */
export class CellGrid {
  readonly element: HTMLElement;
  #scene: Scene;
  #cursor: Cell;
  #patch: Area | undefined;
  #cells = new Map<Cell, HTMLElement>();
  #placed: Framing | undefined;
  #noteOn: Notes | undefined;

  constructor(host: HTMLElement, scene: Scene, cursor: Cell, readOnly: boolean) {
    this.element = addElement(host, 'div', {
      class: 'mines-grid',
      role: 'grid',
      'aria-label': t('Minefield, {columns} columns by {rows} rows', {
        columns: scene.width,
        rows: scene.height,
      }),
      'aria-colcount': scene.width,
      'aria-rowcount': scene.height,
      'aria-readonly': String(readOnly),
    });
    this.#scene = scene;
    this.#cursor = cursor;
    this.moveCursor(cursor, false);
  }

  get cursor(): Cell {
    return this.#cursor;
  }

  get focused(): boolean {
    return this.element.contains(document.activeElement);
  }

  get noteOn(): Notes | undefined {
    return this.#noteOn;
  }

  cellOf(target: EventTarget | null): Cell | undefined {
    const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
    return cell === undefined ? undefined : Number(cell);
  }

  moveCursor(cell: Cell, focus: boolean): void {
    this.#cells.get(this.#cursor)?.setAttribute('tabindex', '-1');
    this.#cursor = cell;
    if (!this.#cells.has(cell)) this.#buildRound(cell);
    const element = this.#cells.get(cell)!;
    element.tabIndex = 0;
    if (focus) element.focus({ preventScroll: true });
  }

  show(scene: Scene): void {
    const changed = changedCells(this.#scene, scene, this.#patch!);
    this.#scene = scene;
    for (const cell of changed) {
      const element = this.#cells.get(cell);
      if (element) this.#name(cell, element);
    }
  }

  annotate(noteOn: Notes | undefined): void {
    this.#noteOn = noteOn;
    for (const [cell, element] of this.#cells) {
      const name = cellName(this.#scene, cell, noteOn);
      if (name !== element.getAttribute('aria-label')) element.setAttribute('aria-label', name);
    }
  }

  place(framing: Framing): void {
    if (framing === this.#placed || !this.#patch) return;
    this.#placed = framing;
    const { x, y, scale } = framing;
    const { left, top } = this.#patch;
    this.element.style.transform = `translate(${x + left * scale}px, ${y + top * scale}px) scale(${scale / SIDE})`;
  }

  #name(cell: Cell, element: HTMLElement): void {
    element.setAttribute('aria-label', cellName(this.#scene, cell, this.#noteOn));
    element.classList.toggle('fatal', faceAt(this.#scene, cell) === Face.fatalMine);
  }

  #buildRound(centre: Cell): void {
    const scene = this.#scene;
    const { width, height } = scene;
    const most = width * height <= MOST_CELLS ? Infinity : PATCH_SIDE;
    const [columns, rows] = [Math.min(width, most), Math.min(height, most)];
    const left = clamp(columnOf(scene, centre) - (columns >> 1), 0, width - columns);
    const top = clamp(rowOf(scene, centre) - (rows >> 1), 0, height - rows);
    this.#patch = { left, top, right: left + columns, bottom: top + rows };

    this.#cells = new Map();
    this.element.replaceChildren();
    for (let row = top; row < top + rows; row++) {
      const line = addElement(this.element, 'div', { role: 'row', 'aria-rowindex': row + 1 });
      for (let column = left; column < left + columns; column++) {
        const cell = row * width + column;
        const attributes = {
          role: 'gridcell',
          tabindex: -1,
          'aria-colindex': column + 1,
          'data-cell': cell,
        };
        const element = addElement(line, 'div', attributes);
        this.#name(cell, element);
        this.#cells.set(cell, element);
      }
    }

    const framing = this.#placed;
    this.#placed = undefined;
    if (framing) this.place(framing);
  }
}
