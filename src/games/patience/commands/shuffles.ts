import { seededRandom } from '../../../core/random.ts';
import { type Card, faceOf } from '../../../kits/cards/card.ts';
import { type Pile, type PileKind, pilesOfKind } from '../../../kits/cards/piles.ts';
import type { Position } from '../../../kits/cards/position.ts';
import { shuffledPack } from '../../../kits/cards/rule-file/dealing.ts';
import type { RuleFile } from '../../../kits/cards/rule-file/rule-file.ts';
import { placesOf } from '../../../kits/cards/rule-file/shape.ts';
import type { RuledTerms } from '../../../kits/cards/patience.ts';

/** Piles are written buried card first, and the stock in the order of drawing. A game has only those that it uses. */
export type Fields = {
  /** For a shape, a card for each place. */
  readonly columns: string[];
  /** How many cards of each column are face down. */
  readonly faceDown?: number[];
  /** The same places, row by row from the top. */
  readonly rows?: string[];
  readonly cells?: (string | null)[];
  readonly reserve?: string;
  readonly stock?: string;
  /** Those that start with a card. */
  readonly foundations?: string[];
};

/** Each deal has draws of its own, so it is the same whichever thread makes it. */
export function shuffleOf(rules: RuleFile, seed: string, number: number): Card[] {
  return shuffledPack(rules, seededRandom(`${seed} ${number}`));
}

export function fieldsOf({ piles, terms: { ruleFile } }: Position<RuledTerms>): Fields {
  const { tableau } = ruleFile;
  const written = (kind: PileKind): string[] =>
    pilesOfKind(piles, kind).map((pile) => cardsIn(pile).join(' '));
  const laid = pilesOfKind(piles, tableau.kind === 'shape' ? 'place' : 'column');
  const columns = laid.map((pile) => cardsIn(pile).join(' '));
  const foundations = written('foundation').filter(Boolean);
  const [stock] = pilesOfKind(piles, 'stock');
  return {
    columns,
    ...(laid.some(({ down }) => down.length > 0) && { faceDown: laid.map(({ down }) => down.length) }),
    ...(tableau.kind === 'shape' && {
      rows: tableau.rows.map((_, row) =>
        columns.filter((_card, at) => placesOf(tableau)[at]!.row === row).join(' '),
      ),
    }),
    ...(ruleFile.cells.count > 0 && { cells: written('cell').map((card) => card || null) }),
    ...(ruleFile.reserve && { reserve: written('reserve')[0]! }),
    ...(stock && { stock: cardsIn(stock).toReversed().join(' ') }),
    ...(foundations.length > 0 && { foundations }),
  };
}

function cardsIn({ down, up }: Pile): string[] {
  return [...down, ...up].map(faceOf);
}
