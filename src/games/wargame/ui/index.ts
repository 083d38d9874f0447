import type { Json } from '../../../core/json.ts';
import { t } from '../../../core/language.ts';
import type { GameUi } from '../../../ui/contract.ts';
import { describeDesign } from '../../../ui/designed/words.ts';
import { motionWanted } from '../../../ui/motion.ts';
import { parseSetup } from '../rules/reading/parse.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { Input, Scene } from '../rules/scene.ts';
import { guide } from './guide.ts';
import { FONT } from '../../../maps/ui/table/lettering.ts';
import { paintPreview } from './paint/preview.ts';
import { reportsSince } from './play/reports/phase-reports.ts';
import { lengthOf } from './play/reports/playback.ts';
import { computerSeats } from './play/turn/notes.ts';
import { view } from './play/view.ts';
import { forWatching } from './play/watching.ts';
import { endingWords, scenarioDetail } from './words.ts';

const wargameUi: GameUi<Scenario, Input, Scene> = {
  guide,
  options: {
    lessons: {
      label: t('Lessons'),
      hint: t('The tutorial explains each thing as it comes up.'),
      initially: true,
    },
    numbers: {
      label: t('Hex numbers'),
      hint: t('On the map, once it is near enough to read them.'),
      initially: false,
    },
  },
  asksToRestart: true,
  view,
  // The page lists the scenarios, and there is nothing else to choose.
  chooser: () => () => {},
  describe: describeDesign,
  brief: ({ score }) => t('{score, plural, one {# point} other {# points}}', { score: score ?? 0 }),
  ending: (scene, _result, notes) => ({ ...endingWords(scene), verdict: verdict(scene, notes) }),
  forWatching,
  lastMoveMs: (scene) => (motionWanted() ? lengthOf(scene, reportsSince(scene, scene.phase)) : 0),
  workshop: {
    nameOf: ({ name }) => name,
    detailOf: scenarioDetail,
    preview: paintPreview,
    remix: (setup) => parseSetup(setup).scenario,
    open: async () => (await import('./designer/index.ts')).designer,
  },
};

/** Counters are lettered once and then copied, so their font must be there first. */
export const ui: Promise<typeof wargameUi> = document.fonts.load(FONT).then(
  () => wargameUi,
  () => wargameUi,
);

const ENDINGS = {
  points: t('on points'),
  'sudden-death': t('outright, on objectives'),
  'last-side': t('as the last side left'),
  broken: t('by breaking the enemy’s army'),
  exits: t('by marching off the map'),
};

function verdict(scene: Scene, notes?: Json): { text: string; triumph: boolean } {
  const [computer, { ending }] = [computerSeats(scene, notes), scene];
  if (!ending || ending.winner === null) return { text: t('Nobody gave way.'), triumph: false };
  const how = ENDINGS[ending.reason];
  if (!computer?.length) return { text: t('Won {how}.', { how }), triumph: computer !== undefined };
  const triumph = !computer.includes(ending.winner);
  return {
    text: triumph ? t('You beat the computer {how}.', { how }) : t('The computer won {how}.', { how }),
    triumph,
  };
}
