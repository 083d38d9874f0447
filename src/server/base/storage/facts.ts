import type { Queries, Schema } from './schema.ts';

type Name = Schema['facts']['name'];

export async function readFact(queries: Queries, name: Name): Promise<string | undefined> {
  return (await queries.selectFrom('facts').select('value').where('name', '=', name).executeTakeFirst())
    ?.value;
}

export async function writeFact(queries: Queries, name: Name, value: string): Promise<void> {
  await queries
    .insertInto('facts')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
