// The worker's side. What goes in and out must be plain data.
import { setPriority } from 'node:os';
import type { MessagePort } from 'node:worker_threads';
import { BadInput, phraseOf } from '../../../core/bad-input.ts';
import { type Phrase, phrase } from '../../../core/language.ts';
import { ownThread, type SystemThread } from './work-meter.ts';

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
  const thread = ownThread();
  return async ({ name, values, port }) => {
    port.postMessage({ thread, isLong: longJobs.includes(name) } satisfies Started);
    try {
      return { result: await Reflect.apply(jobs[name], undefined, values) };
    } catch (error) {
      // A stack overflow comes from data that is nested absurdly deep.
      const isTooDeep = error instanceof RangeError && error.message.includes('call stack');
      if (isTooDeep) return { fault: phrase('it is nested too deeply'), isBadInput: true };
      return { fault: phraseOf(error), isBadInput: error instanceof BadInput };
    }
  };
}
