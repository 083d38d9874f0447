// The binding has the interface of `node:sqlite`, and its binaries come in its package, so nothing is compiled.
// Version 2 asks for Node 22 but keeps to Node-API 8, so it runs on 20. Version 1 gives some failures no code.
import { resolve } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance, type DatabaseSyncOptions } from '@photostructure/sqlite';

export type Sqlite = DatabaseSyncInstance;
export type Row = Record<string, unknown>;

/** With `width`, the statement is run once for each so many parameters. */
export type Statement = {
  readonly sql: string;
  readonly parameters: readonly unknown[];
  readonly width?: number | undefined;
};
export type Outcome = { readonly rows: Row[]; readonly changes?: number };

/** One connection, on this thread or on another. */
export interface Link {
  run(statement: Statement): Outcome | Promise<Outcome>;
  close(): void | Promise<void>;
}

/** How long to wait for another process. */
export const BUSY_MS = 5000;
const KEPT_STATEMENTS = 200;

export function openSqlite(file: string, options?: DatabaseSyncOptions): Sqlite {
  // A bare name such as ":memory:" or "file:club" would mean something else to SQLite.
  return new DatabaseSync(resolve(file), { timeout: BUSY_MS, ...options });
}

/** Sets what each connection must have before it writes. */
export function tuned(sqlite: Sqlite): Sqlite {
  // On macOS an ordinary fsync leaves the data in the drive's cache. This covers checkpoints too.
  sqlite.exec('pragma fullfsync = ON');
  // With WAL the driver's default is NORMAL, under which a power cut can lose a commit.
  sqlite.exec('pragma synchronous = FULL');
  sqlite.exec('pragma foreign_keys = ON');
  // In KiB. The default of 2 MB does not hold the indexes of a large club.
  sqlite.exec('pragma cache_size = -8000');
  // Or a statement of many rows keeps its way back in a temporary file.
  sqlite.exec('pragma temp_store = MEMORY');
  // What a player deletes should not linger in the file's free pages.
  sqlite.exec('pragma secure_delete = ON');
  return sqlite;
}

export function linkTo(sqlite: Sqlite): { run(statement: Statement): Outcome; close(): void } {
  const prepared = new Map<string, (statement: Statement) => Outcome>();
  return {
    close: () => sqlite.close(),
    run(statement) {
      const { sql } = statement;
      // On a full disk SQLite rolls back by itself, and a second rollback would hide that cause.
      if (sql === 'rollback' && !sqlite.isTransaction) return { rows: [] };
      // Some pragmas take effect only as they are prepared.
      if (sql.startsWith('pragma')) return prepare(sqlite, sql)(statement);
      if (prepared.size > KEPT_STATEMENTS) prepared.clear();
      return (prepared.get(sql) ?? prepared.set(sql, prepare(sqlite, sql)).get(sql)!)(statement);
    },
  };
}

function prepare(sqlite: Sqlite, sql: string): (statement: Statement) => Outcome {
  const statement = sqlite.prepare(sql);
  // Otherwise one integer past 2^53 would make its row unreadable.
  statement.setReadBigInts(true);
  if (statement.columns().length > 0) return ({ parameters }) => ({ rows: statement.all(...parameters) });
  return ({ parameters, width }) => {
    if (!width) return { rows: [], changes: statement.run(...parameters).changes };
    for (let from = 0; from < parameters.length; from += width)
      statement.run(...parameters.slice(from, from + width));
    return { rows: [] };
  };
}
