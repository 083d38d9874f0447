// Word of your turn, on every page. It loads once the device has a profile.
import { computed, effect } from '@preact/signals';
import { t } from '../../../core/language.ts';
import { tidyCode } from '../../../protocol/codes.ts';
import type { Cleanup } from '../../../ui/contract.ts';
import { HOME, matchAddress } from '../../base/addresses.ts';
import { notify } from '../../base/page/notify.ts';
import { markTitle } from '../../base/page/page.tsx';
import { goTo, route } from '../../base/page/router.ts';
import type { Site } from '../../base/site.ts';
import { notifyOutside } from './notifications.ts';
import { Remembered } from './remembered.ts';
import { keyOf, listenForTurns, type Waiting, waiting } from './waiting.ts';
import { wordOf } from './words.ts';

let isFollowing = false;

export function followTurns(site: Site): void {
  if (isFollowing) return;
  isFollowing = true;
  listenForTurns();
  const openCode = computed(() => {
    const { path, fragment } = route.value;
    return path === 'online' ? tidyCode(fragment.get('match') ?? '') : '';
  });

  effect(() => {
    // A match's own page says so in its title.
    const count = waiting.value.filter(({ code }) => code !== openCode.value).length;
    const isLate = waiting.value.some((turn) => turn.isLate);
    markTitle((title) => {
      if (isLate) return t('Time is running out · {title}', { title });
      return count === 0 ? title : t('({count}) Your turn · {title}', { count, title });
    });
  });
  // Only an installed app has a badge.
  effect(() => void navigator.setAppBadge?.(waiting.value.length).catch(() => undefined));
  effect(() => notifyOutside(site, waiting.value));
  showOnPages(site, openCode);
}

/** One notice at a time, which stays until the turn is played or it is put aside. */
function showOnPages(site: Site, openCode: { readonly value: string }): void {
  const putAside = new Remembered('pastimery.turns-put-aside.1');
  let shown: { readonly key: string; readonly dismiss: Cleanup } | undefined;
  effect(() => {
    // The home page lists the matches itself.
    const isListed = route.value.path === '';
    const turns = waiting.value.filter(
      (turn) => !putAside.has(keyOf(turn)) && (turn.isLate || (!isListed && turn.code !== openCode.value)),
    );
    const late = turns.find(({ isLate }) => isLate);
    const told = late ? [late] : turns;
    const isOpen = told[0]?.code === openCode.value;
    const text = told[0] && wordOf(site, told);
    const key = [text, isOpen, ...told.map(keyOf)].join();
    if (key === shown?.key) return;
    shown?.dismiss();
    shown = text
      ? { key, dismiss: show(text, told, isOpen, () => putAside.add(told.map(keyOf))) }
      : undefined;
  });
}

function show(text: string, turns: readonly Waiting[], isOpen: boolean, onPutAside: () => void): Cleanup {
  // It must not stay in the way of the orders.
  if (isOpen) return notify(text);
  const address = turns.length === 1 ? matchAddress(turns[0]!.code) : HOME;
  const open = (): void => {
    // Its clock is there to see.
    if (turns[0]!.isLate) onPutAside();
    goTo(address);
  };
  return notify(text, { kind: 'lasting', onPutAside, action: [t('Open', {}, 'a match'), open] });
}
