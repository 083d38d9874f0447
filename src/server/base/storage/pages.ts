// Reading many rows in one query would hold the thread until the last had come.
import { type Expression, sql } from 'kysely';
import { pauseIfDue } from '../work/pauses.ts';
import type { Queries } from './schema.ts';

type Cells = Record<string, unknown>;

const PAGE_BYTES = 500_000;

/**
 * The rows of a query, at most `most` at a time, in the order of `keys`, which must tell them apart and have an index.
 * Rows that may be large name the column that has their size.
 */
export async function* pagesOf<Row extends Cells>(
  queries: Queries,
  query: Expression<Row>,
  keys: readonly (keyof Row & string)[],
  { most, size }: { most: number; size?: keyof Row & string },
): AsyncGenerator<Row[]> {
  const key = sql.join(keys.map((name) => sql.id(name)));
  for (let last: Row | undefined; ;) {
    const after = last ? sql`where (${key}) > (${sql.join(keys.map((name) => last![name]))})` : sql``;
    const rest = sql`from ${query} as paged ${after} order by ${key}`;
    let count = most;
    if (size) {
      const sizes = await sql<{ size: number }>`select ${sql.id(size)} as size ${rest} limit ${most}`.execute(
        queries,
      );
      let bytes = 0;
      count = Math.max(1, sizes.rows.filter((row) => (bytes += row.size) <= PAGE_BYTES).length);
    }
    const { rows } = await sql<Row>`select * ${rest} limit ${count}`.execute(queries);
    // The reader's work on a page is a step of its own.
    await pauseIfDue();
    if (rows.length > 0) yield rows;
    if (rows.length < count) return;
    last = rows.at(-1);
  }
}
