import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Engine } from '../engine.ts';
import { writeFact } from '../facts.ts';
import type { Queries } from '../schema.ts';
import { club } from './1-club.ts';
import { maps } from './2-maps.ts';
import { homes } from './3-homes.ts';
import { ranks } from './4-ranks.ts';
import { pictures } from './5-pictures.ts';
import { chat } from './6-chat.ts';
import { host } from './7-host.ts';
import { bests } from './8-bests.ts';
import { charges } from './9-charges.ts';
import type { Migration } from './migration.ts';

/** A released step never changes: a change of shape adds one at the end. */
export const MIGRATIONS: readonly Migration[] = [
  club,
  maps,
  homes,
  ranks,
  pictures,
  chat,
  host,
  bests,
  charges,
];

/** 0 if the database is not Pastimery's, though it may hold another program's tables. It changes nothing. */
export async function migrationsDone(
  queries: Queries,
  engine: Engine,
  steps: readonly Migration[] = MIGRATIONS,
): Promise<number> {
  if (!(await engine.tableNames(queries)).includes('facts')) return 0;
  // No column is named, since another program's table may have the same name.
  const facts = await queries.selectFrom('facts').selectAll().limit(100).execute();
  const done = Number(facts.find(({ name }) => name === 'migrations')?.value) || 0;
  if (done > steps.length) {
    throw new Error(
      `the database was written by a newer Pastimery (version ${done}; this one reads up to ${steps.length}). Update to open it`,
    );
  }
  return done;
}

/** Runs in one transaction, so a database is never left between two steps, and processes may start together. */
export async function migrate(
  transaction: Queries,
  engine: Engine,
  steps: readonly Migration[] = MIGRATIONS,
): Promise<void> {
  await engine.lockSchema(transaction);
  const done = await migrationsDone(transaction, engine, steps);
  if (done === steps.length) return;
  if (done === 0)
    await sql`create table facts (name text primary key, value text not null)`.execute(transaction);
  for (const statement of steps.slice(done).flatMap((step) => step(engine.types)))
    await sql.raw(statement).execute(transaction);
  await writeFact(transaction, 'migrations', String(steps.length));
  if (done === 0) await beginEpoch(transaction);
}

/** A device that meets a new epoch knows that the server may have lost what it was sent. */
export function beginEpoch(queries: Queries): Promise<void> {
  return writeFact(queries, 'epoch', randomUUID());
}
