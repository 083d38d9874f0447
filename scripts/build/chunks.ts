import { existsSync } from 'node:fs';
import type { Rolldown } from 'vite';

export type Chunk = Rolldown.OutputChunk;

export function chunksOf(bundle: Rolldown.OutputBundle): Chunk[] {
  return Object.values(bundle).filter((file) => file.type === 'chunk');
}

/** The page's, and not the worker's. */
export function entryOf<Each extends Rolldown.RenderedChunk>(chunks: readonly Each[]): Each {
  return chunks.find(({ facadeModuleId }) => facadeModuleId?.endsWith('index.html'))!;
}

export function workerOf(chunks: readonly Chunk[]): Chunk {
  return chunks.find(({ facadeModuleId }) => facadeModuleId?.endsWith('/src/worker.ts'))!;
}

/**
 * The entry or another chunk, the chunks that hold these files of `src/`, and all that they import, but not what loads
 * on demand. Each comes after its own imports, which is the order of their style sheets.
 */
export function loadedWith<Each extends Rolldown.RenderedChunk>(
  files: readonly string[],
  chunks: readonly Each[],
  first = entryOf(chunks),
): Each[] {
  const seen = new Set<Each>();
  const ordered: Each[] = [];
  function visit(chunk: Each): void {
    if (seen.has(chunk)) return;
    seen.add(chunk);
    for (const name of chunk.imports) visit(chunks.find(({ fileName }) => fileName === name)!);
    ordered.push(chunk);
  }
  visit(first);
  for (const file of files) {
    const holder = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(`/src/${file}`)));
    if (!holder) throw new Error(`The build left out src/${file}`);
    visit(holder);
  }
  return ordered;
}

/** A game's rules and its view. */
export function filesOfGame(id: string): [rules: string, view: string] {
  const rules = existsSync(`src/games/${id}/playable.ts`) ? 'playable' : 'game';
  return [`games/${id}/${rules}.ts`, `games/${id}/ui/index.ts`];
}
