import type { GameBox } from '../../../ui/contract.ts';
import picture from './picture.svg';

export const box: GameBox = {
  id: 'bubbles',
  title: 'Moon Bubbles',
  blurb: 'Match three and mind the chainsaw, alone or side by side.',
  picture,
  daily: true,
  designed: true,
  open: async () => (await import('./index.ts')).ui,
};
