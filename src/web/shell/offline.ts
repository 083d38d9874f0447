import { signal } from '@preact/signals';
import { notify } from './notify.ts';

const PATIENCE_MS = 10_000;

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
  const { serviceWorker } = navigator;
  // Storing the whole site must not compete with the page's own files.
  if (document.readyState !== 'complete') await new Promise((loaded) => addEventListener('load', loaded));
  const registration = await serviceWorker.register('sw.js');

  // A new release waits to be asked for, so that it never interrupts a game.
  const update = (): void => {
    // Another tab may have asked already.
    if (!registration.waiting) return location.reload();
    serviceWorker.addEventListener('controllerchange', () => location.reload());
    // The old one is let finish its requests first. Should that drag on, the button must not seem dead.
    setTimeout(() => location.reload(), PATIENCE_MS);
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  };
  const offer = (): void => {
    if (registration.waiting && registration.active)
      notify('A new version of Pastimery is ready.', { action: ['Update', update] });
  };
  // The browser looks for one by itself, and may be storing it by now, or have done so.
  const watch = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watch);
  watch();
  offer();

  await serviceWorker.ready;
  offlineReady.value = true;
}
