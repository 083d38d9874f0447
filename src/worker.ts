// The worker's entry.
import { expose } from 'comlink';
import type { LoadGame } from './core/contract.ts';
import type { Printer } from './core/printing.ts';
import { loadGame, loadPlayable } from './games/index.ts';
import { jobsFor } from './web/app/jobs.ts';

const printers = import.meta.glob<Printer>('./games/*/print/index.ts', { import: 'print' });

/** The page puts the addresses of other packages' games in the worker's name. */
function orOutside(loadBuiltIn: LoadGame): LoadGame {
  return async (id) => {
    const address = new URLSearchParams(self.name).get(id);
    return address ? (await import(/* @vite-ignore */ address)).game : loadBuiltIn(id);
  };
}

expose(
  jobsFor(orOutside(loadPlayable), orOutside(loadGame), (id) => printers[`./games/${id}/print/index.ts`]!()),
);
