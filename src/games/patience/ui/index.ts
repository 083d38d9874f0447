import { levelOf, rulesOf } from '../../../kits/cards/ruled-level.ts';
import { ruled } from '../../../kits/cards/ruled.ts';
import { controlsOf } from '../../../ui/cards/words/guide.ts';
import { wordsFor } from '../../../ui/cards/words/rules.ts';
import { ruledUi } from '../../../ui/cards/ruled.tsx';
import { game } from '../game.ts';
import { dealChooser, shownWords, thumbnailOf } from './gallery.tsx';

export const ui: ReturnType<typeof ruledUi> = {
  ...ruledUi(game.levels),
  chooser: dealChooser,
  workshop: {
    nameOf: (level) => rulesOf(level).name,
    detailOf: (level) => shownWords(level).about,
    gallery: {
      picture: thumbnailOf,
      guideOf: (level) => ({ ...wordsFor(rulesOf(level)), ...controlsOf([rulesOf(level)]) }),
    },
    remix: (setup) => levelOf(ruled.parseSetup(setup)),
    open: async () => (await import('./designer/index.tsx')).designer,
  },
};
