import { startPostgres } from '../drivers/postgres.ts';

/** One PostgreSQL for all the server's tests. Each gets a database of its own in it. */
export default async function setUp(project) {
  const postgres = await startPostgres();
  project.provide('postgres', postgres.url);
  return () => postgres.remove();
}
