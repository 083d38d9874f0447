import type { Manifest } from '../../core/contract.ts';

export const manifest: Manifest = {
  id: 'patience',
  title: 'More patience',
  blurb: 'Golf, Yukon, Canfield and more, or a game of your own.',
  commands: true,
  designer: { buttons: ['Gallery', 'Design a game'] },
  load: () => import('./game.ts'),
};
