// How a process shares out the memory that it may use.
import type { ResourceLimits } from 'node:worker_threads';
import { availableParallelism, totalmem } from 'node:os';

const MB = 1024 * 1024;
export const LEAST_MEMORY_MB = 512;
/** Beyond this, more memory raises no limit. */
const AMPLE_MB = 4096;

export type Memory = {
  /** For the bodies and answers of up to 4 MB that are in flight, and for larger ones. */
  readonly usualBytes: number;
  readonly hugeBytes: number;
  /** For all that connections have not yet read. */
  readonly unreadBytes: number;
  readonly connections: number;
  /** The most threads of each kind, and the heap of each. */
  readonly jobThreads: number;
  readonly refereeThreads: number;
  readonly heap: ResourceLimits;
};

/** Without a figure, it is the container's limit, or else the machine's memory. */
export function memoryOf(statedMb?: number): Memory {
  const foundMb = Math.min(process.constrainedMemory() || Infinity, totalmem()) / MB;
  const mb = Math.floor(Math.max(LEAST_MEMORY_MB, Math.min(AMPLE_MB, statedMb ?? foundMb)));
  const threadsFor = (mbEach: number): number => Math.min(availableParallelism(), Math.floor(mb / mbEach));
  return {
    usualBytes: (mb * MB) / 16,
    hugeBytes: (mb * MB) / 16,
    unreadBytes: (mb * MB) / 8,
    connections: mb * 8,
    // At least two, so that one player's slow job leaves a thread for the others.
    jobThreads: Math.max(2, threadsFor(1024)),
    refereeThreads: Math.max(1, threadsFor(1024)),
    heap: {
      maxOldGenerationSizeMb: Math.min(512, Math.floor((mb * 3) / 16)),
      maxYoungGenerationSizeMb: Math.min(48, Math.floor(mb / 42)),
    },
  };
}
