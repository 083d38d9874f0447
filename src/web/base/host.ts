// Whether the site's host answers, and whether it is a Pastimery server.
import { signal } from '@preact/signals';
import type { About } from '../../protocol/players.ts';

/**
 * Whether a request to the site's host is worth making. A browser with no network calls itself offline, though
 * a host on the same machine still answers, so its word is checked.
 */
export async function isHostReachable(): Promise<boolean> {
  return navigator.onLine || hostAnswers();
}

/** With no connection, the service worker answers `null` for the host. */
export async function hostAnswers(): Promise<boolean> {
  try {
    return (await (await fetch('club.json', { cache: 'no-store' })).json()) !== null;
  } catch {
    return false;
  }
}

const known = signal(false);
let asked: Promise<About | null> | undefined;

/** Resolves to null while the host is out of reach or busy, and then asks again next time. */
export async function askHost(): Promise<About | null> {
  const about = await (asked ??= fetch('club.json')
    .then((response): Promise<About | null> | null => (response.ok ? response.json() : null))
    .catch(() => null));
  if (about) known.value = about.server;
  else asked = undefined;
  return about;
}

/** For a component that offers what needs a server. It is drawn again once one has been found. */
export function hasServer(): boolean {
  void askHost();
  return known.value;
}
