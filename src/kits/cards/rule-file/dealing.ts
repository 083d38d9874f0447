import { type Below, shuffled } from '../../../core/random.ts';
import { type Card, rankOf, suitOf } from '../card.ts';
import { foundationOf, type Pile, type PileName } from '../piles.ts';
import { cardsToClear } from './counts.ts';
import { cardsOf, type RuleFile } from './rule-file.ts';
import { placesOf } from './shape.ts';

/** Like cards are shuffled as distinct, so the number that tells one from another says nothing of the rest. */
export function shuffledPack({ pack }: RuleFile, below: Below): Card[] {
  return shuffled(cardsOf(pack), below);
}

/**
 * Deals the whole pack. Cards that the rules start at home are picked out first. The rest go in order to each column
 * or place, the cells, the reserve, a foundation that is dealt its first card, and the stock. A pile is dealt its
 * buried card first, and the stock is in the order of drawing.
 */
export function layOut(rules: RuleFile, cards: readonly Card[]): Pile[] {
  const starters = pickedOut(rules, cards);
  const left = cards.filter((card) => !starters.includes(card));
  const deal = (name: PileName, count: number, faceDown = 0): Pile => {
    const up = left.splice(0, count);
    return { name, down: up.splice(0, faceDown), up };
  };

  const { tableau, stock } = rules;
  const laid =
    tableau.kind === 'columns'
      ? tableau.columns.map((count, index) => deal(`column-${index}`, count, tableau.faceDown[index]))
      : placesOf(tableau).map(({ coveredBy }, index) =>
          deal(`place-${index}`, 1, tableau.faceDown && coveredBy.length > 0 ? 1 : 0),
        );
  const cells = Array.from({ length: rules.cells.count }, (_, index) =>
    deal(`cell-${index}`, index < rules.cells.filled ? 1 : 0),
  );
  const reserve = rules.reserve ? [deal('reserve', rules.reserve.cards, rules.reserve.cards - 1)] : [];
  if ('first' in rules.foundations && rules.foundations.first === 'dealt')
    starters.push(...left.splice(0, 1));

  const talon: Pile[] = [];
  if (stock) {
    const up = left.splice(0, stock.to === 'waste' && stock.open ? 1 : 0);
    talon.push({ name: 'stock', down: left.toReversed(), up });
    if (stock.to === 'waste') talon.push({ name: 'waste', down: [], up: [] });
  }
  return [...talon, ...reserve, ...cells, ...foundationsWith(rules, starters), ...laid];
}

/** The rank that foundations of suits start from in this deal. */
export function firstRankOf(rules: RuleFile, cards: readonly Card[]): number {
  const { foundations } = rules;
  if (foundations.kind !== 'suits') return 1;
  return foundations.first === 'dealt' ? rankOf(cards[cardsToClear(rules)]!) : foundations.first;
}

function pickedOut({ foundations }: RuleFile, cards: readonly Card[]): Card[] {
  if (foundations.kind === 'suits' && foundations.started)
    return cards.filter((card) => rankOf(card) === foundations.first);
  // Always the first copy: the first to be met would tell that no other lies before it.
  return foundations.kind === 'one-pile' ? cards.filter((card) => card === foundations.first) : [];
}

function foundationsWith({ foundations, pack }: RuleFile, starters: Card[]): Pile[] {
  if (foundations.kind === 'one-pile' || foundations.kind === 'pairs')
    return [{ name: 'foundation', down: [], up: starters }];
  return pack.suits.flatMap((suit) => {
    const ofSuit = starters.filter((card) => suitOf(card) === suit).toSorted();
    return Array.from({ length: pack.copies }, (_, copy): Pile => ({
      name: foundationOf(suit, copy),
      down: [],
      up: ofSuit.splice(0, 1),
    }));
  });
}
