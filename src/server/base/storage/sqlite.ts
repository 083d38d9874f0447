import { statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  sql,
  SqliteDialect,
  SqliteDriver,
  type TransactionSettings,
} from 'kysely';
import type { Engine, Line } from './engine.ts';
import { providePrivateDatabase } from './private-files.ts';
import { connectThroughFolder } from './sqlite-line.ts';
import { openToRead } from './sqlite-reading.ts';
import { Unavailable } from './trouble.ts';

const KEPT_STATEMENTS = 200;
/** How long to wait for another process. All else in this one waits too. */
const BUSY_MS = { usual: 5000, scrubbing: 100 };

/** "Past", in the place that SQLite's header keeps for saying whose file it is. */
export const APPLICATION_ID = 0x50617374;

/** A lone file is one process's alone. */
const NO_LINE: Line = {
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
    connect: async (ear) =>
      'file' in where ? NO_LINE : connectThroughFolder(join(where.folder, 'running'), ear),
  };
}

function openToWrite(file: string): Sqlite.Database {
  providePrivateDatabase(file);
  const sqlite = new Sqlite(file, { timeout: BUSY_MS.usual });
  // On macOS an ordinary fsync leaves the data in the drive's cache. This covers checkpoints too.
  sqlite.pragma('fullfsync = ON');
  if (sqlite.pragma('application_id', { simple: true }) === 0)
    sqlite.pragma(`application_id = ${APPLICATION_ID}`);
  sqlite.pragma('journal_mode = WAL');
  // With WAL the driver's default is NORMAL, under which a power cut can lose a commit.
  sqlite.pragma('synchronous = FULL');
  sqlite.pragma('foreign_keys = ON');
  // Or a statement of many rows keeps its way back in a temporary file.
  sqlite.pragma('temp_store = MEMORY');
  // Busy matches write the same pages in every commit, and a checkpoint copies each only once.
  sqlite.pragma('wal_autocheckpoint = 8000');
  // What a player deletes should not linger in the file's free pages.
  sqlite.pragma('secure_delete = ON');
  return sqlite;
}

function rewrite(sqlite: Sqlite.Database): void {
  // It goes by way of a whole copy. SQLite unlinks a temporary file as soon as it has opened it.
  sqlite.pragma('temp_store = FILE');
  try {
    sqlite.exec('vacuum');
  } finally {
    sqlite.pragma('temp_store = MEMORY');
  }
}

function emptyLog(sqlite: Sqlite.Database): boolean {
  sqlite.pragma(`busy_timeout = ${BUSY_MS.scrubbing}`);
  try {
    return sqlite.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
  } finally {
    sqlite.pragma(`busy_timeout = ${BUSY_MS.usual}`);
  }
}

function dialectOf(sqlite: Sqlite.Database, file: string): Dialect {
  const { ino } = statSync(file);
  const statements = new Map<string, Sqlite.Statement>();
  const database = {
    close: () => void sqlite.close(),
    prepare(text: string) {
      if (statements.size > KEPT_STATEMENTS) statements.clear();
      return statements.get(text) ?? statements.set(text, sqlite.prepare(text)).get(text)!;
    },
  };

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
      if (sqlite.inTransaction) await super.rollbackTransaction(connection);
    }
  }
  return Object.assign(new SqliteDialect({ database }), { createDriver: () => new Driver({ database }) });
}
