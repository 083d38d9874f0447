// The binding has the interface of `node:sqlite`, and its binaries come in its package, so nothing is compiled.
// Version 2 asks for Node 22 but keeps to Node-API 8, so it runs on 20. Version 1 gives some failures no code.
import { resolve } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance, type DatabaseSyncOptions } from '@photostructure/sqlite';
import { type SqliteDatabase, SqliteQueryCompiler, type SqliteStatement } from 'kysely';

export type Sqlite = DatabaseSyncInstance;
type Row = Record<string, unknown>;

/** How long to wait for another process. All else in this one waits too. */
export const BUSY_MS = 5000;
const KEPT_STATEMENTS = 200;

export function openSqlite(file: string, options?: DatabaseSyncOptions): Sqlite {
  // A bare name such as ":memory:" or "file:club" would mean something else to SQLite.
  return new DatabaseSync(resolve(file), { timeout: BUSY_MS, ...options });
}

/** The database as Kysely's SQLite driver expects it. */
export function forKysely(sqlite: Sqlite): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    get inTransaction() {
      return sqlite.isTransaction;
    },
    close: () => sqlite.close(),
    prepare(text) {
      if (statements.size > KEPT_STATEMENTS) statements.clear();
      return statements.get(text) ?? statements.set(text, statementOf(sqlite, text)).get(text)!;
    },
  };
}

function statementOf(sqlite: Sqlite, text: string): SqliteStatement {
  const statement = sqlite.prepare(text);
  // Otherwise one integer past 2^53 would make its row unreadable.
  statement.setReadBigInts(true);
  const all = (parameters: readonly unknown[]): Row[] => statement.all(...parameters).map(withUsualTypes);
  return {
    reader: statement.columns().length > 0,
    all,
    iterate: (parameters) => all(parameters).values(),
    run: (parameters) => statement.run(...parameters),
  };
}

/** Numbers and buffers, as PostgreSQL's driver gives them. */
function withUsualTypes(row: Row): Row {
  const usual: Row = {};
  for (const name in row) {
    const cell = row[name];
    if (cell instanceof Uint8Array) usual[name] = Buffer.from(cell.buffer, cell.byteOffset, cell.byteLength);
    else usual[name] = typeof cell === 'bigint' ? Number(cell) : cell;
  }
  return usual;
}

/** The binding cuts a string off at its first NUL, without a word. So one that has any goes as bytes. */
export class WholeTextCompiler extends SqliteQueryCompiler {
  protected override appendValue(value: unknown): void {
    if (typeof value !== 'string' || !value.includes('\0')) return super.appendValue(value);
    this.append('cast(');
    super.appendValue(Buffer.from(value));
    this.append(' as text)');
  }
}
