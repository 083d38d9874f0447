// What the host has removed. By this it cannot be sent again, and whoever looks for it is told who removed it.
import { phrase } from '../../../core/language.ts';
import { Refused } from '../refused.ts';
import type { Queries, Schema } from './schema.ts';

type Kind = Schema['takedowns']['kind'];

export async function noteTakedown(queries: Queries, kind: Kind, ...ids: string[]): Promise<void> {
  await queries
    .insertInto('takedowns')
    .values(ids.map((id) => ({ kind, id })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function isTakenDown(queries: Queries, kind: Kind, id: string): Promise<boolean> {
  const takedowns = queries.selectFrom('takedowns').select('id');
  return (await takedowns.where((row) => row.and({ kind, id })).executeTakeFirst()) !== undefined;
}

function takenDown(kind: Kind): Refused {
  return new Refused(
    410,
    phrase(
      'the host has removed {kind, select, level {this level} match {this match} player {this player} other {this recording}}',
      { kind },
    ),
  );
}

export async function checkNotTakenDown(queries: Queries, kind: Kind, id: string): Promise<void> {
  if (await isTakenDown(queries, kind, id)) throw takenDown(kind);
}
