import { type AliasedRawBuilder, type Expression, sql } from 'kysely';
import { quote } from '../../core/bad-input.ts';
import type { Person } from '../../protocol/fields.ts';
import type { Club } from '../base/club.ts';
import { faultOf } from '../base/http/faults.ts';
import { exportMap } from '../maps/export.ts';
import { withJsonText } from '../base/storage/json-text.ts';
import { pagesOf } from '../base/storage/pages.ts';
import { usesOf } from '../base/storage/picture-uses.ts';
import { pauseIfDue } from '../base/work/pauses.ts';
import { storedPicture } from '../pictures/rows.ts';

/** Proxies hang up on an answer that is silent for a minute. */
const SILENCE_MS = 15_000;
const ROWS_A_PAGE = 120;
/** A multiple of three, so that the pieces join into one text in base 64. */
const PIECE_BYTES = 3 * 256 * 1024;

const sizeOf = (column: string): AliasedRawBuilder<number, 'size'> =>
  sql<number>`octet_length(${sql.id(column)})`.as('size');

/**
 * All that the server holds of a player but the hashes of their secrets, as one JSON document, in pieces. A failure
 * leaves it unclosed, so that it never looks whole. With `skipping`, a map that cannot be read is named under
 * `missing` instead, and does not cost the rest.
 */
export async function* exportProfile(club: Club, player: Person, skipping: boolean): AsyncGenerator<string> {
  const queries = club.store.read;
  const ofPlayer = ['playerId', '=', player.id] as const;
  yield `{"kind":"pastimery-profile","format":1,"player":${JSON.stringify(player)}`;

  async function* table<Row extends { size: number }>(
    name: string,
    rows: Expression<Row>,
    keys: readonly (keyof Row & string)[],
    jsonOf: (row: Omit<Row, 'size'>) => string,
  ): AsyncGenerator<string> {
    yield `,\n"${name}":[`;
    let separator = '\n';
    for await (const page of pagesOf(queries, rows, keys, { most: ROWS_A_PAGE, size: 'size' })) {
      yield separator + page.map(({ size: _size, ...row }) => jsonOf(row)).join(',\n');
      separator = ',\n';
    }
    yield ']';
  }

  yield* table(
    'belongings',
    queries
      .selectFrom('belongings')
      .select(['kind', 'key', 'body', 'bytes as size'])
      .where(...ofPlayer)
      .where('body', 'is not', null),
    ['kind', 'key'],
    ({ body, ...key }) => withJsonText(key, { body: body! }),
  );
  yield* table(
    'recordings',
    queries
      .selectFrom('recordings')
      .select(['id', 'proof', 'createdAt', 'body', sizeOf('body')])
      .where(...ofPlayer),
    ['id'],
    ({ body, ...about }) => withJsonText(about, { recording: body }),
  );
  yield* table(
    'levels',
    queries
      .selectFrom('levels')
      .select(['id', 'game', 'plays', 'createdAt', 'level', 'solution', sizeOf('solution')])
      .where(...ofPlayer),
    ['id'],
    ({ level, solution, ...about }) => withJsonText(about, { level, solution }),
  );
  yield* table(
    'submissions',
    queries
      .selectFrom('submissions')
      .select(['id', 'game', 'createdAt', 'level', 'solution', sizeOf('solution')])
      .where(...ofPlayer),
    ['id'],
    ({ level, solution, ...about }) => withJsonText(about, { level, solution }),
  );

  const pictures = await usesOf(queries, ['belongings', 'recordings', 'levels', 'submissions'], player.id);
  yield* list('pictures', [...pictures.keys()], async (id) => {
    const picture = await storedPicture(queries, id);
    return picture && inBase64(id, picture.bytes);
  });

  yield* table(
    'links',
    queries
      .selectFrom('links')
      .select(['code', 'createdAt', 'target', sizeOf('target')])
      .where(...ofPlayer),
    ['code'],
    (link) => JSON.stringify(link),
  );

  const maps = queries.selectFrom('maps').where(...ofPlayer);
  const missing: string[] = [];
  yield* list('maps', await maps.select('id').execute(), async ({ id }) => {
    const map = await maps
      .select(['id', 'playerId', 'origin', 'createdAt', 'title'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!map) return undefined;
    return exportMap(club, map).catch(async (error: unknown) => {
      if (!(await maps.select('id').where('id', '=', id).executeTakeFirst())) return undefined;
      const { message } = faultOf(error, club.log);
      if (!skipping) throw error;
      missing.push(`the map ${quote(JSON.parse(map.title))} (${message})`);
      return undefined;
    });
  });
  if (missing.length > 0) yield `,\n"missing":${JSON.stringify(missing)}`;

  yield* table(
    'chat',
    queries
      .selectFrom('chat')
      .select(['matchCode as match', 'number as at', 'text', sizeOf('text')])
      .where(...ofPlayer),
    ['at', 'match'],
    ({ text, ...about }) => withJsonText(about, { text }),
  );
  yield* table(
    'reports',
    queries
      .selectFrom('reports')
      .select(['kind', 'subject', 'reason', 'createdAt', sizeOf('subject')])
      .where('reporterId', '=', player.id),
    ['kind', 'subject'],
    (report) => JSON.stringify(report),
  );
  yield* table(
    'seriesResults',
    queries
      .selectFrom('seriesResults')
      .select(['seriesCode as series', 'number as race', 'place', 'points', sizeOf('seriesCode')])
      .where(...ofPlayer),
    ['series', 'race'],
    (result) => JSON.stringify(result),
  );

  // The moves of a match are secret until it ends, and are then among the recordings.
  yield* table(
    'matches',
    queries
      .selectFrom('places')
      .innerJoin('matches', 'code', 'matchCode')
      .select(['code', 'game', 'phase', 'place', 'createdAt', sizeOf('code')])
      .where(...ofPlayer),
    ['code'],
    (match) => JSON.stringify(match),
  );
  yield '}\n';
}

function* inBase64(id: string, bytes: Buffer): Generator<string> {
  yield `{"id":${JSON.stringify(id)},"base64":"`;
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.toString('base64', at, at + PIECE_BYTES);
  yield '"}';
}

/** Fetches the items one by one, as each may be large. One that has gone meanwhile is left out. */
async function* list<Key>(
  name: string,
  keys: readonly Key[],
  fetch: (key: Key) => Promise<Iterable<string> | undefined>,
): AsyncGenerator<string> {
  yield `,\n"${name}":[`;
  let count = 0;
  for (const key of keys) {
    const fetching = fetch(key);
    while (!(await endsWithin(SILENCE_MS, fetching))) yield ' ';
    const json = await fetching;
    if (json === undefined) continue;
    yield count++ > 0 ? ',\n' : '\n';
    for (const piece of json) {
      yield piece;
      await pauseIfDue();
    }
  }
  yield ']';
}

function endsWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    const end = (): void => {
      clearTimeout(timer);
      resolve(true);
    };
    work.then(end, end);
  });
}
