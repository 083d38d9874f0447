// The worker's entry.
import { expose } from 'comlink';
import type { Printer } from './core/printing.ts';
import { loadGame } from './games/index.ts';
import { jobsFor } from './web/app/jobs.ts';

const printers = import.meta.glob<Printer>('./games/*/print/index.ts', { import: 'print' });

expose(
  jobsFor(
    async (id) => {
      // The page puts the addresses of other packages' games in the worker's name.
      const address = new URLSearchParams(self.name).get(id);
      return address ? (await import(/* @vite-ignore */ address)).game : loadGame(id);
    },
    (id) => printers[`./games/${id}/print/index.ts`]!(),
  ),
);
