import type { Scene } from '../../../kits/cards/patience.ts';
import { kindOf, type PileName, pilesOfKind, type SeenPile } from '../../../kits/cards/piles.ts';
import type { Extent, Point } from '../../viewport/camera.ts';

export type Rect = Point & Extent;

type PileLayout = {
  readonly base: Point;
  /** The corner of each card, from the bottom up, face-down ones included. */
  readonly cards: readonly Point[];
  /** The height of the strip that has the rank and the suit. A tight column has a smaller one. */
  readonly index: number;
  /** Cards are fanned to the right, so only their left edges show. */
  readonly sideways: boolean;
};

export type TableLayout = {
  readonly window: Extent;
  readonly card: Extent;
  /** The space between neighbouring columns. */
  readonly gap: number;
  /** Cards are too small for all their pips, and have a larger index instead. */
  readonly compact: boolean;
  readonly piles: ReadonlyMap<PileName, PileLayout>;
};

const CARD_SHAPE = 1.4;
const WIDEST_CARD = 150;
const WIDEST_COMPACT_CARD = 74;
/** Below this height, as on a phone on its side, the columns need all of it and the other piles stand beside them. */
const LOW_WINDOW = 440;

/** Where the piles stand. */
type Frame = {
  readonly card: Extent;
  readonly gap: number;
  readonly atSides: boolean;
  readonly bases: Map<PileName, Point>;
};

/** Lays out any patience game from the kinds of its piles. */
export function arrange(scene: Scene, window: Extent, stockOnRight: boolean): TableLayout {
  const low = window.height < LOW_WINDOW && window.width > window.height * 1.3;
  const frame = (low ? pilesAtSides : pilesOnTop)(scene, window, stockOnRight);
  const { card, gap } = frame;
  const compact = card.width <= WIDEST_COMPACT_CARD;
  const index = card.width * (compact ? 0.44 : 0.28);

  const piles = scene.piles.map((pile): [PileName, PileLayout] => {
    const base = frame.bases.get(pile.name)!;
    if (kindOf(pile.name) === 'column')
      return [pile.name, fanDown(pile, base, card, index, window.height - gap)];
    if (pile.name === 'waste') return [pile.name, fanWaste(pile, base, frame, index, scene.terms.draw)];
    return [pile.name, { base, cards: stack(pile, base, card), index, sideways: false }];
  });
  return { window, card, gap, compact, piles: new Map(piles) };
}

function sized(pitch: number): { card: Extent; gap: number } {
  const width = Math.floor(Math.min(pitch * (pitch < 70 ? 0.93 : 0.86), WIDEST_CARD));
  return {
    card: { width, height: Math.round(width * CARD_SHAPE) },
    gap: Math.floor(Math.min(pitch - width, width / 5)),
  };
}

function groups({ piles }: Scene): Record<'helpers' | 'foundations' | 'columns', SeenPile[]> {
  const [foundations, columns] = [pilesOfKind(piles, 'foundation'), pilesOfKind(piles, 'column')];
  return {
    helpers: piles.filter((pile) => !foundations.includes(pile) && !columns.includes(pile)),
    foundations,
    columns,
  };
}

function pilesOnTop(scene: Scene, window: Extent, stockOnRight: boolean): Frame {
  const { helpers, foundations, columns } = groups(scene);
  const fanned = scene.terms.draw > 1 ? 1 : 0;
  const slots = Math.max(columns.length, helpers.length + fanned + foundations.length);
  const { card, gap } = sized(Math.min((window.width - 4) / slots, window.height / 5.3));
  const pitch = card.width + gap;
  const left = (count: number): number => Math.round((window.width - count * pitch + gap) / 2);
  const top = Math.max(gap, 10);
  const flipped = stockOnRight && scene.terms.draw > 0;
  const inTopRow = (slot: number): Point => ({ x: left(slots) + slot * pitch, y: top });

  const bases = new Map<PileName, Point>();
  helpers.forEach(({ name }, slot) => {
    bases.set(name, inTopRow(flipped ? slots - 1 - slot - (name === 'waste' ? fanned : 0) : slot));
  });
  foundations.forEach(({ name }, slot) =>
    bases.set(name, inTopRow(slot + (flipped ? 0 : slots - foundations.length))),
  );
  columns.forEach(({ name }, slot) => {
    bases.set(name, { x: left(columns.length) + slot * pitch, y: top + card.height + Math.max(gap, 14) });
  });
  return { card, gap, atSides: false, bases };
}

function pilesAtSides(scene: Scene, window: Extent, stockOnRight: boolean): Frame {
  const { helpers, foundations, columns } = groups(scene);
  const rows = Math.max(helpers.length, foundations.length, 4);
  const { card, gap } = sized(
    Math.min(window.width / (columns.length + 2.5), window.height / rows / CARD_SHAPE),
  );
  const pitch = card.width + gap;
  const left = Math.round((window.width - columns.length * pitch + gap) / 2);
  const aside = Math.min(Math.round((left - card.width) / 2), pitch / 2);
  const sides = [left - card.width - aside, left + columns.length * pitch - gap + aside];
  if (stockOnRight && scene.terms.draw > 0) sides.reverse();

  const bases = new Map<PileName, Point>();
  [helpers, foundations].forEach((group, side) => {
    group.forEach(({ name }, row) =>
      bases.set(name, { x: sides[side]!, y: gap + row * (card.height + gap) }),
    );
  });
  columns.forEach(({ name }, slot) => bases.set(name, { x: left + slot * pitch, y: gap }));
  return { card, gap, atSides: true, bases };
}

/** A full stock looks thicker than a thin one. */
function stack({ down, up }: SeenPile, base: Point, card: Extent): Point[] {
  return Array.from({ length: down + up.length }, (_, depth) => {
    const lift = down > 0 ? Math.round((Math.floor(depth / 5) * card.width) / 70) : 0;
    return { x: base.x, y: base.y - lift };
  });
}

/** The top cards stay spread out, so those under a draw come into sight as it is played. */
function fanWaste(
  { up }: SeenPile,
  base: Point,
  { card, gap, atSides }: Frame,
  index: number,
  draw: number,
): PileLayout {
  const step = atSides ? index * 1.2 : Math.min((card.width + gap) / 2, index * 1.45);
  const cards = up.map((_, depth) => {
    const offset = Math.round(step * Math.max(0, depth - Math.max(0, up.length - draw)));
    return atSides ? { x: base.x, y: base.y + offset } : { x: base.x + offset, y: base.y };
  });
  return { base, cards, index, sideways: !atSides && draw > 1 };
}

/** A long column gives up, in turn, its slack, the room of its face-down cards, its last card's foot and its type size. */
function fanDown(
  { down, up }: SeenPile,
  base: Point,
  card: Extent,
  index: number,
  bottom: number,
): PileLayout {
  const room = bottom - base.y;
  const overlaps = Math.max(up.length - 1, 0);
  const roomy = Math.max(index * 1.06, Math.min(card.width * 0.72, room / 18));
  const fit = (space: number, count: number): number => (count === 0 ? Infinity : space / count);

  const backStep = Math.max(3, Math.min(card.width * 0.17, fit(room - card.height - overlaps * index, down)));
  const faces = room - down * backStep;
  let step = Math.min(roomy, fit(faces - card.height, overlaps));
  if (step < index) step = Math.min(index, fit(faces - index * 1.2, overlaps));

  const cards = Array.from({ length: down + up.length }, (_, depth) => ({
    x: base.x,
    y: base.y + Math.round(Math.min(depth, down) * backStep + Math.max(0, depth - down) * step),
  }));
  return { base, cards, index: Math.min(index, step), sideways: false };
}

/** The box round a pile's cards from one depth up, or round its place if it has none there. */
export function boxOf(layout: TableLayout, name: PileName, depth = Infinity): Rect {
  const { base, cards } = layout.piles.get(name)!;
  const last = cards.at(-1) ?? base;
  const first = cards[depth] ?? last;
  const { width, height } = layout.card;
  return { ...first, width: last.x - first.x + width, height: last.y - first.y + height };
}

/** The piles that a dropped card touches, the nearest first. A column reaches to the foot of the table. */
export function pilesUnder(layout: TableLayout, dropped: Point): PileName[] {
  const { width, height } = layout.card;
  const touching = [...layout.piles].map(([name, { base }]) => {
    const foot = kindOf(name) === 'column' ? Infinity : base.y + height;
    const across = width - Math.abs(dropped.x - base.x);
    const down = Math.min(dropped.y + height, foot) - Math.max(dropped.y, base.y);
    return { name, area: Math.max(across, 0) * Math.max(down, 0) };
  });
  return touching
    .filter(({ area }) => area > 0)
    .toSorted((a, b) => b.area - a.area)
    .map(({ name }) => name);
}

/** About the height of a remark. */
const FOOT = 90;

/** Where a remark at the foot of the table keeps off the end of the longest column. */
export function clearSide({ piles, window, card }: TableLayout): 'left' | 'middle' | 'right' {
  const ends = [...piles].flatMap(([name, { cards }]) => (kindOf(name) === 'column' ? cards.slice(-1) : []));
  const [lowest] = ends.toSorted((a, b) => b.y - a.y);
  if (!lowest || lowest.y + card.height / 2 < window.height - FOOT) return 'middle';
  return lowest.x + card.width / 2 < window.width / 2 ? 'right' : 'left';
}
