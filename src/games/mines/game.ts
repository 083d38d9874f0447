import { deal } from './deal.ts';
import { game as pageGame } from './page-game.ts';
import { choose, coach } from './solver/index.ts';

export const game: typeof pageGame = {
  ...pageGame,
  deal,
  progress: ({ width, height, mines, opened }) => opened / (width * height - mines),
  choose,
  coach,
  files: async () => (await import('./formats/files.ts')).files,
};
