import type { LoadGame } from '../../core/contract.ts';
import type { Identified } from './identify.ts';

export interface FileJobs {
  identify(file: File, gameIds: readonly string[]): Promise<Identified>;
}

declare module '../base/work/workers.ts' {
  interface Jobs extends FileJobs {}
}

export function fileJobs(loadGame: LoadGame): FileJobs {
  return {
    identify: async (...values) => (await import('./identify.ts')).identify(...values, loadGame),
  };
}
