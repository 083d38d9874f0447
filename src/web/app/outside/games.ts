// Games from other packages. Only a page that lists some loads this.
import type { Game, LoadGame } from '../../../core/contract.ts';
import type { OutsideGame } from '../../../protocol/outside.ts';
import type { GameBox, GameUi } from '../../../ui/contract.ts';
import { guarded } from './guarded.ts';
import { t } from '../../../core/language.ts';

type Parts = {
  readonly boxes: readonly GameBox[];
  readonly loadGame: LoadGame;
  /** The worker's name tells it where each game's headless code is. */
  readonly startWorker: (name?: string) => Worker;
};

/** `list` is what the server wrote into the page. */
export function withOutsideGames({ boxes, loadGame, startWorker }: Parts, list: string): Parts {
  const games: readonly OutsideGame[] = JSON.parse(decodeURIComponent(list));
  const headless = new URLSearchParams(games.map((game) => [game.id, addressOf(game, 'game.js')]));
  return {
    boxes: [...boxes, ...games.map(boxOf)],
    loadGame(id) {
      const outside = games.find((game) => game.id === id);
      return outside ? loadHeadless(outside) : loadGame(id);
    },
    startWorker: () => startWorker(String(headless)),
  };
}

function boxOf(game: OutsideGame): GameBox {
  const { id, title, blurb, designed, picture } = game;
  let opened: Promise<GameUi> | undefined;
  return {
    id,
    title,
    blurb,
    picture: addressOf(game, picture),
    ...(designed && { designer: {} }),
    open: () => (opened ??= loadUi(game)),
  };
}

async function loadHeadless(outside: OutsideGame): Promise<Game> {
  const { game } = await load<{ game?: Game }>(outside, 'game.js');
  if (game?.id !== outside.id) throw broken(outside, `its game.js does not export the game "${outside.id}"`);
  return game;
}

const UI_FIELDS = ['guide', 'options', 'view', 'chooser', 'describe', 'brief', 'ending'] as const;

async function loadUi(game: OutsideGame): Promise<GameUi> {
  const [{ ui }, styles] = await Promise.all([
    load<{ ui?: GameUi }>(game, 'ui.js'),
    game.styled ? loadStyles(game) : undefined,
  ]);
  if (!ui) throw broken(game, 'its ui.js does not export a "ui"');
  const missing = UI_FIELDS.filter((field) => !ui[field]);
  if (missing.length > 0) throw broken(game, `its "ui" lacks ${missing.join(', ')}`);
  return guarded(game.title, ui, styles);
}

async function load<Module>(game: OutsideGame, file: string): Promise<Module> {
  try {
    return await import(/* @vite-ignore */ addressOf(game, file));
  } catch (error) {
    throw broken(game, `its ${file} did not load (${String(error)})`);
  }
}

/** The sheet comes first, so that where it and the page style the same thing, the page wins. It starts switched off. */
function loadStyles(game: OutsideGame): Promise<HTMLLinkElement> {
  const link = document.createElement('link');
  document.head.prepend(
    Object.assign(link, { rel: 'stylesheet', media: 'not all', href: addressOf(game, 'ui.css') }),
  );
  return new Promise((resolve, reject) => {
    link.addEventListener('load', () => resolve(link));
    link.addEventListener('error', () => reject(broken(game, 'its ui.css did not load')));
  });
}

function addressOf({ folder }: OutsideGame, file: string): string {
  return new URL(folder + file, document.baseURI).href;
}

function broken({ title }: OutsideGame, fault: string): Error {
  return new Error(t('{title} comes from another package, and {fault}', { title, fault }));
}
