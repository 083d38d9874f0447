import type { LoadGame } from '../../core/contract.ts';
import type { Report, SyncRequest } from './sync/job.ts';
import type { Holders } from './sync/ledger.ts';

export interface ProfileJobs {
  keepInStep(request: SyncRequest, levels: Holders['level']): Promise<Report>;
}

declare module '../base/work/workers.ts' {
  interface Jobs extends ProfileJobs {}
}

export function profileJobs(loadGame: LoadGame): ProfileJobs {
  return {
    keepInStep: async (...values) => (await import('./sync/job.ts')).keepInStep(loadGame, ...values),
  };
}
