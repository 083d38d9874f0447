import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, delimiter, join, resolve as absolute } from 'node:path';
import { promisify } from 'node:util';
import { Client } from 'pg';

export type Postgres = {
  /** The address of its `postgres` database. */
  readonly url: string;
  /** Stops it as a crash would. */
  crash(): Promise<void>;
  /** Kills each of its processes outright, so that none writes another byte. */
  kill(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
};

/** Where `scripts/provide.ts` puts one if it may not install it. */
export const FETCHED_POSTGRES = absolute('node_modules/.cache/postgres');

/** The folder of the server's programs. Debian keeps them off the path, in a folder for each version. */
export function findPostgres(): string | undefined {
  const asDebianHas = (root: string): string[] =>
    foldersIn(join(root, 'usr/lib/postgresql'))
      .toSorted((a, b) => b.localeCompare(a, 'en', { numeric: true }))
      .map((version) => join(version, 'bin'));
  return [
    ...asDebianHas('/'),
    ...(process.env.PATH ?? '').split(delimiter),
    ...asDebianHas(FETCHED_POSTGRES),
    join(FETCHED_POSTGRES, 'bin'),
  ].find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
}

function foldersIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

export function postgresProgram(name: string): string {
  return join(findPostgres() ?? '', name);
}

/** Packages that were only unpacked have their libraries where the system does not look. */
export function postgresEnvironment(): NodeJS.ProcessEnv {
  const unpacked = foldersIn(join(FETCHED_POSTGRES, 'usr/lib')).filter((folder) =>
    basename(folder).includes('-linux-'),
  );
  const folders = [...unpacked, process.env.LD_LIBRARY_PATH].filter(Boolean);
  return { ...process.env, LD_LIBRARY_PATH: folders.join(delimiter) };
}

/** PostgreSQL refuses to run as root. */
export function postgresUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

export async function freePort(): Promise<number> {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const address = listener.address();
  await once(listener.close(), 'close');
  return typeof address === 'object' ? address!.port : 0;
}

/** A real PostgreSQL of its own, in a temporary folder and on a free port. For tests and benchmarks. */
export async function startPostgres(): Promise<Postgres> {
  const [folder, user, port] = [
    mkdtempSync(join(tmpdir(), 'pastimery-postgres-')),
    postgresUser(),
    await freePort(),
  ];
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: postgresEnvironment() };
  const flags = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  await promisify(execFile)(postgresProgram('initdb'), flags, options).catch((cause: unknown) => {
    throw new Error('PostgreSQL could not be set up. If there is none, `npm run provide` gets one.', {
      cause,
    });
  });

  let server: ChildProcess | undefined;
  const postgres: Postgres = {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start() {
      const where = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', folder];
      const started = (server = spawn(postgresProgram('postgres'), where, {
        ...options,
        stdio: ['ignore', 'ignore', 'pipe'],
      }));
      return new Promise((resolve, reject) => {
        let log = '';
        started.once('exit', () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
        started.stderr.on('data', (text: Buffer) => {
          if (log.length < 100_000 && (log += text.toString()).includes('ready to accept connections'))
            resolve();
        });
      });
    },
    async crash() {
      if (server?.kill('SIGQUIT')) await once(server, 'exit');
    },
    async kill() {
      // Stopped first, so that it starts no more. Its children have process groups of their own.
      server!.kill('SIGSTOP');
      const { stdout } = await promisify(execFile)('pgrep', ['-P', String(server!.pid)]);
      const exited = once(server!, 'close');
      for (const child of stdout.trim().split('\n')) process.kill(Number(child), 'SIGKILL');
      server!.kill('SIGKILL');
      // Its log closes when the last of them has gone.
      await exited;
    },
    async remove() {
      await postgres.crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await postgres.start();
  return postgres;
}

export async function queryPostgres(url: string, text: string): Promise<Record<string, unknown>[]> {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** Makes an empty database beside the one at `url`, and returns its address. */
export async function newDatabase(url: string, options = ''): Promise<string> {
  const name = `club_${Math.random().toString(36).slice(2)}`;
  await queryPostgres(url, `create database ${name} ${options}`);
  return new URL(name, url).href;
}
