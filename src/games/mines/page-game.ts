import type { Game } from '../../core/contract.ts';
import { layMines, standIn } from './lay.ts';
import { type Level, levelOf, parseLevel, PRESETS } from './level.ts';
import { rules } from './rules/index.ts';
import type { Input } from './rules/input.ts';
import type { Scene } from './rules/scene.ts';
import type { Setup } from './rules/setup.ts';
import { tableOf } from './table.ts';

/** The game without its solver and files, which a page leaves to the worker. */
export const game: Game<Level, Setup, Input, Scene> = {
  id: 'mines',
  rules: [rules],
  undo: true,
  oneTry: true,
  levels: PRESETS,
  parseLevel,
  deal(level, below) {
    if (level.start === 'no-guess') throw new Error('A no-guess board needs the solver');
    return layMines(level, below);
  },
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
  waiting: (scene) => scene.status === 'ready',
  lateDeal: {
    standIn,
    settle: (level, { kind, cell }) => (kind === 'open' ? { ...level, first: cell } : undefined),
  },
};
