// The moves of all matches are one log, which grows only at its end. A move's key starts with the time of the move
// before it, so a commit writes a few pages however many matches it serves. A match's moves are found one from another.
import { sql } from 'kysely';
import type { Engine } from '../../base/storage/engine.ts';
import type { Queries, Schema } from '../../base/storage/schema.ts';
import { chargeAnyway } from '../../base/storage/quota.ts';

export type MoveRow = Schema['moves'];
/** The key of a match's next move. Any two referees that have read the same moves arrive at the same one. */
export type NextMove = Pick<MoveRow, 'after' | 'number'>;

export const FIRST_MOVE: NextMove = { after: 0, number: 0 };
const PAGE = { rows: 1000, bytes: 1_000_000 };
const COLUMNS = ['after', 'matchCode', 'number', 'place', 'at', 'madeAt', 'ticket', 'input'] as const;
const MATCH = { column: 'matchCode', table: 'matches', key: 'code' };

export function following({ madeAt, number }: MoveRow): NextMove {
  return { after: madeAt, number: number + 1 };
}

/** Those of a match that has just been deleted are dropped, as nothing would ever find them again. */
export function addMoves(queries: Queries, engine: Engine, moves: readonly MoveRow[]): Promise<void> {
  const cells: (string | number | null)[] = [];
  for (const { after, matchCode, number, place, at, madeAt, ticket, input } of moves)
    cells.push(after, matchCode, number, place, at, madeAt, ticket, input);
  return engine.insertMany(queries, 'moves', COLUMNS, cells, MATCH);
}

/** A page of a match's moves, in order. It is empty past the last. */
export async function movesOf(
  queries: Queries,
  code: string,
  { after, number }: NextMove,
): Promise<MoveRow[]> {
  const page = sql<MoveRow>`
    with recursive page as (
      select moves.*, coalesce(octet_length(input), 0) as bytes from moves
        where after = ${after} and "matchCode" = ${code} and number = ${number}
      union all
      select moves.*, page.bytes + coalesce(octet_length(moves.input), 0) from page join moves
        on moves.after = page."madeAt" and moves."matchCode" = page."matchCode" and moves.number = page.number + 1
        where page.number < ${number + PAGE.rows - 1} and page.bytes < ${PAGE.bytes})
    select ${sql.join(COLUMNS.map((name) => sql.id(name)))} from page order by number`;
  return (await page.execute(queries)).rows;
}

/** The only way to delete a match, since the database cannot find its moves by itself. Its bytes are given back. */
export async function deleteMatch(queries: Queries, code: string): Promise<void> {
  const charges = queries.deleteFrom('matchCharges').where('matchCode', '=', code);
  for (const { playerId, bytes } of await charges.returning(['playerId', 'bytes']).execute())
    if (playerId) await chargeAnyway(queries, playerId, -bytes);
  await queries.deleteFrom('matches').where('code', '=', code).execute();
  let moves = await movesOf(queries, code, FIRST_MOVE);
  for (; moves.length > 0; moves = await movesOf(queries, code, following(moves.at(-1)!))) {
    const times = [...new Set(moves.map(({ after }) => after))];
    await queries
      .deleteFrom('moves')
      .where('after', 'in', times)
      .where('matchCode', '=', code)
      .where('number', '<=', moves.at(-1)!.number)
      .execute();
  }
}
