import {
  type Attempt,
  BadInput,
  type Card,
  kindOf,
  parseDeck,
  type Patience,
  type Pile,
  rankOf,
  type Refusal,
  refuseHome,
  type Scene,
  suitOf,
  SUITS,
} from 'pastimery/cards';

/** `winnable` deals have been solved beforehand. */
export type Level = 'winnable' | 'shuffled';
export type Setup = { readonly level: Level; readonly deck: readonly Card[] };

const CELLS = 4;
const COLUMNS = 8;

export function parseLevel(raw: unknown): Level {
  if (raw === 'winnable' || raw === 'shuffled') return raw;
  throw new BadInput('the level should be winnable or shuffled');
}

export const bakers: Patience<Setup> = {
  version: 1,
  parseSetup(raw) {
    const { level, deck } = Object(raw);
    return { level: parseLevel(level), deck: parseDeck(deck) };
  },
  terms: () => ({ draw: 0, passes: null, timed: false }),
  lay: ({ deck }) => [
    ...Array.from({ length: CELLS }, (_, cell): Pile => ({ name: `cell-${cell}`, down: [], up: [] })),
    ...SUITS.map((suit): Pile => ({ name: `foundation-${suit}`, down: [], up: [] })),
    ...Array.from({ length: COLUMNS }, (_, column): Pile => {
      const up = deck.filter((_card, place) => place % COLUMNS === column);
      return { name: `column-${column}`, down: [], up };
    }),
  ],
  refuseMove,
  // The only card that could lie on it is home already.
  isSafe: () => true,
  // In columns that never rise, the lowest card left is always free.
  isWinCertain: ({ piles }) =>
    piles.every(
      ({ name, up }) =>
        kindOf(name) !== 'column' || up.slice(1).every((card, under) => rankOf(card) <= rankOf(up[under])),
    ),
  isWon: ({ piles }) => piles.every(({ name, up }) => kindOf(name) === 'foundation' || up.length === 0),
};

/** Columns build down by suit. */
export function refuseBuilding(card: Card, under: Card): Refusal | undefined {
  if (suitOf(card) !== suitOf(under)) return 'wrong-suit';
  return rankOf(card) === rankOf(under) - 1 ? undefined : 'not-next-down';
}

function refuseMove({ piles }: Scene, attempt: Attempt): Refusal | undefined {
  const { cards, from, to } = attempt;
  if (kindOf(from.name) === 'foundation') return 'stays-home';
  if (cards.slice(1).some((card, under) => refuseBuilding(card, cards[under]))) return 'not-a-run';
  if (kindOf(to.name) === 'foundation') return refuseHome(attempt);

  const under = to.up.at(-1);
  if (kindOf(to.name) === 'cell') return cards.length > 1 ? 'one-at-a-time' : under && 'cell-full';

  // A run moves if it could have gone a card at a time.
  const free = (kind: string): number =>
    piles.filter((pile) => pile !== to && kindOf(pile.name) === kind && pile.up.length === 0).length;
  const longest = (free('cell') + 1) << free('column');
  return (under && refuseBuilding(cards[0], under)) ?? (cards.length > longest ? 'run-too-long' : undefined);
}
