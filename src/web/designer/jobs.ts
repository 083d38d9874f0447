import type { LoadGame } from '../../core/contract.ts';
import type { Json } from '../../core/json.ts';
import type { LoadPrinter, Printed } from '../../core/printing.ts';
import type { Paper } from '../../maps/pictures/paper.ts';

export interface DesignerJobs {
  /** With an `earlier` report it takes that further, and resolves to undefined if there is no more to do. */
  playtest(gameId: string, level: Json, earlier?: Json): Promise<Json | undefined>;
  readModule(gameId: string, file: Blob): Promise<unknown>;
  /** `files` are the level's pictures, by id. */
  printLevel(
    gameId: string,
    level: Json,
    paper: Paper,
    parts: readonly string[],
    files: ReadonlyMap<string, Blob>,
  ): Promise<Printed>;
}

declare module '../base/work/workers.ts' {
  interface Jobs extends DesignerJobs {}
}

export function designerJobs(loadGame: LoadGame, loadPrinter: LoadPrinter): DesignerJobs {
  return {
    async printLevel(gameId, raw, ...job) {
      const [game, print, { printLevel }] = await Promise.all([
        loadGame(gameId),
        loadPrinter(gameId),
        import('./printing.ts'),
      ]);
      return printLevel(print, game.parseLevel(raw), ...job);
    },
    async playtest(gameId, raw, earlier) {
      const game = await loadGame(gameId);
      if (!game.playtester) throw new Error(`${game.id} has no play-tester`);
      const level = game.parseLevel(raw);
      return earlier === undefined ? game.playtester.report(level) : game.playtester.refine?.(level, earlier);
    },
    readModule: async (gameId, file) =>
      (await import('../play/files/file-jobs.ts')).readModule(await loadGame(gameId), file),
  };
}
