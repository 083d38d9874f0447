// The worker's side. What goes in and out must be plain data.
import { setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { BadInput, messageOf } from '../../core/bad-input.ts';
import type { LoadGame } from '../../core/contract.ts';
import { libraryJobs } from '../library/jobs.ts';
import { mapJobs } from '../maps/jobs.ts';
import { matchJobs, type MatchJobs } from '../matches/jobs.ts';
import { playerJobs } from '../players/jobs.ts';
import { scoreJobs } from '../scores/jobs.ts';
import { ownThread, type SystemThread } from './work-meter.ts';

export type Jobs = ReturnType<typeof playerJobs> &
  ReturnType<typeof scoreJobs> &
  ReturnType<typeof libraryJobs> &
  MatchJobs &
  typeof mapJobs;
export type Answer = { readonly result: unknown } | { readonly fault: string; readonly isBadInput: boolean };

/** A worker's first message. */
export type Ready = { readonly ready: SystemThread };

export function serveJobs(loadGame: LoadGame): void {
  // Moves come before uploads, by three to one. Only Linux gives a thread a priority of its own.
  try {
    if (process.platform === 'linux') setPriority(5);
  } catch {
    // It was lower already.
  }
  const jobs: Jobs = {
    ...playerJobs(),
    ...scoreJobs(loadGame),
    ...libraryJobs(loadGame),
    ...matchJobs(loadGame),
    ...mapJobs,
  };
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
  parentPort?.postMessage({ ready: ownThread() } satisfies Ready);
  parentPort?.on('message', (call) => void answer(call).then((result) => parentPort?.postMessage(result)));
}
