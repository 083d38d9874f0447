// Kysely's way to a `Link`.
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type QueryResult,
  SqliteDialect,
  type SqliteDialectConfig,
  SqliteDriver,
  SqliteQueryCompiler,
  type TransactionSettings,
} from 'kysely';
import { pauseIfDue } from '../work/pauses.ts';
import type { Link, Row, Statement } from './sqlite-binding.ts';

/** `beforeTransaction` may throw. */
export function dialectOf(link: Link, beforeTransaction: () => void): Dialect {
  const connection: DatabaseConnection = {
    async executeQuery<Result>({ sql, parameters, width }: Statement): Promise<QueryResult<Result>> {
      // A link on this thread answers at once, so a run of queries would never let anything else in.
      const pause = pauseIfDue();
      if (pause) await pause;
      const { rows, changes } = await link.run({ sql, parameters, width });
      return {
        // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the query's builder knows their type.
        rows: rows.map(withUsualTypes) as Result[],
        ...(changes !== undefined && { numAffectedRows: BigInt(changes) }),
      };
    },
    streamQuery() {
      throw new Error('Rows are read in pages, and never streamed');
    },
  };
  // Of Kysely's driver, only the queue for the one connection is used.
  const unused: SqliteDialectConfig = { database: () => Promise.reject(new Error('There is only a link')) };

  class Driver extends SqliteDriver {
    override async init(): Promise<void> {}

    override async acquireConnection(): Promise<DatabaseConnection> {
      await super.acquireConnection();
      return connection;
    }

    /** A transaction that reads first cannot wait for the write lock later: it would fail at once. */
    override async beginTransaction(
      _connection: DatabaseConnection,
      settings?: TransactionSettings,
    ): Promise<void> {
      beforeTransaction();
      await connection.executeQuery(
        CompiledQuery.raw(settings?.accessMode === 'read only' ? 'begin' : 'begin immediate'),
      );
    }

    override async destroy(): Promise<void> {
      await link.close();
    }
  }
  return Object.assign(new SqliteDialect(unused), {
    createDriver: () => new Driver(unused),
    createQueryCompiler: () => new WholeTextCompiler(),
  });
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
class WholeTextCompiler extends SqliteQueryCompiler {
  protected override appendValue(value: unknown): void {
    if (typeof value !== 'string' || !value.includes('\0')) return super.appendValue(value);
    this.append('cast(');
    super.appendValue(Buffer.from(value));
    this.append(' as text)');
  }
}
