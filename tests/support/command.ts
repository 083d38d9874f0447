import { spawnSync } from 'node:child_process';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';

/** It only catches a hang. */
const LONGEST_MS = 60_000;

let thread;

function startThread() {
  const { port1, port2: port } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL('command-thread.js', import.meta.url), {
    execArgv: [],
    workerData: { port, answered },
    transferList: [port],
  });
  worker.unref();
  return { worker, port: port1, answered };
}

/** Runs the built command to its end. Runs share a thread, as most of a process's time goes on loading libraries. */
export function pastimery(words, input = '') {
  const { worker, port, answered } = (thread ??= startThread());
  Atomics.store(answered, 0, 0);
  port.postMessage({ words, input, env: { ...process.env } });
  // The call that woke nobody after the last run may come only now, so it sleeps again until there is an answer.
  while (Atomics.wait(answered, 0, 0, LONGEST_MS) === 'ok');
  const result = receiveMessageOnPort(port)?.message;
  if (result && !result.crash) return result;
  thread = undefined;
  void worker.terminate();
  throw result?.crash ?? new Error(`pastimery ${words.join(' ')} did not end`);
}

/** The same in a process of its own, which must also end by itself. */
export function pastimeryAlone(words, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/cli.js', ...words], {
    encoding: 'utf8',
    timeout: LONGEST_MS,
    ...options,
  });
  return { status, stdout, stderr };
}

/** What a command printed with --json. */
export const linesOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
