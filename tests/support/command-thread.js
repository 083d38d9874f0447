// Runs the built command again and again in one thread. Its entry is loaded afresh each time, and its libraries once.
import { resolve } from 'node:path';
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { workerData } from 'node:worker_threads';

const { port, answered } = workerData;
const ENTRY = resolve('dist/cli.js');

/** Returns a function that gives what has been written since. */
function capture(stream) {
  const chunks = [];
  stream.removeAllListeners('error');
  stream.write = (chunk, done) => {
    chunks.push(Buffer.from(chunk));
    if (done) process.nextTick(done);
    return true;
  };
  return () => Buffer.concat(chunks).toString();
}

function answer(result) {
  port.postMessage(result);
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
}

async function run({ words, input, env }) {
  const [stdout, stderr] = [capture(process.stdout), capture(process.stderr)];
  Object.defineProperty(process, 'stdin', { value: Readable.from([Buffer.from(input)]), configurable: true });
  Object.assign(process, { argv: [process.execPath, ENTRY, ...words], env, exitCode: undefined });
  await import(`${pathToFileURL(ENTRY).href}?${crypto.randomUUID()}`);
  answer({ status: process.exitCode ?? 0, stdout: stdout(), stderr: stderr() });
}

process.on('uncaughtException', (error) => answer({ crash: error }));
port.on('message', (call) => void run(call));
