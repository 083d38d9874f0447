import type { Manifest } from '../../core/contract.ts';
import { t } from '../../core/language.ts';

export const manifest: Manifest = {
  id: 'patience',
  title: t('More patience'),
  blurb: t('Golf, Yukon, Canfield and more, or a game of your own.'),
  commands: true,
  designer: { buttons: [t('Gallery'), t('Design a game')] },
  load: () => import('./game.ts'),
};
