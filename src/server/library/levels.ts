import type { Expression } from 'kysely';
import { CODE_LENGTHS } from '../../protocol/codes.ts';
import { MAX_UPLOAD_BYTES } from '../../protocol/fields.ts';
import { codeFor } from '../base/secrets.ts';
import { withJsonText } from '../base/storage/json-text.ts';
import { pagesOf } from '../base/storage/pages.ts';
import type { Queries } from '../base/storage/schema.ts';
import type { Proved } from './jobs.ts';
import { pictureList } from '../base/storage/picture-uses.ts';
import { charge } from '../base/storage/quota.ts';
import { whenRemoved } from '../base/storage/removals.ts';
import { readSwitches } from '../base/storage/switches.ts';
import { isTakenDown } from '../base/storage/takedowns.ts';
import { costOf, dropSubmission } from './submissions.ts';

/** A table is named after its level's content, so a level has one id wherever and however often it is published. */
export function levelId(game: string, table: string): string {
  return codeFor(`${game} ${table}`, CODE_LENGTHS.level);
}

/** Without case, accents or punctuation. */
export function fold(text: string): string {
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
  if (await isTakenDown(queries, 'level', id)) return false;
  await dropSubmission(queries, id);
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
      pictures: pictureList(level),
      remixOf: about.remixOf === id ? null : about.remixOf,
      plays: 0,
      bytes: Buffer.byteLength(level),
    })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .executeTakeFirstOrThrow();
  if (Number(numInsertedOrUpdatedRows) === 0) return false;
  await charge(queries, about.playerId, costOf({ level, solution }));
  return true;
}

/** The same for a level that is published here and now. */
export async function publish(
  queries: Queries,
  proved: Proved,
  about: { playerId: string; remixOf: string | null },
): Promise<boolean> {
  // Later than its removal, even if that was by another installation's clock.
  const removedAt = await whenRemoved(queries, 'level', levelId(proved.game, proved.table));
  const createdAt = Math.max(Date.now(), (removedAt ?? 0) + 1);
  return addLevel(queries, proved, { ...about, createdAt });
}

export type Search = {
  readonly game?: string | undefined;
  readonly maker?: string | undefined;
  readonly search?: string | undefined;
  readonly order: 'new' | 'popular';
  readonly skip: number;
  readonly limit: number;
};

/** The JSON of a `Shelf`. Every word searched for must be in the level's name or in its maker's. */
export async function searchLevels(
  queries: Queries,
  { game, maker, search = '', order, skip, limit }: Search,
): Promise<string> {
  let query = queries.selectFrom('levels').select(['id', 'bytes', 'words', 'playerId', 'plays', 'createdAt']);
  const { gamesOff } = await readSwitches(queries);
  if (gamesOff.length > 0) query = query.where('game', 'not in', gamesOff);
  if (game !== undefined) query = query.where('game', '=', game);
  if (maker !== undefined) query = query.where('playerId', '=', maker);
  const words = fold(search).split(' ').filter(Boolean);
  const rows =
    words.length === 0
      ? await (order === 'popular' ? query.orderBy('plays', 'desc') : query)
          .orderBy('createdAt', 'desc')
          .orderBy('id')
          .offset(skip)
          .limit(limit + 1)
          .execute()
      : (await havingWords(queries, query, words))
          .toSorted((a, b) => (order === 'popular' && b.plays - a.plays) || b.createdAt - a.createdAt)
          .slice(skip, skip + limit + 1);
  let bytes = 0;
  const page = rows.slice(0, limit).filter((row) => (bytes += row.bytes) <= MAX_UPLOAD_BYTES);
  const levels = await describeLevels(
    queries,
    page.map(({ id }) => id),
  );
  return withJsonText({ more: page.length < rows.length }, { levels: `[${levels.join()}]` });
}

/** In the order of their ids. Matched here rather than in SQL, where case depends on the database and its locale. */
async function havingWords<Level extends { id: string; words: string; playerId: string }>(
  queries: Queries,
  levels: Expression<Level>,
  words: readonly string[],
): Promise<Level[]> {
  const [makersWords, paging] = [new Map<string, string>(), { most: 250 }];
  const makers = queries
    .selectFrom('players')
    .select(['id', 'name'])
    .where((row) =>
      row.exists(row.selectFrom('levels').select('playerId').whereRef('playerId', '=', 'players.id')),
    );
  for await (const page of pagesOf(queries, makers, ['id'], paging))
    for (const { id, name } of page) makersWords.set(id, fold(name));
  const having: Level[] = [];
  for await (const page of pagesOf(queries, levels, ['id'], paging)) {
    for (const level of page) {
      const names = `${level.words} ${makersWords.get(level.playerId) ?? ''}`;
      if (words.every((word) => names.includes(word))) having.push(level);
    }
  }
  return having;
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
