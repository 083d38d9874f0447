import type { Entry, Recording } from '../../../core/contract.ts';
import { t } from '../../../core/language.ts';
import { listed, sentences } from '../../../core/words.ts';
import type { GameUi } from '../../../ui/contract.ts';
import { describeDesign } from '../../../ui/designed/words.ts';
import type { ReadModule } from '../formats/vassal/read.ts';
import type { Input } from '../rules/input.ts';
import { checkLuck } from '../rules/moves/luck.ts';
import { parseSetup } from '../rules/parse/index.ts';
import type { Scene } from '../rules/scene.ts';
import type { Table } from '../rules/table.ts';
import { paintPreview } from './board/preview.ts';
import { chooser } from './chooser.tsx';
import { guide } from './guide.ts';
import { view } from './play/view.ts';
import { shownScene } from './shown.ts';
import { tableDetail } from './words.ts';

/** How long a replay gives to each move. */
const BEAT_MS = 900;

const REASONS = {
  agreed: t('The players agreed.'),
  referee: t('The referee decided.'),
  resigned: t('Decided by resignation.'),
};

export const ui: GameUi<Table, Input, Scene> = {
  guide,
  options: {
    taps: {
      label: t('Tap to move'),
      hint: t('A selected piece goes to the empty place that you press.'),
      initially: true,
    },
    curtain: {
      label: t('Curtain'),
      hint: t('Between the sides at one device, once there are secrets.'),
      initially: true,
    },
    follow: {
      label: t('Follow the others'),
      hint: t('Online, the board pans to each move of theirs.'),
      initially: false,
    },
    numbers: {
      label: t('Hex numbers'),
      hint: t('On a map, once it is near enough to read them.'),
      initially: true,
    },
  },
  asksToRestart: true,
  view,
  chooser,
  describe: describeDesign,
  brief: () => t('Finished'),
  ending,
  forWatching,
  workshop: {
    noun: 'table',
    nameOf: ({ name }) => name,
    detailOf: tableDetail,
    preview: paintPreview,
    remix: (setup) => parseSetup(setup).table,
    finishModule: async (read: ReadModule, cancelled) =>
      (await import('./module.ts')).finishInPage(read, cancelled),
    open: async () => (await import('./designer/index.ts')).designer,
  },
};

function ending(scene: Scene): ReturnType<GameUi['ending']> {
  const { table, turn, moves, ending: end } = shownScene(scene);
  const winners = end?.winners.map((seat) => table.sides[seat]!.name) ?? [];
  const { fair, rolls, draws } = checkLuck(scene);
  const luck = fair ? t('The dice were fair.') : t('The dice do not check.');
  return {
    headline: !end
      ? t('Unfinished')
      : winners.length > 0
        ? t('Victory for {winners}', { winners: listed(winners) })
        : t('A draw'),
    figures: [
      [t('Turns'), String(turn.number)],
      [t('Moves'), String(moves)],
    ],
    verdict: {
      text: end ? sentences(REASONS[end.reason], rolls + draws > 0 && luck) : t('Nobody won.'),
      triumph: false,
    },
  };
}

/** With every secret in sight, and at an even pace in place of the weeks that it may have taken. */
function forWatching(recording: Recording): Recording {
  const log = recording.log.map(([, seat, input], move): Entry => [(move + 1) * BEAT_MS, seat, input]);
  return {
    ...recording,
    setup: { ...parseSetup(recording.setup), lifted: true },
    log,
    until: (log.length + 1) * BEAT_MS,
  };
}
