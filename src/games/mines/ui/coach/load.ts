import { addElement } from '../../../../ui/element.ts';
import type { Coach } from './coach.ts';
import type { Seating } from './context.ts';

/** Calls `use` with the coach, whose code is fetched when it is first wanted. Settles once `use` has. */
export type Summon = (use: (coach: Coach) => void | Promise<void>) => Promise<void>;

export function summoner(seating: Seating): Summon {
  let coach: Coach | undefined;
  return async (use) => {
    const loaded = await import('./coach.ts').catch(() => undefined);
    if (seating.ended.aborted) return;
    if (loaded) return use((coach ??= new loaded.Coach(seating)));
    const fault = addElement(seating.table, 'p', { class: 'mines-hint low', role: 'alert' });
    fault.textContent = 'The coach did not load. Try reloading.';
    setTimeout(() => fault.remove(), 5000);
  };
}
