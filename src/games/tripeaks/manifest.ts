import type { Manifest } from '../../core/contract.ts';

export const manifest: Manifest = {
  id: 'tripeaks',
  title: 'TriPeaks',
  blurb: 'One rank up or down, for as long a streak as you can.',
  daily: true,
  dailyAddedIn: '0.3.0',
  load: () => import('./game.ts'),
};
