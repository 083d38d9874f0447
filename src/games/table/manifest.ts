import type { Manifest } from '../../core/contract.ts';
import { t } from '../../core/language.ts';

export const manifest: Manifest = {
  id: 'table',
  title: t('The Table'),
  blurb: t('Counters, dice, cards and a log, for any game that you know the rules of.'),
  commands: true,
  designer: { fromMap: t('Use it as a board'), buttons: [t('Tables'), t('Create table')] },
  load: () => import('./game.ts'),
};
