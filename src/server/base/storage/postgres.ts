import { CompiledQuery, PostgresDialect, sql } from 'kysely';
import { type ClientConfig, Pool, TypeOverrides, types } from 'pg';
import type { Engine } from './engine.ts';
import { connectThroughPostgres, lockNumber } from './postgres-channel.ts';
import { isReadOnly } from './trouble.ts';

export function postgresEngine(url: string): Engine {
  const config: ClientConfig = {
    connectionString: url,
    application_name: 'pastimery',
    connectionTimeoutMillis: 5000,
    keepAlive: true,
  };
  const parsers = new TypeOverrides();
  // Times and counts would otherwise come as text. None of ours is too large for a number.
  parsers.setTypeParser(types.builtins.INT8, Number);
  parsers.setTypeParser(types.builtins.NUMERIC, Number);
  const pool = new Pool({ ...config, types: parsers, max: 8, query_timeout: 60_000 });
  // A lost connection also fails its queries. Unheard, these events would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  dropWhenReadOnly(pool);

  return {
    dialect: new PostgresDialect({
      pool,
      async onCreateConnection(connection) {
        // A database that is tuned for speed would acknowledge commits that are not yet on its disk.
        await connection.executeQuery(
          CompiledQuery.raw(
            `select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'`,
          ),
        );
      },
    }),
    // In Danish and Norwegian, for one, "aa" comes after "z".
    types: { bytes: 'bytea', text: 'text collate "C"' },
    async tableNames(queries) {
      const visible = sql<{
        name: string;
      }>`select relname as name from pg_class where relkind = 'r' and pg_table_is_visible(oid)`;
      return (await visible.execute(queries)).rows.map(({ name }) => name);
    },
    async insertMany(queries, table, columns, cells, parent) {
      const rows = [];
      for (let from = 0; from < cells.length; from += columns.length) {
        const row: Record<string, unknown> = {};
        for (let at = 0; at < columns.length; at++) row[columns[at]!] = cells[from + at];
        rows.push(row);
      }
      // The lock makes a deletion of the parent wait, and so see these rows.
      const ifParent = parent
        ? `where exists (select 1 from "${parent.table}" where "${parent.key}" = added."${parent.column}" for key share)`
        : '';
      const text = `insert into "${table}" select * from json_populate_recordset(null::"${table}", $1) as added ${ifParent}`;
      await queries.executeQuery(CompiledQuery.raw(text, [JSON.stringify(rows)]));
    },
    async bytes(queries) {
      const size = sql<{ bytes: number }>`select pg_database_size(current_database()) as bytes`;
      return (await size.execute(queries)).rows[0]!.bytes;
    },
    async space(queries) {
      // It has no way to tell its free space. Only a role that may read all settings is told its folder.
      const folders = sql<{ folder: string }>`
        select folder from (
          select setting as folder from pg_settings where name = 'data_directory'
          union select pg_tablespace_location(dattablespace) from pg_database where datname = current_database()
        ) as folders
        where folder <> '' and inet_server_addr() is not distinct from inet_client_addr()`;
      return { folders: (await folders.execute(queries)).rows.map(({ folder }) => folder), reusableBytes: 0 };
    },
    async lockSchema(transaction) {
      await sql`select pg_advisory_xact_lock(${lockNumber('schema')})`.execute(transaction);
    },
    connect: (listener) => connectThroughPostgres(config, listener),
  };
}

/** A connection stays read-only for life, though the database may be opened again, or its name moved to another. */
function dropWhenReadOnly(pool: Pool): void {
  const refused = new WeakSet<object>();
  pool.on('connect', (client) =>
    client.connection.on('errorMessage', (error) => isReadOnly(error) && refused.add(client)),
  );
  pool.on('release', (_error, client) => refused.has(client) && void client.end());
}
