import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

export type Served = { readonly address: string; stop(): Promise<number | null> };

/** Starts the built server on a free port, as a user would. For tests, benchmarks and pictures. */
export async function startServer(
  flags: readonly string[] = [],
  command: readonly [string, ...string[]] = [process.execPath, 'dist/cli.js'],
): Promise<Served> {
  const [program, ...before] = command;
  const server = spawn(program, [...before, 'serve', '--port', '0', '--json', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  for await (const line of createInterface(server.stdout)) {
    return {
      address: JSON.parse(line).address,
      async stop() {
        server.kill();
        await exited;
        return server.exitCode;
      },
    };
  }
  throw new Error('The server ended without printing its address');
}
