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

/** What the server last said of the club. It is a new object each time. */
export const club = signal<About>();
let asked: Promise<About | null> | undefined;
let askedAt = 0;

async function fetchAbout(): Promise<About | null> {
  askedAt = Date.now();
  const about = await fetch('club.json')
    .then((response): Promise<About | null> | null => (response.ok ? response.json() : null))
    .catch(() => null);
  if (about) club.value = about;
  return about;
}

/** Resolves to null while the host is out of reach or busy, and then asks again next time. */
export async function askHost(): Promise<About | null> {
  if (!(await (asked ??= fetchAbout()))) asked = undefined;
  return club.peek() ?? null;
}

/** Unless it has been asked in the last `ms`. A file host is asked only once. */
export async function askHostAgain(ms = 0): Promise<void> {
  if (club.peek()?.server && Date.now() - askedAt >= ms) await fetchAbout();
}

/** For a component that offers what needs a server. It is drawn again once one has been found. */
export function hasServer(): boolean {
  void askHost();
  return club.value?.server ?? false;
}

export function isSwitchedOff(gameId: string): boolean {
  return club.value?.gamesOff?.includes(gameId) ?? false;
}
