import { statSync } from 'node:fs';
import { join } from 'node:path';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  sql,
  SqliteDialect,
  SqliteDriver,
  type TransactionSettings,
} from 'kysely';
import type { Engine, Channel } from './engine.ts';
import { providePrivateDatabase } from './private-files.ts';
import { BUSY_MS, forKysely, openSqlite, type Sqlite, WholeTextCompiler } from './sqlite-binding.ts';
import { connectThroughFolder } from './sqlite-channel.ts';
import { openToRead } from './sqlite-reading.ts';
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

export function sqliteEngine(
  where: { readonly folder: string } | { readonly file: string },
  onlyReads: boolean,
): Engine {
  const file = 'file' in where ? where.file : databaseIn(where.folder);
  const sqlite = onlyReads ? openToRead(file) : openToWrite(file);
  return {
    dialect: dialectOf(sqlite, file),
    types: { bytes: 'blob', text: 'text' },
    async tableNames(queries) {
      const tables = sql<{ name: string }>`select name from sqlite_schema where type = 'table'`;
      return (await tables.execute(queries)).rows.map(({ name }) => name);
    },
    files: {
      bytes: () => statSync(file, { throwIfNoEntry: false })?.size ?? 0,
      // Taking the one connection waits for any transaction to end.
      emptyLog: (database) => database.connection().execute(async () => emptyLog(sqlite)),
      rewrite: (database) => database.connection().execute(async () => rewrite(sqlite)),
    },
    // Every transaction that may write already shuts out the others.
    lockSchema: () => Promise.resolve(),
    connect: async (listener) =>
      'file' in where ? NO_CHANNEL : connectThroughFolder(join(where.folder, 'running'), listener),
  };
}

function openToWrite(file: string): Sqlite {
  providePrivateDatabase(file);
  const sqlite = openSqlite(file);
  // On macOS an ordinary fsync leaves the data in the drive's cache. This covers checkpoints too.
  sqlite.exec('pragma fullfsync = ON');
  if (sqlite.prepare('pragma application_id').get().application_id === 0)
    sqlite.exec(`pragma application_id = ${APPLICATION_ID}`);
  sqlite.exec('pragma journal_mode = WAL');
  // With WAL the driver's default is NORMAL, under which a power cut can lose a commit.
  sqlite.exec('pragma synchronous = FULL');
  sqlite.exec('pragma foreign_keys = ON');
  // In KiB. The default of 2 MB does not hold the pages that busy matches keep writing.
  sqlite.exec('pragma cache_size = -16000');
  // Or a statement of many rows keeps its way back in a temporary file.
  sqlite.exec('pragma temp_store = MEMORY');
  // Busy matches write the same pages in every commit, and a checkpoint copies each only once.
  sqlite.exec('pragma wal_autocheckpoint = 8000');
  // What a player deletes should not linger in the file's free pages.
  sqlite.exec('pragma secure_delete = ON');
  return sqlite;
}

function rewrite(sqlite: Sqlite): void {
  // It goes by way of a whole copy. SQLite unlinks a temporary file as soon as it has opened it.
  sqlite.exec('pragma temp_store = FILE');
  try {
    sqlite.exec('vacuum');
  } finally {
    sqlite.exec('pragma temp_store = MEMORY');
  }
}

function emptyLog(sqlite: Sqlite): boolean {
  sqlite.exec(`pragma busy_timeout = ${SCRUBBING_BUSY_MS}`);
  try {
    return sqlite.prepare('pragma wal_checkpoint(TRUNCATE)').get().busy === 0;
  } finally {
    sqlite.exec(`pragma busy_timeout = ${BUSY_MS}`);
  }
}

function dialectOf(sqlite: Sqlite, file: string): Dialect {
  const { ino } = statSync(file);
  const database = forKysely(sqlite);

  class Driver extends SqliteDriver {
    /** A transaction that reads first cannot wait for the write lock later: it would fail at once. */
    override async beginTransaction(
      connection: DatabaseConnection,
      settings?: TransactionSettings,
    ): Promise<void> {
      // Writes to a file that has been moved or deleted would succeed, and be gone at the next start.
      if (statSync(file, { throwIfNoEntry: false })?.ino !== ino)
        throw new Unavailable(new Error(`${file} has been moved, deleted or replaced`));
      const begin = settings?.accessMode === 'read only' ? 'begin' : 'begin immediate';
      await connection.executeQuery(CompiledQuery.raw(begin));
    }

    /** On a full disk SQLite rolls back by itself, and a second rollback would hide that cause. */
    override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
      if (sqlite.isTransaction) await super.rollbackTransaction(connection);
    }
  }
  return Object.assign(new SqliteDialect({ database }), {
    createDriver: () => new Driver({ database }),
    createQueryCompiler: () => new WholeTextCompiler(),
  });
}
