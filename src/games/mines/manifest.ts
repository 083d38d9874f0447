import type { Manifest } from '../../core/contract.ts';
import { t } from '../../core/language.ts';

export const manifest: Manifest = {
  id: 'mines',
  title: t('Minesweeper'),
  blurb: t('Read the numbers, flag the mines and clear the field.'),
  daily: true,
  commands: true,
  load: () => import('./game.ts'),
  loadPlayable: () => import('./playable.ts'),
};
