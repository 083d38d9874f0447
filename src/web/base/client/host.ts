/**
 * Whether a request to the site's host is worth making. A browser with no network calls itself offline, though
 * a host on the same machine still answers, so its word is checked.
 */
export async function inReach(): Promise<boolean> {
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
