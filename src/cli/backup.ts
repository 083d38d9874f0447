import { once } from 'node:events';
import { createReadStream, createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { about, BadInput, codeOf } from '../core/bad-input.ts';
import { backUp, type Counts, restore } from '../server/storage/backup.ts';
import type { Store } from '../server/storage/store.ts';
import { explained } from './files.ts';
import { printable } from './report.ts';
import { type StoreOptions, withStore } from './store.ts';

type Options = StoreOptions & { readonly json?: boolean; readonly replace?: boolean };

/** Several times the largest row. */
const LONGEST_LINE = 128 * 1024 * 1024;

export async function backup(file: string, options: Options): Promise<void> {
  await withStore(options, false, async (store) => {
    if (file === '-') {
      await pour(store, process.stdout);
      return;
    }
    const draft = `${file}.${process.pid}.part`;
    try {
      // It holds every secret of every running match.
      const counts = await pour(store, createWriteStream(draft, { mode: 0o600 }));
      await flush(draft, 'r+');
      await rename(draft, file);
      // Not every system can do this for a folder.
      await flush(dirname(file), 'r').catch(() => {});
      report(`Backed up to ${printable(file)}`, counts, options);
    } catch (error) {
      throw about(file, [], explained(error));
    } finally {
      await rm(draft, { force: true }).catch(() => {});
    }
  });
}

async function flush(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

async function pour(store: Store, out: Writable): Promise<Counts> {
  const gzip = createGzip();
  const put = async (line: string): Promise<void> => {
    if (gzip.destroyed) throw gzip.errored;
    if (!gzip.write(`${line}\n`)) await once(gzip, 'drain');
  };
  const [, counts] = await Promise.all([pipeline(gzip, out), backUp(store, put).finally(() => gzip.end())]);
  return counts;
}

export async function restoreFrom(file: string, options: Options): Promise<void> {
  const name = file === '-' ? 'standard input' : file;
  const lines = linesOf(file === '-' ? process.stdin : createReadStream(file));
  // Before the database is made, so that a slip in the file's name leaves nothing behind.
  const first = await lines.next().catch((error: unknown) => {
    throw about(name, [], error);
  });
  async function* all(): AsyncGenerator<string> {
    if (!first.done) yield first.value;
    yield* lines;
  }
  await withStore(options, true, async (store) => {
    if (!(await store.peers.isAlone())) throw new Error('a server is using this database. Stop it first');
    const anyone = await store.read.selectFrom('players').select('id').limit(1).executeTakeFirst();
    if (anyone && !options.replace)
      throw new BadInput('the database is not empty. Add --replace to throw away what it holds');
    const counts = await restore(store, all()).catch((error: unknown) => {
      throw about(name, [], error);
    });
    report('Restored', counts, options);
  });
}

/** Some browsers and archivers unpack a gzipped file on the way, so it may come either way. */
async function* linesOf(source: AsyncIterable<Buffer>): AsyncGenerator<string> {
  try {
    const chunks = source[Symbol.asyncIterator]();
    const first = await chunks.next();
    if (first.done) throw new BadInput('it is empty');
    const whole = async function* (): AsyncGenerator<Buffer> {
      yield first.value;
      yield* { [Symbol.asyncIterator]: () => chunks };
    };
    const bytes: AsyncIterable<Buffer> = first.value[0] === 0x1f ? gunzipped(whole()) : whole();
    const decoder = new TextDecoder();
    let rest = '';
    for await (const chunk of bytes) {
      const [more = '', ...lines] = decoder.decode(chunk, { stream: true }).split('\n');
      rest += more;
      if (rest.length > LONGEST_LINE) throw new BadInput('it is not a Pastimery backup');
      for (const line of lines) {
        if (rest.trim() !== '') yield rest;
        rest = line;
      }
    }
    if (rest.trim() !== '') yield rest;
  } catch (error) {
    if (codeOf(error) === 'Z_BUF_ERROR') throw new BadInput('it is cut off before the end');
    throw codeOf(error).startsWith('Z_') ? new BadInput('it is damaged') : explained(error);
  }
}

function gunzipped(bytes: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  const gunzip = createGunzip();
  // Whoever reads it gets the same error.
  pipeline(bytes, gunzip).catch(() => {});
  return gunzip;
}

function report(done: string, counts: Counts, { json }: Options): void {
  const shown = ['players', 'recordings', 'levels', 'matches'].map(
    (table) => `${table} ${counts[table] ?? 0}`,
  );
  console.log(json ? JSON.stringify(counts) : `${done}: ${shown.join(', ')}`);
}
