import { t } from '../../../core/language.ts';
import type { RuleFile } from '../../../kits/cards/rule-file/rule-file.ts';
import type { Guide, Pair } from '../../contract.ts';

/** The part of a guide that holds for every game at the card table. */
export const TABLE_GUIDE: Pick<Guide, 'glossary' | 'mouse' | 'touch'> = {
  glossary: [
    [t('Foundation'), t('One of four piles that build up by suit from the ace. A card there is home.')],
    [t('Column'), t('One of the piles that you build on. Together they are the tableau.')],
    [t('Run'), t('Face-up cards that fall in rank and alternate in colour.')],
    [t('Gap'), t('An empty column.')],
    [t('Safe card'), t('One that no other card will need to lie on. Auto-play sends only these home.')],
    [
      t('Coach'),
      t('It solves the game, to give hints, say if you can still win, and find the move that lost.'),
    ],
  ],
  mouse: [
    [t('Click a card'), t('Play it to the best place')],
    [t('Drag a card'), t('Put it, and all on it, where you like')],
    [t('Right-click a card'), t('Send it home')],
  ],
  touch: [
    [t('Tap a card'), t('Play it to the best place')],
    [t('Drag a card'), t('Put it, and all on it, where you like')],
  ],
};

const DIGITS = t('1 to 9');

/** `draws` is whether the game has a stock. */
export function tableKeys(draws: boolean): Pair[] {
  const own: Pair[] = draws
    ? [
        ['D', t('Draw')],
        ['W', t('Go to the waste')],
      ]
    : [['W', t('Go to the other piles')]];
  return [
    [t('Arrows'), t('Move among the cards')],
    [DIGITS, t('Go to that column')],
    ...own,
    [t('Enter'), t('Play the card to the best place')],
    [t('Space'), t('Pick the card up, or put it down here')],
    [t('Escape'), t('Put it back')],
    ['F', t('Send the card to its foundation')],
    ['A', t('Finish, once the win is certain')],
    ['H', t('Hint')],
  ];
}

/** The controls that matter in any of these games. */
export function controlsOf(files: readonly RuleFile[]): Pick<Guide, 'mouse' | 'touch' | 'keys'> {
  const goals = new Set(files.map(({ foundations }) => foundations.kind));
  const stocks = new Set(files.flatMap(({ stock }) => stock?.to ?? []));
  const builds = files.some(({ tableau }) => tableau.kind === 'columns' && tableau.build);
  const hasShapes = files.some(({ tableau }) => tableau.kind === 'shape');
  const draw = !stocks.has('columns')
    ? t('Draw')
    : stocks.size > 1
      ? t('Draw, or deal')
      : t('Deal a card to each column');
  const pointer = (stock: string, card: string, pair: string): Pair[] =>
    kept([
      stocks.size > 0 && [stock, draw],
      (goals.size > 1 || !goals.has('pairs')) && [
        card,
        builds ? t('Play it to the best place') : t('Play it'),
      ],
      goals.has('pairs') && [pair, t('Pair it. If it has several partners they light up, for you to choose')],
      [t('Drag a card'), builds ? t('Put it, and all on it, where you like') : t('Put it on another')],
    ]);
  const numbered = !hasShapes
    ? t('Go to that column; 0 is the tenth')
    : builds
      ? t('Go to that column or free card; 0 is the tenth')
      : t('Go to that free card; 0 is the tenth');
  const changes: Readonly<Record<string, Pair | false>> = {
    [DIGITS]: [DIGITS, numbered],
    D: ['D', draw],
    ...(!stocks.has('waste') && {
      W: !goals.has('whole-suits') && ['W', t('Go to the pile that you play to')],
    }),
    ...(!goals.has('suits') && { F: false, A: false }),
  };
  return {
    mouse: kept([
      ...pointer(t('Click the stock'), t('Click a card'), t('Click a card of a pair')),
      goals.has('suits') && [t('Right-click a card'), t('Send it home')],
    ]),
    touch: pointer(t('Tap the stock'), t('Tap a card'), t('Tap a card of a pair')),
    keys: kept(tableKeys(stocks.size > 0).map((pair) => changes[pair[0]] ?? pair)),
  };
}

function kept(pairs: readonly (Pair | false)[]): Pair[] {
  return pairs.filter((pair) => pair !== false);
}
