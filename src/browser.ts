// The page's entry: the one place where the platform meets the games.
import { loadPlayable, manifests } from './games/index.ts';
import type { GameBox, GameUi } from './ui/contract.ts';
import { startApp } from './web/app/app.tsx';
// oxlint-disable-next-line import/default -- the build answers this import with the worker's address.
import workerAddress from './worker.ts?worker&url';

const uis = import.meta.glob<GameUi | Promise<GameUi>>('./games/*/ui/index.ts', { import: 'ui' });
const pictures = import.meta.glob<string>('./games/*/ui/picture.*', { import: 'default', eager: true });

const boxes = manifests.map((manifest): GameBox => ({
  ...manifest,
  picture: Object.entries(pictures).find(([path]) => path.startsWith(`./games/${manifest.id}/`))![1],
  open: async () => uis[`./games/${manifest.id}/ui/index.ts`]!(),
}));

const builtIn = {
  boxes,
  loadGame: loadPlayable,
  startWorker: (name = '') => new Worker(workerAddress, { type: 'module', name }),
};

// A server with games from other packages lists them here.
const { games } = document.documentElement.dataset;
const parts = games
  ? import('./web/app/outside/games.ts').then(({ withOutsideGames }) => withOutsideGames(builtIn, games))
  : Promise.resolve(builtIn);
void parts.catch(() => builtIn).then(startApp);
