// Where the piles stand, and how large the cards are. It holds for a whole play, whatever moves are made.
import type { Extent } from '../../viewport/camera.ts';
import {
  acrossOf,
  type Berth,
  CARD_SHAPE,
  fit,
  inLane,
  inLanes,
  inRow,
  inTableau,
  lengthOf,
  type Placed,
  scaled,
  sized,
  type Sizes,
  spanOf,
  usable,
} from './berths.ts';
import { type BerthName, type Plan, type Side, type Tableau, USUAL_DEPTH } from './plan.ts';

export type Frame = Sizes & {
  /** The top of the piles along the player's edge, or the foot of the table if there are none. */
  readonly tray: number;
  readonly berths: ReadonlyMap<BerthName, Berth>;
};

/** Below this height, as on a phone on its side, the tableau needs all of it. */
export const LOW_WINDOW = 440;
/** The room that is kept for a line of words over the tray. */
const CAPTION = 32;
/** About the size of a remark, and how far it keeps from the table's edge. */
export const REMARK = { width: 420, height: 100, edge: 8 };
/** The least of each row of a shape that shows, before any height is kept for a remark. */
const SHAPE_ROW = 44;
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
  // Right beside the foundations, a reserve would look like one of them.
  const aisle = plan.hand.at(-1)?.name === 'reserve' ? 0.5 : 0;
  const slots = Math.ceil(lengthOf(plan.hand) + lengthOf(far)) + aisle;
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
  const foot = tray - (grows(tableau) ? margin : CAPTION);
  // A shape fills a phone's width down to the tray, so a remark can only lie above it.
  const lowestHead = foot - card.height - (tableau.depth - 1) * SHAPE_ROW;
  const keepsRoom = upright && tableau.kind === 'shape';
  const head = keepsRoom ? Math.max(top, Math.min(lowestHead, REMARK.height + 2 * REMARK.edge)) : top;
  return framed(sizes, tray, [
    ...inRow(homes, { ...band, y: margin, height: homeSizes.card.height }, homeSizes, 'middle'),
    ...inRow(inOrder, row, handSizes, centred ? 'middle' : near),
    ...inRow(out, row, sizes, away),
    ...inTableau(tableau, rows, { x: 0, y: head, width: window.width, height: foot - head }, sizes),
  ]);
}

/** How tall a card outside the tableau may be on an upright screen. It has more of whatever the tableau cannot use. */
function tallestBeside(tableau: Tableau, rows: number, card: Extent, { height }: Extent): number {
  // A tall, narrow card needs more height to be as easy a target.
  if (grows(tableau)) return height * Math.max(0.16, (0.09 * card.height) / card.width);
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
