import { t } from '../../../core/language.ts';
import type { Guide } from '../../../ui/contract.ts';

export const guide: Guide = {
  aim: t('Mines are hidden under some of the cells. Open all the others, as fast as you dare.'),
  rules: [
    t('Your first click is always safe: the mines are laid after it. The clock starts with it.'),
    t(
      'An open cell shows how many of its eight neighbours are mines. An empty one opens its neighbours for you.',
    ),
    t(
      'Flag a cell that you know is a mine, and it cannot be opened by accident. The counter shows the mines less your flags.',
    ),
    t(
      'When a number has as many flags round it as it says, chord it to open its other neighbours. If a flag was wrong, you open a mine.',
    ),
    t(
      'Opening a mine loses. Opening every safe cell wins. If you chose “Flag every mine”, each mine needs its flag as well.',
    ),
    t('A challenge, or a second try at a board, starts at the cell with the star.'),
    t('With “No guessing”, the board is dealt so that reasoning alone clears it from your first click.'),
    t(
      'The coach gives hints with their reasons, shows the odds, lends you a bot, and reviews a finished game. It sees only what you see.',
    ),
    t(
      'To play a board or watch a replay from another program, open it from the menu, drop it on the table or paste it. The menu also exports yours.',
    ),
    t(
      'Best times, 3BV/s and efficiency are kept for each board size, mine count, start and finish. A game with undo or the coach’s help, a second try and a board dealt elsewhere set no record. A review is free.',
    ),
  ],
  glossary: [
    [t('Cell'), t('One square of the board, covered or open.')],
    [t('Flag'), t('Your mark for a mine.')],
    [
      t('Question mark'),
      t('Your mark for a doubt, if you switch it on in the menu. It never counts as a flag.'),
    ],
    [t('Chord'), t('Opening all the unflagged neighbours of a number in one move.')],
    [t('Opening'), t('A patch of empty cells and the numbers round it. One click opens it all.')],
    [t('Safe start'), t('The first cell is never a mine.')],
    [t('Opening start'), t('The first cell has no mine beside it either, so it opens a patch.')],
    [t('No guessing'), t('An opening start, and from then on some cell is always certain to be safe.')],
    [t('Hint'), t('Rings mark the numbers that prove it. A tick is a safe cell, and a mine a certain one.')],
    [
      t('Odds'),
      t(
        'The chance of a mine in each covered cell, over every layout that fits the numbers. Your flags do not count.',
      ),
    ],
    [t('Forced guess'), t('A click made when no cell was certain to be safe.')],
    [t('Needless guess'), t('A click that was not certain, made when another was.')],
    [t('3BV'), t('The fewest clicks that clear the board without chords: a measure of how much work it is.')],
    [t('3BV/s'), t('The 3BV that you solved, divided by your time: your speed, whatever the board.')],
    [
      t('Efficiency'),
      t(
        'The 3BV that you solved, divided by your clicks, wasted ones included. Chords can take it past 100%.',
      ),
    ],
  ],
  mouse: [
    [t('Left button'), t('Open a cell, or chord a number')],
    [t('Right button'), t('Flag or unflag')],
    [t('Both, or middle'), t('Chord')],
    [t('Wheel or drag'), t('Move a large board')],
    [t('Ctrl and wheel'), t('Zoom')],
  ],
  touch: [
    [t('Tap'), t('Open a cell, or chord a number')],
    [t('Long press'), t('Flag or unflag')],
    [t('Flag switch'), t('Swap the tap and the long press')],
    [t('Drag'), t('Move a large board')],
    [t('Pinch'), t('Zoom')],
  ],
  keys: [
    [t('Arrows'), t('Move the cursor')],
    [t('Home or End'), t('Start or end of the row; with Ctrl, of the board')],
    [t('PgUp or PgDn'), t('Ten rows up or down')],
    [t('Space or Enter'), t('Open a cell, or chord a number')],
    ['F', t('Flag or unflag')],
    ['C', t('Chord')],
    ['A', t('Read out the cells around, for a screen reader')],
    ['H', t('Hint, or its next step')],
    ['O', t('Show or hide the odds')],
    [t('Escape'), t('Dismiss the coach, or stop the bot')],
    [t('+ or -'), t('Zoom in or out')],
    ['0', t('Show the whole board')],
  ],
};
