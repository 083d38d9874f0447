import { messageOf } from '../../core/bad-input.ts';
import { t } from '../../core/language.ts';
import { isAtTheTable } from '../canvas/controls.ts';
import { sentence } from '../words.ts';
import type { Remark, Messages } from './messages.tsx';

/** Thinking that ends sooner than this needs no word. */
const PATIENCE_MS = 200;

/** A coach's jobs, one at a time. A slow one says so and can be cancelled, and a failed one says why. */
export class CoachJobs {
  readonly #messages: Messages;
  #job = new AbortController();

  constructor(messages: Messages) {
    this.#messages = messages;
  }

  run(job: (cancelled: AbortSignal) => Promise<void>): void {
    this.stop();
    const { signal: cancelled } = (this.#job = new AbortController());
    job(cancelled).catch((error: unknown) => cancelled.aborted || this.#messages.say(failure(error)));
  }

  stop(): void {
    this.#job.abort();
    this.#messages.hush();
  }

  think<T>(answer: Promise<T>): Promise<T> {
    const { signal: cancelled } = this.#job;
    const busy: Remark = { text: t('Thinking…'), kind: 'busy', actions: [[t('Cancel'), () => this.stop()]] };
    const timer = setTimeout(() => cancelled.aborted || this.#messages.say(busy), PATIENCE_MS);
    return answer.finally(() => clearTimeout(timer));
  }
}

export function failure(error: unknown): Remark {
  return { text: sentence(t('The coach failed: {error}', { error: messageOf(error) })) };
}

export function pause(ms: number, cancelled: AbortSignal): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms)).then(() => cancelled.throwIfAborted());
}

/** Wherever the focus is, since the coach is often called from the toolbar. A dialog's Escape is its own. */
export function onEscape(table: HTMLElement, dismiss: () => void, signal: AbortSignal): void {
  addEventListener('keydown', ({ key }) => key === 'Escape' && isAtTheTable(table) && dismiss(), { signal });
}
