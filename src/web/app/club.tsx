// Keeps every page in step with what the club's host has switched, and with their series of races.
import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../core/language.ts';
import type { GameBox } from '../../ui/contract.ts';
import { gameAddress, ONLINE } from '../base/addresses.ts';
import { profile } from '../base/client/profile.ts';
import { askHost, askHostAgain, club, isSwitchedOff } from '../base/host.ts';
import { notifyMissingPart } from '../base/page/missing-parts.ts';
import { Problem } from '../base/page/page.tsx';
import { type Route, route } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';

/** How old the last answer may be: on a page that stays open, and on coming to one. */
const STALE_MS = { staying: 15_000, coming: 3000 };

export function followClub(): void {
  const look = (): void => void (document.hidden || askHostAgain(STALE_MS.coming));
  void askHost();
  route.subscribe(look);
  addEventListener('visibilitychange', look);
  setInterval(look, STALE_MS.staying);
  effect(() => {
    const [series, player] = [club.value?.series, profile.value];
    if (series && player)
      import('../series/lead.ts').then(({ leadIfJoined }) => leadIfJoined(series.code), notifyMissingPart);
  });
}

/** The game of a page that must not be shown. Its scores, its help and its matches still may be. */
export function switchedOffAt({ boxes }: Site, { path, fragment }: Route): GameBox | undefined {
  const isAt = (id: string): boolean =>
    path === gameAddress('play', id) ||
    path === gameAddress('design', id) ||
    (path === ONLINE && fragment.get('new') === id);
  return boxes.find(({ id }) => isAt(id) && isSwitchedOff(id));
}

export function SwitchedOff({ box }: { box: GameBox }): VNode {
  return (
    <Problem
      title={box.title}
      cause={t('The host has switched this game off. Your games and levels are kept until it is back.')}
    />
  );
}
