import { signal } from '@preact/signals';
import { t } from '../../../core/language.ts';
import { notify } from './notify.ts';

const PATIENCE_MS = 2000;
/** Time for a page's font and worker to come, on a slow line. */
const HEAD_START_MS = 2000;

/** Set while the browser is willing to install the app. Calling it shows the browser's own question. */
export const install = signal<() => void>();
/** Set while a new release waits. It waits to be asked for, so that it never interrupts a game. */
export const update = signal<() => void>();
export const offlineReady = signal(false);

let asked = false;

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
  if (!serviceWorker.controller) await new Promise((waited) => setTimeout(waited, HEAD_START_MS));
  const registration = await serviceWorker.register('sw.js');

  function offer(): void {
    update.value = () => takeOver(registration);
    notify(t('A new version of Pastimery is ready.'), { action: [t('Update'), update.value] });
  }
  function look(): void {
    if (registration.waiting && registration.active) offer();
  }
  // The browser looks for one by itself, and may be storing it by now, or have done so.
  const watch = (): void => registration.installing?.addEventListener('statechange', look);
  registration.addEventListener('updatefound', watch);
  watch();
  look();
  // Another tab has asked for it, so this one now runs old code.
  let controlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    if (controlled && !asked) offer();
    controlled = true;
  });

  await serviceWorker.ready;
  offlineReady.value = true;
}

function takeOver({ waiting }: ServiceWorkerRegistration): void {
  asked = true;
  if (!waiting) return location.reload();
  // Chromium waits for the old worker to stop. A request that comes just then starts it again, and the new one is
  // forgotten until the next page is loaded.
  const timer = setTimeout(() => location.reload(), PATIENCE_MS);
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    clearTimeout(timer);
    location.reload();
  });
  waiting.postMessage({ type: 'SKIP_WAITING' });
}
