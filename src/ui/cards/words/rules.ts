// A file of rules in plain sentences.
import { t } from '../../../core/language.ts';
import { listed, sentences } from '../../../core/words.ts';
import { KING, SUITS } from '../../../kits/cards/card.ts';
import { cardsInStock, cardsInTableau } from '../../../kits/cards/rule-file/counts.ts';
import {
  type Build,
  type Columns,
  type Order,
  type Pack,
  type RuleFile,
  type Shape,
  sizeOf,
} from '../../../kits/cards/rule-file/rule-file.ts';
import type { Guide } from '../../contract.ts';
import { sentence } from '../../words.ts';
import { glossaryOf } from './glossary.ts';
import { aRank, rankCode, suitName, theCard, theRank } from './names.ts';
import { scoringWords } from './scores.ts';

type RuleWords = Pick<Guide, 'aim' | 'rules' | 'glossary'>;

export function wordsFor(rules: RuleFile): RuleWords {
  const { tableau } = rules;
  return {
    aim: aimOf(rules),
    rules: [
      packWords(rules.pack),
      ...(tableau.kind === 'shape' ? shapeWords(rules, tableau) : columnWords(rules, tableau)),
      cellWords(rules),
      reserveWords(rules),
      foundationWords(rules),
      stockWords(rules),
      scoringWords(rules),
    ].filter(Boolean),
    glossary: glossaryOf(rules),
  };
}

/** For a game with variants, by name. A rule that they do not share is given for each. */
export function wordsForVariants(variants: readonly (readonly [name: string, rules: RuleFile])[]): RuleWords {
  const all = variants.map(([name, rules]) => ({ name, ...wordsFor(rules) }));
  const isShared = (rule: string): boolean => all.every(({ rules }) => rules.includes(rule));
  const { aim, rules: first, glossary } = all[0]!;
  const own = all.flatMap(({ name, rules }) =>
    rules.filter((rule) => !isShared(rule)).map((rule) => t('{name}: {rule}', { name, rule })),
  );
  return { aim, rules: [...first.filter(isShared), ...own], glossary };
}

function aimOf({ foundations, win, tableau, cells, reserve, stock }: RuleFile): string {
  if (win === 'clear-tableau' && stock) {
    const spare = cells.count > 0 ? (reserve ? 'both' : 'cells') : reserve ? 'reserve' : 'none';
    return sentences(
      tableau.kind === 'shape'
        ? t(
            '{spare, select, both {Clear the tableau, the cells and the reserve.} cells {Clear the tableau and the cells.} reserve {Clear the tableau and the reserve.} other {Clear the tableau.}}',
            { spare },
          )
        : t(
            '{spare, select, both {Clear the columns, the cells and the reserve.} cells {Clear the columns and the cells.} reserve {Clear the columns and the reserve.} other {Clear the columns.}}',
            { spare },
          ),
      stock.to === 'waste'
        ? t('Cards may stay in the stock and the waste.')
        : t('Cards may stay in the stock.'),
    );
  }
  return {
    suits: t('Send every card home, to the foundations.'),
    'whole-suits': t('Put every suit in order, so that it leaves the table.'),
    'one-pile': t('Play every card onto the foundation.'),
    pairs: t('Take every card away in pairs.'),
  }[foundations.kind];
}

function packWords(pack: Pack): string {
  const { copies, suits, ranks } = pack;
  const size = sizeOf(pack);
  if (suits.length === SUITS.length && ranks === KING)
    return t(
      '{copies, plural, one {The game is played with one pack, of {size} cards.} other {The game is played with # packs, or {size} cards.}}',
      { copies, size },
    );
  const values = { size, top: theRank(ranks), suits: listed(suits.map((suit) => suitName(`A${suit}`))) };
  return sentences(
    suits.length === SUITS.length
      ? t('The game is played with {size} cards: every suit from the ace to {top}.', values)
      : t('The game is played with {size} cards: {suits} from the ace to {top}.', values),
    copies > 1 && t('There are {copies} of each card.', { copies }),
  );
}

function shapeWords(rules: RuleFile, { rows, faceDown }: Shape): string[] {
  const deal = t(
    'The tableau is {cards, plural, one {# card} other {# cards}} in {rows, plural, one {# row} other {# rows}}.',
    { cards: cardsInTableau(rules), rows: rows.length },
  );
  return [
    sentences(
      deal,
      t('A card is free when no other covers it, and only free cards can be played.'),
      faceDown && t('It lies face down until then.'),
    ),
  ];
}

function columnWords(rules: RuleFile, tableau: Columns): string[] {
  const { build } = tableau;
  const { ranks } = rules.pack;
  const spaces = {
    any: t('Any card can fill an empty column.'),
    kings: t('Only {rank} can fill an empty column.', { rank: aRank(ranks) }),
    waste: t('Only the top card of the waste can fill an empty column.'),
    none: t('No card can be moved to an empty column.'),
  }[tableau.spaces];
  if (!build)
    return [
      dealWords(tableau),
      sentences(t('Only the top card of a column is free, and nothing is built on it.'), spaces),
    ];
  return [dealWords(tableau), buildWords(build, ranks), groupWords(build, tableau), spaces];
}

function dealWords({ columns, faceDown }: Columns): string {
  const figures = (counts: readonly number[]): string => listed(counts.map(String));
  const count = columns.length;
  const deal = columns.every((cards) => cards === columns[0])
    ? t(
        'The deal is {count, plural, one {# column} other {# columns}} of {cards, plural, one {# card} other {# cards}}.',
        { count, cards: columns[0] },
      )
    : t('The deal is {count} columns, of {figures} cards.', { count, figures: figures(columns) });
  if (faceDown.every((cards) => cards === 0)) return sentences(deal, t('All are face up.'));
  const hidden = columns.every((cards, index) => faceDown[index] === Math.max(0, cards - 1))
    ? t('Only the top card of each is face up.')
    : t('From the left, {figures} of them are face down.', { figures: figures(faceDown) });
  return sentences(deal, hidden, t('A card turns up when it is uncovered.'));
}

function wrapWords({ direction, wrap }: Order, ranks: number): string {
  if (ranks === 2 && direction === 'either') return '';
  if (direction === 'either') {
    const top = rankCode(ranks);
    return wrap
      ? t('{top, select, jack {Jacks} queen {Queens} king {Kings} other {{top}s}} and aces meet.', { top })
      : t('{top, select, jack {Jacks} queen {Queens} king {Kings} other {{top}s}} and aces do not meet.', {
          top,
        });
  }
  const top = aRank(ranks);
  if (direction === 'down')
    return wrap ? sentence(t('{top} goes on an ace.', { top })) : t('Nothing goes on an ace.');
  return wrap ? t('An ace goes on {top}.', { top }) : t('Nothing goes on {top}.', { top });
}

function buildWords(build: Build, ranks: number): string {
  const rank = {
    down: t('In the columns, a card goes on one that is one rank higher.'),
    up: t('In the columns, a card goes on one that is one rank lower.'),
    either: t('In the columns, a card goes on one that is one rank higher or lower.'),
  };
  const suit = {
    any: t('They may be of any suit.'),
    'same-suit': t('They must be of the same suit.'),
    'same-colour': t('They must be of the same colour.'),
    'alternate-colours': t('Colours must alternate.'),
    'other-suit': t('They must be of different suits.'),
  };
  return sentences(rank[build.direction], suit[build.suit], wrapWords(build, ranks));
}

function groupWords({ groups }: Build, { spaces }: Columns): string {
  return {
    'one-card': t('Only one card moves at a time.'),
    run: t('A run can move together, or any part of it from the top.'),
    'suit-run': t('A run can move together only if it is all of one suit.'),
    'run-by-cells': sentences(
      t(
        'A run can move together if it could have gone a card at a time: one card, and one more for each free cell.',
      ),
      spaces === 'any' && t('Each other empty column doubles that.'),
    ),
    any: t('Any face-up card can move, with all that lies on it, in order or not.'),
  }[groups];
}

function cellWords({ cells: { count, filled } }: RuleFile): string {
  if (count === 0) return '';
  return sentences(
    t(
      '{count, plural, one {There is # cell, which holds any one card.} other {There are # cells, and each holds any one card.}}',
      { count },
    ),
    filled > 0 && (count === 1 ? t('The deal fills it.') : t('The deal fills {filled} of them.', { filled })),
  );
}

function reserveWords({ reserve }: RuleFile): string {
  if (!reserve) return '';
  return sentences(
    t('The reserve is a pile of {count, plural, one {# card} other {# cards}}, and its top card is free.', {
      count: reserve.cards,
    }),
    reserve.fillsSpaces && t('While it lasts, it fills each empty column at once, by itself.'),
  );
}

function foundationWords({ foundations, pack }: RuleFile): string {
  const top = theRank(pack.ranks);
  switch (foundations.kind) {
    case 'suits': {
      const { first, started, comeBack } = foundations;
      const count = pack.copies * pack.suits.length;
      return sentences(
        first === 'dealt'
          ? t(
              'One card is dealt home. {count, plural, one {The foundation builds} other {The # foundations build}} up by suit from its rank.',
              { count },
            )
          : first === 1
            ? t(
                '{count, plural, one {The foundation builds} other {The # foundations build}} up by suit from the ace to {top}.',
                { count, top },
              )
            : t(
                '{count, plural, one {The foundation builds} other {The # foundations build}} up by suit from {first}.',
                { count, first: theRank(first) },
              ),
        first !== 1 && t('The ace follows {top}.', { top }),
        started &&
          first !== 'dealt' &&
          t(
            'The {rank, select, ace {aces} jack {jacks} queen {queens} king {kings} other {{rank}s}} start there.',
            { rank: rankCode(first) },
          ),
        comeBack ? t('A card can come back from a foundation.') : t('A card that is home stays there.'),
      );
    }
    case 'whole-suits':
      return t(
        'A whole suit that lies in order on top of a column, from {top} down to the ace, leaves by itself.',
        { top },
      );
    case 'one-pile': {
      const { first, direction } = foundations;
      return sentences(
        first === 'dealt'
          ? t('The foundation starts with a card from the pack.')
          : t('The foundation starts with {card}.', { card: theCard(first) }),
        t(
          'It takes any free card that is one rank {direction, select, down {below} up {above} other {above or below}} its top card, in any suit.',
          { direction },
        ),
        wrapWords(foundations, pack.ranks),
      );
    }
    default:
      return pairWords(foundations.total, pack.ranks);
  }
}

function pairWords(total: number | 'same-rank', ranks: number): string {
  if (total === 'same-rank') return t('Two free cards of the same rank leave together.');
  return sentences(
    t('Two free cards leave together if their ranks add up to {total}.', { total }),
    t(
      '{top, select, jack {An ace counts 1 and a jack 11.} queen {An ace counts 1, a jack 11 and a queen 12.} king {An ace counts 1, a jack 11, a queen 12 and a king 13.} other {An ace counts 1.}}',
      { top: rankCode(ranks) },
    ),
    total <= ranks && sentence(t('{rank} leaves alone.', { rank: aRank(total) })),
  );
}

function stockWords(rules: RuleFile): string {
  const { stock } = rules;
  if (!stock) return '';
  const size = t('The stock has {count, plural, one {# card} other {# cards}}.', {
    count: Math.max(0, cardsInStock(rules)),
  });
  if (stock.to === 'foundation')
    return sentences(
      size,
      t('A draw puts its next card on the foundation, whether or not that fits. You go through it once.'),
    );
  if (stock.to === 'columns') {
    return sentences(
      size,
      t('A deal from it puts a card on each column, from the left, for as long as they last.'),
      !stock.ontoSpaces && t('You cannot deal while a column is empty.'),
    );
  }
  const { draw, passes, open } = stock;
  return sentences(
    size,
    t('A draw turns {draw, plural, one {# card} other {# cards}} onto the waste, whose top card is free.', {
      draw,
    }),
    open && t('The stock’s top card is face up, and is free too.'),
    passes
      ? t('You can go through the stock {passes, plural, one {once} =2 {twice} other {# times}}.', { passes })
      : t('You can go through the stock as often as you like.'),
  );
}
