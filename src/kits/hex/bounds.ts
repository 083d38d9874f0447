// The part of the endless grid that a map shows, and the ids that people read on it.
import type { Hex, Layout } from './grid.ts';

/** The first and last column and row, all included. */
export type Bounds = {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
};

export function boundsOfSize(columns: number, rows: number): Bounds {
  return { left: 0, top: 0, right: columns - 1, bottom: rows - 1 };
}

export function sizeOf({ left, top, right, bottom }: Bounds): { columns: number; rows: number } {
  return { columns: right - left + 1, rows: bottom - top + 1 };
}

export function contains({ left, top, right, bottom }: Bounds, { x, y }: Hex): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** Row by row. */
export function* hexesIn({ left, top, right, bottom }: Bounds): Generator<Hex> {
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) yield { x, y };
}

/** The layout for a format that counts from the map's top left hex. An odd offset reverses the parity. */
export function layoutFromTopLeft(layout: Layout, { left, top }: Bounds): Layout {
  if (((layout.orientation === 'flat' ? left : top) & 1) === 0) return layout;
  return { ...layout, parity: layout.parity === 'odd' ? 'even' : 'odd' };
}

/** Column then row, counted from the top left: `0312`, or `003012` on a map with a side longer than 100. */
export function hexId(bounds: Bounds, { x, y }: Hex): string {
  const digits = digitsOf(bounds);
  return String(x - bounds.left).padStart(digits, '0') + String(y - bounds.top).padStart(digits, '0');
}

/** Takes four digits or six on any map, and `3,12` or `3.12`. Undefined if that is no hex of this map. */
export function parseHexId(bounds: Bounds, text: string): Hex | undefined {
  const id = text.trim();
  const parts = /^(\d\d)(\d\d)$/.exec(id) ?? /^(\d{3})(\d{3})$/.exec(id) ?? /^(\d+)[,.] ?(\d+)$/.exec(id);
  if (!parts) return undefined;
  const hex = { x: bounds.left + Number(parts[1]), y: bounds.top + Number(parts[2]) };
  return contains(bounds, hex) ? hex : undefined;
}

function digitsOf(bounds: Bounds): number {
  const { columns, rows } = sizeOf(bounds);
  return columns > 100 || rows > 100 ? 3 : 2;
}
