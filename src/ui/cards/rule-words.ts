// A file of rules in plain sentences.
import { capitalised, counted } from '../../core/words.ts';
import { KING, SUITS } from '../../kits/cards/card.ts';
import { cardsInStock, cardsInTableau } from '../../kits/cards/rule-file/counts.ts';
import {
  type Build,
  type Columns,
  type Order,
  type Pack,
  type RuleFile,
  type Shape,
  sizeOf,
} from '../../kits/cards/rule-file/rule-file.ts';
import type { Guide, Pair } from '../contract.ts';
import { listed } from '../words.ts';
import { cardName, rankName, suitName } from './look/words.ts';
import { scoringWords } from './score-words.ts';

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
    rules
      .filter((rule) => !isShared(rule))
      .map((rule) => `${name}: ${rule[0]!.toLowerCase()}${rule.slice(1)}`),
  );
  return { aim, rules: [...first.filter(isShared), ...own], glossary };
}

function sentences(...parts: readonly (string | false)[]): string {
  return parts.filter(Boolean).join(' ');
}

function aRank(rank: number): string {
  return `${rank === 1 || rank === 8 ? 'an' : 'a'} ${rankName(rank)}`;
}

function aimOf({ foundations, win, tableau, cells, reserve, stock }: RuleFile): string {
  if (win === 'clear-tableau' && stock) {
    const piles = [
      tableau.kind === 'shape' ? 'the tableau' : 'the columns',
      ...(cells.count > 0 ? ['the cells'] : []),
      ...(reserve ? ['the reserve'] : []),
    ];
    return `Clear ${listed(piles)}. Cards may stay in the stock${stock.to === 'waste' ? ' and the waste' : ''}.`;
  }
  return {
    suits: 'Send every card home, to the foundations.',
    'whole-suits': 'Put every suit in order, so that it leaves the table.',
    'one-pile': 'Play every card onto the foundation.',
    pairs: 'Take every card away in pairs.',
  }[foundations.kind];
}

function packWords(pack: Pack): string {
  const { copies, suits, ranks } = pack;
  const size = sizeOf(pack);
  if (suits.length === SUITS.length && ranks === KING)
    return `The game is played with ${copies === 1 ? 'one pack, of' : `${copies} packs, or`} ${size} cards.`;
  const names =
    suits.length === SUITS.length ? 'every suit' : listed(suits.map((suit) => suitName(`A${suit}`)));
  const each = copies === 1 ? '' : `, with ${copies} of each card`;
  return `The game is played with ${size} cards: ${names} from the ace to the ${rankName(ranks)}${each}.`;
}

function shapeWords(rules: RuleFile, { rows, faceDown }: Shape): string[] {
  const deal = `The tableau is ${counted(cardsInTableau(rules), 'card')} in ${counted(rows.length, 'row')}.`;
  return [
    sentences(
      deal,
      'A card is free when no other covers it, and only free cards can be played.',
      faceDown && 'It lies face down until then.',
    ),
  ];
}

function columnWords(rules: RuleFile, tableau: Columns): string[] {
  const { build } = tableau;
  const { ranks } = rules.pack;
  const spaces = {
    any: 'Any card can fill an empty column.',
    kings: `Only ${aRank(ranks)} can fill an empty column.`,
    waste: 'Only the top card of the waste can fill an empty column.',
    none: 'No card can be moved to an empty column.',
  }[tableau.spaces];
  if (!build)
    return [
      dealWords(tableau),
      `Only the top card of a column is free, and nothing is built on it. ${spaces}`,
    ];
  return [dealWords(tableau), buildWords(build, ranks), groupWords(build, tableau), spaces];
}

function dealWords({ columns, faceDown }: Columns): string {
  const figures = (counts: readonly number[]): string => listed(counts.map(String));
  const isEven = columns.every((cards) => cards === columns[0]);
  const deal = isEven
    ? `${counted(columns.length, 'column')} of ${counted(columns[0]!, 'card')}`
    : `${columns.length} columns, of ${figures(columns)} cards`;
  if (faceDown.every((cards) => cards === 0)) return `The deal is ${deal}, all face up.`;
  const hidden = columns.every((cards, index) => faceDown[index] === Math.max(0, cards - 1))
    ? 'Only the top card of each is face up.'
    : `From the left, ${figures(faceDown)} of them are face down.`;
  return `The deal is ${deal}. ${hidden} A card turns up when it is uncovered.`;
}

function wrapWords({ direction, wrap }: Order, ranks: number): string {
  const [top, ace] = [aRank(ranks), aRank(1)];
  if (ranks === 2 && direction === 'either') return '';
  if (direction === 'either')
    return `${capitalised(rankName(ranks))}s and aces ${wrap ? 'meet' : 'do not meet'}.`;
  const [card, under] = direction === 'down' ? [top, ace] : [ace, top];
  return wrap ? `${capitalised(card)} goes on ${under}.` : `Nothing goes on ${under}.`;
}

function buildWords(build: Build, ranks: number): string {
  const rank = { down: 'one rank higher', up: 'one rank lower', either: 'one rank higher or lower' };
  const suit = {
    any: ', of any suit',
    'same-suit': ' and of the same suit',
    'same-colour': ' and of the same colour',
    'alternate-colours': ' and of the other colour',
    'other-suit': ' and of any other suit',
  };
  return sentences(
    `In the columns, a card goes on one that is ${rank[build.direction]}${suit[build.suit]}.`,
    wrapWords(build, ranks),
  );
}

function groupWords({ groups }: Build, { spaces }: Columns): string {
  return {
    'one-card': 'Only one card moves at a time.',
    run: 'A run can move together, or any part of it from the top.',
    'suit-run': 'A run can move together only if it is all of one suit.',
    'run-by-cells': sentences(
      'A run can move together if it could have gone a card at a time: one card, and one more for each free cell.',
      spaces === 'any' && 'Each other empty column doubles that.',
    ),
    any: 'Any face-up card can move, with all that lies on it, in order or not.',
  }[groups];
}

function cellWords({ cells: { count, filled } }: RuleFile): string {
  if (count === 0) return '';
  return sentences(
    count === 1
      ? 'There is 1 cell, which holds any one card.'
      : `There are ${count} cells, and each holds any one card.`,
    filled > 0 && `The deal fills ${count === 1 ? 'it' : `${filled} of them`}.`,
  );
}

function reserveWords({ reserve }: RuleFile): string {
  if (!reserve) return '';
  return sentences(
    `The reserve is a pile of ${counted(reserve.cards, 'card')}, and its top card is free.`,
    reserve.fillsSpaces && 'While it lasts, it fills each empty column at once, by itself.',
  );
}

function foundationWords({ foundations, pack }: RuleFile): string {
  const top = rankName(pack.ranks);
  switch (foundations.kind) {
    case 'suits': {
      const { first, started, comeBack } = foundations;
      const count = pack.copies * pack.suits.length;
      const piles = count === 1 ? 'The foundation builds' : `The ${count} foundations build`;
      const round = `going on from the ${top} to the ace`;
      return sentences(
        first === 'dealt'
          ? `One card is dealt home. ${piles} up by suit from its rank, ${round}.`
          : `${piles} up by suit from the ${rankName(first)}${first === 1 ? ` to the ${top}` : `, ${round}`}.`,
        started && first !== 'dealt' && `The ${rankName(first)}s start there.`,
        comeBack ? 'A card can come back from a foundation.' : 'A card that is home stays there.',
      );
    }
    case 'whole-suits':
      return `A whole suit that lies in order on top of a column, from the ${top} down to the ace, leaves by itself.`;
    case 'one-pile': {
      const { first, direction } = foundations;
      const rank = { down: 'below', up: 'above', either: 'above or below' }[direction];
      return sentences(
        `The foundation starts with ${first === 'dealt' ? 'a card from the pack' : `the ${cardName(first)}`}.`,
        `It takes any free card that is one rank ${rank} its top card, in any suit.`,
        wrapWords(foundations, pack.ranks),
      );
    }
    default:
      return pairWords(foundations.total, pack.ranks);
  }
}

function pairWords(total: number | 'same-rank', ranks: number): string {
  if (total === 'same-rank') return 'Two free cards of the same rank leave together.';
  const courts = [11, 12, KING].filter((rank) => rank <= ranks).map((rank) => `${aRank(rank)} ${rank}`);
  return sentences(
    `Two free cards leave together if their ranks add up to ${total}.`,
    `${listed(['An ace counts 1', ...courts])}.`,
    total <= ranks && `${capitalised(aRank(total))} leaves alone.`,
  );
}

function stockWords(rules: RuleFile): string {
  const { stock } = rules;
  if (!stock) return '';
  const size = `The stock has ${counted(Math.max(0, cardsInStock(rules)), 'card')}.`;
  if (stock.to === 'foundation')
    return `${size} A draw puts its next card on the foundation, whether or not that fits. You go through it once.`;
  if (stock.to === 'columns') {
    return sentences(
      `${size} A deal from it puts a card on each column, from the left, for as long as they last.`,
      !stock.ontoSpaces && 'You cannot deal while a column is empty.',
    );
  }
  const { draw, passes, open } = stock;
  const times =
    passes === 1 ? 'once' : passes === 2 ? 'twice' : passes ? `${passes} times` : 'as often as you like';
  return sentences(
    `${size} A draw turns ${counted(draw, 'card')} onto the waste, whose top card is free.`,
    open && 'The stock’s top card is face up, and is free too.',
    `You can go through the stock ${times}.`,
  );
}

function glossaryOf({ tableau, foundations, stock, cells, reserve }: RuleFile): Pair[] {
  const build = tableau.kind === 'columns' ? tableau.build : null;
  const terms: (Pair | false)[] = [
    [
      'Tableau',
      tableau.kind === 'shape' ? 'The cards that are laid out, covering one another.' : 'All the columns.',
    ],
    ['Free card', 'One that can be played, since nothing lies on it.'],
    build !== null &&
      build.groups !== 'one-card' &&
      build.groups !== 'any' && [
        'Run',
        'Face-up cards on top of a column, each of which fits the one beneath.',
      ],
    (foundations.kind === 'suits' || foundations.kind === 'one-pile') && [
      'Foundation',
      'A pile that cards are played to. A card there is home.',
    ],
    stock !== null && ['Stock', 'The cards that are left over from the deal.'],
    stock?.to === 'waste' && [
      'Waste',
      'The cards that have been drawn. An empty stock takes them back in order, if a pass is left.',
    ],
    stock?.to === 'waste' && ['Pass', 'One trip through the stock.'],
    cells.count > 0 && ['Cell', 'A place to keep one card.'],
    reserve !== null && ['Reserve', 'A pile that gives cards and takes none.'],
    ['Coach', 'It solves the game, to give hints, say if you can still win, and find the move that lost.'],
  ];
  return terms.filter((term) => term !== false);
}
