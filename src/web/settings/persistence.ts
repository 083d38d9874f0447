// A browser may clear a site's storage when it is short of room, and Safari does after seven days away, unless it has
// promised not to. Firefox puts the question to the player, so it is asked only once there is something to lose.
import { effect, signal } from '@preact/signals';
import { route } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';
import { quietly } from '../base/storage/local-storage.ts';

/** The 1 is the format version. */
const ASKED_KEY = 'pastimery.persistence-asked.1';
/** A browser that says no may say yes once the site has been used more, or installed. */
const ASK_AGAIN_MS = 24 * 60 * 60 * 1000;
/** A question that is left unanswered counts as a no meanwhile. */
const PATIENCE_MS = 3000;

/** Whether the browser has promised to keep what is stored. Undefined while there is nothing to lose. */
export const isPersistent = signal<boolean>();

export function seekPersistence({ plays, levels }: Site): void {
  let [isAsking, mayHaveMaps] = [false, false];
  async function hasSomething(): Promise<boolean> {
    if ((await plays.hasAny()) || (await levels.heads()).length > 0) return true;
    return mayHaveMaps && (await (await import('../maps/storage/store.ts')).listMaps()).length > 0;
  }
  async function look(): Promise<void> {
    if (!(await hasSomething()) || isAsking) return;
    isAsking = true;
    stop();
    setTimeout(() => (isPersistent.value ??= false), PATIENCE_MS);
    isPersistent.value = await ask();
  }
  const stop = effect(() => {
    const [{ path }] = [route.value, plays.revision.value, levels.revision.value];
    // Other pages do without the maps' code.
    mayHaveMaps ||= /^(maps|settings)/.test(path);
    // Storage that fails has a warning of its own.
    look().catch(() => undefined);
  });
}

async function ask(): Promise<boolean> {
  // Plain HTTP has no way to ask.
  if (!navigator.storage?.persist) return false;
  if (await navigator.storage.persisted()) return true;
  if (Math.abs(Date.now() - Number(quietly(() => localStorage.getItem(ASKED_KEY)))) < ASK_AGAIN_MS)
    return false;
  quietly(() => localStorage.setItem(ASKED_KEY, String(Date.now())));
  return navigator.storage.persist();
}
