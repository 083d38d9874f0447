import type { GameBox } from '../../../ui/contract.ts';
import picture from './picture.svg';

export const box: GameBox = {
  id: 'mines',
  title: 'Minesweeper',
  blurb: 'Read the numbers, flag the mines and clear the field.',
  picture,
  daily: true,
  replayFiles: /\.(rawvf|avf|rmv|evf)$/i,
  open: async () => (await import('./index.ts')).ui,
};
