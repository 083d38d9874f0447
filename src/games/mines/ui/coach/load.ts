import { t } from '../../../../core/language.ts';
import { sayNotLoaded } from '../board/not-loaded.ts';
import type { Coach } from './coach.ts';
import type { CoachHost } from './context.ts';

/** Calls `use` with the coach, whose code is fetched when it is first wanted. Settles once `use` has. */
export type WithCoach = (use: (coach: Coach) => void | Promise<void>) => Promise<void>;

export function coachLoader(host: CoachHost): WithCoach {
  let coach: Coach | undefined;
  return async (use) => {
    const loaded = await import('./coach.ts').catch(() => undefined);
    if (host.ended.aborted) return;
    if (loaded) return use((coach ??= new loaded.Coach(host)));
    sayNotLoaded(host.table, t('The coach did not load. Try reloading.'));
  };
}
