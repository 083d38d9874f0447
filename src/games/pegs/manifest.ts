import type { Manifest } from '../../core/contract.ts';
import { t } from '../../core/language.ts';

export const manifest: Manifest = {
  id: 'pegs',
  title: t('Beach Pegs'),
  blurb: t('Aim, launch and watch it bounce. Then build your own.'),
  daily: true,
  designer: {},
  commands: true,
  load: () => import('./game.ts'),
};
