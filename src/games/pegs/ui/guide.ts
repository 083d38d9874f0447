import { t } from '../../../core/language.ts';
import type { Guide, Pair } from '../../../ui/contract.ts';
import { BONUS_POINTS, FREE_BALLS, MULTIPLIERS, SPARE_SHOT_POINTS, type Trick } from '../rules/arcade.ts';
import { POWERS } from '../rules/setup.ts';
import { POWER_MEANINGS, POWER_NAMES, TRICK_NAMES } from './words.ts';

const TRICK_MEANINGS: readonly (readonly [Trick, string])[] = [
  ['long-shot', t('A trick: an orange peg, lit after a long flight from the last peg.')],
  ['bank-shot', t('A trick: an orange peg, lit straight off a wall.')],
  ['portal-shot', t('A trick: an orange peg, lit straight out of a portal.')],
  ['slide', t('A trick: six bricks, lit one after another.')],
  ['orange-run', t('A trick: five orange pegs in one shot.')],
  ['last-gasp', t('A trick: the bucket catches your last ball.')],
  ['clean-sweep', t('A trick: every peg and brick of the level is lit.')],
];

export const guide: Guide = {
  aim: t('Reach the level’s goal before you run out of shots.'),
  rules: [
    t('Aim the cannon, and launch. The ball falls and bounces until it leaves the foot of the field.'),
    t(
      'A peg or a brick lights when it is first touched, and scores: 100 for blue or green, 200 for orange. Whatever is lit vanishes when the shot ends.',
    ),
    t(
      'The goal is either a score of 100 for each peg that the level starts with, or to clear the orange pegs. Levels with that goal have a moving bucket, which gives back any ball that it catches.',
    ),
    t('A green peg gives the power that the panel shows. Some levels let you pick it before each shot.'),
    t('Where pegs move, the aim guide shows the path of a ball that is launched at that very moment.'),
    t(
      'With arcade scoring, points count up to {most} times as the orange pegs go. Trick shots earn extra, and a shot of {points, number} points earns a free ball.',
      { most: MULTIPLIERS.at(-1)!.times, points: FREE_BALLS[0] },
    ),
    t(
      'An arcade level ends with a fall into one of five bowls, and {points, number} points for each shot that you have left.',
      { points: SPARE_SHOT_POINTS },
    ),
    t(
      'In a duel, two players shoot by turns at the same pegs. When the goal is reached or the shots run out, the higher score wins.',
    ),
    t('A ball that is stuck for ten seconds is taken away. The game hurries through that wait.'),
    t('Wins rank by fewest shots, then by score. With arcade scoring, the score comes first.'),
  ],
  glossary: [
    [t('Blue peg'), t('A plain one, marked with a ring.')],
    [t('Orange peg'), t('Worth double, and marked with a star.')],
    [t('Green peg'), t('Gives a power, and is marked with a plus.')],
    [
      t('Bonus peg'),
      t('Purple, and marked with a gem. It is worth {points, number}, and moves after each shot.', {
        points: BONUS_POINTS,
      }),
    ],
    [t('Brick'), t('A long peg, straight or curved. A ball can slide along a row of them.')],
    [t('Block'), t('It never scores and never goes.')],
    [t('Bumper'), t('Kicks the ball away.')],
    [t('Portal'), t('The ball comes out of the other one with the same colour and number of beads.')],
    ...POWERS.map((power): Pair => [POWER_NAMES[power], POWER_MEANINGS[power]]),
    ...TRICK_MEANINGS.map(([trick, meaning]): Pair => [TRICK_NAMES[trick], meaning]),
    [t('Play-tester'), t('A bot that tries a level while you design it. It also gives the hints.')],
  ],
  mouse: [
    [t('Point into the field'), t('Aim')],
    [t('Click in the field'), t('Launch')],
    [t('Drag'), t('Aim without launching')],
    [t('Wheel'), t('Aim finely')],
    [t('Hold the fast-forward button'), t('Hurry the shot')],
  ],
  touch: [
    [t('Drag over the field'), t('Aim')],
    [t('The arrows at the foot of the field'), t('Aim finely')],
    [t('Hold the fast-forward button'), t('Hurry the shot')],
  ],
  keys: [
    ['← or →', t('Aim by a tenth of a degree; hold to sweep')],
    [t('Shift+← or Shift+→'), t('Aim by five degrees')],
    [t('Space', undefined, 'the key'), t('Launch')],
    ['1–6', t('Pick a power, where the level lets you')],
    ['F', t('Hold to fast-forward')],
    ['H', t('Hint')],
  ],
};
