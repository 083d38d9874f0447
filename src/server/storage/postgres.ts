import { CompiledQuery, PostgresDialect, sql } from 'kysely';
import { type ClientConfig, Pool, TypeOverrides, types } from 'pg';
import type { Engine } from './engine.ts';
import { connectThroughPostgres, lockNumber } from './postgres-line.ts';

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
    types: { bytes: 'bytea' },
    async lockSchema(transaction) {
      await sql`select pg_advisory_xact_lock(${lockNumber('schema')})`.execute(transaction);
    },
    connect: (ear) => connectThroughPostgres(config, ear),
  };
}
