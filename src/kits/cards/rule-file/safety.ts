// What may be done for the player because it cannot cost the game. Recordings depend on every answer.
import { isNeverNeeded } from '../building.ts';
import { type Card, SUITS, suitOf } from '../card.ts';
import type { Scene, Terms } from '../patience.ts';
import { isEmpty, type PileName, pileNamed, pilesOfKind, suitOfFoundation } from '../piles.ts';
import { heightAtHome, refuseBuilding } from './legality.ts';
import { type Build, cardsOf, type RuleFile } from './rule-file.ts';
import { placesOf } from './shape.ts';

/** Whether sending home a card that fits there can never cost the game. Only foundations of suits are so sure. */
export function isSafe(rules: RuleFile, { piles, terms }: Scene, card: Card, from: PileName): boolean {
  const { firstRank = 1 } = terms;
  const { foundations, tableau, pack, stock } = rules;
  if (foundations.kind !== 'suits') return false;
  // Taking a card from the waste regroups the later draws.
  if (from === 'waste' && terms.draw > 1) return false;
  // A column that empties can bar the next deal, or draw a card from the reserve for that deal to bury.
  const dealsLater = stock?.to === 'columns' && !isEmpty(pileNamed(piles, 'stock')!);
  if (dealsLater && (!stock.ontoSpaces || rules.reserve?.fillsSpaces)) return false;

  const height = (one: Card): number => heightAtHome(one, firstRank, pack.ranks);
  const lowestPile = (one: Card): number =>
    Math.min(
      ...piles.filter(({ name }) => suitOfFoundation(name) === suitOf(one)).map(({ up }) => up.length),
    );
  // With two packs, this card might take the place that its twin needs first.
  if (lowestPile(card) < height(card) - 1) return false;

  const build = tableau.kind === 'columns' ? tableau.build : null;
  if (!build) return true;
  if (hasUsualProof(rules, firstRank, build) && isNeverNeeded(piles, card)) return true;

  const faces = cardsOf({ ...pack, copies: 1 });
  const fitting = (under: Card): Card[] =>
    faces.filter((face) => !refuseBuilding(build, pack.ranks, face, under));
  const couldLieOnIt = new Set(fitting(card));
  // A card that came back could hold others in its turn.
  if (foundations.comeBack)
    for (const one of couldLieOnIt) for (const next of fitting(one)) couldLieOnIt.add(next);
  const goesHomeInstead = (one: Card): boolean =>
    height(one) === 1 && build.groups !== 'any' && fitting(one).length === 0;
  return [...couldLieOnIt].every((one) => lowestPile(one) >= height(one) || goesHomeInstead(one));
}

/** That proof sends home whatever would have lain on the card, so it fails where such a card can carry others. */
function hasUsualProof({ pack }: RuleFile, firstRank: number, build: Build): boolean {
  const isOnePack = pack.copies === 1 && pack.suits.length === SUITS.length;
  const isUsualOrder = firstRank === 1 && build.direction === 'down' && !build.wrap;
  return isOnePack && isUsualOrder && build.suit === 'alternate-colours' && build.groups !== 'any';
}

/** Whether the lowest card that is not home will always be free to go there. */
export function isWinCertain(rules: RuleFile, scene: Scene): boolean {
  const { foundations, tableau, pack } = rules;
  const { piles, terms } = scene;
  if (foundations.kind !== 'suits') return false;
  if (piles.some(({ name, down }) => down > 0 && name !== 'stock')) return false;

  const height = (card: Card): number => heightAtHome(card, terms.firstRank ?? 1, pack.ranks);
  const liesWell = (card: Card | undefined, under: Card | undefined): boolean =>
    !card || !under || height(card) <= height(under);
  const at = (place: number): Card | undefined => pileNamed(piles, `place-${place}`)!.up[0];
  const isInOrder =
    tableau.kind === 'columns'
      ? pilesOfKind(piles, 'column').every(({ up }) =>
          up.every((card, depth) => liesWell(card, up[depth - 1])),
        )
      : placesOf(tableau).every(({ coveredBy }, place) =>
          coveredBy.every((over) => liesWell(at(over), at(place))),
        );
  return isInOrder && stockPlaysOut(rules, scene, height);
}

export function reachesEveryCard({ draw, passes }: Terms): boolean {
  return draw === 1 && passes === null;
}

function stockPlaysOut(
  { stock }: RuleFile,
  { piles, terms, pass }: Scene,
  height: (card: Card) => number,
): boolean {
  if (!stock) return true;
  const { down, up } = pileNamed(piles, 'stock')!;
  if (stock.to !== 'waste') return down === 0;
  if (reachesEveryCard(terms)) return true;
  const waste = pileNamed(piles, 'waste')!.up;
  if (down + up.length > 0) return down + up.length === 1 && waste.length === 0;
  return playsOut(waste.map(height), terms.draw, (terms.passes ?? Infinity) - pass);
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
