// Where the piles stand, and how large the cards are. It holds for a whole play, whatever moves are made.
import type { Extent, Point } from '../../viewport/camera.ts';
import { type BerthName, type Plan, type Side, type Tableau, USUAL_DEPTH } from './plan.ts';

export type Rect = Point & Extent;

/** The place of a pile's lowest card. Those near the thumb may be larger than the tableau's. */
export type Berth = Rect & {
  /** Which way the pile spreads, and how far its last card may lie from its first. */
  readonly spreads: 'right' | 'down';
  readonly span: number;
  /** A pile lies over those of lower tiers. */
  readonly tier: number;
};

export type Frame = {
  readonly card: Extent;
  /** The space between neighbouring columns. */
  readonly gap: number;
  /** The top of the piles along the player's edge, or the foot of the table if there are none. */
  readonly tray: number;
  readonly berths: ReadonlyMap<BerthName, Berth>;
};

const CARD_SHAPE = 1.4;
/** A phone has height to spare, so its narrow cards grow towards this one, in pixels, but never past the shape. */
const TALL_CARD = { height: 76, shape: 1.8 };
const WIDEST_CARD = 150;
/** Below this height, as on a phone on its side, the tableau needs all of it. */
const LOW_WINDOW = 440;
/** The room that is kept for a line of words over the tray. */
const CAPTION = 32;
const BETWEEN_ROWS = 14;
/** As shares of a card's width: how much of a covered card should show. */
const STRIP = { growing: 0.28, fixed: 0.45, shape: 0.55 };
/** Above the tableau's tiers, so that the foot of a long column slips under the piles beneath it. */
const OVER_TABLEAU = 20;

type Sizes = Pick<Frame, 'card' | 'gap'>;
type Placed = [BerthName, Berth][];

export function isUpright({ width, height }: Extent): boolean {
  return height > width * 1.1;
}

export function frameOf(plan: Plan, window: Extent, stockOnRight: boolean): Frame {
  if (isUpright(window)) return withTray(plan, window, stockOnRight);
  const beside = withSides(plan, window, stockOnRight);
  const isLow = window.height < LOW_WINDOW && window.width > window.height * 1.3;
  if (!plan.below && (isLow || plan.suits > 0)) return beside;
  const usual = (plan.below ? withTray : withTopRow)(plan, window, stockOnRight);
  // Players know the usual arrangement, so another must give clearly larger cards.
  return beside.card.width > usual.card.width * (isLow ? 1 : 1.12) ? beside : usual;
}

/** As on most screens: the stock, the cells and the foundations in one row, over the tableau. */
function withTopRow(plan: Plan, window: Extent, stockOnRight: boolean): Frame {
  const far = [...plan.out, ...plan.homes];
  const slots = Math.ceil(lengthOf(plan.hand) + lengthOf(far));
  const { rows, pitch } = fit(plan.tableau, window, { across: 0, down: CARD_SHAPE + 0.5 });
  const sizes = sized(Math.min(pitch, usable(window) / slots));
  const { card, gap } = sizes;
  const width = Math.max(slots, acrossOf(plan.tableau, rows)) * (card.width + gap) - gap;
  const row = { x: (window.width - width) / 2, y: Math.max(gap, 10), width, height: card.height };
  const flipped = stockOnRight && hasStock(plan);
  const top = row.y + card.height + Math.max(gap, 14);
  return framed(sizes, window.height, [
    ...inRow(plan.hand, row, sizes, flipped ? 'right' : 'left'),
    ...inRow(flipped ? far : far.toReversed(), row, sizes, flipped ? 'left' : 'right'),
    ...inTableau(
      plan.tableau,
      rows,
      { x: 0, y: top, width: window.width, height: window.height - top - gap },
      sizes,
    ),
  ]);
}

/** The piles that the player reaches for lie along the near edge, enlarged. The foundations keep to the far one. */
function withTray(plan: Plan, window: Extent, stockOnRight: boolean): Frame {
  const { tableau, hand, out, suits } = plan;
  const homes: readonly Side[] = suits > 0 ? [{ name: 'suits', length: suits }] : plan.homes;
  const upright = isUpright(window);
  const bands = Number(homes.length > 0) + Number(hand.length + out.length > 0);
  const { rows, pitch } = fit(tableau, window, { across: 0, down: bands * (CARD_SHAPE + 0.3) + 0.3 });
  const sizes = sized(pitch, upright);
  const { card, gap } = sizes;
  const margin = Math.max(gap, 10);
  const width = Math.min(
    window.width - 2 * margin,
    Math.max(7, acrossOf(tableau, rows)) * (card.width + gap) - gap,
  );
  const band = { x: (window.width - width) / 2, width };

  const wanted = upright ? Math.max(1, tallestBeside(tableau, rows, card, window) / card.height) : 1;
  const homeScale = tableau.depth > USUAL_DEPTH ? 1 : wanted;
  const homeSizes = scaled(sizes, Math.min(homeScale, band.width / spanOf(homes, sizes)));
  const top = homes.length > 0 ? homeSizes.card.height + margin + Math.max(gap, 14) : margin;
  const spaced = { card, gap: Math.max(gap, hand.length > 4 ? 0 : Math.round(card.width / 8)) };
  const outWidth = out.length > 0 ? spanOf(out, sizes) + gap : 0;
  const handSizes = scaled(spaced, Math.min(wanted, (band.width - outWidth) / spanOf(hand, spaced)));
  const trayHeight = Math.max(hand.length > 0 ? handSizes.card.height : 0, out.length > 0 ? card.height : 0);
  const tray = trayHeight > 0 ? window.height - margin - trayHeight : window.height;
  const row = { ...band, y: tray, height: trayHeight };
  const [near, away] = stockOnRight ? (['right', 'left'] as const) : (['left', 'right'] as const);
  // A phone on its side is held by its ends.
  const underThumb = hasStock(plan) && (upright ? grows(tableau) : window.height < LOW_WINDOW);
  const centred = out.length === 0 && !underThumb;
  const inOrder = centred && stockOnRight && hasStock(plan) ? hand.toReversed() : hand;
  return framed(sizes, tray, [
    ...inRow(homes, { ...band, y: margin, height: homeSizes.card.height }, homeSizes, 'middle'),
    ...inRow(inOrder, row, handSizes, centred ? 'middle' : near),
    ...inRow(out, row, sizes, away),
    ...inTableau(
      tableau,
      rows,
      { x: 0, y: top, width: window.width, height: tray - top - (grows(tableau) ? margin : CAPTION) },
      sizes,
    ),
  ]);
}

/** How tall a card outside the tableau may be on an upright screen. It has more of whatever the tableau cannot use. */
function tallestBeside(tableau: Tableau, rows: number, card: Extent, { height }: Extent): number {
  if (grows(tableau)) return height * 0.16;
  const spare = height * 0.8 - rows * card.height * (0.3 + tableau.depth * 0.7);
  return Math.min(Math.max(height * 0.14, spare), height * 0.24);
}

/** The tableau has all the height. The stock lies at the foot of one side, and the foundations down the other. */
function withSides(plan: Plan, window: Extent, stockOnRight: boolean): Frame {
  const { tableau, hand, suits, homes } = plan;
  const out: readonly Side[] = suits > 0 ? [{ name: 'suits', length: Math.min(2.5, suits) }] : plan.out;
  const near = inLanes([...hand, ...out]);
  const far = inLanes(homes);
  const sides = [near, far].map((lanes) => lanes.length + (lanes.length > 0 ? 0.25 : 0));
  const { rows, pitch } = fit(tableau, window, { across: sides[0]! + sides[1]!, down: 0.3 });
  const longest = Math.max(1, ...[...near, ...far].map(lengthOf));
  const sizes = sized(Math.min(pitch, window.height / longest / CARD_SHAPE));
  const { card, gap } = sizes;
  const step = card.width + gap;
  const flipped = stockOnRight && hasStock(plan);
  const [left, right] = flipped ? [far, near] : [near, far];
  const middle = acrossOf(tableau, rows) * step - gap;
  const lanes = left.length + right.length;
  const aisles = Number(left.length > 0) + Number(right.length > 0);
  const aisle = Math.min((window.width - middle - lanes * step) / (aisles + 1), step / 2);
  const start = (window.width - middle - lanes * step - aisles * aisle) / 2;
  const x = start + left.length * step + (left.length > 0 ? aisle : 0);
  const margin = Math.max(gap, 4);
  const area = { x, y: margin, width: middle, height: window.height - 2 * margin };
  const place = (lane: readonly Side[], laneX: number): Placed =>
    inLane(lane, { ...area, x: laneX }, sizes, out);
  return framed(sizes, window.height, [
    ...left.flatMap((lane, order) => place(lane, start + order * step)),
    ...right.flatMap((lane, order) => place(lane, x + middle + gap + aisle + order * step)),
    ...inTableau(tableau, rows, area, sizes),
  ]);
}

function framed(sizes: Sizes, tray: number, placed: Placed): Frame {
  const whole = placed.map(([name, berth]): Placed[number] => [
    name,
    { ...berth, x: Math.round(berth.x), y: Math.round(berth.y) },
  ]);
  return { ...sizes, tray, berths: new Map(whole) };
}

function hasStock({ hand }: Plan): boolean {
  return hand.some(({ name }) => name === 'stock');
}

function grows(tableau: Tableau): boolean {
  return tableau.kind === 'columns' && tableau.grows;
}

/** A phone has no width to spare for margins. */
function usable({ width }: Extent): number {
  return width - (width < 700 ? 4 : width * 0.03);
}

/** The share of its pitch that a card takes. */
function fill(pitch: number): number {
  return pitch < 40 ? 0.96 : pitch < 70 ? 0.93 : 0.87;
}

function sized(pitch: number, tall = false): Sizes {
  const width = Math.max(4, Math.floor(Math.min(pitch * fill(pitch), WIDEST_CARD)));
  const height = Math.max(width * CARD_SHAPE, tall ? Math.min(TALL_CARD.height, width * TALL_CARD.shape) : 0);
  return {
    card: { width, height: Math.round(height) },
    gap: Math.max(0, Math.min(pitch - width, width / 5)),
  };
}

function scaled({ card, gap }: Sizes, scale: number): Sizes {
  const width = Math.floor(card.width * scale);
  return { card: { width, height: (card.height * width) / card.width }, gap: gap * scale };
}

/** In cards. */
function acrossOf(tableau: Tableau, rows: number): number {
  return tableau.kind === 'shape' ? tableau.across : Math.ceil(tableau.names.length / rows);
}

/**
 * Columns stand in as many rows as the rules ask, unless another number gives clearly larger cards. `besides` is what
 * the other piles take, in cards' widths.
 */
function fit(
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

function inTableau(tableau: Tableau, rows: number, area: Rect, { card, gap }: Sizes): Placed {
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
    const most = card.height * (card.height > card.width * 1.5 ? 0.76 : 0.55);
    const step = Math.min(most, (area.height - card.height) / Math.max(1, tableau.depth - 1));
    // What is left over goes mostly above, which brings the free cards nearer the hand.
    const top = area.y + (area.height - card.height - step * (tableau.depth - 1)) * 0.6;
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
function lengthOf(piles: readonly Side[]): number {
  return piles.reduce((sum, { length }) => sum + length, 0);
}

/** In pixels. */
function spanOf(piles: readonly Side[], { card, gap }: Sizes): number {
  return Math.max(1, lengthOf(piles) * (card.width + gap) - gap);
}

/** Side by side, on the foot of the row. The first pile is the outermost. */
function inRow(piles: readonly Side[], row: Rect, sizes: Sizes, end: 'left' | 'middle' | 'right'): Placed {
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

function inLanes(piles: readonly Side[]): Side[][] {
  const each = Math.ceil(piles.length / Math.ceil(lengthOf(piles) / (LANE_CARDS + 0.5)));
  return piles.flatMap((_, slot) => (slot % each === 0 ? [piles.slice(slot, slot + each)] : []));
}

/** One over another. A lane with the stock is filled from its foot, but for the cards that are out of play. */
function inLane(piles: readonly Side[], area: Rect, { card, gap }: Sizes, out: readonly Side[]): Placed {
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
