// The worker's side. What goes in and out must be plain data.
import { setPriority } from 'node:os';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { MessagePort } from 'node:worker_threads';
import { BadInput, phraseOf } from '../../../core/bad-input.ts';
import { type Phrase, phrase } from '../../../core/language.ts';
import { ownThread, type SystemThread } from './work-meter.ts';

const MOST_LEFT_BYTES = 24 * 1024 * 1024;

/** Every job, by name. Each feature adds its own to this interface. */
export interface Jobs {}

export type Answer =
  | { readonly result: unknown }
  | { readonly fault: string | Phrase; readonly isBadInput: boolean };

/** Sent to a job's `port` as it starts, since the pool does not say which thread has it. */
export type Started = { readonly thread: SystemThread; readonly isLong: boolean };
export type Call = { readonly name: keyof Jobs; readonly values: unknown[]; readonly port: MessagePort };
export type JobHandler = (call: Call) => Promise<Answer>;

/** `longJobs` handle what has been accepted already, and must not be found too hard later. */
export function answerJobs(jobs: Jobs, longJobs: readonly (keyof Jobs)[]): JobHandler {
  // Moves come before uploads, by three to one. Only Linux gives a thread a priority of its own.
  try {
    if (process.platform === 'linux') setPriority(5);
  } catch {
    // It was lower already.
  }
  const [thread, tidy] = [ownThread(), tidier()];
  return async ({ name, values, port }) => {
    port.postMessage({ thread, isLong: longJobs.includes(name) } satisfies Started);
    try {
      return { result: await Reflect.apply(jobs[name], undefined, values) };
    } catch (error) {
      // A stack overflow comes from data that is nested absurdly deep.
      const isTooDeep = error instanceof RangeError && error.message.includes('call stack');
      if (isTooDeep) return { fault: phrase('it is nested too deeply'), isBadInput: true };
      return { fault: phraseOf(error), isBadInput: error instanceof BadInput };
    } finally {
      setImmediate(tidy);
    }
  };
}

/** An idle thread collects no garbage, and would go on holding all that its last job used. */
function tidier(): () => void {
  setFlagsFromString('--expose-gc');
  const collect: () => void = runInNewContext('gc');
  let kept = 0;
  return () => {
    if (bytesInUse() < kept + MOST_LEFT_BYTES) return;
    collect();
    // Buffers are freed a little later.
    kept = getHeapStatistics().used_heap_size;
  };
}

function bytesInUse(): number {
  const { used_heap_size: heap, external_memory: buffers } = getHeapStatistics();
  return heap + buffers;
}
