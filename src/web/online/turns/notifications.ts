// The system's notifications. An open tab makes them: with none, they would have to come through a browser maker's servers.
import { signal, untracked } from '@preact/signals';
import { matchAddress } from '../../base/addresses.ts';
import { goTo } from '../../base/page/router.ts';
import type { Site } from '../../base/site.ts';
import { quietly } from '../../base/storage/local-storage.ts';
import { Remembered } from './remembered.ts';
import { keyOf, type Waiting } from './waiting.ts';
import { wordOf } from './words.ts';

/** The 1 is the format version. Like the browser's permission, it belongs to this device and is not exported. */
const WANTED_KEY = 'pastimery.turn-notifications.1';
/** Time for a tab that is being looked at to say that the player has been told. */
const DEFERENCE_MS = 500;

/** Browsers offer them only over HTTPS, and some only to an installed app. */
export const canNotify = 'Notification' in globalThis && isSecureContext;
export const areNotificationsOn = signal(isWanted());

const told = new Remembered('pastimery.turns-told.1');
/** This tab's, by the match's code. */
const shown = new Map<string, () => void>();
let timer: number | undefined;

function isWanted(): boolean {
  return (
    canNotify &&
    Notification.permission === 'granted' &&
    quietly(() => localStorage.getItem(WANTED_KEY)) === 'on'
  );
}

/** Resolves to false if the browser does not allow them. */
export async function setNotifications(isOn: boolean): Promise<boolean> {
  const isAllowed = !isOn || (await Notification.requestPermission()) === 'granted';
  quietly(() => localStorage.setItem(WANTED_KEY, isOn && isAllowed ? 'on' : 'off'));
  areNotificationsOn.value = isOn && isAllowed;
  return isAllowed;
}

/** Call it with all the turns whenever they change. Each is told once, by one tab. */
export function notifyOutside(site: Site, turns: readonly Waiting[]): void {
  for (const [code, close] of shown) {
    if (turns.some((turn) => turn.code === code)) continue;
    close();
    shown.delete(code);
  }
  const tell = (): void => {
    const fresh = untracked(() => turns.filter((turn) => !told.has(keyOf(turn))));
    if (fresh.length === 0 || !isWanted()) return;
    told.add(fresh.map(keyOf));
    if (!document.hasFocus()) for (const turn of fresh) show(turn.code, wordOf(site, [turn]));
  };
  clearTimeout(timer);
  timer = window.setTimeout(tell, document.hasFocus() ? 0 : DEFERENCE_MS);
}

function show(code: string, text: string): void {
  const address = new URL(matchAddress(code), document.baseURI).href;
  const options = { tag: `turn ${code}`, renotify: true, icon: 'icon-192.png', data: address };
  try {
    const notification = new Notification(text, options);
    notification.addEventListener('click', () => {
      focus();
      goTo(matchAddress(code));
      notification.close();
    });
    shown.set(code, () => notification.close());
  } catch {
    // On phones only the service worker may, and public/notification-click.js opens the match.
    const worker = navigator.serviceWorker?.ready;
    worker?.then((ready) => ready.showNotification(text, options)).catch(() => undefined);
    const close = async (): Promise<void> =>
      (await (await worker)?.getNotifications(options))?.forEach((each) => each.close());
    shown.set(code, () => void close().catch(() => undefined));
  }
}
