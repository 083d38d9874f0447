import { isAllHome, isNeverNeeded, refuseBuilding, refuseHome } from '../../../kits/cards/building.ts';
import { KING, rankOf, SUITS } from '../../../kits/cards/card.ts';
import type { Attempt, Refusal } from '../../../kits/cards/moves.ts';
import type { Patience, Scene, Terms } from '../../../kits/cards/patience.ts';
import { kindOf, type Pile, pileNamed, pilesOfKind } from '../../../kits/cards/piles.ts';
import { type KlondikeTerms, score } from './scoring.ts';
import { parseSetup, type Setup } from './setup.ts';

export const klondike: Patience<Setup, KlondikeTerms> = {
  version: 1,
  parseSetup,
  // Vegas allows one pass in draw-one and three in draw-three.
  terms: ({ draw, scoring }) => ({
    draw,
    passes: scoring === 'vegas' ? draw : null,
    timed: scoring === 'timed',
    scoring,
  }),
  lay: ({ columns, stock }) => [
    { name: 'stock', down: stock.toReversed(), up: [] },
    { name: 'waste', down: [], up: [] },
    ...SUITS.map((suit): Pile => ({ name: `foundation-${suit}`, down: [], up: [] })),
    ...columns.map((cards, index): Pile => ({
      name: `column-${index}`,
      down: cards.slice(0, -1),
      up: cards.slice(-1),
    })),
  ],
  refuseMove,
  // Taking a card from the waste regroups the later draws, which matters unless every card comes round again.
  isSafe: ({ piles, terms }, card, from) =>
    isNeverNeeded(piles, card) && (from !== 'waste' || reachesEveryCard(terms)),
  isWinCertain,
  isWon: isAllHome,
  score,
};

function refuseMove(_scene: Scene, attempt: Attempt): Refusal | undefined {
  const { cards, from, to } = attempt;
  if (cards.length > 1 && kindOf(from.name) !== 'column') return 'card-not-free';
  if (kindOf(to.name) === 'foundation') return refuseHome(attempt);
  if (kindOf(to.name) !== 'column') return 'takes-no-cards';
  const under = to.up.at(-1);
  if (under) return refuseBuilding(cards[0], under);
  return rankOf(cards[0]) === KING ? undefined : 'kings-only';
}

function reachesEveryCard({ draw, passes }: Terms): boolean {
  return draw === 1 && passes === null;
}

/** With no card face down in a column, only the order of the stock can stand in the way. */
function isWinCertain({ piles, terms, pass }: Scene): boolean {
  if (pilesOfKind(piles, 'column').some(({ down }) => down > 0)) return false;
  if (reachesEveryCard(terms)) return true;
  const stock = pileNamed(piles, 'stock')!.down;
  const waste = pileNamed(piles, 'waste')!.up;
  if (stock > 0) return stock === 1 && waste.length === 0;
  return playsOut(waste.map(rankOf), terms.draw, (terms.passes ?? Infinity) - pass);
}

/** Whether the waste's cards come to the top lowest first, with the passes that are left. */
function playsOut(waste: number[], draw: number, passesLeft: number): boolean {
  const stock: number[] = [];
  let turnedInVain = false;
  while (waste.length + stock.length > 0) {
    if (waste.at(-1) === Math.min(...waste, ...stock)) {
      waste.pop();
      turnedInVain = false;
    } else if (stock.length > 0) {
      waste.push(...stock.splice(0, draw));
    } else {
      if (turnedInVain || passesLeft-- === 0) return false;
      stock.push(...waste.splice(0));
      turnedInVain = true;
    }
  }
  return true;
}
