import type { Guide } from '../../../ui/contract.ts';

export const guide: Guide = {
  aim: 'Clear the sky before the time runs out.',
  rules: [
    'Aim a cannon and fire. The clock starts with the first shot. Shots bounce off the walls and off each other.',
    'A shot that joins three or more of its colour pops them. Bubbles with nothing left to hang from fall.',
    'A shot that lands beside a special bubble sets it off. A bomb, lightning or star sets off the specials beside it, and those that it removes.',
    'A shot costs 300. A popped bubble earns 150, and a fallen one 250. A win earns 50 for each whole second left.',
    'Every 20 seconds one more bubble appears.',
    'You win when only indestructible bubbles are left. You lose if time runs out, a shot touches the chainsaw, or a bubble stays below the dotted line.',
    'With two cannons, each answers to its own half of the screen. You share the board, the clock and the score.',
    'Only wins set records. A hint or the computer partner marks the game as assisted.',
  ],
  glossary: [
    ['Colours', 'Red has a heart, blue a drop, orange a triangle and green a clover.'],
    ['Magnet', 'A fifth colour. It attracts nothing.'],
    ['Bomb', 'Removes all its neighbours.'],
    ['Lightning', 'Removes its whole row.'],
    ['Star', 'Removes every bubble of the kind that set it off.'],
    ['Mystery', 'Turns out to be a bomb, lightning or a star.'],
    ['Bin', 'Swallows the shot, and goes with it.'],
    ['Indestructible', 'Never matches, and need not be cleared. Blasts and falls still remove it.'],
    ['Rocket', 'One load in ten. It knocks down every bubble in its path.'],
    ['Computer partner', 'Takes the red cannon, and fires once you have begun.'],
  ],
  mouse: [
    ['Move', 'Aim'],
    ['Click', 'Fire'],
  ],
  touch: [
    ['Hold or drag', 'Aim'],
    ['Tap or let go', 'Fire'],
    ['Let go below the cannon', 'Hold your fire'],
    ['A gamepad each', 'The stick or the pad aims, and the lower button fires'],
  ],
  keys: [
    ['← or →', 'Aim; with two cannons, the red one'],
    ['↑ or Enter', 'Fire it'],
    ['A or D', 'Aim; with two cannons, the yellow one'],
    ['W or Space', 'Fire it'],
    ['Shift', 'Hold to aim by a tenth of a degree'],
    ['H', 'Hint'],
  ],
};
