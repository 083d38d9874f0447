import type { Manifest } from '../../core/contract.ts';

export const manifest: Manifest = {
  id: 'table',
  title: 'The Table',
  blurb: 'Counters, dice, cards and a log, for any game that you know the rules of.',
  commands: true,
  load: () => import('./game.ts'),
};
