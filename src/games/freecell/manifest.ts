import type { Manifest } from '../../core/contract.ts';

export const manifest: Manifest = {
  id: 'freecell',
  title: 'FreeCell',
  blurb: 'Every card is in sight. All that you need is a plan.',
  daily: true,
  commands: true,
  load: () => import('./game.ts'),
};
