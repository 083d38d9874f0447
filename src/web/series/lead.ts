// Leads a player who has joined a series from race to race, whichever page they are on.
import { t } from '../../core/language.ts';
import type { SeriesView } from '../../protocol/series.ts';
import type { Cleanup } from '../../ui/contract.ts';
import { matchAddress, ONLINE, SERIES, seriesAddress } from '../base/addresses.ts';
import { profile } from '../base/client/profile.ts';
import { notify } from '../base/page/notify.ts';
import { goTo, route } from '../base/page/router.ts';
import { quietly } from '../base/storage/local-storage.ts';
import { watchSeries } from './watch.ts';

/** The last match that this tab was led to. Someone who has left it is not taken back, even by a reload. */
const LED_KEY = 'pastimery.led-to.1';

let leading: { readonly key: string; readonly stop: Cleanup } | undefined;

/** A shared device may change hands in the middle of a series. */
function keyOf(code: string): string {
  return `${code} ${profile.peek()?.id}`;
}

/** It starts afresh, and stops by itself if this device's player has not joined. */
export function leadThrough(code: string): void {
  leading?.stop();
  const { view, connection } = watchSeries(code);
  /** Its matches, with those that have been called off. */
  const matches = new Set<string>();
  let ledTo = quietly(() => sessionStorage.getItem(LED_KEY));
  let dismiss: Cleanup | undefined;
  const stop = (): void => {
    connection.close();
    dismiss?.();
  };
  leading = { key: keyOf(code), stop };

  view.subscribe((series) => {
    if (!series) return;
    if (!series.joined.includes(profile.peek()?.id ?? '')) return stop();
    for (const { match } of series.races) if (match) matches.add(match);
    const { path, fragment } = route.peek();
    const here = path === ONLINE ? fragment.get('match') : null;
    const isInRace = here !== null && matches.has(here);
    const called = series.races.find(({ phase }) => phase === 'gathering')?.match;
    if (!called) dismiss?.();
    if (called && called !== ledTo) {
      quietly(() => sessionStorage.setItem(LED_KEY, called));
      ledTo = called;
      const address = matchAddress(called, 'sit');
      // Nobody is taken away from a game of their own.
      if (isInRace || path === SERIES) goTo(address, isInRace ? 'replaceState' : 'pushState');
      else dismiss = invite(series, address);
    } else if (isInRace && (series.isOver || !series.races.some(({ match }) => match === here))) {
      goTo(seriesAddress(code), 'replaceState');
    }
    if (series.isOver) stop();
  });
}

/** For a page that has heard of the series, perhaps not for the first time. */
export function leadIfJoined(code: string): void {
  if (leading?.key !== keyOf(code)) leadThrough(code);
}

function invite({ name }: SeriesView, address: string): Cleanup {
  return notify(t('The next race of “{name}” is about to start.', { name }), {
    kind: 'lasting',
    action: [t('Go to the race'), () => goTo(address)],
  });
}
