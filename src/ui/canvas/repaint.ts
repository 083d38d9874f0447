/** A picture's number, its middle in pixels, its stretch across and down, its turn in radians, and its opacity. */
export const PLACING = 7;

/** All that is on the stage in one frame, from the back to the front, and what has changed besides. */
export type Order = {
  readonly width: number;
  readonly height: number;
  readonly placings: Float32Array;
  readonly added: readonly (readonly [number, ImageBitmap])[];
  readonly dropped: readonly number[];
};

/** In pixels. */
const TILE = 64;
/** With more of the canvas than this to paint, one pass is quicker than many. */
const MOST_SHARE = 0.45;

type Box = readonly [left: number, top: number, right: number, bottom: number];

/** Paints only the tiles of a canvas whose pictures differ from the last frame's. */
export class Repainter {
  readonly #pen: OffscreenCanvasRenderingContext2D;
  readonly #pictures = new Map<number, ImageBitmap>();
  /** A hash of what lies on each tile. */
  #tiles = new Int32Array();

  constructor(canvas: OffscreenCanvas) {
    this.#pen = canvas.getContext('2d')!;
    // A phone that is short of memory wipes its canvases.
    canvas.addEventListener('contextrestored', () => this.#tiles.fill(0));
  }

  paint({ width, height, placings, added, dropped }: Order): void {
    const { canvas } = this.#pen;
    for (const [number, picture] of added) this.#pictures.set(number, picture);
    const [columns, rows] = [Math.ceil(width / TILE), Math.ceil(height / TILE)];
    if (canvas.width !== width || canvas.height !== height || this.#tiles.length === 0) {
      Object.assign(canvas, { width, height });
      this.#tiles = new Int32Array(columns * rows);
    }

    const bits = new Int32Array(placings.buffer, 0, placings.length);
    const tiles = new Int32Array(columns * rows);
    const boxes: Box[] = [];
    for (let at = 0; at < placings.length; at += PLACING) {
      const box = this.#boxOf(placings, at);
      boxes.push(box);
      let hash = 1;
      for (let part = 0; part < PLACING; part++) hash = mix(hash, bits[at + part]!);
      const [first, last] = [Math.max(0, tileAt(box[0])), Math.min(columns - 1, tileAt(box[2]))];
      for (let row = Math.max(0, tileAt(box[1])); row <= Math.min(rows - 1, tileAt(box[3])); row++)
        for (let tile = row * columns + first; tile <= row * columns + last; tile++)
          tiles[tile] = mix(tiles[tile]!, hash);
    }

    const changed = changedBoxes(this.#tiles, tiles, columns);
    const area = changed.reduce(
      (sum, [left, top, right, bottom]) => sum + (right - left) * (bottom - top),
      0,
    );
    const whole: Box = [0, 0, width, height];
    for (const box of area > MOST_SHARE * width * height ? [whole] : changed)
      this.#fill(box, placings, boxes);
    this.#tiles = tiles;
    for (const number of dropped) {
      this.#pictures.get(number)?.close();
      this.#pictures.delete(number);
    }
  }

  #boxOf(placings: Float32Array, at: number): Box {
    const { width, height } = this.#pictures.get(placings[at]!)!;
    const [x, y, turn] = [placings[at + 1]!, placings[at + 2]!, placings[at + 5]!];
    const [wide, tall] = [Math.abs(width * placings[at + 3]!), Math.abs(height * placings[at + 4]!)];
    const [cos, sin] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
    const [across, down] = [(wide * cos + tall * sin) / 2 + 1, (wide * sin + tall * cos) / 2 + 1];
    return [x - across, y - down, x + across, y + down];
  }

  #fill([left, top, right, bottom]: Box, placings: Float32Array, boxes: readonly Box[]): void {
    const pen = this.#pen;
    pen.save();
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    pen.clip();
    pen.clearRect(left, top, right - left, bottom - top);
    boxes.forEach((box, index) => {
      if (box[2] > left && box[0] < right && box[3] > top && box[1] < bottom)
        this.#copy(placings, index * PLACING);
    });
    pen.restore();
  }

  #copy(placings: Float32Array, at: number): void {
    const [pen, picture] = [this.#pen, this.#pictures.get(placings[at]!)!];
    const [x, y, across, down] = [placings[at + 1]!, placings[at + 2]!, placings[at + 3]!, placings[at + 4]!];
    const turn = placings[at + 5]!;
    pen.globalAlpha = placings[at + 6]!;
    // On whole pixels it is both sharp and quick.
    if (turn === 0 && across === 1 && down === 1)
      return pen.drawImage(picture, Math.round(x - picture.width / 2), Math.round(y - picture.height / 2));
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    pen.setTransform(across * cos, across * sin, -down * sin, down * cos, x, y);
    pen.drawImage(picture, -picture.width / 2, -picture.height / 2);
    pen.resetTransform();
  }
}

function tileAt(pixel: number): number {
  return Math.floor(pixel / TILE);
}

function mix(hash: number, bits: number): number {
  const mixed = Math.imul(hash ^ bits, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** Each is a run of changed tiles in one row. */
function changedBoxes(before: Int32Array, after: Int32Array, columns: number): Box[] {
  const boxes: Box[] = [];
  for (let tile = 0; tile < after.length; tile++) {
    if (before[tile] === after[tile]) continue;
    const [first, top] = [tile % columns, Math.floor(tile / columns) * TILE];
    while ((tile + 1) % columns > 0 && before[tile + 1] !== after[tile + 1]) tile++;
    boxes.push([first * TILE, top, ((tile % columns) + 1) * TILE, top + TILE]);
  }
  return boxes;
}
