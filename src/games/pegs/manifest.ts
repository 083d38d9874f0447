import type { Manifest } from '../../core/contract.ts';

export const manifest: Manifest = {
  id: 'pegs',
  title: 'Beach Pegs',
  blurb: 'Aim, launch and watch it bounce. Then build your own.',
  daily: true,
  designer: {},
  commands: true,
  load: () => import('./game.ts'),
};
