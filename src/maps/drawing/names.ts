// Where names and labels go. The greatest places choose first.
import { clamp } from '../../core/maths.ts';
import type { Rect } from '../../kits/hex/index.ts';
import { type Settlement, SETTLEMENTS } from '../document/fields.ts';
import { INK, PAPER } from './colours.ts';
import type { Lettering } from './pen.ts';
import { overlap, type PackedSheet, WATER } from './packed-sheet.ts';
import { SETTLEMENT_RADIUS } from './symbols.ts';
import { printable, widthOf } from './text.ts';

export type Name = {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly lettering: Lettering;
  readonly box: Rect;
};

const SIZES: Readonly<Record<Settlement | 'label', number>> = {
  village: 0.25,
  town: 0.29,
  city: 0.34,
  capital: 0.39,
  label: 0.46,
};
/** In pixels. */
export const SMALLEST_LETTERS = 10;
/** The smallest letters on a screen, in pixels, and the pixels to the hex at which they appear. */
const ON_SCREEN: Readonly<Record<Settlement | 'label', readonly [least: number, from: number]>> = {
  village: [SMALLEST_LETTERS, 20],
  town: [10.5, 12],
  city: [11, 7],
  capital: [12, 3],
  label: [12.5, 5],
};
/** Across and down from the mark, best first. */
const SPOTS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
] as const;

/** A distant settlement is drawn larger than life, in a few steps. */
export function enlargement(scale: number): number {
  return clamp(Math.round((4 * 26) / scale) / 4, 1, 2.25);
}

export function showsSettlement(settlement: Settlement, scale: number): boolean {
  return scale >= ON_SCREEN[settlement][1] / 2;
}

/**
 * A screen keeps letters legible and leaves out a name that has no room, since zooming in will show it.
 * A picture must be `complete`: there a crowded name is made smaller, and takes the least crowded spot.
 * A name keeps at least `clearance` from its settlement's centre.
 */
export function placeNames(packed: PackedSheet, scale: number, complete: boolean, clearance = 0): Name[] {
  const taken = new Crowd();
  const names: Name[] = [];
  const places = [...packed.places].toSorted(([a], [b]) => a - b);
  const radiusOf = (settlement: Settlement | undefined): number =>
    settlement ? Math.max(clearance, SETTLEMENT_RADIUS[settlement] * enlargement(scale) + 0.02) : 0;
  for (const [cell, { settlement }] of places) {
    const radius = radiusOf(settlement);
    if (settlement && (complete || scale >= ON_SCREEN[settlement][1]))
      taken.add({
        x: packed.x[cell]! - radius,
        y: packed.y[cell]! - radius,
        width: 2 * radius,
        height: 2 * radius,
      });
  }

  for (const rank of ['capital', 'label', ...SETTLEMENTS.slice(0, -1).toReversed()] as const) {
    const [least, from] = ON_SCREEN[rank];
    if (!complete && scale < from) continue;
    const size = complete ? SIZES[rank] : Math.max(SIZES[rank], least / scale);
    for (const [cell, { settlement, name, label }] of places) {
      const words = rank === 'label' ? label : (settlement ?? 'village') === rank ? name : undefined;
      const text = words && printable(words);
      if (!text) continue;
      const look = lookOf(rank, packed.realm[cell] === WATER);
      const spots = settlement ? SPOTS : [[0, 0] as const, ...SPOTS];
      const gap = radiusOf(settlement) + 0.16 * size;
      let best: { name: Name; crowding: number } | undefined;
      search: for (const share of complete ? [1, 0.8] : [1]) {
        for (const spot of spots) {
          const tried = nameAt(packed, cell, text, spot, gap, size * share, look);
          const crowding = taken.over(tried.box);
          if (!best || crowding < best.crowding) best = { name: tried, crowding };
          if (crowding === 0) break search;
        }
      }
      if (!complete && best!.crowding > 0) continue;
      taken.add(best!.name.box);
      names.push(best!.name);
    }
  }
  return names;
}

type Look = Pick<Lettering, 'face' | 'colour'> & { readonly halo: string };

function lookOf(rank: Settlement | 'label', onWater: boolean): Look {
  if (rank !== 'label') return { face: 'upright', colour: INK, halo: `${PAPER}dd` };
  return onWater
    ? { face: 'italic', colour: '#27566f', halo: '#d3e6ec99' }
    : { face: 'italic', colour: '#6b3520', halo: `${PAPER}bb` };
}

function nameAt(
  packed: PackedSheet,
  cell: number,
  text: string,
  [across, down]: readonly [number, number],
  gap: number,
  size: number,
  look: Look,
): Name {
  const { paper } = packed;
  const width = widthOf(text) * size;
  const height = size;
  const reach = across && down ? gap * 0.85 : gap;
  const within = (at: number, length: number, first: number, room: number): number =>
    Math.max(first + 0.1, Math.min(at - length / 2, first + room - length - 0.1));
  const x = within(packed.x[cell]! + across * (reach + width / 2), width, paper.x, paper.width);
  const y = within(packed.y[cell]! + down * (reach + height / 2), height, paper.y, paper.height);
  // The end nearest the mark is fixed, since the width is only an estimate.
  const align = across > 0 ? 'start' : across < 0 ? 'end' : 'middle';
  return {
    text,
    x: x + (width * (1 - across)) / 2,
    y: y + 0.8 * height,
    lettering: {
      face: look.face,
      colour: look.colour,
      size,
      align,
      halo: { colour: look.halo, width: 0.24 * size },
    },
    box: { x, y, width, height },
  };
}

/** All that a name may put ink on, allowing for the halo, accents and a wider font than was reckoned. */
export function inkBox({ box }: Name): Rect {
  const across = 0.3 * box.width + 0.3 * box.height;
  const down = 0.6 * box.height;
  return { x: box.x - across, y: box.y - down, width: box.width + 2 * across, height: box.height + 2 * down };
}

/** Boxes, filed by the squares that they touch. */
class Crowd {
  readonly #squares = new Map<number, Rect[]>();

  add(box: Rect): void {
    for (const square of squaresOf(box)) {
      const boxes = this.#squares.get(square);
      if (boxes) boxes.push(box);
      else this.#squares.set(square, [box]);
    }
  }

  /** A measure of how much of this box the others cover. */
  over(box: Rect): number {
    let area = 0;
    for (const square of squaresOf(box)) {
      for (const other of this.#squares.get(square) ?? []) {
        if (!overlap(box, other)) continue;
        const width = Math.min(box.x + box.width, other.x + other.width) - Math.max(box.x, other.x);
        area += width * (Math.min(box.y + box.height, other.y + other.height) - Math.max(box.y, other.y));
      }
    }
    return area;
  }
}

function squaresOf({ x, y, width, height }: Rect): number[] {
  const squares: number[] = [];
  for (let row = Math.floor(y / 2); row <= (y + height) / 2; row++) {
    for (let column = Math.floor(x / 2); column <= (x + width) / 2; column++)
      squares.push(row * 0x4000 + column);
  }
  return squares;
}
