import { once } from 'node:events';
import { fstatSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { about, BadInput, codeOf } from '../../core/bad-input.ts';
import { decodeText, LOST, refuseGarbled } from '../../core/files/text.ts';
import {
  backUp,
  type Counts,
  PEOPLE,
  peopleInBackup,
  peopleInStore,
  restore,
} from '../../server/base/storage/backup.ts';
import { PRIVATE_FILE, restrict } from '../../server/base/storage/private-files.ts';
import type { Store } from '../../server/base/storage/store.ts';
import { aboutFile, checkOutput, nameOf, startOf, streamOf, writeWhole } from '../../terminal/files.ts';
import { print, printable } from '../../terminal/report.ts';
import { placeOf, resultLine, type StoreOptions, withStore } from './store.ts';

type Options = StoreOptions & { readonly replace?: boolean };

/** Several times the largest row. */
const LONGEST_LINE = 128 * 1024 * 1024;
const NEWLINE = 0x0a;

export async function backup(file: string, options: Options): Promise<void> {
  // Its name may well be the one that the shell offers first.
  if (await isDatabase(file))
    throw new BadInput(`${file}: it is a database or a sync file. Give the backup another name`);
  await withStore(file === '-' ? { ...options, json: false } : options, 'read', async (store) => {
    if (file === '-') {
      // The shell has made the file, for all to read.
      if (fstatSync(process.stdout.fd).isFile()) restrict('/dev/stdout', PRIVATE_FILE);
      await pour(store, (packed) => pipeline(packed, process.stdout));
      return;
    }
    await checkOutput(file);
    if (
      PEOPLE.indexOf(await peopleInStore(store)) <
      PEOPLE.indexOf(await peopleInBackup(linesOf(streamOf(file))))
    ) {
      throw new BadInput(
        `${file}: it is a backup with players in it, and "${placeOf(options)}" has none of its own. Name the right data, or another file`,
      );
    }
    const counts = await pour(store, (packed) => writeWhole(file, packed, { mode: PRIVATE_FILE }));
    await report(`Backed up to ${printable(file)}`, counts, options);
  });
}

async function isDatabase(file: string): Promise<boolean> {
  const start = await startOf(file, 16).catch(() => undefined);
  return start?.toString('latin1') === 'SQLite format 3\0';
}

/** If either side fails, so does the other, and no backup is left that looks whole. */
async function pour(store: Store, keep: (packed: Readable) => Promise<void>): Promise<Counts> {
  // Both sides hear of an error in their own way.
  const gzip = createGzip().on('error', () => {});
  const put = async (line: string): Promise<void> => {
    if (gzip.destroyed) throw gzip.errored;
    if (!gzip.write(`${line}\n`)) await once(gzip, 'drain');
  };
  const filled = backUp(store, put).then(
    (counts) => (gzip.end(), counts),
    (error: Error) => void gzip.destroy(error),
  );
  try {
    await keep(gzip);
  } catch (error) {
    gzip.destroy(new Error('the backup was given up'));
    await filled;
    throw error;
  }
  return (await filled)!;
}

export async function restoreFrom(file: string, options: Options): Promise<void> {
  const lines = linesOf(streamOf(file));
  // Before the database is made, so that a slip in the file's name leaves nothing behind.
  const first = await lines.next().catch((error: unknown) => {
    throw aboutFile(file, error);
  });
  async function* all(): AsyncGenerator<string> {
    if (!first.done) yield first.value;
    yield* lines;
  }
  await withStore(options, 'replace', async (store) => {
    if (!(await store.peers.isAlone()))
      throw new Error(`a server is using "${placeOf(options)}". Stop it first`);
    if ((await peopleInStore(store)) !== 'nobody' && !options.replace)
      throw new BadInput(`"${placeOf(options)}" is not empty. Add --replace to throw away what it holds`);
    const counts = await restore(store, all()).catch((error: unknown) => {
      throw about(nameOf(file), [], error);
    });
    await report('Restored', counts, options);
  });
}

/** Some browsers and archivers unpack a gzipped file on the way, so it may come either way. */
export async function* linesOf(source: AsyncIterable<Buffer>): AsyncGenerator<string> {
  try {
    const chunks = source[Symbol.asyncIterator]();
    const first = await chunks.next();
    if (first.done) throw new BadInput('it is empty');
    const whole = async function* (): AsyncGenerator<Buffer> {
      yield first.value;
      yield* { [Symbol.asyncIterator]: () => chunks };
    };
    const bytes: AsyncIterable<Buffer> = first.value[0] === 0x1f ? gunzipped(whole()) : whole();
    let number = 0;
    for await (const line of byteLines(bytes)) {
      const text = decodeText(line).trim();
      number++;
      // A file that is cut off may end in the middle of a letter.
      if (text.includes(LOST)) refuseGarbled(line, text.slice(0, -1), number);
      if (text !== '') yield text;
    }
  } catch (error) {
    if (codeOf(error) === 'Z_BUF_ERROR') throw new BadInput('it is cut off before the end');
    throw codeOf(error).startsWith('Z_') ? new BadInput('it is damaged') : error;
  }
}

async function* byteLines(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = [];
  let length = 0;
  for await (const chunk of source) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      yield Buffer.concat([...pieces, chunk.subarray(start, end)]);
      [pieces, length] = [[], 0];
    }
    pieces.push(chunk.subarray(start));
    if ((length += chunk.length - start) > LONGEST_LINE) throw new BadInput('it is not a Pastimery backup');
  }
  yield Buffer.concat(pieces);
}

function gunzipped(bytes: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  const gunzip = createGunzip();
  // Whoever reads it gets the same error.
  pipeline(bytes, gunzip).catch(() => {});
  return gunzip;
}

function report(done: string, counts: Counts, options: Options): Promise<void> {
  const shown = ['players', 'recordings', 'levels', 'matches'].map(
    (table) => `${table} ${counts[table] ?? 0}`,
  );
  return print(options.json ? resultLine(options, counts) : `${done}: ${shown.join(', ')}`);
}
