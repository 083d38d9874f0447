// What stands in a hex: its settlement, its symbols, and the marks for a note, a secret and the party.
import { clamp } from '../../../core/maths.ts';
import { fromBase64 } from '../../../core/base64.ts';
import type { Fields } from '../../document/fields.ts';
import { noteIn, symbolsIn } from '../../document/marks.ts';
import { type OwnPicture, pixelsOf } from '../../document/own-pictures.ts';
import { encodePng, type Pixels } from '../../document/pixels/png.ts';
import { badgeStamp, drawParty, ringStamp } from '../styles/badges.ts';
import { brightness } from '../colours.ts';
import type { PackedSheet } from '../packed-sheet.ts';
import type { MapPen } from '../pen.ts';
import type { Raster } from '../raster.ts';
import { enlargement, settlementRadius, settlementStamp, showsSettlement } from '../styles/settlements.ts';
import { isSymbol, symbolStamp } from '../symbols/stamps.ts';
import type { Spot, Theme } from '../styles/theme.ts';

/** Pixels to the hex from which they are drawn. */
const FROM = { symbols: 5, badges: 10 };

/** By the number of symbols: the middle of each, and its width. */
const ALONE: readonly (readonly Spot[])[] = [
  [],
  [[0, 0.03, 0.64]],
  [
    [-0.22, 0.03, 0.44],
    [0.22, 0.03, 0.44],
  ],
  [
    [0, -0.15, 0.38],
    [-0.2, 0.2, 0.38],
    [0.2, 0.2, 0.38],
  ],
  [
    [-0.19, -0.15, 0.36],
    [0.19, -0.15, 0.36],
    [-0.19, 0.22, 0.36],
    [0.19, 0.22, 0.36],
  ],
];
/** The right is left for the name. */
const ROUND_A_TOWN: readonly Spot[] = [
  [-0.3, 0.2, 0.36],
  [-0.3, -0.17, 0.36],
  [0.03, 0.34, 0.32],
  [0.06, -0.33, 0.32],
];

/** Each symbol of a hex that can be drawn, with its place from the hex's centre. */
export function symbolSpots(
  { pictures }: PackedSheet,
  fields: Fields,
  scale: number,
): (readonly [string, Spot])[] {
  if (fields.symbol === undefined || scale < FROM.symbols) return [];
  const ids = symbolsIn(fields).filter((id) => isSymbol(id) || pictures.has(id));
  // From afar, one is drawn larger than life.
  const far = clamp(Math.round((4 * 24) / scale) / 4, 1, 1.6);
  if (far > 1.25 && !fields.settlement) return ids.slice(0, 1).map((id) => [id, [0, 0, 0.64 * far]]);
  const spots = fields.settlement ? ROUND_A_TOWN : ALONE[ids.length]!;
  return ids.map((id, index) => [id, spots[index]!]);
}

export function drawContents(
  pen: MapPen,
  packed: PackedSheet,
  cells: readonly number[],
  scale: number,
): void {
  const { theme } = packed;
  for (const cell of cells) {
    const fields = packed.places.get(cell);
    if (!fields) continue;
    const [x, y] = [packed.x[cell]!, packed.y[cell]!];
    const { settlement } = fields;
    const kept = scale >= FROM.badges ? packed.kept.get(cell) : undefined;
    if (settlement && showsSettlement(settlement, scale)) {
      pen.stamp(settlementStamp(settlement, theme, scale), x, y);
      if (kept?.includes('settlement'))
        pen.stamp(ringStamp(settlementRadius(settlement, theme, scale), theme), x, y);
    }
    for (const [id, [across, down, size]] of symbolSpots(packed, fields, scale)) {
      drawSymbol(pen, packed.pictures.get(id) ?? id, theme, x + across, y + down, size);
      if (kept?.includes('symbol')) pen.stamp(ringStamp(size / 2, theme), x + across, y + down);
    }
    if (scale < FROM.badges) continue;
    const size = 0.22 * enlargement(scale);
    if (noteIn(fields) !== undefined)
      pen.stamp(badgeStamp(kept?.includes('note') ? 'secret-note' : 'note', size, theme), x + 0.3, y - 0.22);
    if (kept) pen.stamp(badgeStamp('kept', size, theme), x + 0.3, y + 0.25);
  }
}

/** It stands aside for a town or a symbol, unless it is far enough off to be drawn larger than its hex. */
export function drawToken(pen: MapPen, packed: PackedSheet, scale: number): void {
  const { party } = packed;
  if (party === undefined) return;
  const { x, y, radius } = tokenPlace(packed, party, scale);
  drawParty(pen, packed.theme, x, y, radius);
}

export function tokenPlace(
  packed: PackedSheet,
  cell: number,
  scale: number,
): Record<'x' | 'y' | 'radius', number> {
  const { settlement, symbol } = packed.places.get(cell) ?? {};
  const aside = (settlement ?? symbol) !== undefined && scale >= 28;
  const radius = clamp(9 / scale, aside ? 0.21 : 0.3, 1.2);
  return { x: packed.x[cell]! - (aside ? 0.28 : 0), y: packed.y[cell]! - (aside ? 0.24 : 0), radius };
}

/** One of the set by its id, or a picture of the maker's own, within a square round x, y. */
export function drawSymbol(
  pen: MapPen,
  symbol: string | OwnPicture,
  theme: Theme,
  x: number,
  y: number,
  size: number,
): void {
  if (typeof symbol === 'string') {
    const stamp = symbolStamp(symbol, size, theme.tones);
    if (stamp) pen.stamp(stamp, x, y);
    return;
  }
  const pixels = pixelsOf(symbol);
  if (!pixels) return;
  // Pictures tend to have a margin of their own.
  const share = (1.12 * size) / Math.max(pixels.width, pixels.height);
  const [width, height] = [pixels.width * share, pixels.height * share];
  pen.picture(rasterOf(symbol, pixels, theme), { x: x - width / 2, y: y - height / 2, width, height });
}

const rasters = { coloured: new WeakMap<Pixels, Raster>(), grey: new WeakMap<Pixels, Raster>() };

function rasterOf({ png }: OwnPicture, whole: Pixels, { coloured }: Theme): Raster {
  const known = coloured ? rasters.coloured : rasters.grey;
  if (!known.has(whole)) {
    const { width, height, rgba } = whole;
    const pixels = coloured ? rgba : greyed(rgba);
    const bytes = coloured ? fromBase64(png) : encodePng(width, height, pixels);
    known.set(whole, { type: 'image/png', bytes, width, height, pixels });
  }
  return known.get(whole)!;
}

function greyed(rgba: Uint8Array): Uint8Array {
  const grey = rgba.slice();
  for (let at = 0; at < grey.length; at += 4)
    grey.fill(brightness(rgba[at]!, rgba[at + 1]!, rgba[at + 2]!), at, at + 3);
  return grey;
}
