import type { RuleFile } from '../../kits/cards/rule-file/rule-file.ts';
import type { Guide, Pair } from '../contract.ts';

/** The part of a guide that holds for every game at the card table. */
export const TABLE_GUIDE: Pick<Guide, 'glossary' | 'mouse' | 'touch'> = {
  glossary: [
    ['Foundation', 'One of four piles that build up by suit from the ace. A card there is home.'],
    ['Column', 'One of the piles that you build on. Together they are the tableau.'],
    ['Run', 'Face-up cards that fall in rank and alternate in colour.'],
    ['Gap', 'An empty column.'],
    ['Safe card', 'One that no other card will need to lie on. Auto-play sends only these home.'],
    ['Coach', 'It solves the game, to give hints, say if you can still win, and find the move that lost.'],
  ],
  mouse: [
    ['Click a card', 'Play it to the best place'],
    ['Drag a card', 'Put it, and all on it, where you like'],
    ['Right-click a card', 'Send it home'],
  ],
  touch: [
    ['Tap a card', 'Play it to the best place'],
    ['Drag a card', 'Put it, and all on it, where you like'],
  ],
};

/** `draws` is whether the game has a stock. */
export function tableKeys(draws: boolean): Pair[] {
  const own: Pair[] = draws
    ? [
        ['D', 'Draw'],
        ['W', 'Go to the waste'],
      ]
    : [['W', 'Go to the other piles']];
  return [
    ['Arrows', 'Move among the cards'],
    ['1 to 9', 'Go to that column'],
    ...own,
    ['Enter', 'Play the card to the best place'],
    ['Space', 'Pick the card up, or put it down here'],
    ['Escape', 'Put it back'],
    ['F', 'Send the card to its foundation'],
    ['A', 'Finish, once the win is certain'],
    ['H', 'Hint'],
  ];
}

/** The controls that matter in any of these games. */
export function controlsOf(files: readonly RuleFile[]): Pick<Guide, 'mouse' | 'touch' | 'keys'> {
  const goals = new Set(files.map(({ foundations }) => foundations.kind));
  const stocks = new Set(files.flatMap(({ stock }) => stock?.to ?? []));
  const builds = files.some(({ tableau }) => tableau.kind === 'columns' && tableau.build);
  const hasShapes = files.some(({ tableau }) => tableau.kind === 'shape');
  const draw = !stocks.has('columns')
    ? 'Draw'
    : stocks.size > 1
      ? 'Draw, or deal'
      : 'Deal a card to each column';
  const pointer = (press: string): Pair[] =>
    kept([
      stocks.size > 0 && [`${press} the stock`, draw],
      (goals.size > 1 || !goals.has('pairs')) && [
        `${press} a card`,
        builds ? 'Play it to the best place' : 'Play it',
      ],
      goals.has('pairs') && [
        `${press} a card of a pair`,
        'Pair it. If it has several partners they light up, for you to choose',
      ],
      ['Drag a card', builds ? 'Put it, and all on it, where you like' : 'Put it on another'],
    ]);
  const numbered = !hasShapes ? 'column' : builds ? 'column or free card' : 'free card';
  const changes: Readonly<Record<string, Pair | false>> = {
    '1 to 9': ['1 to 9', `Go to that ${numbered}; 0 is the tenth`],
    D: ['D', draw],
    ...(!stocks.has('waste') && { W: !goals.has('whole-suits') && ['W', 'Go to the pile that you play to'] }),
    ...(!goals.has('suits') && { F: false, A: false }),
  };
  return {
    mouse: kept([...pointer('Click'), goals.has('suits') && ['Right-click a card', 'Send it home']]),
    touch: pointer('Tap'),
    keys: kept(tableKeys(stocks.size > 0).map((pair) => changes[pair[0]] ?? pair)),
  };
}

function kept(pairs: readonly (Pair | false)[]): Pair[] {
  return pairs.filter((pair) => pair !== false);
}
