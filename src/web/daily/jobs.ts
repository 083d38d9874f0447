import type { LoadGame } from '../../core/contract.ts';
import type { Json } from '../../core/json.ts';

export interface DailyJobs {
  dealDaily(gameId: string, day: string): Promise<Json>;
}

declare module '../base/work/workers.ts' {
  interface Jobs extends DailyJobs {}
}

export function dailyJobs(loadGame: LoadGame): DailyJobs {
  return {
    dealDaily: async (gameId, day) =>
      (await import('../../core/daily.ts')).dealDaily(await loadGame(gameId), day),
  };
}
