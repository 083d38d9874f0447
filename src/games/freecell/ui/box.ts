import type { GameBox } from '../../../ui/contract.ts';
import picture from './picture.svg';

export const box: GameBox = {
  id: 'freecell',
  title: 'FreeCell',
  blurb: 'Every card is in sight. All that you need is a plan.',
  picture,
  daily: true,
  open: async () => (await import('./index.ts')).ui,
};
