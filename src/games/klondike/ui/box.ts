import type { GameBox } from '../../../ui/contract.ts';
import picture from './picture.svg';

export const box: GameBox = {
  id: 'klondike',
  title: 'Klondike',
  blurb: 'The solitaire that everyone knows, with deals that can be won and a coach at your elbow.',
  picture,
  open: async () => (await import('./index.ts')).ui,
};
