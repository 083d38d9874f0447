// Sizing cards, and standing piles in a row, in a lane or as a tableau.
import type { Extent, Point } from '../../viewport/camera.ts';
import type { BerthName, Side, Tableau } from './plan.ts';

export type Rect = Point & Extent;

/** The place of a pile's lowest card. Those near the thumb may be larger than the tableau's. */
export type Berth = Rect & {
  /** Which way the pile spreads, and how far its last card may lie from its first. */
  readonly spreads: 'right' | 'down';
  readonly span: number;
  /** A pile lies over those of lower tiers. */
  readonly tier: number;
};

/** `gap` is the space between neighbouring columns. */
export type Sizes = { readonly card: Extent; readonly gap: number };
export type Placed = [BerthName, Berth][];

export const CARD_SHAPE = 1.4;
/** A phone has height to spare, so its narrow cards grow towards this one, in pixels, but never past the shape. */
const TALL_CARD = { height: 76, shape: 2.15 };
const WIDEST_CARD = 150;
const BETWEEN_ROWS = 14;
/** As shares of a card's width: how much of a covered card should show. */
const STRIP = { growing: 0.28, fixed: 0.45, shape: 0.55 };
/** Above the tableau's tiers, so that the foot of a long column slips under the piles beneath it. */
const OVER_TABLEAU = 20;

/** A phone has no width to spare for margins. */
export function usable({ width }: Extent): number {
  return width - (width < 700 ? 4 : width * 0.03);
}

/** The share of its pitch that a card takes. */
function fill(pitch: number): number {
  return pitch < 40 ? 0.96 : pitch < 70 ? 0.93 : 0.87;
}

export function sized(pitch: number, tall = false): Sizes {
  const width = Math.max(4, Math.floor(Math.min(pitch * fill(pitch), WIDEST_CARD)));
  const height = Math.max(width * CARD_SHAPE, tall ? Math.min(TALL_CARD.height, width * TALL_CARD.shape) : 0);
  return {
    card: { width, height: Math.round(height) },
    gap: Math.max(0, Math.min(pitch - width, width / 5)),
  };
}

export function scaled({ card, gap }: Sizes, scale: number): Sizes {
  const width = Math.floor(card.width * scale);
  return { card: { width, height: (card.height * width) / card.width }, gap: gap * scale };
}

/** In cards. */
export function acrossOf(tableau: Tableau, rows: number): number {
  return tableau.kind === 'shape' ? tableau.across : Math.ceil(tableau.names.length / rows);
}

/**
 * Columns stand in as many rows as the rules ask, unless another number gives clearly larger cards. `besides` is what
 * the other piles take, in cards' widths.
 */
export function fit(
  tableau: Tableau,
  window: Extent,
  besides: { across: number; down: number },
): { rows: number; pitch: number } {
  const wraps = tableau.kind === 'columns' && tableau.names.length > 10;
  const strip = tableau.kind === 'shape' ? STRIP.shape : tableau.grows ? STRIP.growing : STRIP.fixed;
  const asked = tableau.kind === 'columns' ? tableau.rows : 1;
  const tries = (wraps ? [asked, 1, 2, 3, 4] : [asked]).map((rows) => {
    const down = rows * (CARD_SHAPE + (tableau.depth - 1) * strip) + (rows - 1) * 0.2 + besides.down;
    const width = window.height / down;
    const across = acrossOf(tableau, rows) + besides.across;
    return { rows, pitch: Math.min(usable(window) / across, width / fill(width)) };
  });
  return tries.reduce((best, next) => (next.pitch > best.pitch * 1.1 ? next : best));
}

export function inTableau(tableau: Tableau, rows: number, area: Rect, { card, gap }: Sizes): Placed {
  // Through wide gaps in a shape, the cards behind would show as clutter.
  const apart = tableau.kind === 'shape' ? Math.min(gap, card.width / 13) : gap;
  const pitch = card.width + apart;
  const left = (count: number): number => area.x + (area.width - count * pitch + apart) / 2;
  const berth = (x: number, y: number, tier: number): Berth => ({
    x,
    y,
    ...card,
    spreads: 'down',
    span: 0,
    tier,
  });
  if (tableau.kind === 'shape') {
    const shape = card.height / card.width;
    const most = card.height * (shape > 2 ? 0.84 : shape > 1.5 ? 0.76 : 0.55);
    const step = Math.min(most, (area.height - card.height) / Math.max(1, tableau.depth - 1));
    // What is left over goes mostly above, which brings the free cards nearer the hand.
    const top = area.y + (area.height - card.height - step * (tableau.depth - 1)) * 0.7;
    return tableau.places.map(({ name, x, row }) => [
      name,
      berth(left(tableau.across) + x * pitch, top + row * step, row),
    ]);
  }
  const across = acrossOf(tableau, rows);
  const height = (area.height + BETWEEN_ROWS) / rows;
  const spare = tableau.grows ? 0 : Math.max(0, height - card.height * (1 + (tableau.depth - 1) * 0.62));
  return tableau.names.map((name, slot) => {
    const row = Math.floor(slot / across);
    const count = Math.min(across, tableau.names.length - row * across);
    const place = berth(left(count) + (slot % across) * pitch, area.y + row * height + spare / 2, row);
    // The last row of columns that grow may run on past the area, wherever no other pile lies.
    const isOpen = tableau.grows && row === rows - 1;
    return [name, { ...place, span: isOpen ? Infinity : height - spare / 2 - BETWEEN_ROWS - card.height }];
  });
}

/** In cards. */
export function lengthOf(piles: readonly Side[]): number {
  return piles.reduce((sum, { length }) => sum + length, 0);
}

/** In pixels. */
export function spanOf(piles: readonly Side[], { card, gap }: Sizes): number {
  return Math.max(1, lengthOf(piles) * (card.width + gap) - gap);
}

/** Side by side, on the foot of the row. The first pile is the outermost. */
export function inRow(
  piles: readonly Side[],
  row: Rect,
  sizes: Sizes,
  end: 'left' | 'middle' | 'right',
): Placed {
  const { card, gap } = sizes;
  const ordered = end === 'right' ? piles.toReversed() : piles;
  const left = row.x + (row.width - spanOf(piles, sizes)) * { left: 0, middle: 0.5, right: 1 }[end];
  return ordered.map(({ name, length }, slot) => {
    const x = left + lengthOf(ordered.slice(0, slot)) * (card.width + gap);
    return [
      name,
      {
        x,
        y: row.y + row.height - card.height,
        ...card,
        spreads: 'right',
        span: (length - 1) * (card.width + gap),
        tier: OVER_TABLEAU,
      },
    ];
  });
}

const LANE_CARDS = 4;

export function inLanes(piles: readonly Side[]): Side[][] {
  const each = Math.ceil(piles.length / Math.ceil(lengthOf(piles) / (LANE_CARDS + 0.5)));
  return piles.flatMap((_, slot) => (slot % each === 0 ? [piles.slice(slot, slot + each)] : []));
}

/** One over another. A lane with the stock is filled from its foot, but for the cards that are out of play. */
export function inLane(
  piles: readonly Side[],
  area: Rect,
  { card, gap }: Sizes,
  out: readonly Side[],
): Placed {
  const pitch = Math.min(card.height + gap, (area.height + gap) / lengthOf(piles));
  const low = piles[0]?.name === 'stock' ? piles.filter((pile) => !out.includes(pile)).toReversed() : [];
  const from = (top: number, some: readonly Side[]): Placed =>
    some.map(({ name, length }, slot) => {
      const y = top + lengthOf(some.slice(0, slot)) * pitch;
      return [
        name,
        { x: area.x, y, ...card, spreads: 'down', span: (length - 1) * pitch, tier: OVER_TABLEAU },
      ];
    });
  if (piles.length === 1 && piles[0]!.name === 'foundation')
    return from(area.y + (area.height - card.height) / 2, piles);
  return [
    ...from(
      area.y,
      piles.filter((pile) => !low.includes(pile)),
    ),
    ...from(area.y + area.height - (lengthOf(low) - 1) * pitch - card.height, low),
  ];
}
