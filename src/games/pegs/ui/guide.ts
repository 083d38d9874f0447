import type { Guide } from '../../../ui/contract.ts';

export const guide: Guide = {
  aim: 'Reach the level’s goal before you run out of shots.',
  rules: [
    'Aim the cannon, and press Launch. The ball falls and bounces until it leaves the foot of the field.',
    'A peg lights when it is first touched, and scores: 100 for blue or green, 200 for orange. Lit pegs vanish when the shot ends.',
    'In most levels the goal is a score of 100 for each peg that the level starts with.',
    'In the others it is to clear the orange pegs. These have a moving bucket, which gives back any ball that it catches.',
    'Green pegs give power-ups in turn: a blast, then a ghost ball, then a blast again.',
    'A ball that is stuck for ten seconds is taken away. The game hurries through that wait.',
    'Wins rank by fewest shots, then by score.',
  ],
  glossary: [
    ['Blue peg', 'A plain one, marked with a ring.'],
    ['Orange peg', 'Worth double, and marked with a star.'],
    ['Green peg', 'A power-up, marked with a plus.'],
    ['Block', 'Driftwood. It never scores and never goes.'],
    ['Blast', 'Lights every peg near the green one.'],
    ['Ghost ball', 'On falling out, the ball comes back in at the top, once.'],
    ['Play-tester', 'A bot that tries a level while you design it. It also gives the hints.'],
  ],
  mouse: [
    ['Drag over the field', 'Aim'],
    ['Wheel', 'Aim finely'],
    ['Hold the fast-forward button', 'Hurry the shot'],
  ],
  touch: [
    ['Drag over the field', 'Aim'],
    ['The arrows under the field', 'Aim finely'],
    ['Hold the fast-forward button', 'Hurry the shot'],
  ],
  keys: [
    ['← or →', 'Aim by a tenth of a degree; hold to sweep'],
    ['Shift+← or Shift+→', 'Aim by five degrees'],
    ['Space', 'Launch'],
    ['F', 'Hold to fast-forward'],
    ['H', 'Hint'],
  ],
};
