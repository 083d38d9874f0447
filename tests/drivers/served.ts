import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export type Served = {
  readonly address: string;
  /** The key of the link that makes a host, if it has none. */
  readonly hostKey: string | undefined;
  /** Where its data is, unless the flags say otherwise. */
  readonly folder: string;
  readonly pid: number;
  /** What it has written to standard error. */
  log(): string;
  stop(signal?: NodeJS.Signals): Promise<number | null>;
};

/**
 * Starts the built server on a free port, as a user would. For tests, benchmarks and pictures.
 * Unless the flags say where the data is, it gets a folder that lasts as long as it does.
 */
export async function startServer(
  flags: readonly string[] = [],
  command: readonly [string, ...string[]] = [process.execPath, 'dist/cli.js'],
): Promise<Served> {
  const [program, ...before] = command;
  const folder = mkdtempSync(join(tmpdir(), 'pastimery-data-'));
  const server = spawn(program, [...before, 'serve', '--port', '0', '--json', '--data', folder, ...flags], {
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let log = '';
  server.stderr.on('data', (text: Buffer) => (log += text.toString()));
  const exited = once(server, 'close').finally(() => rmSync(folder, { recursive: true, force: true }));
  for await (const line of createInterface(server.stdout)) {
    server.stdout.resume();
    return {
      address: JSON.parse(line).address,
      hostKey: JSON.parse(line).hostLink?.split('#key=')[1],
      folder,
      pid: server.pid!,
      log: () => log,
      async stop(signal) {
        server.kill(signal);
        await exited;
        return server.exitCode;
      },
    };
  }
  await exited;
  throw new Error(`The server ended without printing its address:\n${log}`);
}
