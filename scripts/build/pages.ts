import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import type { Plugin, Rolldown } from 'vite';
import { manifests } from '../../src/games/index.ts';
import { contentPolicy } from '../../src/server/site/content-policy.ts';
import { allPages, EUROPE_MAP } from '../../src/web/base/addresses.ts';

type Chunk = Rolldown.OutputChunk;

/** Writes each page as `page.html` and `page/index.html`, since file hosts look for one or the other. */
export function sitePages(): Plugin {
  return {
    name: 'pastimery-pages',
    apply: 'build',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const index = bundle['index.html'];
        if (index?.type !== 'asset') throw new Error('The build made no index.html');
        const template = withBootScript(readFileSync('index.html', 'utf8'));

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

/** What the boot script loads. A game's page asks for the game at once, which saves a round trip. */
function pageData(page: string, chunks: readonly Chunk[]): string {
  const entry = chunks.find((chunk) => chunk.isEntry)!;
  const game = /^play\/(.+)/.exec(page)?.[1];
  const holding = (file: string, folder = `games/${game}`): Chunk | undefined =>
    chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(`/src/${folder}/${file}`)));
  // Not the parts that the game loads on demand.
  const ofGame = [holding('game.ts') ?? [], holding('ui/index.ts') ?? []].flat();
  const ofEurope = page === EUROPE_MAP ? [holding('maps/editor-page.tsx', 'web')!] : [];
  const styles = withImports([entry], chunks).flatMap((chunk) => [
    ...(chunk.viteMetadata?.importedCss ?? []),
  ]);
  const preload = withImports([entry, ...ofGame, ...ofEurope], chunks).map((chunk) => chunk.fileName);
  return `data-page="${page}" data-script="${entry.fileName}" data-styles="${styles.toReversed().join(' ')}" data-preload="${preload.join(' ')}"`;
}

function withImports(roots: readonly Chunk[], chunks: readonly Chunk[]): Chunk[] {
  const found = new Set(roots);
  for (const { imports } of found) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
  }
  return [...found];
}
