import type { Below } from '../../core/random.ts';
import { layMines } from './lay.ts';
import type { Level } from './level.ts';
import type { Setup } from './rules/setup.ts';
import { layWithoutGuesses } from './solver/index.ts';

export function deal(level: Level, below: Below): Setup {
  return level.start === 'no-guess' ? layMines(level, below, layWithoutGuesses) : layMines(level, below);
}
