import type { Scene } from '../../../kits/cards/patience.ts';
import {
  isEmpty,
  kindOf,
  type PileName,
  pileNamed,
  pilesOfKind,
  type SeenPile,
} from '../../../kits/cards/piles.ts';
import type { Extent, Point } from '../../viewport/camera.ts';
import type { Berth, Rect } from './berths.ts';
import { type Fan, fanDown, spread, stack } from './fans.ts';
import { type Frame, frameOf, isUpright } from './frames.ts';
import { dealsIn, planOf } from './plan.ts';

type PileLayout = Fan & {
  readonly base: Berth;
  /** How far down the table is this pile's own. */
  readonly foot: number;
};

export type TableLayout = Omit<Frame, 'berths'> & {
  readonly window: Extent;
  /** Cards have a larger index in place of most of their pips. */
  readonly compact: boolean;
  /** The height of that index on a card of the tableau, where nothing crowds it. */
  readonly index: number;
  readonly piles: ReadonlyMap<PileName, PileLayout>;
};

export type Comforts = { readonly stockOnRight?: boolean; readonly largePrint?: boolean };

const WIDEST_COMPACT_CARD = 74;
/** In pixels: a card that is narrower than this is narrower than a finger, even with its gap. */
const FINGER = 40;

/** Where every card of any patience game lies, in a window of any size. */
export function arrange(scene: Scene, window: Extent, comforts: Comforts = {}): TableLayout {
  const { stockOnRight = false, largePrint = false } = comforts;
  const plan = planOf(scene);
  const frame = frameOf(plan, window, stockOnRight);
  const { card, gap, tray } = frame;
  const berths = new Map([...frame.berths, ...finishedSuits(scene, frame)]);
  const index = card.width * indexShare(card.width, largePrint);
  const grows = plan.tableau.kind === 'columns' && plan.tableau.grows;
  // A tall strip is an easy target, where there is the height for it, and makes up for a narrow one.
  const upright = card.width < FINGER ? card.height * 0.82 : Math.min(card.height * 0.68, 46);
  const tall = isUpright(window) ? upright : card.width * (grows ? 0.32 : 0.5);
  const roomy = Math.max(index * 1.06, tall);

  const taken = [...frame.berths]
    .filter(([name]) => name !== 'stock' || !isDealtOut(scene))
    .map(([, berth]) => (berth.spreads === 'right' ? { ...berth, width: berth.width + berth.span } : berth));

  const piles = scene.piles.map((pile): [PileName, PileLayout] => {
    const base = berths.get(pile.name)!;
    if (kindOf(pile.name) !== 'column') {
      const fan = fanOf(scene, pile, base, (index * base.width) / card.width, berths.get('shown'));
      return [pile.name, { ...fan, base, foot: base.y + base.height }];
    }
    const beneath = taken.filter(
      ({ x, y, width }) => y > base.y && x < base.x + base.width && base.x < x + width,
    );
    const foot = Math.min(
      window.height - Math.max(gap, 4),
      base.y + base.height + base.span,
      ...beneath.map(({ y }) => y - 8),
    );
    return [pile.name, { ...fanDown(pile, base, index, roomy, foot), base, foot }];
  });
  const compact = largePrint || card.width <= WIDEST_COMPACT_CARD;
  return { window, card, gap, tray, compact, index, piles: new Map(piles) };
}

/** Whether a pile is for a whole suit, which is out of the game once it is there. */
export function hasLeft({ terms }: Scene, name: PileName): boolean {
  return kindOf(name) === 'foundation' && terms.ruleFile?.foundations.kind === 'whole-suits';
}

/** Whether a stock that deals to the columns is used up, and so leaves its room to them. */
export function isDealtOut({ terms, piles }: Scene): boolean {
  return terms.ruleFile?.stock?.to === 'columns' && isEmpty(pileNamed(piles, 'stock')!);
}

/** They lie in one row, which has no holes for the suits that are still to come. */
function finishedSuits({ piles }: Scene, { berths }: Frame): [PileName, Berth][] {
  const first = berths.get('suits');
  if (!first) return [];
  const suits = pilesOfKind(piles, 'foundation').toSorted((a, b) => Number(isEmpty(a)) - Number(isEmpty(b)));
  const way = first.spreads === 'down' ? 'y' : 'x';
  const step = Math.min(first.span / Math.max(1, suits.length - 1), way === 'y' ? first.width / 2 : Infinity);
  return suits.map(({ name }, order) => [
    name,
    { ...first, [way]: first[way] + Math.round(order * step), tier: first.tier + order },
  ]);
}

/** Of any pile but a column. `shown` is where an open stock's face-up card lies. */
function fanOf({ terms }: Scene, pile: SeenPile, base: Berth, index: number, shown: Berth | undefined): Fan {
  const { ruleFile: rules, draw } = terms;
  const across = base.spreads === 'right';
  if (pile.name === 'waste') {
    // The top cards stay spread out, so those under a draw come into sight as it is played.
    const step = Math.min(index * (across ? 1.45 : 1.2), base.span / Math.max(1, draw - 1));
    const buried = Math.max(0, pile.up.length - draw);
    const fan = spread(pile, base, index, step, (depth) => Math.max(0, depth - buried));
    return { ...fan, sideways: across && draw > 1 };
  }
  if (pile.name === 'stock' && rules?.tableau.kind === 'columns' && dealsIn(rules) > 1) {
    // A packet for each deal that is left. A short last one lies at the bottom.
    const each = rules.tableau.columns.length;
    const short = (each - (pile.down % each)) % each;
    const step = base.span / Math.max(4, dealsIn(rules) - 1);
    return spread(pile, base, index, step, (depth) => Math.floor((depth + short) / each));
  }
  const fan = stack(pile, base, index);
  if (pile.name !== 'stock' || !shown) return fan;
  return { ...fan, cards: fan.cards.map((corner, depth) => (depth < pile.down ? corner : shown)) };
}

/** The height of the index, as a share of the card's width. */
function indexShare(width: number, largePrint: boolean): number {
  if (width > WIDEST_COMPACT_CARD) return largePrint ? 0.46 : 0.28;
  if (largePrint) return width < 40 ? 0.68 : 0.6;
  return width < 40 ? 0.54 : 0.45;
}

/** The box round a pile's cards from one depth up, or round its place if it has none there. */
export function boxOf(layout: TableLayout, name: PileName, depth = Infinity): Rect {
  const { base, cards } = layout.piles.get(name)!;
  const last = cards.at(-1) ?? base;
  const first = cards[depth] ?? last;
  return around(base, first, last);
}

/** The box round two cards of a berth's size. */
export function around({ width, height }: Extent, a: Point, b: Point): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + width, height: Math.abs(a.y - b.y) + height };
}

export function overlapOf(a: Rect, b: Rect): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

/** The piles that a dropped card touches, the nearest first. A column reaches down to whatever lies beneath it. */
export function pilesUnder(layout: TableLayout, dropped: Point): PileName[] {
  const touching = [...layout.piles].map(([name, { base, cards, foot }]) => {
    if (kindOf(name) === 'place' && cards.length === 0) return { name, area: 0 };
    const box = kindOf(name) === 'column' ? { ...base, height: foot - base.y } : boxOf(layout, name);
    return { name, area: overlapOf({ ...dropped, ...layout.card }, box) };
  });
  return touching
    .filter(({ area }) => area > 0)
    .toSorted((a, b) => b.area - a.area)
    .map(({ name }) => name);
}
