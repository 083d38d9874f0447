import type { Manifest } from '../../core/contract.ts';
import { t } from '../../core/language.ts';

export const manifest: Manifest = {
  id: 'wargame',
  title: t('Sealed Orders'),
  blurb: t('March through the fog of war, in 1805, in 1914 or on any map of your own.'),
  designer: { fromMap: t('Make a scenario on it') },
  commands: true,
  load: () => import('./game.ts'),
};
