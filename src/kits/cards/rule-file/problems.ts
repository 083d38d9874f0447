// Rules whose every field is well formed may still not work together.
import type { Path } from '../../../core/bad-input.ts';
import { phrase, type Phrase } from '../../../core/language.ts';
import { isRed, rankOf, suitOf } from '../card.ts';
import { cardsInStock, cardsInTableau, cardsStartingHome, cardsToClear } from './counts.ts';
import { type Build, type Columns, MOST, type RuleFile, type Shape, sizeOf } from './rule-file.ts';
import { CARD_MARK } from './shape.ts';

/** The message has the field's name as its value `field`. */
export type Problem = { readonly path: Path; readonly message: Phrase };

type Problems = Generator<Problem, void, undefined>;

/** All that stops these rules from working. With none, they can be dealt and played. */
export function problemsOf(rules: RuleFile): Problem[] {
  const { tableau } = rules;
  return [
    ...inPack(rules),
    ...(tableau.kind === 'shape' ? inShape(tableau) : inColumns(rules, tableau)),
    ...inDeal(rules),
    ...inStock(rules),
    ...inFoundations(rules),
    ...inScoring(rules),
  ];
}

function problem(name: string, fault: (field: string) => Phrase): Problem {
  const path = name.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key));
  return { path, message: fault(`"${name}"`) };
}

function* inPack({ pack }: RuleFile): Problems {
  if (new Set(pack.suits).size < pack.suits.length)
    yield problem('pack.suits', (field) =>
      phrase('{field} names a suit twice. For more of each card, raise "pack.copies"', { field }),
    );
  if (sizeOf(pack) > MOST.cards)
    yield problem('pack.copies', (field) =>
      phrase('{field} makes {size} cards, and the most is {most}', {
        field,
        size: sizeOf(pack),
        most: MOST.cards,
      }),
    );
}

function* inShape({ rows }: Shape): Problems {
  for (const [index, row] of rows.entries()) {
    if (!row.includes(CARD_MARK))
      yield problem(`tableau.rows.${index}`, (field) => phrase('{field} has no card in it', { field }));
    if (row.includes(CARD_MARK + CARD_MARK))
      yield problem(`tableau.rows.${index}`, (field) =>
        phrase('{field} has two cards that overlap. Put a dot between them', { field }),
      );
  }
}

function* inColumns(rules: RuleFile, { columns, faceDown, build, spaces }: Columns): Problems {
  if (cardsInTableau(rules) === 0)
    yield problem('tableau.columns', (field) => phrase('{field} deals no cards', { field }));
  if (faceDown.length !== columns.length) {
    yield problem('tableau.faceDown', (field) =>
      phrase(
        '{field} has {figures, plural, one {# figure} other {# figures}} for {columns, plural, one {# column} other {# columns}}',
        { field, figures: faceDown.length, columns: columns.length },
      ),
    );
  }
  const hidden = columns.findIndex((cards, index) => (faceDown[index] ?? 0) >= Math.max(cards, 1));
  if (hidden >= 0)
    yield problem(`tableau.faceDown.${hidden}`, (field) =>
      phrase('{field} leaves no card face up in column {column}', { field, column: hidden + 1 }),
    );
  if (spaces === 'waste' && rules.stock?.to !== 'waste')
    yield problem('tableau.spaces', (field) =>
      phrase('{field} fills spaces from the waste, but there is no waste', { field }),
    );
  if (rules.layout.rows > columns.length)
    yield problem('layout.rows', (field) => phrase('{field} is more than there are columns', { field }));
  if (build) yield* inBuild(rules, build);
}

function* inBuild({ pack }: RuleFile, build: Build): Problems {
  if (build.suit === 'alternate-colours' && new Set(pack.suits.map(isRed)).size < 2)
    yield problem('tableau.build.suit', (field) =>
      phrase('{field} alternates colours, but the pack has only one', { field }),
    );
  if (build.suit === 'other-suit' && pack.suits.length < 2)
    yield problem('tableau.build.suit', (field) =>
      phrase('{field} asks for another suit, but the pack has only one', { field }),
    );
  if (build.groups === 'suit-run' && !buildsInSuit(build))
    yield problem('tableau.build.groups', (field) =>
      phrase('{field} moves runs of one suit, but no card can go on its own suit', { field }),
    );
}

function buildsInSuit({ suit }: Build): boolean {
  return suit !== 'alternate-colours' && suit !== 'other-suit';
}

function* inDeal(rules: RuleFile): Problems {
  const { tableau, stock, cells, reserve } = rules;
  const [size, left] = [sizeOf(rules.pack), cardsInStock(rules)];
  if (cells.filled > cells.count)
    yield problem('cells.filled', (field) => phrase('{field} is more than there are cells', { field }));
  if (left < 0) {
    const dealt = tableau.kind === 'shape' ? 'tableau.rows' : 'tableau.columns';
    const isReserve = reserve !== null && cardsInTableau(rules) < reserve.cards;
    yield problem(isReserve ? 'reserve.cards' : dealt, (field) =>
      phrase('{field} takes too many cards: the deal needs {needed}, and the pack has {size}', {
        field,
        needed: size - left,
        size,
      }),
    );
  }
  if (left > 0 && !stock)
    yield problem('stock', (field) =>
      phrase(
        '{field} is needed, since the deal leaves {left, plural, one {# card} other {# cards}} of the {size} over',
        { field, left, size },
      ),
    );
  if (left === 0 && stock)
    yield problem('stock', (field) =>
      phrase('{field} would be empty, since the deal takes all {size} cards', { field, size }),
    );
  if (reserve?.fillsSpaces && tableau.kind === 'shape')
    yield problem('reserve.fillsSpaces', (field) =>
      phrase('{field} needs columns: the spaces of a shape stay empty', { field }),
    );
}

function* inStock(rules: RuleFile): Problems {
  const { stock, tableau, foundations } = rules;
  if (stock?.to === 'columns' && !stock.ontoSpaces && rules.win === 'all-home' && keepsASpace(rules))
    yield problem('stock.ontoSpaces', (field) =>
      phrase('{field} leaves no way to win: a column will always be empty, so the stock is never dealt', {
        field,
      }),
    );
  if (stock?.to === 'columns' && tableau.kind === 'shape')
    yield problem('stock.to', (field) =>
      phrase('{field} deals to the columns, but the tableau is a shape', { field }),
    );
  if (stock?.to === 'foundation' && foundations.kind !== 'one-pile')
    yield problem('stock.to', (field) =>
      phrase('{field} deals to the foundation, which needs foundations of the kind one-pile', { field }),
    );
  if (stock?.to === 'waste' && stock.open && stock.draw > 1)
    yield problem('stock.open', (field) =>
      phrase('{field} needs a stock that is drawn one card at a time', { field }),
    );
}

function keepsASpace(rules: RuleFile): boolean {
  const { tableau, foundations, reserve } = rules;
  if (tableau.kind !== 'columns') return false;
  const spaces = tableau.columns.filter((cards) => cards === 0).length;
  if (tableau.spaces === 'none') return spaces > (reserve?.fillsSpaces ? reserve.cards : 0);
  const fromHome = foundations.kind === 'suits' && foundations.comeBack ? cardsStartingHome(rules) : 0;
  return cardsToClear(rules) + fromHome < tableau.columns.length;
}

function* inFoundations(rules: RuleFile): Problems {
  const { foundations, pack, tableau } = rules;
  const build = tableau.kind === 'columns' ? tableau.build : null;
  switch (foundations.kind) {
    case 'suits':
      if (foundations.first !== 'dealt' && foundations.first > pack.ranks)
        yield problem('foundations.first', (field) =>
          phrase('{field} is not in the pack, whose ranks end at {top}', { field, top: pack.ranks }),
        );
      if (foundations.first === 'dealt' && foundations.started)
        yield problem('foundations.started', (field) =>
          phrase('{field} needs a first rank that is known before the deal', { field }),
        );
      return;
    case 'whole-suits':
      if (!build)
        yield problem('foundations.kind', (field) =>
          phrase('{field} leaves no way to win: whole suits need columns that build', { field }),
        );
      else if (!buildsInSuit(build))
        yield problem('tableau.build.suit', (field) =>
          phrase('{field} leaves no way to win: no card can go on its own suit', { field }),
        );
      else if (build.direction === 'up')
        yield problem('tableau.build.direction', (field) =>
          phrase('{field} leaves no way to win: a whole suit runs down from the king', { field }),
        );
      return;
    case 'one-pile': {
      const { first } = foundations;
      if (first !== 'dealt' && (rankOf(first) > pack.ranks || !pack.suits.includes(suitOf(first))))
        yield problem('foundations.first', (field) => phrase('{field} is not in the pack', { field }));
      if (!foundations.wrap && rules.stock?.to !== 'foundation')
        yield* inUnwrappedPile(rules, foundations.direction);
      return;
    }
    case 'pairs':
      if (build)
        yield problem('tableau.build', (field) =>
          phrase('{field} cannot go with pairs: a card that is put on another pairs with it', { field }),
        );
      yield* inPairs(rules, foundations.total);
  }
}

/** The pile is one walk along the ranks, since nothing is dealt onto it to start it afresh. */
function* inUnwrappedPile(rules: RuleFile, direction: Build['direction']): Problems {
  const { pack } = rules;
  const ofEachRank = pack.copies * pack.suits.length;
  const needed = rules.win === 'all-home' ? sizeOf(pack) : cardsToClear(rules) + 1;
  // Odd and even ranks take turns, so the walk ends when the even ones run out.
  const longest = direction === 'either' ? 2 * ofEachRank * (pack.ranks >> 1) + 1 : pack.ranks;
  if (needed > longest) {
    yield problem('foundations.wrap', (field) =>
      phrase(
        '{field} leaves no way to win: the pile must take {needed} cards, and can take {longest} unless kings and aces meet',
        { field, needed, longest },
      ),
    );
  }
}

function* inPairs(rules: RuleFile, total: number | 'same-rank'): Problems {
  const { pack, win, tableau, cells, reserve, stock } = rules;
  const hasOtherPiles = cells.count > 0 || reserve !== null || stock?.to === 'waste';
  if (tableau.kind === 'columns' && tableau.columns.length === 1 && !hasOtherPiles)
    yield problem('tableau.columns', (field) =>
      phrase('{field} leaves no way to win: one column never has two free cards to pair', { field }),
    );
  if (total !== 'same-rank' && total !== pack.ranks && total !== pack.ranks + 1) {
    yield problem('foundations.total', (field) =>
      phrase('{field} leaves some ranks with no partner. It should be {lower} or {higher}', {
        field,
        lower: pack.ranks,
        higher: pack.ranks + 1,
      }),
    );
  } else if (win === 'all-home' && (pack.copies * pack.suits.length) % 2 === 1) {
    if (total === 'same-rank' || total % 2 === 0)
      yield problem('foundations.total', (field) =>
        phrase('{field} leaves no way to win: one card of a rank would be left with no partner', { field }),
      );
  }
}

function* inScoring({ scoring, foundations }: RuleFile): Problems {
  if (!scoring || foundations.kind !== 'suits' || !foundations.comeBack) return;
  if (scoring.home + scoring.back + 2 * scoring.move > 0)
    yield problem('scoring.back', (field) =>
      phrase('{field} must cost what "scoring.home" gives, or one card could score for ever', { field }),
    );
  if (scoring.streak > 0)
    yield problem('scoring.streak', (field) =>
      phrase('{field} would let one card score for ever, since cards come back from home', { field }),
    );
}
