import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import type { Plugin } from 'vite';
import { manifests } from '../../src/games/index.ts';
import { contentPolicy } from '../../src/server/site/content-policy.ts';
import { allPages, EUROPE_MAP } from '../../src/web/base/addresses.ts';
import { type Chunk, chunksOf, entryOf, filesOfGame, loadedWith } from './chunks.ts';
import { languagesOfSite, partsOf, wordsFolder } from './words.ts';

/** With this, Chromium compiles a script on another thread while it arrives, and not function by function as it runs. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** Writes each page as `page.html` and `page/index.html`, since file hosts look for one or the other. */
export function sitePages(): Plugin {
  return {
    name: 'pastimery-pages',
    apply: 'build',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const chunks = chunksOf(bundle);
        const index = bundle['index.html'];
        if (index?.type !== 'asset') throw new Error('The build made no index.html');
        const template = withBootScript(readFileSync('index.html', 'utf8'));

        const forPlay = loadedWith(
          manifests.flatMap(({ id }) => filesOfGame(id)),
          chunks,
        );
        for (const chunk of forPlay) chunk.code = COMPILE_HINT + chunk.code;

        for (const page of allPages(manifests)) {
          const source = template.replace('<html', `<html ${pageData(page, chunks)}`);
          if (page === '') index.source = source;
          for (const fileName of page === '' ? [] : [`${page}.html`, `${page}/index.html`]) {
            this.emitFile({ type: 'asset', fileName, source });
          }
        }
      },
    },
  };
}

function withBootScript(html: string): string {
  const boot = transformSync(readFileSync('scripts/build/boot.js', 'utf8'), {
    minify: true,
    format: 'iife',
  }).code.trim();
  // A file host sends no policy of its own, so each page carries it.
  const policy = `<meta http-equiv="Content-Security-Policy" content="${contentPolicy(boot)}" />`;
  return html.replace(/<!--[^]*<\/script>/, () => `${policy}\n    <script>${boot}</script>`);
}

/** What the boot script loads. A game's page names the game and its styles too, which saves two round trips. */
function pageData(page: string, chunks: readonly Chunk[]): string {
  const game = /^play\/(.+)/.exec(page)?.[1];
  const files = game ? filesOfGame(game) : page === EUROPE_MAP ? ['web/maps/editor/editor-page.tsx'] : [];
  const loaded = loadedWith(files, chunks);
  const styles = loaded.flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])]);
  const ofApp = loadedWith([], chunks);
  const ofPage = loaded.filter((chunk) => !ofApp.includes(chunk));
  const data = {
    page,
    script: entryOf(chunks).fileName,
    styles: styles.join(' '),
    preload: listOf(ofApp),
    later: listOf(ofPage),
    words: wordsFolder(),
    languages: languagesOfSite().join(' '),
    parts: partsOf(ofPage).join(' '),
  };
  return Object.entries(data)
    .map(([name, value]) => `data-${name}="${value}"`)
    .join(' ');
}

/** A browser opens only six connections. The long files start first, and the short ones take turns beside them. */
function listOf(chunks: readonly Chunk[]): string {
  return chunks
    .toSorted((a, b) => b.code.length - a.code.length)
    .map(({ fileName }) => fileName)
    .join(' ');
}
