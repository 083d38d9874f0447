import { BadInput } from '../../core/bad-input.ts';
import type { GameFiles, Imported, LoadGame, Recording } from '../../core/contract.ts';
import type { Json } from '../../core/json.ts';
import { checkSize, readJsonFile } from '../../core/json-file.ts';
import { MAX_LEVEL_BYTES, readLevelFile } from '../../core/level-file.ts';
import { MAX_RECORDING_BYTES, parseRecording } from '../../core/recording.ts';
import { replay } from '../../core/replay.ts';
import { decodeText } from '../../core/text-file.ts';
import { trueRandom } from '../chance.ts';
import { isExport, MAX_EXPORT_BYTES, type PlayerData, readExport } from '../sharing/export-file.ts';

/** The work that could stall a page. */
export interface Jobs {
  /** Loads a game ahead of its first deal. */
  prepare(gameId: string): Promise<void>;
  deal(gameId: string, level: Json): Promise<Json>;
  coach(recording: Recording, question: Json): Promise<Json>;
  choose(gameId: string, scene: Json): Promise<Json | undefined>;
  playtest(gameId: string, level: Json): Promise<Json>;
  /** One of our level files, or any number of levels in a format that the game imports. */
  readLevels(gameId: string, file: Blob): Promise<readonly Json[]>;
  /** A setup or a replay in another program's format. */
  importFile(gameId: string, file: Blob): Promise<Imported>;
  exportFile(format: string, recording: Recording): Promise<Blob>;
  readRecording(file: Blob): Promise<Recording>;
  readExport(file: Blob): Promise<PlayerData>;
}

export function jobsFor(loadGame: LoadGame): Jobs {
  async function filesOf(gameId: string): Promise<GameFiles> {
    const game = await loadGame(gameId);
    if (!game.files) throw new Error(`${game.id} has no files of other programs`);
    return game.files();
  }

  return {
    async prepare(gameId) {
      await loadGame(gameId);
    },

    async deal(gameId, level) {
      const game = await loadGame(gameId);
      return game.deal(game.parseLevel(level), trueRandom());
    },

    async coach(recording, question) {
      const game = await loadGame(recording.game);
      if (!game.coach) throw new Error(`${game.id} has no coach`);
      return game.coach(recording, question);
    },

    async choose(gameId, scene) {
      const game = await loadGame(gameId);
      if (!game.choose) throw new Error(`${game.id} has no computer player`);
      return game.choose(scene, trueRandom());
    },

    async playtest(gameId, level) {
      const game = await loadGame(gameId);
      if (!game.playtest) throw new Error(`${game.id} has no play-tester`);
      return game.playtest(game.parseLevel(level));
    },

    async readLevels(gameId, file) {
      checkSize(file.size, MAX_LEVEL_BYTES);
      const [game, text] = [await loadGame(gameId), decodeText(new Uint8Array(await file.arrayBuffer()))];
      if (game.importLevels && !/^\s*[{[]/.test(text)) return game.importLevels(text).map(game.parseLevel);
      return [await readFile(file, MAX_LEVEL_BYTES, async (raw) => readLevelFile(game, raw))];
    },

    async importFile(gameId, file) {
      const files = await filesOf(gameId);
      checkSize(file.size, files.maxBytes);
      return files.read(new Uint8Array(await file.arrayBuffer()));
    },

    async exportFile(format, recording) {
      const content = (await filesOf(recording.game)).write(format, recording);
      // With no type, some browsers add an extension of their own to the file's name.
      return new Blob([content], { type: 'application/octet-stream' });
    },

    readRecording: (file) =>
      readFile(file, MAX_RECORDING_BYTES, async (raw) => {
        if (isExport(raw))
          throw new BadInput('it is a whole export, not one recording. Import it in the settings');
        const recording = parseRecording(raw);
        return replay(await loadGame(recording.game), recording).recording();
      }),

    readExport: (file) => readFile(file, MAX_EXPORT_BYTES, (raw) => readExport(raw, loadGame)),
  };
}

async function readFile<T>(file: Blob, limit: number, read: (raw: unknown) => Promise<T>): Promise<T> {
  checkSize(file.size, limit);
  return readJsonFile(new Uint8Array(await file.arrayBuffer()), read);
}
