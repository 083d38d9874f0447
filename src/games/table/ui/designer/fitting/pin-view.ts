// A picture under the grid that two pins give it.
import type { Signal } from '@preact/signals';
import { t } from '../../../../../core/language.ts';
import { type Point, trueDistance } from '../../../../../kits/hex/index.ts';
import { disc, frame, type Pen, ring } from '../../../../../ui/canvas/pen.ts';
import { addElement } from '../../../../../ui/element.ts';
import { watchEditing } from '../../../../../ui/viewport/editing.ts';
import { Viewport } from '../../../../../ui/viewport/viewport.ts';
import { cellAt, cellCentre, cellName, cellOutline, cellsOf } from '../../../rules/places.ts';
import type { Grid, PlainBoard } from '../../../rules/table.ts';
import type { Image } from '../../board/images.ts';
import { boardKeys, pressKey } from '../../board/keys.ts';
import { PINK } from '../state/edits.ts';
import { countedFrom, gridThrough, type Pins } from './pins.ts';

const LABEL = t('The picture. Arrow keys move a pin, Shift moves it further, and Space takes the other pin');
/** In pixels: a pin's radius, and the smallest cells that are drawn, and named. */
const [PIN, DRAWN, NAMED] = [15, 7, 44];

type Fitting = {
  readonly board: PlainBoard;
  readonly image: Image;
  readonly pins: Signal<Pins>;
  readonly onDragged: () => void;
  /** A press has taken a pin to another cell, and left the grid as it was. */
  readonly onJumped: (pin: number) => void;
};

export function addPinView(
  host: HTMLElement,
  { board, image, pins, onDragged, onJumped }: Fitting,
  ended: AbortSignal,
): Viewport {
  let [active, isHeld] = [0, false];
  const viewport = new Viewport(host, board, { resized() {}, draw }, ended);
  const { element, camera } = viewport;
  const pen = addElement(element, 'canvas', { 'aria-hidden': 'true' }).getContext('2d')!;
  Object.assign(element, { tabIndex: 0, role: 'application', ariaLabel: LABEL });
  ended.addEventListener(
    'abort',
    pins.subscribe(() => viewport.redraw()),
  );

  function draw(): boolean {
    const [{ window, framing }, density] = [camera, devicePixelRatio];
    Object.assign(pen.canvas, {
      width: Math.round(window.width * density),
      height: Math.round(window.height * density),
    });
    frame(pen, { x: framing.x * density, y: framing.y * density, scale: framing.scale * density });
    pen.drawImage(image, 0, 0, board.width, board.height);
    const grid = gridThrough(pins.peek());
    if (grid) drawGrid(grid, framing.scale);
    for (const [pin, at] of pins.peek().points.entries())
      drawPin(pen, at, pin, framing.scale, pin === active);
    return false;
  }

  function drawGrid(grid: Grid, scale: number): void {
    const pixels = Math.min(grid.dx, grid.dy) * scale;
    const seen = {
      ...camera.toBoard({ x: 0, y: 0 }),
      width: camera.window.width / scale,
      height: camera.window.height / scale,
    };
    const cells = pixels < DRAWN ? [] : [...cellsOf(board, grid, seen)];
    pen.beginPath();
    for (const cell of cells) {
      const corners = cellOutline(grid, cell);
      pen.moveTo(corners.at(-1)!.x, corners.at(-1)!.y);
      for (const { x, y } of corners) pen.lineTo(x, y);
    }
    Object.assign(pen, { strokeStyle: PINK, lineWidth: 1.2 / scale }).stroke();
    for (const cell of pixels < NAMED ? [] : cells) {
      // Printed numbers are most often at the top of a cell.
      const { x, y } = cellCentre(grid, cell);
      write(pen, cellName(board, grid, cell) ?? '', { x, y: y + 0.3 * grid.dy }, scale, PINK, '#fff');
    }
  }

  function place(at: Point, patch: Partial<Pins> = {}): void {
    const [first, second] = pins.peek().points;
    pins.value = { ...pins.peek(), ...patch, points: active === 0 ? [at, second] : [first, at] };
  }

  function nearest(at: Point): number {
    const [first, second] = pins.peek().points.map((point) => trueDistance(point, at));
    return first! <= second! ? 0 : 1;
  }

  function jump(at: Point): void {
    const [grid, { apart }] = [gridThrough(pins.peek()), pins.peek()];
    active = nearest(at);
    if (!grid) return place(at);
    const cell = cellAt(grid, at);
    const left = active === 0 ? { x: apart.x - cell.x, y: apart.y - cell.y } : cell;
    if (Math.abs(left.x) < 1 || Math.abs(left.y) < 2) return viewport.redraw();
    const own = active === 0 ? countedFrom(grid, cell) : grid;
    const hasMoved = left.x !== apart.x || left.y !== apart.y;
    place(cellCentre(grid, cell), {
      apart: left,
      numbering: own.numbering,
      ...(own.type === 'hex' && { parity: own.layout.parity }),
    });
    if (hasMoved) onJumped(active);
  }

  function drop(): void {
    if (isHeld) onDragged();
    isHeld = false;
  }

  watchEditing(
    viewport,
    {
      tap: ({ at }) => jump(at),
      canErase: () => false,
      erase() {},
      beginStroke({ at, reach }) {
        isHeld = trueDistance(pins.peek().points[nearest(at)]!, at) <= reach + PIN / camera.scale;
        if (isHeld) active = nearest(at);
        return isHeld;
      },
      reach: (at) => isHeld && place(at),
      finish: drop,
      cancel: drop,
    },
    ended,
  );

  function steer(change: () => void): void {
    change();
    viewport.glide(() => camera.reveal(pins.peek().points[active]!, 40 / camera.scale));
  }
  function pressed(event: KeyboardEvent): void {
    const nudge = (way: Point): void => {
      const [step, { x, y }] = [(event.shiftKey ? 10 : 1) / camera.scale, pins.peek().points[active]!];
      steer(() => place({ x: x + way.x * step, y: y + way.y * step }));
      onDragged();
    };
    const zoom = (factor: number): void => steer(() => camera.zoomBy(factor));
    pressKey({ ...boardKeys({ zoom }, nudge), ' ': () => steer(() => (active = 1 - active)) }, event);
  }
  element.addEventListener('keydown', pressed, { signal: ended });
  return viewport;
}

/** A ring, through which the cell's middle can be seen, and its number beside it. */
function drawPin(pen: Pen, { x, y }: Point, pin: number, scale: number, isActive: boolean): void {
  ring(pen, x, y, PIN / scale, (isActive ? 7 : 5) / scale, '#fff');
  ring(pen, x, y, PIN / scale, (isActive ? 4 : 2.5) / scale, PINK);
  disc(pen, x, y, 2 / scale, PINK);
  const tag = { x: x + (1.7 * PIN) / scale, y };
  disc(pen, tag.x, tag.y, 10 / scale, PINK);
  write(pen, String(pin + 1), tag, scale, '#fff', PINK);
}

function write(
  pen: Pen,
  text: string,
  { x, y }: Point,
  scale: number,
  fillStyle: string,
  strokeStyle: string,
): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(1 / scale, 1 / scale);
  Object.assign(pen, {
    font: '800 13px "Nunito Variable", sans-serif',
    textAlign: 'center',
    lineWidth: 3,
    fillStyle,
    strokeStyle,
  });
  pen.strokeText(text, 0, 4.5);
  pen.fillText(text, 0, 4.5);
  pen.restore();
}
