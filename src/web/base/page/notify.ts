import { signal } from '@preact/signals';
import { messageOf } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import type { Cleanup } from '../../../ui/contract.ts';
import { sentence } from '../../../ui/words.ts';

type Extras = {
  readonly action?: readonly [label: string, act: () => void];
  /** A fault or lasting news stays until it is dismissed, and work in progress until it ends. The rest go by themselves. */
  readonly kind?: 'fault' | 'lasting' | 'busy';
  /** Called if the player dismisses it. */
  readonly onPutAside?: () => void;
};

export type Notice = Extras & { readonly id: number; readonly text: string; readonly dismiss: Cleanup };

const SHOWN_MS = 7000;
/** Work that ends sooner than this needs no word. */
const PATIENCE_MS = 200;

export const notices = signal<readonly Notice[]>([]);
export const announcement = signal({ id: 0, text: '' });
let lastId = 0;

/** Shows a short message over the page, and returns what takes it away. */
export function notify(text: string, extras: Extras = {}): Cleanup {
  const id = ++lastId;
  const dismiss = (): void => {
    if (notices.value.some((notice) => notice.id === id)) {
      notices.value = notices.value.filter((notice) => notice.id !== id);
    }
  };
  notices.value = [
    ...notices.value.filter((notice) => notice.text !== text),
    { ...extras, id, text, dismiss },
  ];
  if (!extras.kind) setTimeout(dismiss, SHOWN_MS);
  return dismiss;
}

/** Says what failed and why. Being cancelled is no failure. */
export function notifyFault(what: string, error: unknown): void {
  if (!isCancellation(error))
    notify(sentence(t('{part}: {fault}', { part: what, fault: messageOf(error) })), { kind: 'fault' });
}

export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

/** Says something to a screen reader. It waits a frame, so that a move is painted first. */
export function announce(text: string): void {
  setTimeout(() => (announcement.value = { id: ++lastId, text }), 20);
}

/** Shows progress and a Cancel button if the work takes long. A cancelled one rejects. */
export async function longWork<T>(label: string, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const cancelled = new AbortController();
  let dismiss: Cleanup | undefined;
  const timer = setTimeout(() => {
    dismiss = notify(label, { kind: 'busy', action: [t('Cancel'), () => cancelled.abort()] });
  }, PATIENCE_MS);
  try {
    return await work(cancelled.signal);
  } finally {
    clearTimeout(timer);
    dismiss?.();
  }
}
