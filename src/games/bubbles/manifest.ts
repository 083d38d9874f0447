import type { Manifest } from '../../core/contract.ts';

export const manifest: Manifest = {
  id: 'bubbles',
  title: 'Moon Bubbles',
  blurb: 'Match three and mind the chainsaw, alone or side by side.',
  daily: true,
  designer: {},
  commands: true,
  load: () => import('./game.ts'),
};
