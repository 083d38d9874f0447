import { t } from '../../../core/language.ts';
import type { Guide } from '../../../ui/contract.ts';

export const guide: Guide = {
  aim: t('Clear the sky of bubbles.'),
  rules: [
    t('Aim a cannon and fire. Shots bounce off the walls and off each other.'),
    t(
      'A shot that joins three or more of its colour pops them. Bubbles with nothing left to hang from fall.',
    ),
    t(
      'A shot that lands beside a special bubble sets it off. A bomb, lightning or star sets off the specials beside it, and those that it removes.',
    ),
    t('A shot costs 300. A popped bubble earns 150, and a fallen one 250.'),
    t('You win when only indestructible bubbles are left. You lose if a bubble stays below the dotted line.'),
    t('Each level chooses whether it has the clock, the chainsaw and a ceiling that comes down.'),
    t(
      'With two cannons, each answers to its own half of the screen. You share the board, the clock and the score.',
    ),
    t('Only wins set records. A hint or the computer partner marks the game as assisted.'),
  ],
  glossary: [
    [
      t('Clock'),
      t(
        'It starts with the first shot, and you lose if it runs out. A win earns 50 for each whole second left. On most levels that have it, one more bubble appears every 20 seconds.',
      ),
    ],
    [
      t('Chainsaw'),
      t(
        'A shot that touches it ends the game. The aim guide shows a red cross where they would meet, and a warning sign a moment before. A wooden one only takes the shot.',
      ),
    ],
    [t('Ceiling'), t('Where it has lamps, each shot puts one out. When the last goes, it comes down a row.')],
    [
      t('Endless'),
      t(
        'New rows come in from the rack, ever faster, and shots are free. Last for 10 of them to set a record.',
      ),
    ],
    [
      t('Duel'),
      t(
        'You have a board each, and shots are free. Bubbles that you cut loose rise into your rival’s board two seconds later. Clear your board, or outlast theirs.',
      ),
    ],
    [
      t('Colours'),
      t(
        'Red has a heart, blue a drop, orange a triangle, green a clover, yellow a diamond, purple a moon and white a square.',
      ),
    ],
    [t('Magnet'), t('One more colour. It attracts nothing.')],
    [t('Bomb'), t('Removes all its neighbours.')],
    [t('Lightning'), t('Removes its whole row.')],
    [t('Star'), t('Removes every bubble of the kind that set it off.')],
    [t('Mystery'), t('Turns out to be a bomb, lightning or a star.')],
    [t('Bin'), t('Swallows the shot, and goes with it.')],
    [t('Indestructible'), t('Never matches, and need not be cleared. Blasts and falls still remove it.')],
    [t('Rocket'), t('One load in ten, where a level has them. It knocks down every bubble in its path.')],
    [t('Computer partner'), t('Takes the red cannon, and fires once you have begun.')],
  ],
  mouse: [
    [t('Move'), t('Aim')],
    [t('Click'), t('Fire')],
  ],
  touch: [
    [t('Hold or drag'), t('Aim')],
    [t('Tap or let go'), t('Fire')],
    [t('Let go below the cannon'), t('Hold your fire')],
    [t('A gamepad each'), t('The stick or the pad aims, and the lower button fires')],
  ],
  keys: [
    ['← or →', t('Aim; with two cannons, the red one')],
    [t('↑ or Enter'), t('Fire it')],
    ['A or D', t('Aim; with two cannons, the yellow one')],
    [t('W or Space'), t('Fire it')],
    [t('Shift'), t('Hold to aim by a tenth of a degree')],
    ['H', t('Hint')],
  ],
};
