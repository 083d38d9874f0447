import type { Imported, LoadGame, Recording } from '../../core/contract.ts';
import type { Json } from '../../core/json.ts';
import { trueRandom } from '../base/random.ts';
import type { Holders } from '../profile/sync/holder.ts';
import type { Errand, Report } from '../profile/sync/job.ts';
import type { Identified } from '../files/identify.ts';
import type { MapJobs } from '../maps/jobs.ts';
import type { PackingJobs } from '../maps/packing.ts';
import type { CheckedExport } from '../settings/read-export.ts';

/** The work that could stall a page. */
export interface Jobs {
  /** Loads a game ahead of its first deal. */
  prepare(gameId: string): Promise<void>;
  deal(gameId: string, level: Json): Promise<Json>;
  dealDaily(gameId: string, day: string): Promise<Json>;
  coach(recording: Recording, question: Json): Promise<Json>;
  choose(gameId: string, scene: Json): Promise<Json | undefined>;
  playtest(gameId: string, level: Json): Promise<Json>;
  solve(gameId: string, level: Json): Promise<Recording | undefined>;
  /** One of our level files, or any number of levels in a format that the game imports. */
  readLevels(gameId: string, file: Blob): Promise<readonly Json[]>;
  /** A setup or a replay in another program's format. */
  importFile(gameId: string, file: Blob): Promise<Imported>;
  exportFile(format: string, recording: Recording): Promise<Blob>;
  readRecording(file: Blob): Promise<Recording>;
  identify(file: File, gameIds: readonly string[]): Promise<Identified>;
  checkExport(file: Blob): Promise<CheckedExport>;
  /** What an export says that it lacks. Rejects if it is cut off. */
  missingFrom(file: Blob): Promise<string[]>;
  keepInStep(errand: Errand, levels: Holders['level']): Promise<Report>;
  readonly maps: MapJobs;
  readonly packing: PackingJobs;
}

export function jobsFor(loadGame: LoadGame): Jobs {
  const packing = onDemand(async () => (await import('../maps/packing.ts')).packingJobs);
  return {
    async prepare(gameId) {
      await loadGame(gameId);
    },

    async deal(gameId, level) {
      const game = await loadGame(gameId);
      return game.deal(game.parseLevel(level), trueRandom());
    },

    dealDaily: async (gameId, day) =>
      (await import('../../core/daily.ts')).dealDaily(await loadGame(gameId), day),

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

    async solve(gameId, level) {
      const game = await loadGame(gameId);
      return game.solve?.(game.parseLevel(level));
    },

    readLevels: async (gameId, file) => (await fileJobs()).readLevels(await loadGame(gameId), file),
    importFile: async (gameId, file) => (await fileJobs()).importFile(await loadGame(gameId), file),
    exportFile: async (format, recording) =>
      (await fileJobs()).exportFile(await loadGame(recording.game), format, recording),
    readRecording: async (file) => (await fileJobs()).readRecording(loadGame, file),
    identify: async (...values) => (await import('../files/identify.ts')).identify(...values, loadGame),
    checkExport: async (file) =>
      (await import('../settings/read-export.ts')).checkExport(file, { loadGame, checkMap: packing.check }),
    missingFrom: async (file) => (await (await import('../settings/read-export.ts')).outlineOf(file)).missing,

    keepInStep: async (...values) => (await import('../profile/sync/job.ts')).keepInStep(loadGame, ...values),

    maps: onDemand(async () => (await import('../maps/jobs.ts')).mapJobs),
    packing,
  };
}

/** Playing needs none of these, so they load on demand. */
function fileJobs(): Promise<typeof import('../play/file-jobs.ts')> {
  return import('../play/file-jobs.ts');
}

/** Stands in for a set of jobs, and loads them when one is first called. */
function onDemand<Group extends Record<string, (...values: never[]) => Promise<unknown>>>(
  load: () => Promise<Group>,
): Group {
  const get =
    (_target: Group, name: string) =>
    async (...values: never[]): Promise<unknown> =>
      (await load())[name]!(...values);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the proxy answers for every name.
  return new Proxy({} as Group, { get });
}
