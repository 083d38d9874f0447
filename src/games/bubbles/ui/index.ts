import { t } from '../../../core/language.ts';
import type { GameUi } from '../../../ui/contract.ts';
import { readablyNamed } from '../../../ui/designed/words.ts';
import { designOf, type Level } from '../level.ts';
import { CHAPTERS } from '../levels/campaign.ts';
import { type Input, ownBoard, type PlayScene } from '../rules/scene.ts';
import { parseSetup } from '../rules/setup.ts';
import { chooser, describe } from './chooser.tsx';
import { guide } from './guide.ts';
import { paintPreview } from './paint/preview.ts';
import { paintSceneryOver } from './paint/scenery/index.ts';
import { finaleMs } from './play/effects/finale.ts';
import { view } from './play/view.ts';
import { brief, ending, levelDetail } from './words.ts';

export const ui: GameUi<Level, Input, PlayScene> = {
  guide,
  options: {
    aimGuide: {
      label: t('Aim guide'),
      hint: t('Shows where a shot would go, and turns red if it would meet the chainsaw.'),
      initially: true,
    },
  },
  musical: true,
  asksToRestart: true,
  timeLimitMs(scene) {
    const { clock, seconds } = ownBoard(scene).design;
    return clock === false ? undefined : seconds * 1000;
  },
  view,
  chooser,
  describe,
  brief,
  ending,
  lastMoveMs: finaleMs,
  workshop: {
    nameOf: (level) => ('name' in level ? level.name : ''),
    detailOf: (level) => ('rows' in level ? levelDetail(level) : ''),
    preview: (canvas, level, width) => 'rows' in level && paintPreview(canvas, level, width),
    campaign: { chapters: CHAPTERS, paint: paintSceneryOver },
    remix: (setup) => designOf(readablyNamed(parseSetup(setup))),
    open: async () => (await import('./designer/index.ts')).designer,
  },
};
