import type { GameBox } from '../../../ui/contract.ts';
import picture from './picture.svg';

export const box: GameBox = {
  id: 'freecell',
  title: 'FreeCell',
  blurb: 'Every card is in sight, and nearly every deal can be won. Play the classic deals by number.',
  picture,
  open: async () => (await import('./index.ts')).ui,
};
