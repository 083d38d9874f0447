import { t } from '../../../../core/language.ts';
import { sayNotLoaded } from '../board/not-loaded.ts';
import type { Host } from './host.ts';

/** Once it is here, a new game has its skin from the first frame. */
let loaded: typeof import('./index.ts') | undefined;

/** Fetches the classic skin and the counters when either is first switched on. They follow their switches from then. */
export function loadWhenWanted(host: Host): void {
  const { table, room, ended } = host;
  let isAsked = false;
  async function load(): Promise<void> {
    if (isAsked || !(room.option('classic') || room.option('counters'))) return;
    isAsked = true;
    // Meanwhile the board is not shown in the wrong skin or place.
    table.style.opacity = '0';
    loaded ??= await import('./index.ts').catch(() => undefined);
    table.style.opacity = '';
    if (!loaded) sayNotLoaded(table, t('An option did not load. Try reloading.'));
    else if (!ended.aborted) loaded.followOptions(host);
  }
  ended.addEventListener(
    'abort',
    room.onOptions(() => void load()),
  );
  void load();
}
