import { ruledGame } from '../../kits/cards/ruled-game.ts';

export const game = ruledGame('spider', {
  easy: { rules: 'spider-1', source: 'easy' },
  medium: { rules: 'spider-2', source: 'easy' },
  hard: { rules: 'spider-2', source: 'hard' },
  'four-suits': { rules: 'spider-4', source: 'easy' },
  shuffled: { rules: 'spider-4', source: 'shuffled' },
});
