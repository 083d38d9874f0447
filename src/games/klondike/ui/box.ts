import type { GameBox } from '../../../ui/contract.ts';
import picture from './picture.svg';

export const box: GameBox = {
  id: 'klondike',
  title: 'Klondike',
  blurb: 'The classic solitaire, with deals that can be won.',
  picture,
  daily: true,
  open: async () => (await import('./index.ts')).ui,
};
