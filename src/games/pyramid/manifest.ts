import type { Manifest } from '../../core/contract.ts';
import { t } from '../../core/language.ts';

export const manifest: Manifest = {
  id: 'pyramid',
  title: t('Pyramid'),
  blurb: t('Take the pyramid apart, in pairs that add up to 13.'),
  daily: true,
  dailyAddedIn: '0.3.0',
  load: () => import('./game.ts'),
};
