// Vite would give the worker a build of its own, and so a second copy of every game's rules and every parser to fetch
// and to store. Here it is one more entry of the page's build, and the two share their chunks.
import { resolve } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { filesOfGame } from './chunks.ts';

const PAGE = normalizePath(resolve('index.html'));
const WORKER = sourceOf('worker.ts');
/** The one that has a budget. */
const LIGHTEST_VIEW = sourceOf(filesOfGame('mines')[1]);
const ADDRESS = '\0pastimery-worker-address';
/** All of `core` but its readers of files. What a page does not start with is too small for a request of its own. */
const CORE = /\/src\/core\/[\w-]+\.ts$/;
const PRELOAD = 'export const __vitePreload =';

export function siteWorker(): Plugin {
  return {
    name: 'pastimery-worker',
    apply: 'build',
    enforce: 'pre',
    resolveId: { filter: { id: /\/worker\.ts\?worker&url$/ }, handler: () => ADDRESS },
    load: {
      filter: { id: /pastimery-worker-address$/ },
      handler() {
        this.emitFile({ type: 'chunk', id: WORKER, name: 'worker' });
        // It starts from a file that loads its language first.
        return 'export default pastimeryWords.worker;';
      },
    },
    // Vite preloads what an `import()` needs by adding links to the document, which a worker lacks.
    transform: {
      filter: { id: /vite\/preload-helper\.js$/ },
      handler(code) {
        if (!code.includes(PRELOAD)) this.error('Vite’s preload helper has changed');
        return code.replace(PRELOAD, `${PRELOAD} typeof document === 'undefined' ? (load) => load() :`);
      },
    },
  };
}

/** No chunk may mix what the worker can reach with what needs a page. */
export function chunkGroups(): Rolldown.CodeSplittingGroup[] {
  const known = new Map<string, Set<string>>();
  function reaches(entry: string, id: string, graph: Rolldown.ChunkingContext): boolean {
    if (!known.has(entry)) known.set(entry, importsFrom(entry, graph, entry === WORKER));
    return known.get(entry)!.has(id);
  }
  return [
    {
      debugName: 'core',
      name: (id, graph) =>
        reaches(WORKER, id, graph) && (reaches(PAGE, id, graph) || CORE.test(id)) ? 'core' : null,
    },
    { debugName: 'app', tags: ['$initial'], name: (id, graph) => (reaches(PAGE, id, graph) ? 'app' : null) },
    // A game's view shares a few files with its rules, and is never without them.
    {
      debugName: 'rules',
      name(id, graph) {
        const [, game] = /\/src\/games\/([\w-]+)\//.exec(id) ?? [];
        return game && reaches(sourceOf(filesOfGame(game)[0]), id, graph) ? game : null;
      },
    },
    // Small parts that many pages use. Apart, each would be a request of its own, and would compress badly.
    {
      debugName: 'parts',
      test: /src[\\/]ui(?![\\/]cards)[\\/]|lucide-preact/,
      minShareCount: 3,
      name(id, graph) {
        // The readers of files bring large libraries with them.
        if ([...importsFrom(id, graph, false)].some((other) => other.includes('/src/core/files/')))
          return null;
        if (reaches(WORKER, id, graph)) return 'core-parts';
        return reaches(LIGHTEST_VIEW, id, graph) ? 'ui-parts' : 'more-parts';
      },
    },
  ];
}

function sourceOf(file: string): string {
  return normalizePath(resolve('src', file));
}

function importsFrom(entry: string, graph: Rolldown.ChunkingContext, onDemandToo: boolean): Set<string> {
  const found = new Set([entry]);
  for (const id of found) {
    const { importedIds, dynamicallyImportedIds } = graph.getModuleInfo(id)!;
    for (const next of [...importedIds, ...(onDemandToo ? dynamicallyImportedIds : [])]) found.add(next);
  }
  return found;
}
