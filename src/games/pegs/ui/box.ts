import type { GameBox } from '../../../ui/contract.ts';
import picture from './picture.svg';

export const box: GameBox = {
  id: 'pegs',
  title: 'Beach Pegs',
  blurb: 'Aim, launch and watch it bounce. Then build your own.',
  picture,
  daily: true,
  designed: true,
  open: async () => (await import('./index.ts')).ui,
};
