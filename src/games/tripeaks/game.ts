import { ruledGame } from '../../kits/cards/ruled-game.ts';

export const game = ruledGame('tripeaks', {
  easy: { rules: 'tripeaks', source: 'easy' },
  medium: { rules: 'tripeaks', source: 'medium' },
  hard: { rules: 'tripeaks', source: 'hard' },
  shuffled: { rules: 'tripeaks', source: 'shuffled' },
});
