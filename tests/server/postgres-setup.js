// It is plain JavaScript because Vitest's main process has no loader for TypeScript.
import { tsImport } from 'tsx/esm/api';

const { startPostgres } = await tsImport('../drivers/postgres.ts', import.meta.url);

/** One PostgreSQL for all the server's tests. Each gets a database of its own in it. */
export default async function setUp(project) {
  const postgres = await startPostgres();
  project.provide('postgres', postgres.url);
  return () => postgres.remove();
}
