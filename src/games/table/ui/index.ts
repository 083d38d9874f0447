import type { Entry, Recording } from '../../../core/contract.ts';
import type { GameUi } from '../../../ui/contract.ts';
import { describeDesign } from '../../../ui/designed/words.ts';
import { listed } from '../../../ui/words.ts';
import type { ReadModule } from '../formats/vassal/read.ts';
import type { Input } from '../rules/input.ts';
import { checkLuck } from '../rules/luck.ts';
import { parseSetup } from '../rules/parse.ts';
import type { Scene } from '../rules/scene.ts';
import type { Table } from '../rules/table.ts';
import { paintPreview } from './board/preview.ts';
import { chooser } from './chooser.tsx';
import { guide } from './guide.ts';
import { view } from './play/view.ts';
import { tableDetail } from './words.ts';

/** How long a replay gives to each move. */
const BEAT_MS = 900;

const REASONS = {
  agreed: 'The players agreed.',
  referee: 'The referee decided.',
  resigned: 'Decided by resignation.',
};

export const ui: GameUi<Table, Input, Scene> = {
  guide,
  options: {
    taps: {
      label: 'Tap to move',
      hint: 'A selected piece goes to the empty place that you press.',
      initially: true,
    },
    curtain: {
      label: 'Curtain',
      hint: 'Between the sides at one device, once there are secrets.',
      initially: true,
    },
    follow: {
      label: 'Follow the others',
      hint: 'Online, the board pans to each move of theirs.',
      initially: false,
    },
    numbers: {
      label: 'Hex numbers',
      hint: 'On a map, once it is near enough to read them.',
      initially: true,
    },
  },
  asksToRestart: true,
  view,
  chooser,
  describe: describeDesign,
  brief: () => 'Finished',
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
  const { table, turn, moves, ending: end } = scene;
  const winners = end?.winners.map((seat) => table.sides[seat]!.name) ?? [];
  const { fair, rolls, draws } = checkLuck(scene);
  const luck = fair ? ' The dice were fair.' : ' The dice do not check.';
  return {
    headline: !end ? 'Unfinished' : winners.length > 0 ? `Victory for ${listed(winners)}` : 'A draw',
    figures: [
      ['Turns', String(turn.number)],
      ['Moves', String(moves)],
    ],
    verdict: {
      text: end ? REASONS[end.reason] + (rolls + draws > 0 ? luck : '') : 'Nobody won.',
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
