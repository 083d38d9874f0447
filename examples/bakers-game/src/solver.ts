import {
  type Card,
  kindOf,
  type Move,
  type Pile,
  type PileName,
  rankOf,
  suitOf,
  SUITS,
  type Verdict,
} from 'pastimery/cards';
import { refuseBuilding } from './rules.ts';

/** The cards of each pile, and the move that led here. */
type Layout = { readonly piles: readonly Card[][]; readonly move?: Move; readonly before?: Layout };

/** Tries the tidiest layout first, a card at a time, and gives up after so many. */
export function solve(start: readonly Pile[], mostLayouts: number): Verdict {
  const names = start.map(({ name }) => name);
  const kinds = names.map(kindOf);
  const seen = new Set<string>();
  const byMess: Layout[][] = [[{ piles: start.map(({ up }) => up) }]];

  while (seen.size < mostLayouts) {
    const layout = byMess.find((layouts) => layouts?.length > 0)?.pop();
    if (!layout) return { kind: 'impossible' };
    if (layout.piles.every((cards, pile) => kinds[pile] === 'foundation' || cards.length === 0))
      return { kind: 'solved', moves: movesTo(layout) };

    for (const [from, to] of choices(names, kinds, layout.piles)) {
      const card = layout.piles[from].at(-1)!;
      const piles = layout.piles
        .with(from, layout.piles[from].slice(0, -1))
        .with(to, [...layout.piles[to], card]);
      const columns = piles.filter((_, pile) => kinds[pile] === 'column');
      const parked = piles.filter((cards, pile) => kinds[pile] === 'cell' && cards.length > 0);
      // The order of the columns, or of the cells, makes no difference.
      const key = [columns, parked].map((some) => some.map(String).toSorted().join(' ')).join('/');
      if (seen.has(key)) continue;
      seen.add(key);
      const mess = 2 * parked.length + columns.reduce((sum, cards) => sum + messOf(cards), 0);
      (byMess[mess] ??= []).push({ piles, move: { card, to: names[to] }, before: layout });
    }
  }
  return { kind: 'undecided' };
}

/** Pairs of piles to move a card between. A card that can go home loses nothing by it, so that is the only choice. */
function choices(names: PileName[], kinds: string[], piles: readonly Card[][]): [number, number][] {
  const vacant = ['column', 'cell']
    .map((kind) => piles.findIndex((cards, pile) => kinds[pile] === kind && cards.length === 0))
    .filter((pile) => pile >= 0);
  const found: [number, number][] = [];
  for (const [from, cards] of piles.entries()) {
    const card = cards.at(-1);
    if (!card || kinds[from] === 'foundation') continue;
    const home = names.indexOf(`foundation-${suitOf(card)}`);
    if (piles[home].length === rankOf(card) - 1) return [[from, home]];
    const onto = piles.findIndex(
      (column, pile) =>
        kinds[pile] === 'column' && column.length > 0 && !refuseBuilding(card, column.at(-1)!),
    );
    for (const to of onto < 0 ? vacant : [onto, ...vacant]) found.push([from, to]);
  }
  return found;
}

/** Every card counts, and far more if it buries a lower one of its suit. */
function messOf(cards: readonly Card[]): number {
  const lowest = SUITS.map(() => Infinity);
  return cards.reduce((mess, card, place) => {
    const suit = SUITS.indexOf(suitOf(card));
    const buries = rankOf(card) > lowest[suit];
    lowest[suit] = Math.min(lowest[suit], rankOf(card));
    return mess + 1 + (buries ? 2 : 0) + (place > 0 && refuseBuilding(card, cards[place - 1]) ? 2 : 0);
  }, 0);
}

function movesTo(end: Layout): Move[] {
  const moves: Move[] = [];
  for (let layout = end; layout.move && layout.before; layout = layout.before) moves.unshift(layout.move);
  return moves;
}
