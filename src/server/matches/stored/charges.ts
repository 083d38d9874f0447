// Who pays for a match: its host for the deal, and each player for their own moves and chat. What a deleted player paid
// for passes to someone who is still in the match. With nobody left, the match is deleted.
import { newId } from '../../base/secrets.ts';
import { charge, chargeAnyway } from '../../base/storage/quota.ts';
import type { Queries } from '../../base/storage/schema.ts';
import { deleteMatch } from './stored-moves.ts';

/** What a match's rows cost besides its setup and its moves. */
const MATCH_BYTES = 4096;
const MOST_SETTLED = 250;

/** Call it with a new match, which it refuses if the host or the disk has no room. */
export async function chargeForMatch(
  queries: Queries,
  matchCode: string,
  hostId: string,
  setup: string,
): Promise<void> {
  const bytes = MATCH_BYTES + Buffer.byteLength(setup);
  await charge(queries, hostId, bytes);
  await note(queries, matchCode, hostId, bytes);
}

/** For what has been stored already. Resolves to the player's total, unless they or the match have been deleted. */
export async function chargeInMatch(
  queries: Queries,
  matchCode: string,
  playerId: string,
  bytes: number,
): Promise<number | undefined> {
  const match = queries.selectFrom('matches').select('code').where('code', '=', matchCode);
  const total = (await match.executeTakeFirst()) && (await chargeAnyway(queries, playerId, bytes));
  if (total !== undefined) await note(queries, matchCode, playerId, bytes);
  return total;
}

/** The matches with bytes that nobody pays for. */
export async function unpaidMatches(queries: Queries): Promise<string[]> {
  const unpaid = queries.selectFrom('matchCharges').select('matchCode').where('playerId', 'is', null);
  return [...new Set((await unpaid.limit(MOST_SETTLED).execute()).map(({ matchCode }) => matchCode))];
}

/** Finds someone to pay for a match. One that is over is deleted instead, if it never began or nobody is left in it. */
export async function settleMatch(queries: Queries, code: string): Promise<void> {
  const people = await queries
    .selectFrom('matches')
    .leftJoin('places', 'matchCode', 'code')
    .select(['hostId', 'playerId', 'phase', 'startedAt'])
    .where('code', '=', code)
    .orderBy('place')
    .execute();
  if (!people[0]) return;
  const { hostId, phase, startedAt } = people[0];
  const heir = hostId ?? people.find(({ playerId }) => playerId)?.playerId;
  if (phase === 'over' && (!heir || (!hostId && startedAt === null))) return deleteMatch(queries, code);
  // Its referee is about to end it.
  if (!heir) return;
  const unpaid = await queries
    .deleteFrom('matchCharges')
    .where('matchCode', '=', code)
    .where('playerId', 'is', null)
    .returning('bytes')
    .execute();
  const bytes = unpaid.reduce((sum, row) => sum + row.bytes, 0);
  await chargeAnyway(queries, heir, bytes);
  await note(queries, code, heir, bytes);
}

async function note(queries: Queries, matchCode: string, playerId: string, bytes: number): Promise<void> {
  await queries
    .insertInto('matchCharges')
    .values({ id: newId(), matchCode, playerId, bytes })
    .onConflict((conflict) =>
      conflict
        .columns(['matchCode', 'playerId'])
        .doUpdateSet((row) => ({ bytes: row('matchCharges.bytes', '+', bytes) })),
    )
    .execute();
}
