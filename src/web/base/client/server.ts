// Whether there is a server. Every page may load this, so it is kept apart from the rest of the client.
import { signal } from '@preact/signals';
import type { About } from '../../../protocol/players.ts';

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
