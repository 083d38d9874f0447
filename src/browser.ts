// The page's entry: the one place where the platform meets the games.
import { boxes } from './games/boxes.ts';
import { loadPageGame } from './games/index.ts';
import { startApp } from './web/app.tsx';

startApp({
  boxes,
  loadGame: loadPageGame,
  startWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
});
