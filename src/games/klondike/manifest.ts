import type { Manifest } from '../../core/contract.ts';
import { t } from '../../core/language.ts';

export const manifest: Manifest = {
  id: 'klondike',
  title: t('Klondike'),
  blurb: t('The classic solitaire, with deals that can be won.'),
  daily: true,
  commands: true,
  load: () => import('./game.ts'),
};
