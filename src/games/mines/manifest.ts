import type { Manifest } from '../../core/contract.ts';

export const manifest: Manifest = {
  id: 'mines',
  title: 'Minesweeper',
  blurb: 'Read the numbers, flag the mines and clear the field.',
  daily: true,
  commands: true,
  load: () => import('./game.ts'),
};
