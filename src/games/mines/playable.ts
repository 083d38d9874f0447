import type { Game } from '../../core/contract.ts';
import { t } from '../../core/language.ts';
import { layMines, standIn } from './lay.ts';
import { type Level, levelOf, parseLevel, PRESETS, tableOf } from './level.ts';
import { rules } from './rules/index.ts';
import type { Input } from './rules/input.ts';
import type { Scene } from './rules/scene.ts';
import type { Setup } from './rules/setup.ts';
import { layWithoutGuesses } from './solver/no-guess.ts';

/** All of the game but its coach and its computer player, which are half of its code. */
export const playable: Game<Level, Setup, Input, Scene> = {
  id: 'mines',
  rules: [rules],
  undo: true,
  oneTry: true,
  levels: PRESETS,
  parseLevel,
  deal: (level, below) => layMines(level, below, level.start === 'no-guess' ? layWithoutGuesses : undefined),
  dealsAtOnce: ({ width, height, start }) => start !== 'no-guess' && width * height <= 2500,
  daily: (difficulty) => ({ ...PRESETS[difficulty], start: 'no-guess' }),
  levelOf,
  dealOf: ({ rows, finish }) => [rows, finish],
  table: tableOf,
  rank({ winners }, { setup, until }) {
    const { start, first } = rules.parseSetup(setup);
    const dealtHere = start !== 'imported' && first !== null;
    return dealtHere && winners.length > 0 ? [until] : undefined;
  },
  rankings: async () => (await import('./rankings.ts')).rankings,
  waiting: (scene) => scene.status === 'ready',
  lateDeal: {
    standIn,
    settle: (level, { kind, cell }) => (kind === 'open' ? { ...level, first: cell } : undefined),
  },
  progress: ({ width, height, mines, opened }) => opened / (width * height - mines),
  files: {
    opens: t(
      'A board as MBF, hex, a PTTACG link, a Tatham game ID or save, or a grid of * and dots, or a replay as AVF, RMV, MVF, EVF or RAWVF.',
    ),
    example: '..*..\n*....\n...*.',
    opened: t(
      'An imported board sets no record. With no star to start at, even the first click may hit a mine.',
    ),
    exports: [
      ['mbf', t('Board as MBF'), t('The mines, for other Minesweeper programs')],
      ['rawvf', t('Replay as RAWVF'), t('The board and every click, with its time')],
      ['txt', t('Board as text'), t('A grid of * and dots')],
    ],
    replays: /\.(rawvf|avf|rmv|mvf|evf)$/i,
    load: async () => (await import('./formats/files.ts')).formats,
  },
};
