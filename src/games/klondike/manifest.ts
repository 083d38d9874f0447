import type { Manifest } from '../../core/contract.ts';

export const manifest: Manifest = {
  id: 'klondike',
  title: 'Klondike',
  blurb: 'The classic solitaire, with deals that can be won.',
  daily: true,
  commands: true,
  load: () => import('./game.ts'),
};
