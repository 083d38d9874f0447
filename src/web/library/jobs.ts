import type { LoadGame, Recording } from '../../core/contract.ts';
import type { Json } from '../../core/json.ts';

export interface LibraryJobs {
  solve(gameId: string, level: Json): Promise<Recording | undefined>;
}

declare module '../base/work/workers.ts' {
  interface Jobs extends LibraryJobs {}
}

export function libraryJobs(loadGame: LoadGame): LibraryJobs {
  return {
    async solve(gameId, level) {
      const game = await loadGame(gameId);
      return game.playtester?.solve(game.parseLevel(level));
    },
  };
}
