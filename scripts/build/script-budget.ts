import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { chunksOf, filesOfGame, loadedWith } from './chunks.ts';
import { languagesOfSite, partsOf, START, wordsFolder } from './words.ts';

export const BUDGET_KB = 110;

/**
 * Fails the build if playing Minesweeper takes too much script in any language: the page's, the worker's and the words
 * together, gzipped.
 */
export function scriptBudget(): Plugin {
  return {
    name: 'pastimery-script-budget',
    writeBundle(_options, bundle) {
      const loaded = loadedWith([...filesOfGame('mines'), 'worker.ts'], chunksOf(bundle));
      const code = kilobytesOf(loaded.map((chunk) => chunk.code));
      for (const language of languagesOfSite()) {
        const files = [START, 'worker', ...partsOf(loaded)].map(
          (part) => bundle[`${wordsFolder()}${language}/${part}.js`],
        );
        const kilobytes =
          code + kilobytesOf(files.map((file) => (file?.type === 'asset' ? file.source : '')));
        const report = `Minesweeper takes ${kilobytes.toFixed(1)} KB of gzipped script in "${language}"`;
        this.info(report);
        if (kilobytes > BUDGET_KB) this.error(`${report}, and the budget is ${BUDGET_KB} KB`);
      }
    },
  };
}

function kilobytesOf(files: readonly (string | Uint8Array)[]): number {
  return files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
}
