import { signal } from '@preact/signals';
import { notify } from './notify.ts';

/** Set while the browser is willing to install the app. Calling it shows the browser's own question. */
export const install = signal<() => void>();
export const offlineReady = signal(false);

/** Service workers need HTTPS or localhost. */
export const canWorkOffline = 'serviceWorker' in navigator;

export function workOffline(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    install.value = () => {
      install.value = undefined;
      if ('prompt' in event && typeof event.prompt === 'function') event.prompt();
    };
  });
  // If this fails the site still works online, and the settings page does not claim otherwise.
  if (canWorkOffline && import.meta.env.PROD) register().catch(() => undefined);
}

async function register(): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox(new URL('sw.js', document.baseURI).href);

  // A new release waits to be asked for, so that it never interrupts a game.
  workbox.addEventListener('waiting', () => {
    const update = (): void => {
      workbox.addEventListener('controlling', () => location.reload());
      workbox.messageSkipWaiting();
    };
    notify('A new version of Pastimery is ready.', { action: ['Update', update] });
  });
  await workbox.register();
  await navigator.serviceWorker.ready;
  offlineReady.value = true;
}
