import type { Manifest } from '../../core/contract.ts';
import { t } from '../../core/language.ts';

export const manifest: Manifest = {
  id: 'spider',
  title: t('Spider'),
  blurb: t('Two packs and ten columns, in one, two or four suits.'),
  daily: true,
  dailyAddedIn: '0.3.0',
  load: () => import('./game.ts'),
};
