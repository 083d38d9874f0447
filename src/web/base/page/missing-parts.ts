// A browser never asks again for a script that failed to load, and a new release takes the old one's scripts away.
// Only loading the page afresh mends either.
import { t } from '../../../core/language.ts';
import type { Site } from '../site.ts';
import { notify } from './notify.ts';
import { hostAnswers } from '../host.ts';
import { cameFromInside } from './router.ts';

const failures = new WeakSet<object>();
/** What storage has refused lives only in this page. */
export let canReload = (): boolean => false;

export function watchParts({ plays, levels }: Site): void {
  canReload = () => !plays.trouble.peek() && !levels.trouble.peek();
  addEventListener('vite:preloadError', ({ payload }) => failures.add(payload));
}

export function isMissingPart(error: unknown): boolean {
  return error instanceof Error && failures.has(error);
}

/** For a page that could not open. One that was itself just loaded is left alone, or this could go on for ever. */
export async function reloadIfItHelps(): Promise<boolean> {
  const { href } = location;
  const helps = cameFromInside() && canReload() && (await hostAnswers()) && location.href === href;
  if (helps) location.reload();
  return helps;
}

export const MISSING_PART = t('Part of Pastimery did not load. Check your connection.');

/** For a part of a page that is otherwise of use. */
export function notifyMissingPart(): void {
  notify(MISSING_PART, {
    kind: 'fault',
    ...(canReload() && { action: [t('Reload'), () => location.reload()] }),
  });
}
