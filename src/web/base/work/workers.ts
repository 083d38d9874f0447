import { wrap } from 'comlink';
import { t } from '../../../core/language.ts';

/** All the work that could stall a page, by name. Each feature adds its own to this interface. */
export interface Jobs {}

type Started = { readonly worker: Worker; readonly jobs: Jobs; readonly failed: Promise<never> };

/**
 * Runs jobs in workers, one job to a worker. A busy worker hears no message, so cancelling a job ends its
 * worker. One is kept from job to job, warm for the next deal.
 */
export class Workers {
  readonly #startWorker: () => Worker;
  #spare: Started | undefined;

  constructor(startWorker: () => Worker) {
    this.#startWorker = startWorker;
  }

  /** One with a spare worker of its own. */
  another(): Workers {
    return new Workers(this.#startWorker);
  }

  async run<T>(job: (jobs: Jobs) => Promise<T>, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    const started = this.#spare ?? this.#start();
    this.#spare = undefined;
    const finished = new AbortController();
    const cancelled = new Promise<never>((_, reject) => {
      const cancel = (): void => reject(new DOMException('It was cancelled', 'AbortError'));
      signal?.addEventListener('abort', cancel, { signal: finished.signal });
    });

    try {
      const result = await Promise.race([job(started.jobs), started.failed, cancelled]);
      this.#keep(started);
      return result;
    } catch (error) {
      started.worker.terminate();
      throw error;
    } finally {
      finished.abort();
    }
  }

  /** Gets a worker ready for a game. It is on call at once: a deal simply waits its turn behind the loading. */
  prepare(gameId: string): void {
    const started = (this.#spare ??= this.#start());
    // If this fails, so will the deal, which says why.
    Promise.race([started.jobs.prepare(gameId), started.failed]).catch(() => {
      if (this.#spare !== started) return;
      this.#spare = undefined;
      started.worker.terminate();
    });
  }

  #keep(started: Started): void {
    this.#spare?.worker.terminate();
    this.#spare = started;
  }

  #start(): Started {
    const worker = this.#startWorker();
    const failed = new Promise<never>((_, reject) => {
      worker.addEventListener('error', () =>
        reject(new Error(t('part of the app did not load. Check your connection'))),
      );
    });
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Comlink calls the jobs of a group too, which its types leave out.
    return { worker, jobs: wrap(worker) as unknown as Jobs, failed };
  }
}
