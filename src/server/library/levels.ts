import { sql } from 'kysely';
import { CODE_LENGTHS } from '../../protocol/codes.ts';
import { MAX_UPLOAD_BYTES } from '../../protocol/fields.ts';
import { codeFor } from '../players/secrets.ts';
import { withJsonText } from '../storage/json-text.ts';
import type { Queries } from '../storage/schema.ts';
import type { Proved } from './jobs.ts';

/** A table is named after its level's content, so a level has one id wherever and however often it is published. */
export function levelId(game: string, table: string): string {
  return codeFor(`${game} ${table}`, CODE_LENGTHS.level);
}

/** Without case, accents or punctuation. It leaves nothing that means anything to LIKE. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}\p{So}]+/gu, ' ')
    .trim();
}

/** Resolves to false if it was there already, and then its first maker keeps the credit. */
export async function addLevel(
  queries: Queries,
  { game, table, name, level, solution }: Proved,
  about: { playerId: string; remixOf: string | null; createdAt: number },
): Promise<boolean> {
  const id = levelId(game, table);
  const { numInsertedOrUpdatedRows } = await queries
    .insertInto('levels')
    .values({
      ...about,
      id,
      game,
      tableName: JSON.stringify(table),
      name: JSON.stringify(name),
      words: fold(name),
      level,
      solution,
      remixOf: about.remixOf === id ? null : about.remixOf,
      plays: 0,
      bytes: level.length,
    })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .executeTakeFirstOrThrow();
  return Number(numInsertedOrUpdatedRows) > 0;
}

export type Search = {
  readonly game?: string | undefined;
  readonly maker?: string | undefined;
  readonly search?: string | undefined;
  readonly order: 'new' | 'popular';
  readonly skip: number;
  readonly limit: number;
};

/** The JSON of a `Shelf`. Every word searched for must be in the level's name, or every one in its maker's. */
export async function searchLevels(
  queries: Queries,
  { game, maker, search = '', order, skip, limit }: Search,
): Promise<string> {
  let query = queries.selectFrom('levels').select(['id', 'bytes']);
  if (game !== undefined) query = query.where('game', '=', game);
  if (maker !== undefined) query = query.where('playerId', '=', maker);
  const words = fold(search).split(' ').filter(Boolean);
  if (words.length > 0) {
    const makers = await makersNamed(queries, words);
    query = query.where((row) =>
      row.or([
        row.and(words.map((word) => row('words', 'like', `%${word}%`))),
        makers.length > 0 ? row('playerId', 'in', makers) : sql<boolean>`1 = 0`,
      ]),
    );
  }
  if (order === 'popular') query = query.orderBy('plays', 'desc');
  const rows = await query
    .orderBy('createdAt', 'desc')
    .orderBy('id')
    .offset(skip)
    .limit(limit + 1)
    .execute();
  let bytes = 0;
  const page = rows.slice(0, limit).filter((row) => (bytes += row.bytes) <= MAX_UPLOAD_BYTES);
  const levels = await describeLevels(
    queries,
    page.map(({ id }) => id),
  );
  return withJsonText({ more: page.length < rows.length }, { levels: `[${levels.join()}]` });
}

/** Folded here rather than in SQL, where the two databases disagree about case. */
async function makersNamed(queries: Queries, words: readonly string[]): Promise<string[]> {
  const makers = await queries
    .selectFrom('players')
    .select(['id', 'name'])
    .where('id', 'in', queries.selectFrom('levels').select('playerId'))
    .execute();
  return makers
    .flatMap(({ id, name }) => (words.every((word) => fold(name).includes(word)) ? id : []))
    .slice(0, 1000);
}

/** The JSON of a `LibraryLevel` for each id that is there, in the same order. */
export async function describeLevels(queries: Queries, ids: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const rows = await queries
    .selectFrom('levels as own')
    .innerJoin('players as maker', 'maker.id', 'own.playerId')
    .leftJoin('levels as source', 'source.id', 'own.remixOf')
    .leftJoin('players as sourceMaker', 'sourceMaker.id', 'source.playerId')
    .select([
      'own.id',
      'own.game',
      'own.tableName',
      'own.level',
      'own.plays',
      'own.createdAt',
      'own.playerId',
      'maker.name',
    ])
    .select(['source.id as sourceId', 'source.name as sourceName'])
    .select(['sourceMaker.id as sourceMakerId', 'sourceMaker.name as sourceMakerName'])
    .where('own.id', 'in', ids)
    .execute();
  return rows
    .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map(({ id, game, tableName, level, plays, createdAt, playerId, name, ...source }) => {
      const remixOf = source.sourceName && {
        id: source.sourceId,
        name: JSON.parse(source.sourceName),
        maker: { id: source.sourceMakerId, name: source.sourceMakerName },
      };
      const about = { id, game, maker: { id: playerId, name }, remixOf, plays, publishedAt: createdAt };
      return withJsonText(about, { table: tableName, level });
    });
}
