import { t } from '../../../core/language.ts';
import type { GameUi } from '../../../ui/contract.ts';
import { exactTime } from '../../../ui/words.ts';
import type { Level } from '../level.ts';
import type { Input } from '../rules/input.ts';
import type { Scene } from '../rules/scene.ts';
import { chooser } from './chooser.tsx';
import { guide } from './guide.ts';
import { view } from './play/view.ts';
import { describe, ending } from './words.ts';

export const ui: GameUi<Level, Input, Scene> = {
  guide,
  options: {
    clickChords: {
      label: t('Click a number to chord'),
      hint: t('Both buttons, the middle button and a tap always do.'),
      initially: true,
    },
    questionMarks: {
      label: t('Question marks'),
      hint: t('Flag a cell twice to mark a doubt.'),
      initially: false,
    },
    counters: {
      label: t('Live counters'),
      hint: t('Time, clicks, 3BV, 3BV/s and efficiency.'),
      initially: false,
    },
    classic: { label: t('Classic skin'), hint: t('Small grey cells, with no animation.'), initially: false },
  },
  view,
  chooser,
  describe,
  brief: ({ ms }) => exactTime(ms),
  ending,
  archive: async () => (await import('./archive/index.ts')).archive,
};
