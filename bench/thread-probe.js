// Loaded into a server, to time the thread that serves by its own time on the processor, which Linux keeps.
// On SIGUSR2 it prints the longest turn of the event loop since the last signal, and their sum, in milliseconds.
import { openSync, readSync, writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const [accounts, buffer] = [openSync('/proc/thread-self/schedstat', 'r'), Buffer.alloc(64)];
  const cpuMs = () => parseInt(buffer.toString('latin1', 0, readSync(accounts, buffer, 0, 64, 0))) / 1e6;
  let [last, longest, total] = [cpuMs(), 0, 0];
  const look = () => {
    const spent = cpuMs() - last;
    [last, longest, total] = [last + spent, Math.max(longest, spent), total + spent];
  };
  setInterval(look, 2).unref();
  process.on('SIGUSR2', () => {
    look();
    writeSync(2, `held ${longest} of ${total}\n`);
    [longest, total] = [0, 0];
  });
}
