import type { Manifest } from '../../core/contract.ts';

export const manifest: Manifest = {
  id: 'pyramid',
  title: 'Pyramid',
  blurb: 'Take the pyramid apart, in pairs that add up to 13.',
  daily: true,
  dailyAddedIn: '0.3.0',
  load: () => import('./game.ts'),
};
