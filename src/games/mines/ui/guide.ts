import type { Guide } from '../../../ui/contract.ts';

export const guide: Guide = {
  aim: 'Mines are hidden under some of the cells. Open all the others, as fast as you dare.',
  rules: [
    'Your first click is always safe: the mines are laid after it. The clock starts with it.',
    'An open cell shows how many of its eight neighbours are mines. An empty one opens its neighbours for you.',
    'Flag a cell that you know is a mine, and it cannot be opened by accident. The counter shows the mines less your flags.',
    'When a number has as many flags round it as it says, chord it to open its other neighbours. If a flag was wrong, you open a mine.',
    'Opening a mine loses. Opening every safe cell wins. If you chose “Flag every mine”, each mine needs its flag as well.',
    'A challenge, or a second try at a board, starts at the cell with the star.',
    'Best times are kept for each board size, mine count, start and finish. A game with undo, a second try and a board dealt elsewhere set no record.',
  ],
  glossary: [
    ['Cell', 'One square of the board, covered or open.'],
    ['Flag', 'Your mark for a mine.'],
    ['Question mark', 'Your mark for a doubt, if you switch it on in the menu. It never counts as a flag.'],
    ['Chord', 'Opening all the unflagged neighbours of a number in one move.'],
    ['Opening', 'A patch of empty cells and the numbers round it. One click opens it all.'],
    ['Safe start', 'The first cell is never a mine.'],
    ['Opening start', 'The first cell has no mine beside it either, so it opens a patch.'],
    ['3BV', 'The fewest clicks that clear the board without chords: a measure of how much work it is.'],
    ['3BV/s', 'The 3BV that you solved, divided by your time: your speed, whatever the board.'],
    [
      'Efficiency',
      'The 3BV that you solved, divided by your clicks, wasted ones included. Chords can take it past 100%.',
    ],
  ],
  mouse: [
    ['Left button', 'Open a cell, or chord a number'],
    ['Right button', 'Flag or unflag'],
    ['Both, or middle', 'Chord'],
    ['Wheel or drag', 'Move a large board'],
    ['Ctrl and wheel', 'Zoom'],
  ],
  touch: [
    ['Tap', 'Open a cell, or chord a number'],
    ['Long press', 'Flag or unflag'],
    ['Flag switch', 'Swap the tap and the long press'],
    ['Drag', 'Move a large board'],
    ['Pinch', 'Zoom'],
  ],
  keys: [
    ['Arrows', 'Move the cursor'],
    ['Home or End', 'Start or end of the row; with Ctrl, of the board'],
    ['PgUp or PgDn', 'Ten rows up or down'],
    ['Space or Enter', 'Open a cell, or chord a number'],
    ['F', 'Flag or unflag'],
    ['C', 'Chord'],
    ['A', 'Read out the cells around, for a screen reader'],
    ['+ or -', 'Zoom in or out'],
    ['0', 'Show the whole board'],
  ],
};
