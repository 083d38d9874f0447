import type { Imported, LoadGame, Recording } from '../../core/contract.ts';
import type { Json } from '../../core/json.ts';
import { trueRandom } from '../base/random.ts';

export interface PlayJobs {
  /** Loads a game ahead of its first deal. */
  prepare(gameId: string): Promise<void>;
  deal(gameId: string, level: Json): Promise<Json>;
  coach(recording: Recording, question: Json): Promise<Json>;
  choose(gameId: string, scene: Json, strength?: string): Promise<Json | undefined>;
  /** One of our level files, or any number of levels in a format that the game imports. */
  readLevels(gameId: string, file: Blob): Promise<readonly Json[]>;
  /** A setup or a replay in another program's format. */
  importFile(gameId: string, file: Blob): Promise<Imported>;
  exportFile(format: string, recording: Recording): Promise<Blob>;
  readRecording(file: Blob): Promise<Recording>;
}

declare module '../base/work/workers.ts' {
  interface Jobs extends PlayJobs {}
}

export function playJobs(loadGame: LoadGame, loadWhole: LoadGame): PlayJobs {
  return {
    async prepare(gameId) {
      await loadGame(gameId);
    },

    async deal(gameId, level) {
      const game = await loadGame(gameId);
      return game.deal(game.parseLevel(level), trueRandom());
    },

    async coach(recording, question) {
      const game = await loadWhole(recording.game);
      if (!game.coach) throw new Error(`${game.id} has no coach`);
      return game.coach(recording, question);
    },

    async choose(gameId, scene, strength) {
      const game = await loadWhole(gameId);
      if (!game.choose) throw new Error(`${game.id} has no computer player`);
      return game.choose(scene, trueRandom(), strength);
    },

    readLevels: async (gameId, file) => (await fileWork()).readLevels(await loadGame(gameId), file),
    importFile: async (gameId, file) => (await fileWork()).importFile(await loadGame(gameId), file),
    exportFile: async (format, recording) =>
      (await fileWork()).exportFile(await loadGame(recording.game), format, recording),
    readRecording: async (file) => (await fileWork()).readRecording(loadGame, file),
  };
}

/** Playing needs none of these, so they load on demand. */
function fileWork(): Promise<typeof import('./files/file-jobs.ts')> {
  return import('./files/file-jobs.ts');
}
