import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../../core/bad-input.ts';
import { sentence } from '../../../../ui/words.ts';
import type { Site } from '../../../base/site.ts';
import type { Jobs, Workers } from '../../../base/work/workers.ts';
import type { Outcome } from '../../run-job.ts';
import type { Answer } from './jobs.ts';

/** A job that has run so long is ended when its inputs change. A shorter one is let finish, which keeps its worker warm. */
const PATIENCE_MS = 2500;

const REST_MS = 100;

const workersByUse = new Map<string, Workers>();

/** Names and maps have a worker each, so that neither waits for the other. */
export function workersFor(site: Site, use: 'names' | 'maps'): Workers {
  if (!workersByUse.has(use)) workersByUse.set(use, site.workers.another());
  return workersByUse.get(use)!;
}

type Running = { readonly since: number; readonly stop: AbortController; readonly ended: Promise<void> };

type LiveJob<T> = (jobs: Jobs['earth']) => Promise<Answer<T>>;

/**
 * Runs a job as soon as its inputs change, one at a time, and skips those that are outdated before their turn.
 * A `sketch` is a quick stand-in, which is shown until the inputs have rested and the job is done.
 */
export function useLiveJob<T>(
  workers: Workers,
  job: LiveJob<T> | undefined,
  inputs: readonly unknown[],
  sketch?: LiveJob<T>,
): Outcome<T> {
  const [outcome, setOutcome] = useState<Outcome<T>>({ busy: job !== undefined });
  const running = useRef<Running | undefined>(undefined);
  useLayoutEffect(() => {
    let isOutdated = false;
    setOutcome(({ value }) => (job ? { busy: true, value } : { busy: false }));
    async function run(step: LiveJob<T>, stop: AbortController): Promise<void> {
      const answer = await workers
        .run((jobs) => step(jobs.earth), stop.signal)
        .catch((error: unknown) => ({ fault: messageOf(error) }));
      const isLast = step === job && !isOutdated;
      // An outdated result is still nearer than the last, as while a map is dragged.
      if ('value' in answer)
        setOutcome((last) => (last.busy ? { busy: !isLast, value: answer.value } : last));
      else if (isLast) setOutcome({ busy: false, fault: sentence(answer.fault) });
    }
    async function takeTurn(step: LiveJob<T>): Promise<void> {
      await running.current?.ended;
      if (isOutdated) return;
      const stop = new AbortController();
      running.current = { since: performance.now(), stop, ended: run(step, stop) };
      await running.current.ended;
    }
    async function runAll(last: LiveJob<T>): Promise<void> {
      if (sketch) await takeTurn(sketch).then(() => new Promise((resolve) => setTimeout(resolve, REST_MS)));
      await takeTurn(last);
    }
    if (job) void runAll(job);
    return () => {
      isOutdated = true;
      const last = running.current;
      if (last) setTimeout(() => last.stop.abort(), last.since + PATIENCE_MS - performance.now());
    };
  }, inputs);
  return outcome;
}
