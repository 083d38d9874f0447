import { t } from '../../../core/language.ts';
import type { GameUi } from '../../../ui/contract.ts';
import { readablyNamed } from '../../../ui/designed/words.ts';
import { designOf, type Level } from '../level.ts';
import { CHAPTERS } from '../levels/campaign.ts';
import type { Input, Scene } from '../rules/scene.ts';
import { parseSetup, SCENERIES } from '../rules/setup.ts';
import { chooser, describe } from './chooser.tsx';
import { guide } from './guide.ts';
import { paintMedallion, paintPanorama, paintPreview } from './paint/preview.ts';
import { endingMs } from './play/effects/popping.ts';
import { view } from './play/view.ts';
import { brief, ending } from './words.ts';

export const ui: GameUi<Level, Input, Scene> = {
  guide,
  options: {
    aimGuide: {
      label: t('Aim guide'),
      hint: t('Shows the ball’s path, to just past its first bounce.'),
      initially: true,
    },
  },
  view,
  chooser,
  describe,
  brief,
  ending,
  lastMoveMs: endingMs,
  musical: true,
  workshop: {
    nameOf: (level) => ('name' in level ? level.name : ''),
    detailOf: (level) => ('duel' in level ? t('Duel') : ''),
    preview: (canvas, level, width) => 'objects' in level && paintPreview(canvas, level, width),
    campaign: {
      chapters: CHAPTERS,
      medallion: (canvas, level, width) => 'objects' in level && paintMedallion(canvas, level, width),
      paint: (canvas, scenery) =>
        paintPanorama(canvas, SCENERIES.find((known) => known === scenery) ?? 'beach'),
    },
    remix: (setup) => designOf(readablyNamed(parseSetup(setup))),
    open: async () => (await import('./designer/index.ts')).designer,
  },
};
