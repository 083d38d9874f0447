import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CompiledQuery, type Dialect, sql } from 'kysely';
import type { Engine, Channel } from './engine.ts';
import { providePrivateDatabase } from './private-files.ts';
import { BUSY_MS, type Link, linkTo, openSqlite, type Sqlite, tuned } from './sqlite-binding.ts';
import { connectThroughFolder } from './sqlite-channel.ts';
import { dialectOf } from './sqlite-dialect.ts';
import { openToRead } from './sqlite-reading.ts';
import type { Queries } from './schema.ts';
import { linkThroughThread } from './sqlite-thread.ts';
import { Unavailable } from './trouble.ts';

/** Emptying the log can be left for later, so it hardly waits for other processes. */
const SCRUBBING_BUSY_MS = 100;

/** "Past", in the place that SQLite's header keeps for saying whose file it is. */
export const APPLICATION_ID = 0x50617374;

/** A lone file is one process's alone. */
const NO_CHANNEL: Channel = {
  send: () => Promise.resolve(),
  claim: () => Promise.resolve(true),
  release: () => Promise.resolve(),
  isAlone: () => Promise.resolve(true),
  close: () => Promise.resolve(),
};

export function databaseIn(folder: string): string {
  return join(folder, 'pastimery.sqlite');
}

/** A server gives `writerScript`, for `linkThroughThread`. A command keeps nobody waiting, and does all on one thread. */
export function sqliteEngine(
  where: { readonly folder: string } | { readonly file: string },
  onlyReads: boolean,
  writerScript?: URL,
): Engine {
  const file = 'file' in where ? where.file : databaseIn(where.folder);
  const sqlite = onlyReads ? openToRead(file) : openToWrite(file);
  const { ino } = statSync(file);
  const through = (link: Link): Dialect =>
    dialectOf(link, () => {
      // Writes to a file that has been moved or deleted would succeed, and be gone at the next start.
      if (statSync(file, { throwIfNoEntry: false })?.ino !== ino)
        throw new Unavailable(new Error(`${file} has been moved, deleted or replaced`));
    });
  return {
    dialect: through(linkTo(sqlite)),
    ...(writerScript && { writeDialect: through(linkThroughThread(writerScript, file)) }),
    types: { bytes: 'blob', text: 'text' },
    async tableNames(queries) {
      const tables = sql<{ name: string }>`select name from sqlite_schema where type = 'table'`;
      return (await tables.execute(queries)).rows.map(({ name }) => name);
    },
    async insertMany(queries, table, columns, cells, parent) {
      const ifParent = parent
        ? `where exists (select 1 from "${parent.table}" where "${parent.key}" = ?${columns.indexOf(parent.column) + 1})`
        : '';
      const text = `insert into "${table}" ("${columns.join('", "')}") select ${columns.map(() => '?').join()} ${ifParent}`;
      const statement = { ...CompiledQuery.raw(text), parameters: cells, width: columns.length };
      await queries.executeQuery(statement);
    },
    bytes: async () => sizeOf(file) + sizeOf(`${file}-wal`),
    async space(queries) {
      const free = sql<{
        bytes: number;
      }>`select freelist_count * page_size as bytes from pragma_freelist_count, pragma_page_size`;
      return { folders: [dirname(file)], reusableBytes: (await free.execute(queries)).rows[0]!.bytes };
    },
    files: {
      bytes: () => sizeOf(file),
      // Taking the one connection waits for any transaction to end.
      emptyLog: (database) => database.connection().execute(emptyLog),
      rewrite: (database) => database.connection().execute(rewrite),
    },
    // Every transaction that may write already shuts out the others.
    lockSchema: () => Promise.resolve(),
    connect: async (listener) =>
      'file' in where ? NO_CHANNEL : connectThroughFolder(join(where.folder, 'running'), listener),
  };
}

function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

function openToWrite(file: string): Sqlite {
  providePrivateDatabase(file);
  const sqlite = tuned(openSqlite(file));
  if (sqlite.prepare('pragma application_id').get().application_id === 0)
    sqlite.exec(`pragma application_id = ${APPLICATION_ID}`);
  sqlite.exec('pragma journal_mode = WAL');
  return sqlite;
}

async function rewrite(connection: Queries): Promise<void> {
  // It goes by way of a whole copy. SQLite unlinks a temporary file as soon as it has opened it.
  await sql`pragma temp_store = FILE`.execute(connection);
  try {
    await sql`vacuum`.execute(connection);
  } finally {
    await sql`pragma temp_store = MEMORY`.execute(connection);
  }
}

async function emptyLog(connection: Queries): Promise<boolean> {
  await sql`pragma busy_timeout = ${sql.lit(SCRUBBING_BUSY_MS)}`.execute(connection);
  try {
    return (
      (await sql<{ busy: number }>`pragma wal_checkpoint(TRUNCATE)`.execute(connection)).rows[0]!.busy === 0
    );
  } finally {
    await sql`pragma busy_timeout = ${sql.lit(BUSY_MS)}`.execute(connection);
  }
}
