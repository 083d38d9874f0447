// Levels that wait for the host's approval. They have a table of their own, so no search, match or sync can meet one.
import { phrase } from '../../core/language.ts';
import { Refused } from '../base/refused.ts';
import { withJsonText } from '../base/storage/json-text.ts';
import { pictureList } from '../base/storage/picture-uses.ts';
import { charge, ENTRY_BYTES } from '../base/storage/quota.ts';
import { scrubSoon } from '../base/storage/removals.ts';
import type { Queries, Schema } from '../base/storage/schema.ts';
import type { Proved } from './jobs.ts';
import { readSwitches } from '../base/storage/switches.ts';

/** For one player. */
const MOST_WAITING = 20;

/** To its maker, whether it waits or is published. */
export function costOf({ level, solution }: Pick<Proved, 'level' | 'solution'>): number {
  return ENTRY_BYTES + Buffer.byteLength(level) + Buffer.byteLength(solution);
}

/** A host's own level does not, and nor does one that is in the library already. */
export async function mustWait(queries: Queries, id: string, playerId: string): Promise<boolean> {
  if (!(await readSwitches(queries)).approval) return false;
  const maker = await queries
    .selectFrom('players')
    .select('isHost')
    .where('id', '=', playerId)
    .executeTakeFirst();
  return (
    !maker?.isHost &&
    !(await queries.selectFrom('levels').select('id').where('id', '=', id).executeTakeFirst())
  );
}

export async function addSubmission(
  queries: Queries,
  id: string,
  { game, table, name, level, solution }: Proved,
  about: { playerId: string; remixOf: string | null },
): Promise<void> {
  const submissions = queries.selectFrom('submissions').select('playerId');
  const same = await submissions.where('id', '=', id).executeTakeFirst();
  if (same?.playerId === about.playerId) return;
  if (same)
    throw new Refused(409, phrase('someone else has sent this very level, and it is waiting for the host'));
  if ((await submissions.where('playerId', '=', about.playerId).execute()).length >= MOST_WAITING)
    throw new Refused(
      409,
      phrase('you have {most} levels waiting for the host. Wait, or take one back', { most: MOST_WAITING }),
    );
  await queries
    .insertInto('submissions')
    .values({
      ...about,
      id,
      game,
      tableName: JSON.stringify(table),
      name: JSON.stringify(name),
      createdAt: Date.now(),
      bytes: Buffer.byteLength(level),
      pictures: pictureList(level),
      level,
      solution,
    })
    .execute();
  await charge(queries, about.playerId, costOf({ level, solution }));
}

/** Resolves to what it was, if it was there. */
export async function dropSubmission(
  queries: Queries,
  id: string,
): Promise<Schema['submissions'] | undefined> {
  const row = await queries.deleteFrom('submissions').where('id', '=', id).returningAll().executeTakeFirst();
  if (!row) return undefined;
  await scrubSoon(queries);
  await charge(queries, row.playerId, -costOf(row));
  return row;
}

/** Only its maker and the hosts may see one. */
export async function maySeeSubmission(queries: Queries, id: string, askerId = ''): Promise<boolean> {
  const seen = await queries
    .selectFrom('submissions')
    .innerJoin('players as asker', (join) => join.on('asker.id', '=', askerId))
    .select('submissions.id')
    .where('submissions.id', '=', id)
    .where((row) => row.or([row('playerId', '=', askerId), row('asker.isHost', '=', 1)]))
    .executeTakeFirst();
  return seen !== undefined;
}

/** The JSON of a `LibraryLevel`. */
export async function describeSubmission(queries: Queries, id: string): Promise<string | undefined> {
  const row = await queries
    .selectFrom('submissions as own')
    .innerJoin('players', 'players.id', 'playerId')
    .select(['game', 'tableName', 'level', 'playerId', 'players.name', 'own.createdAt'])
    .where('own.id', '=', id)
    .executeTakeFirst();
  if (!row) return undefined;
  const { game, playerId, name, createdAt: publishedAt } = row;
  return withJsonText(
    { id, game, maker: { id: playerId, name }, remixOf: null, plays: 0, publishedAt, isWaiting: true },
    { table: row.tableName, level: row.level },
  );
}
