import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { Readable } from 'node:stream';

export type Cost = {
  /** User and system time of the whole process, all its threads included. */
  readonly cpuSeconds: number;
  readonly wallSeconds: number;
  /** Resident memory. Only a Node program reports it. */
  readonly peakMegabytes: number | undefined;
  readonly output: string;
};

/** Node cannot ask what a child has used, but any POSIX shell can: `times` prints it on its second line. */
const TIMED = '"$@"; status=$?; times >&3; exit $status';

/** Loaded into a Node program, so that it tells its own peak as it exits. */
const TELL_PEAK = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, 'peak ' + process.resourceUsage().maxRSS + '\\n'));
`)}`;

/** Runs a program to its end. Returns undefined if it is not installed, and throws if it fails. */
export async function costOf(program: string, words: readonly string[]): Promise<Cost | undefined> {
  const started = performance.now();
  const child = spawn('sh', ['-c', TIMED, 'sh', program, ...words], {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const read = async (stream: unknown): Promise<string> => (stream instanceof Readable ? text(stream) : '');
  const [status, output, errors, report] = await Promise.all([
    new Promise((resolve, reject) => child.on('close', resolve).on('error', reject)),
    read(child.stdout),
    read(child.stderr),
    read(child.stdio[3]),
  ]);
  const wallSeconds = (performance.now() - started) / 1000;

  const NOT_FOUND = 127;
  if (status === NOT_FOUND) return undefined;
  if (status !== 0) throw new Error(`${program} failed: ${errors.trim()}`);

  const times = [...report.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  const cpuSeconds = times.reduce(
    (sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds),
    0,
  );
  const kilobytes = /peak (\d+)/.exec(report)?.[1];
  return { cpuSeconds, wallSeconds, peakMegabytes: kilobytes ? Number(kilobytes) / 1024 : undefined, output };
}

/** Runs the built command. */
export async function costOfPastimery(words: readonly string[]): Promise<Cost> {
  return (await costOf(process.execPath, ['--import', TELL_PEAK, 'dist/cli.js', ...words]))!;
}
