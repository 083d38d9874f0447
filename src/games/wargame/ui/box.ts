import type { GameBox } from '../../../ui/contract.ts';
import picture from './picture.jpg';

export const box: GameBox = {
  id: 'wargame',
  title: 'Sealed Orders',
  blurb: 'March through the fog of war, in 1805, in 1914 or on any map of your own.',
  picture,
  designed: true,
  onMaps: true,
  open: async () => (await import('./index.ts')).open(),
};
