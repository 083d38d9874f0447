import type { Manifest } from '../../core/contract.ts';
import { t } from '../../core/language.ts';

export const manifest: Manifest = {
  id: 'freecell',
  title: t('FreeCell'),
  blurb: t('Every card is in sight. All that you need is a plan.'),
  daily: true,
  commands: true,
  load: () => import('./game.ts'),
};
