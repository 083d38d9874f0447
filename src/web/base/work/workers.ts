import { wrap } from 'comlink';
import type { Jobs } from '../../app/jobs.ts';

type Hired = { readonly worker: Worker; readonly jobs: Jobs; readonly failed: Promise<never> };

/**
 * Runs jobs in workers, one job to a worker. A busy worker hears no message, so cancelling a job ends its
 * worker. One is kept from job to job, warm for the next deal.
 */
export class Backstage {
  readonly #startWorker: () => Worker;
  #spare: Hired | undefined;

  constructor(startWorker: () => Worker) {
    this.#startWorker = startWorker;
  }

  /** One with a spare worker of its own. */
  another(): Backstage {
    return new Backstage(this.#startWorker);
  }

  async run<T>(job: (jobs: Jobs) => Promise<T>, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    const hired = this.#spare ?? this.#hire();
    this.#spare = undefined;
    const finished = new AbortController();
    const cancelled = new Promise<never>((_, reject) => {
      const cancel = (): void => reject(new DOMException('It was cancelled', 'AbortError'));
      signal?.addEventListener('abort', cancel, { signal: finished.signal });
    });

    try {
      const result = await Promise.race([job(hired.jobs), hired.failed, cancelled]);
      this.#keep(hired);
      return result;
    } catch (error) {
      hired.worker.terminate();
      throw error;
    } finally {
      finished.abort();
    }
  }

  /** Gets a worker ready for a game. It is on call at once: a deal simply waits its turn behind the loading. */
  prepare(gameId: string): void {
    const hired = (this.#spare ??= this.#hire());
    // If this fails, so will the deal, which says why.
    Promise.race([hired.jobs.prepare(gameId), hired.failed]).catch(() => {
      if (this.#spare !== hired) return;
      this.#spare = undefined;
      hired.worker.terminate();
    });
  }

  #keep(hired: Hired): void {
    this.#spare?.worker.terminate();
    this.#spare = hired;
  }

  #hire(): Hired {
    const worker = this.#startWorker();
    const failed = new Promise<never>((_, reject) => {
      worker.addEventListener('error', () =>
        reject(new Error('part of the app did not load. Check your connection')),
      );
    });
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Comlink calls the jobs of a group too, which its types leave out.
    return { worker, jobs: wrap(worker) as unknown as Jobs, failed };
  }
}
