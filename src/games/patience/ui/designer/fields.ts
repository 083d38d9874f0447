// The form, as data: each field of a file of rules in the players' words, and what changing it does to the draft.
import { isRecord, type Json } from '../../../../core/json.ts';
import { capitalised } from '../../../../core/words.ts';
import { DECK, KING, type Suit } from '../../../../kits/cards/card.ts';
import { cardsInStock, cardsInTableau } from '../../../../kits/cards/rule-file/counts.ts';
import {
  type Build,
  type Columns,
  type Foundations,
  MOST,
  type RuleFile,
  sizeOf,
  type Stock,
} from '../../../../kits/cards/rule-file/rule-file.ts';
import { cardName, rankName } from '../../../../ui/cards/look/words.ts';
import { canScore, type ScoredEvent } from '../../../../ui/cards/rule-words.ts';
import type { DraftChange } from '../../../../ui/designer.ts';
import { type Design, oneLine } from './draft.ts';
import { SHAPES, withRows } from './shape.ts';

export type Range = { readonly least: number; readonly most: number };

type Control<Kind, Value> = {
  readonly kind: Kind;
  readonly value: Value;
  readonly set: (value: Value) => DraftChange;
};

export type Field = {
  /** The field of the file whose faults are shown here. */
  readonly path: string;
  readonly label: string;
  readonly hint?: string;
} & (
  | Control<'switch', boolean>
  | (Control<'text', string> & { readonly most: number })
  | (Control<'number', number> & Range)
  /** `item` is what each figure is for. With `longest`, figures can be added and taken off. */
  | (Control<'list', readonly number[]> & Range & { readonly item: string; readonly longest?: number })
  | (Control<'choice', string> & { readonly choices: readonly (readonly [string, string])[] })
  | Control<'suits', readonly Suit[]>
  | Control<'shape', readonly string[]>
);

export type Section = { readonly title: string; readonly fields: readonly Field[] };

/** Only the fields that mean something under the rest of the rules. */
export function sectionsOf(design: Design): Section[] {
  return [
    { title: 'Table', fields: tableauFields(design) },
    { title: 'Pack', fields: packFields(design) },
    { title: 'Piles', fields: [...stockFields(design), ...spareFields(design)] },
    { title: 'Goal', fields: goalFields(design) },
    { title: 'Score', fields: scoringFields(design) },
    { title: 'About', fields: aboutFields(design) },
  ];
}

function put(design: Design, path: string, value: Json): DraftChange {
  const within = (holder: unknown, [key, ...rest]: readonly string[]): Json =>
    key !== undefined && isRecord(holder)
      ? // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- it is a part of the design, which is JSON.
        ({ ...holder, [key]: within(holder[key], rest) } as Json)
      : value;
  const [record = '', ...rest] = path.split('.');
  return { [record]: within(Reflect.get(design, record), rest) };
}

function toggle(design: Design, path: string, label: string, value: boolean, hint = ''): Field {
  return { kind: 'switch', path, label, hint, value, set: (on) => put(design, path, on) };
}

/** For a part that may be left out altogether. It is `usual` when it is switched on. */
function part(design: Design, path: string, label: string, present: unknown, usual: Json, hint = ''): Field {
  return {
    kind: 'switch',
    path,
    label,
    hint,
    value: present !== null,
    set: (on) => put(design, path, on ? usual : null),
  };
}

function number(
  design: Design,
  path: string,
  label: string,
  value: number,
  least: number,
  most: number,
  hint = '',
): Field & { kind: 'number' } {
  return {
    kind: 'number',
    path,
    label,
    hint,
    value,
    least,
    most,
    set: (figure) => put(design, path, figure),
  };
}

/** `meaning` turns the word that is chosen into the field's value. */
function choice<Word extends string>(
  design: Design,
  path: string,
  label: string,
  value: NoInfer<Word>,
  words: Readonly<Record<Word, string>>,
  meaning: (word: string) => Json = (word) => word,
): Field & { kind: 'choice' } {
  const choices = Object.entries<string>(words);
  return { kind: 'choice', path, label, value, choices, set: (word) => put(design, path, meaning(word)) };
}

/** A choice between kinds of a part, each of which starts with its usual fields. */
function kindOf(
  design: Design,
  path: string,
  label: string,
  value: string,
  kinds: Readonly<Record<string, readonly [words: string, usual: Json]>>,
): Field {
  const choices = Object.entries(kinds).map(([kind, [words]]) => [kind, words] as const);
  const record = path.split('.')[0]!;
  return { kind: 'choice', path, label, value, choices, set: (kind) => ({ [record]: kinds[kind]![1] }) };
}

const numberOrWord = (word: string): Json => (/^\d+$/.test(word) ? Number(word) : word);

function numbered(from: number, to: number, words: (value: number) => string): Record<string, string> {
  return Object.fromEntries(
    Array.from({ length: to - from + 1 }, (_, step) => [from + step, words(from + step)]),
  );
}

function wrapLabel({ pack }: Design): string {
  return `${capitalised(rankName(pack.ranks))}s and aces meet`;
}

function packFields(design: Design): Field[] {
  const { pack } = design;
  return [
    {
      kind: 'suits',
      path: 'pack.suits',
      label: 'Suits',
      value: pack.suits,
      set: (suits) => put(design, 'pack.suits', suits),
    },
    number(
      design,
      'pack.copies',
      'Copies of each card',
      pack.copies,
      1,
      MOST.copies,
      `That makes ${sizeOf(pack)} cards.`,
    ),
    choice(
      design,
      'pack.ranks',
      'Ranks',
      String(pack.ranks),
      numbered(2, KING, (rank) => `Ace to ${rankName(rank)}`),
      Number,
    ),
  ];
}

const DIRECTIONS = { down: 'Down in rank', up: 'Up in rank', either: 'Up or down' };
const USUAL_BUILD: Build = { suit: 'alternate-colours', direction: 'down', wrap: false, groups: 'run' };

function tableauFields(design: Design): Field[] {
  const { tableau, layout } = design;
  const kind = kindOf(design, 'tableau.kind', 'The cards lie', tableau.kind, {
    columns: ['In columns', { kind: 'columns', columns: [4, 4, 4, 4, 4, 4, 4] }],
    shape: ['In a shape, covering each other', { kind: 'shape', rows: SHAPES.Triangle! }],
  });
  const piles = choice(design, 'layout.piles', 'On a wide screen, the other piles are', layout.piles, {
    above: 'Above',
    below: 'Below',
  });
  if (tableau.kind === 'columns') {
    const rows = number(design, 'layout.rows', 'Rows of columns', layout.rows, 1, MOST.layoutRows);
    return [kind, ...dealFields(design, tableau), ...buildFields(design, tableau), rows, piles];
  }
  const path = 'tableau.rows';
  return [
    kind,
    {
      kind: 'shape',
      path,
      label: 'Shape',
      hint: `Press a gap to lay a card, or a card to take it away. Cards in the shape: ${cardsInTableau(design)}.`,
      value: tableau.rows,
      set: (rows) => put(design, path, rows),
    },
    {
      ...number(design, 'tableau.rows.length', 'Rows', tableau.rows.length, 1, MOST.shapeRows),
      set: (count: number) => put(design, path, withRows(tableau.rows, count)),
    },
    toggle(design, 'tableau.faceDown', 'Covered cards lie face down', tableau.faceDown),
    piles,
  ];
}

function dealFields(design: Design, tableau: Columns): Field[] {
  const { columns, faceDown } = tableau;
  /** A column whose top card alone showed stays so, and no column is left with none showing. */
  function deal(counts: readonly number[]): DraftChange {
    const hidesAll =
      faceDown.some(Boolean) && columns.every((cards, at) => faceDown[at] === Math.max(0, cards - 1));
    const hidden = counts.map((cards, at) =>
      Math.min(Math.max(0, cards - 1), hidesAll ? Infinity : (faceDown[at] ?? faceDown.at(-1)!)),
    );
    return { tableau: { ...tableau, columns: counts, faceDown: hidden } };
  }
  const list = { kind: 'list', item: 'Column', least: 0, most: MOST.cardsInColumn } as const;
  return [
    {
      ...number(design, 'tableau.columns.length', 'Columns', columns.length, 1, MOST.columns),
      set: (count: number) => deal(Array.from({ length: count }, (_, at) => columns[at] ?? columns.at(-1)!)),
    },
    { ...list, path: 'tableau.columns', label: 'Cards in each column', value: columns, set: deal },
    {
      ...list,
      path: 'tableau.faceDown',
      label: 'Face-down cards',
      value: columns.map((_, at) => faceDown[at] ?? 0),
      set: (hidden: readonly number[]) => put(design, 'tableau.faceDown', hidden),
    },
  ];
}

function buildFields(design: Design, { build, spaces }: Columns): Field[] {
  return [
    part(design, 'tableau.build', 'Build on the columns', build, USUAL_BUILD),
    ...(build
      ? [
          choice(design, 'tableau.build.direction', 'Columns build', build.direction, DIRECTIONS),
          choice<Build['suit']>(design, 'tableau.build.suit', 'A card goes on', build.suit, {
            any: 'Any suit',
            'same-suit': 'Its own suit',
            'same-colour': 'Its own colour',
            'alternate-colours': 'The other colour',
            'other-suit': 'Any suit but its own',
          }),
          toggle(design, 'tableau.build.wrap', wrapLabel(design), build.wrap),
          choice<Build['groups']>(design, 'tableau.build.groups', 'What moves together', build.groups, {
            'one-card': 'Only one card',
            run: 'A run',
            'suit-run': 'A run in one suit',
            'run-by-cells': 'A run, if there are cells for it',
            any: 'Any card, with all on it',
          }),
        ]
      : []),
    choice<Columns['spaces']>(design, 'tableau.spaces', 'An empty column takes', spaces, {
      any: 'Any card',
      kings: `Only ${rankName(design.pack.ranks)}s`,
      waste: 'The top card of the waste',
      none: 'Nothing',
    }),
  ];
}

function stockFields(design: Design): Field[] {
  const { stock } = design;
  const kinds: Record<Stock['to'] | 'none', [string, Json]> = {
    none: ['None', null],
    waste: ['Draws to a waste', { to: 'waste' }],
    columns: ['Deals to every column', { to: 'columns' }],
    foundation: ['Draws onto the foundation', { to: 'foundation' }],
  };
  const hint = `The deal leaves ${Math.max(0, cardsInStock(design))} of the ${sizeOf(design.pack)} cards over.`;
  const kind = { ...kindOf(design, 'stock', 'Stock', stock?.to ?? 'none', kinds), hint };
  if (stock?.to === 'columns')
    return [kind, toggle(design, 'stock.ontoSpaces', 'Deal while a column is empty', stock.ontoSpaces)];
  if (stock?.to !== 'waste') return [kind];
  const passes = { ...numbered(1, MOST.passes, String), unlimited: 'No limit' };
  return [
    kind,
    number(design, 'stock.draw', 'Cards in a draw', stock.draw, 1, MOST.draw),
    choice<string>(
      design,
      'stock.passes',
      'Passes through the stock',
      String(stock.passes ?? 'unlimited'),
      passes,
      (word) => (word === 'unlimited' ? null : Number(word)),
    ),
    toggle(design, 'stock.open', 'The stock’s top card can be played', stock.open),
  ];
}

function spareFields(design: Design): Field[] {
  const { cells, reserve } = design;
  return [
    {
      ...number(design, 'cells.count', 'Cells', cells.count, 0, MOST.cells, 'Each holds any one card.'),
      set: (count: number) => ({ cells: { count, filled: Math.min(count, cells.filled) } }),
    },
    ...(cells.count + cells.filled > 0
      ? [number(design, 'cells.filled', 'Cells that are dealt a card', cells.filled, 0, MOST.cells)]
      : []),
    part(design, 'reserve', 'Reserve', reserve, { cards: 13 }, 'A pile whose top card is free.'),
    ...(reserve
      ? [
          number(design, 'reserve.cards', 'Cards in the reserve', reserve.cards, 1, MOST.cards),
          toggle(design, 'reserve.fillsSpaces', 'The reserve fills empty columns', reserve.fillsSpaces),
        ]
      : []),
  ];
}

function goalFields(design: Design): Field[] {
  const kinds: Record<Foundations['kind'], [string, Json]> = {
    suits: ['To a foundation for each suit', { kind: 'suits' }],
    'whole-suits': ['Away, in whole suits', { kind: 'whole-suits' }],
    'one-pile': ['To one foundation, in any suit', { kind: 'one-pile', wrap: true }],
    pairs: ['Away, in pairs', { kind: 'pairs', total: design.pack.ranks }],
  };
  return [
    kindOf(design, 'foundations.kind', 'Where cards go', design.foundations.kind, kinds),
    ...foundationFields(design),
    choice<RuleFile['win']>(design, 'win', 'You win when', design.win, {
      'all-home': 'Every card has gone',
      'clear-tableau': 'Only the stock and waste are left',
    }),
  ];
}

function foundationFields(design: Design): Field[] {
  const { foundations } = design;
  const dealt = 'Whichever is dealt';
  switch (foundations.kind) {
    case 'suits': {
      const ranks = { ...numbered(1, KING, (rank) => capitalised(rankName(rank))), dealt };
      return [
        choice<string>(
          design,
          'foundations.first',
          'First rank',
          String(foundations.first),
          ranks,
          numberOrWord,
        ),
        toggle(design, 'foundations.started', 'That rank starts at home', foundations.started),
        toggle(design, 'foundations.comeBack', 'Cards can come back', foundations.comeBack),
      ];
    }
    case 'one-pile': {
      const cards = { dealt, ...Object.fromEntries(DECK.map((card) => [card, capitalised(cardName(card))])) };
      return [
        choice<string>(design, 'foundations.first', 'First card', foundations.first, cards),
        choice(design, 'foundations.direction', 'The foundation builds', foundations.direction, DIRECTIONS),
        toggle(design, 'foundations.wrap', wrapLabel(design), foundations.wrap),
      ];
    }
    case 'pairs': {
      const totals = {
        ...numbered(2, KING + 1, (total) => `Adds up to ${total}`),
        'same-rank': 'Is two of one rank',
      };
      return [
        choice<string>(
          design,
          'foundations.total',
          'A pair',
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
  ['start', 'At the start'],
  ['move', 'Each move', 'cost'],
  ['draw', 'Each draw', 'cost'],
  ['turnUp', 'A card turned up'],
  ['fromWaste', 'From the waste to a column'],
  ['home', 'Each card home'],
  ['streak', 'Each step of a streak'],
  ['back', 'A card taken back', 'cost'],
  ['suit', 'A whole suit'],
  ['peak', 'A peak'],
  ['turnOver', 'Turning the waste over', 'cost'],
  ['win', 'A win'],
];

function scoringFields(design: Design): Field[] {
  const { scoring } = design;
  const kept = part(design, 'scoring', 'Keep a score', scoring, {}, 'Wins rank by score, and then by time.');
  if (!scoring) return [kept];
  const figures = SCORED.filter(([event]) => canScore(design, event)).map(([event, label, cost]): Field => {
    const [path, value] = [`scoring.${event}`, scoring[event]];
    const [least, most] = [-MOST.points, cost ? 0 : MOST.points];
    if (typeof value === 'number')
      return number(design, path, label, value, least, most, cost && 'A cost: 0 or less.');
    const set = (each: readonly number[]): DraftChange => put(design, path, each);
    if (!canScore(design, 'turnOver'))
      return {
        ...number(design, path, label, value[0]!, least, most),
        set: (points: number) => set([points]),
      };
    const hint = 'By the pass. The last figure stands for all later passes.';
    return { kind: 'list', path, label, hint, item: 'Pass', longest: MOST.passes, value, least, most, set };
  });
  return [
    kept,
    ...figures,
    toggle(design, 'scoring.belowZero', 'The score can go below 0', scoring.belowZero),
  ];
}

function aboutFields(design: Design): Field[] {
  const most = MOST.aboutLength;
  return [
    {
      kind: 'text',
      path: 'about',
      label: 'A line for the gallery',
      most,
      value: design.about,
      set: (text) => ({ about: Array.from(oneLine(text)).slice(0, most).join('').trim() }),
    },
    choice<Design['source']>(design, 'source', 'Deals', design.source, {
      easy: 'Easy, and can be won',
      medium: 'Medium, and can be won',
      hard: 'Hard, and can be won',
      shuffled: 'Any shuffle',
    }),
  ];
}
