// All that the page's workers can do.
import type { LoadGame } from '../../core/contract.ts';
import type { LoadPrinter } from '../../core/printing.ts';
import type { Jobs } from '../base/work/workers.ts';
import { dailyJobs } from '../daily/jobs.ts';
import { designerJobs } from '../designer/jobs.ts';
import { fileJobs } from '../files/jobs.ts';
import { libraryJobs } from '../library/jobs.ts';
import { playJobs } from '../play/jobs.ts';
import { profileJobs } from '../profile/jobs.ts';
import { settingsJobs } from '../settings/jobs.ts';

/** Only a game from `loadWhole` is sure to have its coach and its computer player. */
export function jobsFor(loadGame: LoadGame, loadWhole: LoadGame, loadPrinter: LoadPrinter): Jobs {
  return {
    pictures: onDemand(async () => (await import('../base/pictures/jobs.ts')).pictureJobs),
    ...playJobs(loadGame, loadWhole),
    ...profileJobs(loadGame),
    ...dailyJobs(loadGame),
    ...libraryJobs(loadGame),
    ...designerJobs(loadGame, loadPrinter),
    maps: onDemand(async () => (await import('../maps/jobs.ts')).mapJobs),
    earth: onDemand(async () => (await import('../maps/making/earth/jobs.ts')).earthJobs),
    packing: onDemand(async () => (await import('../maps/storage/packing.ts')).packingJobs),
    ...settingsJobs(loadGame),
    ...fileJobs(loadGame),
  };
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
