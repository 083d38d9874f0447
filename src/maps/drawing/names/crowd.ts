import { overlap, type Rect } from '../../../kits/hex/index.ts';

/** Of a square, in hexes. */
const SIDE = 2;
/** A square's key is its row times this, plus its column. */
const ROW = 0x4000;
const NONE: readonly Rect[] = [];

/** Boxes, filed by the squares that they touch. */
export class Crowd {
  readonly #squares = new Map<number, Rect[]>();

  add(box: Rect): void {
    for (const square of squaresOf(box)) {
      const boxes = this.#squares.get(square);
      if (boxes) boxes.push(box);
      else this.#squares.set(square, [box]);
    }
  }

  remove(box: Rect): void {
    for (const square of squaresOf(box)) {
      const boxes = this.#squares.get(square)!;
      boxes.splice(boxes.indexOf(box), 1);
    }
  }

  /** Those that overlap this box. */
  touching(box: Rect): Rect[] {
    const found: Rect[] = [];
    for (const square of squaresOf(box)) {
      for (const other of this.#squares.get(square) ?? [])
        if (overlap(box, other) && !found.includes(other)) found.push(other);
    }
    return found;
  }

  /** It is asked very often, so it makes no list. */
  isClear(box: Rect): boolean {
    const { x, y, width, height } = box;
    for (let row = Math.floor(y / SIDE); row <= (y + height) / SIDE; row++) {
      for (let column = Math.floor(x / SIDE); column <= (x + width) / SIDE; column++) {
        for (const other of this.#squares.get(row * ROW + column) ?? NONE)
          if (overlap(box, other)) return false;
      }
    }
    return true;
  }

  /** How much of this box the others cover. */
  over(box: Rect): number {
    return this.touching(box).reduce((area, other) => {
      const width = Math.min(box.x + box.width, other.x + other.width) - Math.max(box.x, other.x);
      return area + width * (Math.min(box.y + box.height, other.y + other.height) - Math.max(box.y, other.y));
    }, 0);
  }
}

function squaresOf({ x, y, width, height }: Rect): number[] {
  const squares: number[] = [];
  for (let row = Math.floor(y / SIDE); row <= (y + height) / SIDE; row++) {
    for (let column = Math.floor(x / SIDE); column <= (x + width) / SIDE; column++)
      squares.push(row * ROW + column);
  }
  return squares;
}
