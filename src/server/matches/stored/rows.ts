// Matches in the database.
import { CODE_LENGTHS } from '../../../protocol/codes.ts';
import type { MatchOptions } from '../../../protocol/matches.ts';
import { newCode } from '../../base/secrets.ts';
import type { Judged } from '../../scores/judged.ts';
import { addRecording } from '../../scores/recordings.ts';
import type { Queries, Schema } from '../../base/storage/schema.ts';
import type { Store } from '../../base/storage/store.ts';
import { isRepeatedKey } from '../../base/storage/trouble.ts';
import { pictureList } from '../../base/storage/picture-uses.ts';
import { addMoves, type MoveRow } from './stored-moves.ts';
import { checkGameIsOn } from '../../base/storage/switches.ts';
import { chargeForMatch } from './charges.ts';

export type MatchRow = Schema['matches'];
export type PlaceRow = Schema['places'];
export type ChatRow = Schema['chat'];
/** `setup` is JSON. */
export type Dealt = {
  readonly game: string;
  readonly version: number;
  readonly table: string;
  readonly seats: number;
  readonly setup: string;
  readonly chosenDeal: boolean;
};

/** What a match's `terms` column holds. */
export type StoredTerms = MatchOptions & { readonly chosenDeal?: boolean; readonly series?: string };

/** Every save adds at least one move, if only a mark, so a referee that has been replaced can save nothing. */
export type Save = {
  readonly moves: readonly MoveRow[];
  /** Who is in each place, and so pays for its moves. */
  readonly players: readonly (string | null)[];
  readonly state?: { readonly row: MatchRow; readonly places: readonly PlaceRow[] };
  /** New lines, and the number of the oldest that is still kept. */
  readonly chat?: { readonly added: readonly ChatRow[]; readonly keptFrom: number } | undefined;
  readonly entries?: readonly {
    readonly playerId: string;
    readonly judged: Judged;
    readonly ranked: boolean;
  }[];
};

const DAY_MS = 24 * 60 * 60 * 1000;
/** How long a match may stay as it is. It is then called off, ended, or deleted. Its recordings stay. */
export const PATIENCE_MS = {
  gathering: 7 * DAY_MS,
  playing: 30 * DAY_MS,
  over: 30 * DAY_MS,
  openEnded: 365 * DAY_MS,
} as const;

export function emptyPlace(matchCode: string, place: number): PlaceRow {
  return {
    matchCode,
    place,
    playerId: null,
    computer: 0,
    awaited: 0,
    until: null,
    gaveUp: 0,
    vacancy: null,
    hasNews: 0,
    lastHere: null,
  };
}

/** Returns its code. A host who only watches has the place null. */
export async function addMatch(
  queries: Queries,
  dealt: Dealt,
  terms: MatchOptions,
  hostId: string,
  hostPlace: number | null = 0,
): Promise<string> {
  const { game, version, table, setup, seats, chosenDeal } = dealt;
  await checkGameIsOn(queries, game);
  const createdAt = Date.now();
  const row = { hostId, game, version, setup, createdAt, phase: 'gathering' } as const;
  for (;;) {
    const added = await queries
      .insertInto('matches')
      .values({
        ...row,
        code: newCode(CODE_LENGTHS.match),
        terms: JSON.stringify({ ...terms, chosenDeal } satisfies StoredTerms),
        tableName: JSON.stringify(table),
        pictures: pictureList(setup),
        wakeAt: createdAt + PATIENCE_MS.gathering,
      })
      .onConflict((conflict) => conflict.column('code').doNothing())
      .returning('code')
      .executeTakeFirst();
    if (!added) continue;
    await chargeForMatch(queries, added.code, hostId, setup);
    // A race gains a place with each racer.
    if (hostPlace === null && seats === 1) return added.code;
    const places = Array.from({ length: seats }, (_, place) => emptyPlace(added.code, place));
    if (hostPlace !== null) (places[hostPlace] ?? places[0]!).playerId = hostId;
    await queries.insertInto('places').values(places).execute();
    return added.code;
  }
}

/** All but its moves. */
export type StoredMatch = { readonly row: MatchRow; readonly places: PlaceRow[]; readonly chat: ChatRow[] };

export async function readMatch(queries: Queries, code: string): Promise<StoredMatch | undefined> {
  const row = await queries.selectFrom('matches').selectAll().where('code', '=', code).executeTakeFirst();
  const places = await queries
    .selectFrom('places')
    .selectAll()
    .where('matchCode', '=', code)
    .orderBy('place')
    .execute();
  return row && { row, places, chat: await chatOf(queries, code) };
}

export function chatOf(queries: Queries, code: string): Promise<ChatRow[]> {
  return queries.selectFrom('chat').selectAll().where('matchCode', '=', code).orderBy('number').execute();
}

export async function namesOf(queries: Queries, ids: readonly string[]): Promise<Map<string, string>> {
  const players =
    ids.length > 0
      ? await queries.selectFrom('players').select(['id', 'name']).where('id', 'in', ids).execute()
      : [];
  return new Map(players.map(({ id, name }) => [id, name]));
}

/**
 * Returns what saves a match, and then calls `saved`. Most saves are only moves, and all of those in one group share
 * one statement.
 */
export function saverFor(store: Store, saved: (save: Save) => void): (save: Save) => Promise<void> {
  let batch: { readonly moves: MoveRow[]; readonly written: Promise<void> } | undefined;
  const open = (): NonNullable<typeof batch> => {
    const moves: MoveRow[] = [];
    const close = (): void => {
      if (batch?.moves === moves) batch = undefined;
    };
    const written = store.write((queries) => {
      close();
      return addMoves(queries, store.engine, moves);
    });
    // If the database is away, the work above is never run.
    written.catch(close);
    return { moves, written };
  };

  const saveAlone = (save: Save): Promise<void> =>
    store.write(async (queries) => {
      await addMoves(queries, store.engine, save.moves);
      await saveTheRest(queries, save);
    });

  return (save) => {
    if (save.state || save.chat) return saveAlone(save).then(() => saved(save));
    batch ??= open();
    for (const move of save.moves) batch.moves.push(move);
    return batch.written.then(
      () => saved(save),
      // The clash may be another match's.
      (error: unknown) =>
        isRepeatedKey(error) ? saveAlone(save).then(() => saved(save)) : Promise.reject(error),
    );
  };
}

async function saveTheRest(queries: Queries, { moves, state, chat, entries = [] }: Save): Promise<void> {
  if (chat) {
    for (const line of chat.added) await queries.insertInto('chat').values(line).execute();
    const lines = queries.deleteFrom('chat').where('matchCode', '=', moves[0]!.matchCode);
    await lines.where('number', '<', chat.keptFrom).execute();
  }
  if (!state) return;
  const { code, hostId, phase, startedAt, turn, deadline, wakeAt, rematch } = state.row;
  await queries
    .updateTable('matches')
    .set({ hostId, phase, startedAt, turn, deadline, wakeAt, rematch })
    .where('code', '=', code)
    .execute();
  await queries.deleteFrom('places').where('matchCode', '=', code).execute();
  if (state.places.length > 0) await queries.insertInto('places').values(state.places).execute();
  const createdAt = Date.now();
  for (const { playerId, judged, ranked } of entries)
    await addRecording(queries, playerId, judged, { proof: 'refereed', ranked, createdAt });
}

/** Undefined once the match has been deleted. */
export async function phaseOf(queries: Queries, code: string): Promise<MatchRow['phase'] | undefined> {
  return (await queries.selectFrom('matches').select('phase').where('code', '=', code).executeTakeFirst())
    ?.phase;
}

/** The matches that still count on a player who has been deleted: for moves, or to start them. */
export async function desertedMatches(queries: Queries): Promise<string[]> {
  const rows = await queries
    .selectFrom('places')
    .innerJoin('matches', 'code', 'matchCode')
    .select('code')
    .where('playerId', 'is', null)
    .where('until', 'is', null)
    .where('vacancy', 'is', null)
    .where((row) => row.and({ computer: 0, gaveUp: 0, phase: 'playing' }))
    .union(
      queries
        .selectFrom('matches')
        .select('code')
        .where('hostId', 'is', null)
        .where('phase', '=', 'gathering'),
    )
    .execute();
  return rows.map(({ code }) => code);
}
