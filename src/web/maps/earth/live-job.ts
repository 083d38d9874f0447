import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../core/bad-input.ts';
import { sentence } from '../../../ui/words.ts';
import type { Site } from '../../base/site.ts';
import type { Jobs, Workers } from '../../base/work/workers.ts';
import type { Outcome } from '../run-job.ts';
import type { Answer } from './jobs.ts';

/** A job that has run so long is ended when its inputs change. A shorter one is let finish, which keeps its worker warm. */
const PATIENCE_MS = 2500;

const workersByUse = new Map<string, Workers>();

/** Names and maps have a worker each, so that neither waits for the other. */
export function workersFor(site: Site, use: 'names' | 'maps'): Workers {
  if (!workersByUse.has(use)) workersByUse.set(use, site.workers.another());
  return workersByUse.get(use)!;
}

type Running = { readonly since: number; readonly stop: AbortController; readonly ended: Promise<void> };

/** Runs a job as soon as its inputs change, one at a time, and skips those that are outdated before their turn. */
export function useLiveJob<T>(
  workers: Workers,
  job: ((jobs: Jobs['earth']) => Promise<Answer<T>>) | undefined,
  inputs: readonly unknown[],
): Outcome<T> {
  const [outcome, setOutcome] = useState<Outcome<T>>({ busy: job !== undefined });
  const running = useRef<Running | undefined>(undefined);
  useLayoutEffect(() => {
    let isOutdated = false;
    setOutcome(({ value }) => (job ? { busy: true, value } : { busy: false }));
    async function run(stop: AbortController): Promise<void> {
      const answer = await workers
        .run((jobs) => job!(jobs.earth), stop.signal)
        .catch((error: unknown) => ({ fault: messageOf(error) }));
      // An outdated result is still nearer than the last, as while a map is dragged.
      if ('value' in answer)
        setOutcome((last) => (isOutdated && !last.busy ? last : { busy: isOutdated, value: answer.value }));
      else if (!isOutdated) setOutcome({ busy: false, fault: sentence(answer.fault) });
    }
    async function takeTurn(): Promise<void> {
      await running.current?.ended;
      if (isOutdated || !job) return;
      const stop = new AbortController();
      running.current = { since: performance.now(), stop, ended: run(stop) };
    }
    void takeTurn();
    return () => {
      isOutdated = true;
      const last = running.current;
      if (last) setTimeout(() => last.stop.abort(), last.since + PATIENCE_MS - performance.now());
    };
  }, inputs);
  return outcome;
}
