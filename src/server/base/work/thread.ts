// The worker's side. What goes in and out must be plain data.
import { setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { BadInput, messageOf } from '../../../core/bad-input.ts';
import { ownThread, type SystemThread } from './work-meter.ts';

/** Every job, by name. Each feature adds its own to this interface. */
export interface Jobs {}

export type Answer = { readonly result: unknown } | { readonly fault: string; readonly isBadInput: boolean };

/** A worker's first message. `longJobs` handle what has been accepted already, and must not be found too hard later. */
export type Ready = { readonly ready: SystemThread; readonly longJobs: readonly (keyof Jobs)[] };

export function answerJobs(jobs: Jobs, longJobs: Ready['longJobs']): void {
  // Moves come before uploads, by three to one. Only Linux gives a thread a priority of its own.
  try {
    if (process.platform === 'linux') setPriority(5);
  } catch {
    // It was lower already.
  }
  const answer = async ([name, ...values]: [keyof Jobs, ...unknown[]]): Promise<Answer> => {
    try {
      return { result: await Reflect.apply(jobs[name], undefined, values) };
    } catch (error) {
      // A stack overflow comes from data that is nested absurdly deep.
      const isTooDeep = error instanceof RangeError && error.message.includes('call stack');
      if (isTooDeep) return { fault: 'it is nested too deeply', isBadInput: true };
      return { fault: messageOf(error), isBadInput: error instanceof BadInput };
    }
  };
  parentPort?.postMessage({ ready: ownThread(), longJobs } satisfies Ready);
  parentPort?.on('message', (call) => void answer(call).then((result) => parentPort?.postMessage(result)));
}
