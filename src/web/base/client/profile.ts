import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { quietly } from '../storage/local-storage.ts';

/** The 1 is the format version. Two clubs can share an origin, under different paths. */
export const PROFILE_KEY = `pastimery.profile.1.${new URL(document.baseURI).pathname}`;
const stored = z.object({
  id: z.string(),
  name: z.string(),
  token: z.string(),
  /** The server shows it only once, so it waits here until the player says that they have kept it. */
  recoveryCode: z.optional(z.string()),
});
export type Member = z.infer<typeof stored>;

/** Who this device is signed in as, in every tab. */
export const profile = signal(readMember(PROFILE_KEY));
addEventListener(
  'storage',
  ({ key }) => (key === PROFILE_KEY || key === null) && (profile.value = readMember(PROFILE_KEY)),
);

/** Returns false if storage is full or blocked, and then it lasts only as long as the page. */
export function keepProfile(player: Member | undefined): boolean {
  profile.value = player && stored.parse(player);
  try {
    if (player) localStorage.setItem(PROFILE_KEY, JSON.stringify(profile.value));
    else localStorage.removeItem(PROFILE_KEY);
    return true;
  } catch {
    return false;
  }
}

export function readMember(key: string): Member | undefined {
  return quietly(() => stored.parse(JSON.parse(localStorage.getItem(key) ?? '')));
}
