import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from 'pg';

export type Postgres = {
  /** The address of its `postgres` database. */
  readonly url: string;
  /** Stops it as a crash would. */
  crash(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
};

/** Debian keeps the server's programs off the path. */
export function postgresProgram(name: string): string {
  const root = '/usr/lib/postgresql';
  const versions = existsSync(root) ? readdirSync(root).toSorted((a, b) => Number(b) - Number(a)) : [];
  return versions.map((version) => join(root, version, 'bin', name)).find((file) => existsSync(file)) ?? name;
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
  const options = { ...user, cwd: folder };
  const flags = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  await promisify(execFile)(postgresProgram('initdb'), flags, options).catch((cause: unknown) => {
    throw new Error('PostgreSQL could not be set up. On Debian: apt-get install postgresql', { cause });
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
