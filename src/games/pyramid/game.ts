import { ruledGame } from '../../kits/cards/ruled-game.ts';

export const game = ruledGame('pyramid', {
  easy: { rules: 'pyramid', source: 'easy' },
  medium: { rules: 'pyramid', source: 'medium' },
  hard: { rules: 'pyramid', source: 'hard' },
  shuffled: { rules: 'pyramid', source: 'shuffled' },
});
