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
    : [['W', 'Go to the top row']];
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
