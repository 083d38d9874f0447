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
      label: 'Click a number to chord',
      hint: 'Both buttons, the middle button and a tap always do.',
      initially: true,
    },
    questionMarks: {
      label: 'Question marks',
      hint: 'Flag a cell twice to mark a doubt.',
      initially: false,
    },
    counters: { label: 'Live counters', hint: 'Time, clicks, 3BV, 3BV/s and efficiency.', initially: false },
    classic: { label: 'Classic skin', hint: 'Small grey cells, with no animation.', initially: false },
  },
  view,
  chooser,
  describe,
  brief: ({ ms }) => exactTime(ms),
  ending,
  archive: async () => (await import('./archive/index.ts')).archive,
};
