import type { Manifest } from '../../core/contract.ts';

export const manifest: Manifest = {
  id: 'table',
  title: 'The Table',
  blurb: 'Counters, dice, cards and a log, for any game that you know the rules of.',
  commands: true,
  designer: { fromMap: 'Use it as a board', buttons: ['Tables', 'Create table'] },
  load: () => import('./game.ts'),
};
