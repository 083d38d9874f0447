import type { Manifest } from '../../core/contract.ts';

export const manifest: Manifest = {
  id: 'wargame',
  title: 'Sealed Orders',
  blurb: 'March through the fog of war, in 1805, in 1914 or on any map of your own.',
  designer: { fromMap: 'Make a scenario on it' },
  commands: true,
  load: () => import('./game.ts'),
};
