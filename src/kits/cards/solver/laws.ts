// A file of rules, turned into the tables that a search looks things up in.
import { type Card, rankOf, suitOf, SUITS } from '../card.ts';
import type { RuledTerms } from '../patience.ts';
import { heightAtHome, isNext, isPair, refuseBuilding } from '../rule-file/legality.ts';
import { type Build, cardsOf, type Columns, type RuleFile } from '../rule-file/rule-file.ts';
import { placesOf } from '../rule-file/shape.ts';

// The searches copy these into constants, with the rest of this module.
export { countBits, lowestBit } from '../../../core/maths.ts';

/** Suit × 16 + the card's height at home, from 1. Like cards have one face, and 0 is no card. */
export type Face = number;
export const FACES = 64;

/** How one face stands to another. It may lie on it in a column; the two then move together; they share a suit. */
export const FITS = 1;
export const JOINS = 2;
export const IN_SUIT = 4;
/** It may follow the other on the one pile, or leave with it as a pair. */
export const MATCHES = 8;

export type Laws = {
  readonly rules: RuleFile;
  readonly build: Build | null;
  readonly spaces: Columns['spaces'];
  /** How many columns or places there are. */
  readonly piles: number;
  /** For each place of a shape, those that lie on it. A column has none. */
  readonly coveredBy: readonly (readonly number[])[];
  readonly faces: readonly Face[];
  /** By the face underneath × `FACES` + the face on top. */
  readonly links: Uint8Array;
  /** The height of the king. */
  readonly king: number;
  /** The height of the card that leaves alone in a game of pairs, or else 0. */
  readonly alone: number;
  readonly faceOf: (card: Card) => Face;
};

const known = new WeakMap<RuleFile, Laws[]>();

export function lawsOf({ ruleFile, firstRank }: RuledTerms): Laws {
  if (!known.has(ruleFile)) known.set(ruleFile, []);
  return (known.get(ruleFile)![firstRank] ??= compile(ruleFile, firstRank));
}

function compile(rules: RuleFile, firstRank: number): Laws {
  const { pack, tableau, foundations } = rules;
  const faceOf = (card: Card): Face =>
    SUITS.indexOf(suitOf(card)) * 16 + heightAtHome(card, firstRank, pack.ranks);
  const build = tableau.kind === 'columns' ? tableau.build : null;
  const cards = cardsOf({ ...pack, copies: 1 });
  const links = new Uint8Array(FACES * FACES);
  for (const under of cards)
    for (const card of cards) links[faceOf(under) * FACES + faceOf(card)] = linkOf(rules, build, card, under);

  const coveredBy =
    tableau.kind === 'shape'
      ? placesOf(tableau).map((place) => place.coveredBy)
      : tableau.columns.map(() => []);
  const total = foundations.kind === 'pairs' ? foundations.total : 0;
  return {
    rules,
    build,
    spaces: tableau.kind === 'columns' ? tableau.spaces : 'none',
    piles: coveredBy.length,
    coveredBy,
    faces: cards.map(faceOf),
    links,
    king: faceOf(cards.find((card) => rankOf(card) === pack.ranks)!) & 15,
    alone: total === pack.ranks ? total : 0,
    faceOf,
  };
}

function linkOf({ pack, foundations }: RuleFile, build: Build | null, card: Card, under: Card): number {
  const fits = build !== null && !refuseBuilding(build, pack.ranks, card, under);
  const inSuit = suitOf(card) === suitOf(under);
  const joins = fits && build.groups !== 'one-card' && (inSuit || build.groups !== 'suit-run');
  const matches =
    foundations.kind === 'pairs'
      ? isPair(foundations.total, card, under)
      : foundations.kind === 'one-pile' && isNext(foundations, pack.ranks, card, under);
  return (fits ? FITS : 0) | (joins ? JOINS : 0) | (inSuit ? IN_SUIT : 0) | (matches ? MATCHES : 0);
}

/** Whether a card can lie only on the next one up in its suit, of which there is one. */
export function hasOneParent({ rules, build }: Laws): boolean {
  return rules.pack.copies === 1 && build?.suit === 'same-suit' && build.direction === 'down' && !build.wrap;
}

export function scramble(word: number): number {
  const mixed = Math.imul(word ^ (word >>> 15), 0x2c1b_3c6d);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0x297a_2d39);
  return again ^ (again >>> 15);
}
