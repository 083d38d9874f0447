// The form: each field of a file of rules, in the players' words.
import type { Json } from '../../../../core/json.ts';
import { t } from '../../../../core/language.ts';
import { capitalised } from '../../../../core/words.ts';
import { DECK, KING } from '../../../../kits/cards/card.ts';
import { cardsInStock } from '../../../../kits/cards/rule-file/counts.ts';
import {
  type Foundations,
  MOST,
  type RuleFile,
  sizeOf,
  type Stock,
} from '../../../../kits/cards/rule-file/rule-file.ts';
import { cardName, rankName } from '../../../../ui/cards/words/names.ts';
import { canScore, type ScoredEvent } from '../../../../ui/cards/words/scores.ts';
import type { DraftChange } from '../../../../ui/designer.ts';
import { type Design, oneLine } from './draft.ts';
import {
  choice,
  DIRECTIONS,
  type Field,
  kindOf,
  number,
  numbered,
  numberOrWord,
  part,
  put,
  toggle,
  wrapLabel,
} from './field.ts';
import { tableauFields } from './tableau-fields.ts';

type Section = { readonly title: string; readonly fields: readonly Field[] };

/** Only the fields that mean something under the rest of the rules. */
export function sectionsOf(design: Design): Section[] {
  return [
    { title: t('Table'), fields: tableauFields(design) },
    { title: t('Pack'), fields: packFields(design) },
    { title: t('Piles'), fields: [...stockFields(design), ...spareFields(design)] },
    { title: t('Goal'), fields: goalFields(design) },
    { title: t('Score'), fields: scoringFields(design) },
    { title: t('About'), fields: aboutFields(design) },
  ];
}

function packFields(design: Design): Field[] {
  const { pack } = design;
  return [
    {
      kind: 'suits',
      path: 'pack.suits',
      label: t('Suits'),
      value: pack.suits,
      set: (suits) => put(design, 'pack.suits', suits),
    },
    number(
      design,
      'pack.copies',
      t('Copies of each card'),
      pack.copies,
      1,
      MOST.copies,
      t('That makes {size} cards.', { size: sizeOf(pack) }),
    ),
    choice(
      design,
      'pack.ranks',
      t('Ranks'),
      String(pack.ranks),
      numbered(2, KING, (rank) => t('Ace to {rank}', { rank: rankName(rank) })),
      Number,
    ),
  ];
}

function stockFields(design: Design): Field[] {
  const { stock } = design;
  const kinds: Record<Stock['to'] | 'none', [string, Json]> = {
    none: [t('None'), null],
    waste: [t('Draws to a waste'), { to: 'waste' }],
    columns: [t('Deals to every column'), { to: 'columns' }],
    foundation: [t('Draws onto the foundation'), { to: 'foundation' }],
  };
  const hint = t('The deal leaves {left} of the {size} cards over.', {
    left: Math.max(0, cardsInStock(design)),
    size: sizeOf(design.pack),
  });
  const kind = { ...kindOf(design, 'stock', t('Stock'), stock?.to ?? 'none', kinds), hint };
  if (stock?.to === 'columns')
    return [kind, toggle(design, 'stock.ontoSpaces', t('Deal while a column is empty'), stock.ontoSpaces)];
  if (stock?.to !== 'waste') return [kind];
  const passes = { ...numbered(1, MOST.passes, String), unlimited: t('No limit') };
  return [
    kind,
    number(design, 'stock.draw', t('Cards in a draw'), stock.draw, 1, MOST.draw),
    choice<string>(
      design,
      'stock.passes',
      t('Passes through the stock'),
      String(stock.passes ?? 'unlimited'),
      passes,
      (word) => (word === 'unlimited' ? null : Number(word)),
    ),
    toggle(design, 'stock.open', t('The stock’s top card can be played'), stock.open),
  ];
}

function spareFields(design: Design): Field[] {
  const { cells, reserve } = design;
  return [
    {
      ...number(design, 'cells.count', t('Cells'), cells.count, 0, MOST.cells, t('Each holds any one card.')),
      set: (count: number) => ({ cells: { count, filled: Math.min(count, cells.filled) } }),
    },
    ...(cells.count + cells.filled > 0
      ? [number(design, 'cells.filled', t('Cells that are dealt a card'), cells.filled, 0, MOST.cells)]
      : []),
    part(design, 'reserve', t('Reserve'), reserve, { cards: 13 }, t('A pile whose top card is free.')),
    ...(reserve
      ? [
          number(design, 'reserve.cards', t('Cards in the reserve'), reserve.cards, 1, MOST.cards),
          toggle(design, 'reserve.fillsSpaces', t('The reserve fills empty columns'), reserve.fillsSpaces),
        ]
      : []),
  ];
}

function goalFields(design: Design): Field[] {
  const kinds: Record<Foundations['kind'], [string, Json]> = {
    suits: [t('To a foundation for each suit'), { kind: 'suits' }],
    'whole-suits': [t('Away, in whole suits'), { kind: 'whole-suits' }],
    'one-pile': [t('To one foundation, in any suit'), { kind: 'one-pile', wrap: true }],
    pairs: [t('Away, in pairs'), { kind: 'pairs', total: design.pack.ranks }],
  };
  return [
    kindOf(design, 'foundations.kind', t('Where cards go'), design.foundations.kind, kinds),
    ...foundationFields(design),
    choice<RuleFile['win']>(design, 'win', t('You win when'), design.win, {
      'all-home': t('Every card has gone'),
      'clear-tableau': t('Only the stock and waste are left'),
    }),
  ];
}

function foundationFields(design: Design): Field[] {
  const { foundations } = design;
  const dealt = t('Whichever is dealt');
  switch (foundations.kind) {
    case 'suits': {
      const ranks = { ...numbered(1, KING, (rank) => capitalised(rankName(rank))), dealt };
      return [
        choice<string>(
          design,
          'foundations.first',
          t('First rank'),
          String(foundations.first),
          ranks,
          numberOrWord,
        ),
        toggle(design, 'foundations.started', t('That rank starts at home'), foundations.started),
        toggle(design, 'foundations.comeBack', t('Cards can come back'), foundations.comeBack),
      ];
    }
    case 'one-pile': {
      const cards = { dealt, ...Object.fromEntries(DECK.map((card) => [card, capitalised(cardName(card))])) };
      return [
        choice<string>(design, 'foundations.first', t('First card'), foundations.first, cards),
        choice(
          design,
          'foundations.direction',
          t('The foundation builds'),
          foundations.direction,
          DIRECTIONS,
        ),
        toggle(design, 'foundations.wrap', wrapLabel(design), foundations.wrap),
      ];
    }
    case 'pairs': {
      const totals = {
        ...numbered(2, KING + 1, (total) => t('Adds up to {total}', { total })),
        'same-rank': t('Is two of one rank'),
      };
      return [
        choice<string>(
          design,
          'foundations.total',
          t('A pair'),
          String(foundations.total),
          totals,
          numberOrWord,
        ),
      ];
    }
    default:
      return [];
  }
}

/** A cost is for what a player can do again and again, and cannot be above 0. */
const SCORED: readonly (readonly [ScoredEvent, label: string, cost?: 'cost'])[] = [
  ['start', t('At the start')],
  ['move', t('Each move'), 'cost'],
  ['draw', t('Each draw'), 'cost'],
  ['turnUp', t('A card turned up')],
  ['fromWaste', t('From the waste to a column')],
  ['home', t('Each card home')],
  ['streak', t('Each step of a streak')],
  ['back', t('A card taken back'), 'cost'],
  ['suit', t('A whole suit')],
  ['peak', t('A peak')],
  ['turnOver', t('Turning the waste over'), 'cost'],
  ['win', t('A win')],
];

function scoringFields(design: Design): Field[] {
  const { scoring } = design;
  const kept = part(
    design,
    'scoring',
    t('Keep a score'),
    scoring,
    {},
    t('Wins rank by score, and then by time.'),
  );
  if (!scoring) return [kept];
  const figures = SCORED.filter(([event]) => canScore(design, event)).map(([event, label, cost]): Field => {
    const [path, value] = [`scoring.${event}`, scoring[event]];
    const [least, most] = [-MOST.points, cost ? 0 : MOST.points];
    if (typeof value === 'number')
      return number(design, path, label, value, least, most, cost && t('A cost: 0 or less.'));
    const set = (each: readonly number[]): DraftChange => put(design, path, each);
    if (!canScore(design, 'turnOver'))
      return {
        ...number(design, path, label, value[0]!, least, most),
        set: (points: number) => set([points]),
      };
    const hint = t('By the pass. The last figure stands for all later passes.');
    return {
      kind: 'list',
      path,
      label,
      hint,
      item: (pass) => t('Pass {number}', { number: pass }),
      longest: MOST.passes,
      value,
      least,
      most,
      set,
    };
  });
  return [
    kept,
    ...figures,
    toggle(design, 'scoring.belowZero', t('The score can go below 0'), scoring.belowZero),
  ];
}

function aboutFields(design: Design): Field[] {
  const most = MOST.aboutLength;
  return [
    {
      kind: 'text',
      path: 'about',
      label: t('A line for the gallery'),
      most,
      value: design.about,
      set: (text) => ({ about: Array.from(oneLine(text)).slice(0, most).join('').trim() }),
    },
    choice<Design['source']>(design, 'source', t('Deals'), design.source, {
      easy: t('Easy, and can be won'),
      medium: t('Medium, and can be won'),
      hard: t('Hard, and can be won'),
      shuffled: t('Any shuffle'),
    }),
  ];
}
