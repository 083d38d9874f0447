// Which pieces lie together on a board, and which of them are under a point. Lengths are millimetres.
import { boxRound, type Point, type Rect } from '../../../../kits/hex/index.ts';
import { grown } from '../../../../maps/drawing/packed-sheet.ts';
import { trailOf } from '../../rules/scene.ts';
import { extentOf, type Look, radians, type Shown } from './looks.ts';

/** `lifted` is left behind by a drag, and `away` is on its way here. */
export type Emphasis = 'selected' | 'lifted' | 'away';

export type Stack = Point & {
  /** From the bottom. */
  readonly pieces: readonly Shown[];
  readonly emphases: readonly (Emphasis | undefined)[];
  /** Round its pieces with their badges and labels, and round their trails. */
  readonly box: Rect;
  readonly trailBox: Rect | undefined;
};

/** So many of a stack's pieces show an edge. */
export const MOST_SEEN = 4;
/** The share of a piece's shorter side by which it lies off the one above. */
const SHIFT = 0.07;
/** A label, a count and a trail's dots are sized by the piece, up to this size. */
const LARGEST_TRIMMED = 24;

export function trimSize({ width, height }: Look): number {
  return Math.min(width, height, LARGEST_TRIMMED);
}

/** How far down and to the right a piece lies, with so many on top of it. */
export function shiftOf(look: Look, above: number, count: number): number {
  return SHIFT * trimSize(look) * (above - (Math.min(count, MOST_SEEN) - 1) / 2);
}

/** The places in a stack of the pieces that have arrived. */
export function presentIn({ pieces, emphases }: Pick<Stack, 'pieces' | 'emphases'>): number[] {
  return [...pieces.keys()].filter((at) => emphases[at] !== 'away');
}

/** From the bottom. */
export function idsIn({ pieces }: Stack): number[] {
  return pieces.map(({ piece }) => piece.id);
}

export function placeKey({ x, y }: Point): string {
  return `${x} ${y}`;
}

export class Stacks {
  /** From the lowest to the highest. */
  all: readonly Stack[] = [];
  #byPlace = new Map<string, Stack>();

  /** Takes a board's pieces from the bottom up, and returns the boxes in which something looks different. */
  lay(pieces: readonly Shown[], emphasisOf: (id: number) => Emphasis | undefined): Rect[] {
    const groups = new Map<string, Shown[]>();
    for (const shown of pieces) {
      const key = placeKey(shown.piece);
      const group = groups.get(key) ?? [];
      group.push(shown);
      // A stack lies as high as its top piece.
      groups.delete(key);
      groups.set(key, group);
    }
    const [before, changed] = [this.#byPlace, [] as Stack[]];
    this.#byPlace = new Map();
    for (const [key, group] of groups) {
      const [old, emphases] = [before.get(key), group.map(({ piece }) => emphasisOf(piece.id))];
      const isKept =
        old?.pieces.length === group.length &&
        group.every((shown, at) => shown === old.pieces[at] && emphases[at] === old.emphases[at]);
      const stack = isKept ? old : stackOf(group, emphases);
      this.#byPlace.set(key, stack);
      if (old && (isKept || looksSame(old, stack))) before.delete(key);
      else changed.push(stack);
    }
    this.all = [...this.#byPlace.values()];
    return [...changed, ...before.values()].flatMap(({ box, trailBox }) =>
      trailBox ? [box, trailBox] : box,
    );
  }

  on(place: Point): Stack | undefined {
    return this.#byPlace.get(placeKey(place));
  }

  /** The highest under a point, or else the nearest within `reach` of it. */
  at(point: Point, reach = 0, counts: (stack: Stack) => boolean = () => true): Stack | undefined {
    let [nearest, least]: [Stack | undefined, number] = [undefined, reach];
    for (let at = this.all.length - 1; at >= 0; at--) {
      const stack = this.all[at]!;
      if (Math.abs(point.x - stack.x) > stack.box.width + reach || !counts(stack)) continue;
      const away = gap(stack, point);
      if (away === 0) return stack;
      if (away < least) [nearest, least] = [stack, away];
    }
    return nearest;
  }

  within({ x, y, width, height }: Rect): Stack[] {
    return this.all.filter((at) => at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + height);
  }
}

function stackOf(pieces: readonly Shown[], emphases: Stack['emphases']): Stack {
  const { x, y } = pieces[0]!.piece;
  let [across, down, trim] = [0, 0, 0];
  for (const { look, piece } of pieces) {
    const { width, height } = extentOf(look);
    trim = Math.max(trim, trimSize(look));
    across = Math.max(across, width / 2, piece.label ? 1.2 * trim : 0);
    down = Math.max(down, height / 2);
  }
  const trails = pieces.flatMap(({ piece }) => trailOf(piece));
  const box = grown({ x: x - across, y: y - down, width: 2 * across, height: 2 * down }, 0.45 * trim);
  const trailBox = trails.length > 0 ? grown(boxRound([...trails, { x, y }]), 0.3 * trim) : undefined;
  return { x, y, pieces, emphases, box, trailBox };
}

function looksSame(a: Stack, b: Stack): boolean {
  const isAlike = ({ piece, look, colour }: Shown, at: number): boolean => {
    const other = b.pieces[at]!;
    const { label, trail, z } = other.piece;
    if (a.emphases[at] !== b.emphases[at] || look.key !== other.look.key || colour !== other.colour)
      return false;
    return piece.label === label && piece.trail === trail && piece.z === z;
  };
  return a.pieces.length === b.pieces.length && a.pieces.every(isAlike);
}

/** From a point to the nearest edge of a stack's pieces, or 0 within one. */
function gap({ x, y, pieces }: Stack, point: Point): number {
  const [dx, dy] = [point.x - x, point.y - y];
  const gaps = pieces.slice(-MOST_SEEN).map(({ look: { width, height, angle, face } }) => {
    if (face.shape === 'round') return Math.max(0, Math.hypot(dx, dy) - Math.min(width, height) / 2);
    const [cos, sin] = [Math.cos(radians(angle)), Math.sin(radians(angle))];
    const [along, across] = [Math.abs(dx * cos + dy * sin), Math.abs(dy * cos - dx * sin)];
    return Math.hypot(Math.max(0, along - width / 2), Math.max(0, across - height / 2));
  });
  return Math.min(...gaps);
}
