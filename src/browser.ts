// The page's entry: the one place where the platform meets the games.
import { boxes } from './games/boxes.ts';
import { loadPageGame } from './games/index.ts';
import { startApp } from './web/app/app.tsx';

const builtIn = {
  boxes,
  loadGame: loadPageGame,
  startWorker: (name = '') => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name }),
};

// A server with games from other packages lists them here.
const { games } = document.documentElement.dataset;
if (games) {
  void import('./web/app/outside/games.ts')
    .then(({ withOutsideGames }) => withOutsideGames(builtIn, games))
    .catch(() => builtIn)
    .then(startApp);
} else {
  startApp(builtIn);
}
