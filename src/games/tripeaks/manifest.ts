import type { Manifest } from '../../core/contract.ts';
import { t } from '../../core/language.ts';

export const manifest: Manifest = {
  id: 'tripeaks',
  title: t('TriPeaks'),
  blurb: t('One rank up or down, for as long a streak as you can.'),
  daily: true,
  dailyAddedIn: '0.3.0',
  load: () => import('./game.ts'),
};
