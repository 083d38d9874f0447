import type { LoadGame } from '../../core/contract.ts';
import type { Json } from '../../core/json.ts';

export interface DesignerJobs {
  playtest(gameId: string, level: Json): Promise<Json>;
}

declare module '../base/work/workers.ts' {
  interface Jobs extends DesignerJobs {}
}

export function designerJobs(loadGame: LoadGame): DesignerJobs {
  return {
    async playtest(gameId, level) {
      const game = await loadGame(gameId);
      if (!game.playtester) throw new Error(`${game.id} has no play-tester`);
      return game.playtester.report(game.parseLevel(level));
    },
  };
}
