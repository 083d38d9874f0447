import type { Manifest } from '../../core/contract.ts';
import { t } from '../../core/language.ts';

export const manifest: Manifest = {
  id: 'bubbles',
  title: t('Moon Bubbles'),
  blurb: t('Match three and mind the chainsaw, alone or side by side.'),
  daily: true,
  designer: {},
  commands: true,
  load: () => import('./game.ts'),
};
