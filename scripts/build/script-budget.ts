import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { chunksOf, filesOfGame, loadedWith } from './chunks.ts';

export const BUDGET_KB = 110;

/** Fails the build if playing Minesweeper takes too much script: the page's and the worker's together, gzipped. */
export function scriptBudget(): Plugin {
  return {
    name: 'pastimery-script-budget',
    writeBundle(_options, bundle) {
      const loaded = loadedWith([...filesOfGame('mines'), 'worker.ts'], chunksOf(bundle));
      const kilobytes = loaded.reduce((sum, { code }) => sum + gzipSync(code).length, 0) / 1000;
      if (kilobytes > BUDGET_KB)
        this.error(
          `Minesweeper takes ${kilobytes.toFixed(1)} KB of gzipped script, and the budget is ${BUDGET_KB} KB`,
        );
    },
  };
}
