import type { Manifest } from '../../core/contract.ts';

export const manifest: Manifest = {
  id: 'pyramid',
  title: 'Pyramid',
  blurb: 'Take it apart in pairs that add up to 13.',
  load: () => import('./game.ts'),
};
