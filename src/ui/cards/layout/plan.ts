// What a game has on its table, apart from any screen.
import type { Scene } from '../../../kits/cards/patience.ts';
import { kindOf, type PileKind, type PileName, pilesOfKind } from '../../../kits/cards/piles.ts';
import { cardsInStock } from '../../../kits/cards/rule-file/counts.ts';
import { isCovered } from '../../../kits/cards/rule-file/legality.ts';
import type { Columns, RuleFile } from '../../../kits/cards/rule-file/rule-file.ts';
import { placesOf } from '../../../kits/cards/rule-file/shape.ts';

/** Besides the piles, `shown` is for the face-up card of an open stock, and `suits` for all the suits that have left. */
export type BerthName = PileName | 'shown' | 'suits';

/** A pile outside the tableau. Its length is in cards, and is more than 1 if it spreads. */
export type Side = { readonly name: BerthName; readonly length: number };

/** `depth` is how many cards deep it should have room to lie at ease. */
export type Tableau = { readonly depth: number } & (
  | {
      readonly kind: 'columns';
      readonly names: readonly PileName[];
      readonly rows: number;
      readonly grows: boolean;
    }
  | {
      readonly kind: 'shape';
      /** In cards, as is each place's `x`. */
      readonly across: number;
      readonly places: readonly { readonly name: PileName; readonly x: number; readonly row: number }[];
    }
);

export type Plan = {
  readonly tableau: Tableau;
  /** What the player reaches for, the stock first. */
  readonly hand: readonly Side[];
  readonly homes: readonly Side[];
  /** Where pairs go. */
  readonly out: readonly Side[];
  /** How many whole suits will leave the table. */
  readonly suits: number;
  /** Whether the other piles belong below the tableau, on a screen that has the choice. */
  readonly below: boolean;
};

export const USUAL_DEPTH = 11;

export function planOf(scene: Scene): Plan {
  const { ruleFile: rules, draw } = scene.terms;
  const sides = (kind: PileKind, length = 1): Side[] =>
    pilesOfKind(scene.piles, kind).map(({ name }) => ({ name, length }));
  const foundations = sides('foundation');
  const goal = rules?.foundations.kind ?? 'suits';
  const isOpen = rules?.stock?.to === 'waste' && rules.stock.open;
  return {
    tableau: tableauOf(scene),
    hand: [
      ...sides('stock', rules && dealsIn(rules) > 1 ? 2 : 1),
      ...(isOpen ? [{ name: 'shown', length: 1 } as const] : []),
      ...sides('waste', draw > 1 ? 2 : 1),
      ...(goal === 'one-pile' ? foundations : []),
      ...sides('reserve'),
      ...sides('cell'),
    ],
    homes: goal === 'suits' ? foundations : [],
    out: goal === 'pairs' ? foundations : [],
    suits: goal === 'whole-suits' ? foundations.length : 0,
    below: rules?.layout.piles === 'below',
  };
}

export function isInTableau(name: PileName): boolean {
  return kindOf(name) === 'column' || kindOf(name) === 'place';
}

/** Whether other cards of a shape still lie on this pile. */
export function isUnderOthers({ terms, piles }: Scene, name: PileName): boolean {
  return terms.ruleFile !== undefined && isCovered(terms.ruleFile, piles, { name });
}

/** How many times the stock deals to the columns. */
export function dealsIn(rules: RuleFile): number {
  if (rules.stock?.to !== 'columns' || rules.tableau.kind !== 'columns') return 0;
  return Math.ceil(cardsInStock(rules) / rules.tableau.columns.length);
}

function tableauOf({ piles, terms: { ruleFile: rules } }: Scene): Tableau {
  const names = pilesOfKind(piles, 'column').map(({ name }) => name);
  if (!rules) return { kind: 'columns', names, rows: 1, grows: true, depth: USUAL_DEPTH };
  const { tableau } = rules;
  if (tableau.kind === 'columns') {
    const grows = tableau.build !== null || dealsIn(rules) > 0;
    return { kind: 'columns', names, rows: rules.layout.rows, grows, depth: depthOf(rules, tableau) };
  }
  const places = placesOf(tableau);
  const left = Math.min(...places.map(({ x }) => x));
  return {
    kind: 'shape',
    across: (Math.max(...places.map(({ x }) => x)) - left) / 2 + 1,
    depth: tableau.rows.length,
    places: places.map(({ x, row }, index) => ({ name: `place-${index}`, x: (x - left) / 2, row })),
  };
}

function depthOf(rules: RuleFile, { columns, build }: Columns): number {
  const dealt = Math.max(...columns);
  if (!build) return dealt + dealsIn(rules);
  // Cards pile up where they cannot go home one by one, or where a jumble can move.
  if (build.groups === 'any' || rules.foundations.kind === 'whole-suits') return USUAL_DEPTH + 6;
  return columns.length > 10 ? Math.min(dealt + 4, USUAL_DEPTH) : USUAL_DEPTH;
}
