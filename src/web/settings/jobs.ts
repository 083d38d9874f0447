import type { LoadGame } from '../../core/contract.ts';
import type { Card } from '../maps/storage/store.ts';
import type { CheckedExport } from './read-export.ts';

export interface SettingsJobs {
  checkExport(file: Blob): Promise<CheckedExport>;
  /** What an export says that it lacks. Rejects if it is cut off. */
  missingFrom(file: Blob): Promise<string[]>;
}

declare module '../base/work/workers.ts' {
  interface Jobs extends SettingsJobs {}
}

export function settingsJobs(loadGame: LoadGame): SettingsJobs {
  return {
    async checkExport(file) {
      const checkMap = async (entry: unknown): Promise<Card> =>
        (await import('../maps/storage/packing.ts')).packingJobs.check(entry);
      return (await import('./read-export.ts')).checkExport(file, { loadGame, checkMap });
    },

    missingFrom: async (file) => (await (await import('./read-export.ts')).outlineOf(file)).missing,
  };
}
