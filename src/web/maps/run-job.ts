import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../core/bad-input.ts';
import { sentence } from '../../ui/words.ts';
import type { Site } from '../base/site.ts';
import type { MapJobs } from './jobs.ts';

export type MapJob<T> = (jobs: MapJobs) => Promise<T>;

export function runMapJob<T>({ workers }: Site, job: MapJob<T>, signal?: AbortSignal): Promise<T> {
  return workers.run((jobs) => job(jobs.maps), signal);
}

/** While it is busy, `value` is the result for the earlier inputs. */
export type Outcome<T> = { readonly busy: boolean; readonly value?: T | undefined; readonly fault?: string };

const PAUSE_MS = 250;

/** Runs a job whenever its inputs have rested for a moment, and cancels the one before. */
export function useMapJob<T>(site: Site, job: MapJob<T> | undefined, inputs: readonly unknown[]): Outcome<T> {
  const [outcome, setOutcome] = useState<Outcome<T>>({ busy: true });
  useLayoutEffect(() => {
    if (!job) return undefined;
    const outdated = new AbortController();
    setOutcome(({ value }) => ({ busy: true, value }));
    async function run(): Promise<void> {
      try {
        const value = await runMapJob(site, job!, outdated.signal);
        setOutcome({ busy: false, value });
      } catch (error) {
        if (!outdated.signal.aborted) setOutcome({ busy: false, fault: sentence(messageOf(error)) });
      }
    }
    const timer = setTimeout(() => void run(), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  }, inputs);
  return outcome;
}
