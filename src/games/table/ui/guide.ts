import { t } from '../../../core/language.ts';
import type { Guide } from '../../../ui/contract.ts';

export const guide: Guide = {
  aim: t(
    'Play any game whose rules you know. The table holds the pieces, keeps the secrets, rolls the dice and writes the log.',
  ),
  rules: [
    t('The table enforces no rules. Anyone may move any piece at any time, and the log says who did.'),
    t(
      'Pieces snap to the board’s cells, and those in one place are a stack. A piece that has moved shows a trail until the trails are cleared.',
    ),
    t(
      'Beside the board are your hand, the decks and cups, the trays and tracks, the supply and the charts. Pieces go between any of them.',
    ),
    t(
      'Others see where a masked piece is, but not what it is. They do not see a hidden piece at all, nor what is in your hand. A referee sees everything.',
    ),
    t(
      'End turn puts a mark in the log. At one device it also passes to the next side, behind a curtain if there are secrets.',
    ),
    t(
      'Take back undoes your last move, and the log says so. It never unrolls a die, returns a drawn card, or hides what has been seen.',
    ),
    t('Press a line of the log to see the table as it was then. Looking back changes nothing.'),
    t(
      'The game ends when the sides agree on a result, when a referee gives one, or when all but one have resigned. Press the turn at the top for these.',
    ),
  ],
  glossary: [
    [t('Piece'), t('A counter or a card.')],
    [t('Marker'), t('A badge that a piece wears, and takes with it.')],
    [t('Supply'), t('Pieces that never run out.')],
    [
      t('Deck'),
      t(
        'Its cards are drawn from the top. Those that are put back stay where they were put until it is shuffled.',
      ),
    ],
    [t('Cup'), t('Every draw from it is random.')],
    [t('Face down'), t('Masked from every side, until anyone turns it up.')],
    [
      t('Seal'),
      t(
        'A fingerprint of the secret key from which all rolls and draws follow. The key is shown and checked at the end.',
      ),
    ],
  ],
  mouse: [
    [t('Drag a piece or a stack'), t('Move it; with Alt, without snapping')],
    [t('Click a piece, then a place'), t('Move it there')],
    [t('Click a stack'), t('Fan it out, to pick from it')],
    [t('Shift and click, or Shift and drag'), t('Select several')],
    [t('Right-click a piece'), t('All that can be done to it')],
    [t('Right-click the board'), t('Point, for all to see')],
    [t('Drag the board; Ctrl and wheel'), t('Pan; zoom')],
  ],
  touch: [
    [t('Drag a piece or a stack'), t('Move it')],
    [t('Tap a piece, then a place'), t('Move it there')],
    [t('Tap a stack'), t('Fan it out, to pick from it')],
    [t('Tools'), t('Select several, measure, or check a line of sight')],
    [t('Hold the board'), t('Point, for all to see')],
    [t('Drag the board, or pinch'), t('Pan and zoom')],
  ],
  keys: [
    [t('← or → or ↑ or ↓'), t('Move the cursor')],
    [t('+ or - or 0'), t('Zoom in, out, or to the whole board')],
    [
      t('Enter or Space'),
      t('Pick up the stack at the cursor, or put down what is held; with Shift, select several'),
    ],
    [t('] or ['), t('The next stack, or the one before')],
    [t('. or ,'), t('One piece of the stack, and the next or the one before')],
    ['G', t('Go to a place by its name')],
    ['A', t('All that can be done to the selection')],
    ['F', t('Flip')],
    [t('Q or E'), t('Turn left or right')],
    ['L', t('Label')],
    [t('M or H'), t('Mask or reveal, or hide')],
    [t('Delete', undefined, 'a key'), t('Remove')],
    ['D', t('Roll the dice')],
    ['T', t('End the turn')],
    ['C', t('Clear the trails')],
    ['B', t('Put a bookmark in the log')],
    [t('V or S'), t('Measure from the cursor, or check a line of sight')],
    ['X', t('Point at the cursor, for all to see')],
    [t('U or Ctrl+Z'), t('Take your last move back')],
    [t('Page Up or Page Down'), t('Step through the log; with Shift, a turn at a time')],
    [t('Escape'), t('Put down the tool or the selection, or go back to now')],
  ],
};
