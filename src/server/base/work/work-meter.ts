// How long a thread has spent on the processor. On a busy host that is far less than the time on the clock.
// Node.js 20 gives this figure only for the whole process.
import { existsSync, readFileSync, realpathSync } from 'node:fs';

/** Linux's file of a thread's accounts. Other systems have none. */
export type SystemThread = string | undefined;

const OWN_ACCOUNTS = '/proc/thread-self/stat';
/** Linux counts in hundredths of a second, whatever its own timer does. */
const TICK_MS = 10;

export function ownThread(): SystemThread {
  return existsSync(OWN_ACCOUNTS) ? realpathSync(OWN_ACCOUNTS) : undefined;
}

/** Returns what gives the milliseconds of work since this call. It is told how many threads may have been busy. */
export function startMeter(thread: SystemThread): (busyThreads: number) => number {
  const read = (): number => (thread === undefined ? processMs() : threadMs(thread));
  let [last, total] = [read(), 0];
  return (busyThreads) => {
    const now = Math.max(last, read());
    // Elsewhere all threads have one priority, so one that is busy gets at least an equal share of the whole.
    total += (now - last) / (thread === undefined ? busyThreads : 1);
    last = now;
    return total;
  };
}

function processMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function threadMs(file: string): number {
  try {
    const accounts = readFileSync(file, 'latin1');
    // After the thread's name, which may hold spaces, the 12th and 13th fields are its user and system time.
    const [user, system] = accounts
      .slice(accounts.lastIndexOf(') ') + 2)
      .split(' ')
      .slice(11);
    return (Number(user) + Number(system)) * TICK_MS;
  } catch {
    // The thread has just ended.
    return 0;
  }
}
