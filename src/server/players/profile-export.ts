import { quote } from '../../core/bad-input.ts';
import type { Person } from '../../protocol/fields.ts';
import type { Club } from '../base/club.ts';
import { faultOf } from '../base/http/faults.ts';
import { exportMap } from '../maps/export.ts';
import { withJsonText } from '../base/storage/json-text.ts';
import { usesOf } from '../base/storage/picture-uses.ts';
import { storedPicture } from '../pictures/rows.ts';

/** Proxies hang up on an answer that is silent for a minute. */
const SILENCE_MS = 15_000;

/**
 * All that the server holds of a player but the hashes of their secrets, as one JSON document, in pieces. A failure
 * leaves it unclosed, so that it never looks whole. With `skipping`, a map that cannot be read is named under
 * `missing` instead, and does not cost the rest.
 */
export async function* exportProfile(club: Club, player: Person, skipping: boolean): AsyncGenerator<string> {
  const queries = club.store.read;
  const ofPlayer = ['playerId', '=', player.id] as const;
  yield `{"kind":"pastimery-profile","format":1,"player":${JSON.stringify(player)}`;

  const belongings = queries
    .selectFrom('belongings')
    .where(...ofPlayer)
    .where('body', 'is not', null);
  yield* list('belongings', await belongings.select(['kind', 'key']).execute(), async (key) => {
    const row = await belongings
      .select('body')
      .where((own) => own.and(key))
      .executeTakeFirst();
    return row && withJsonText(key, { body: row.body! });
  });

  const recordings = queries.selectFrom('recordings').where(...ofPlayer);
  yield* list(
    'recordings',
    await recordings.select(['id', 'proof', 'createdAt']).execute(),
    async (about) => {
      const row = await recordings.select('body').where('id', '=', about.id).executeTakeFirst();
      return row && withJsonText(about, { recording: row.body });
    },
  );

  const levels = queries.selectFrom('levels').where(...ofPlayer);
  yield* list(
    'levels',
    await levels.select(['id', 'game', 'plays', 'createdAt']).execute(),
    async (about) => {
      const row = await levels.select(['level', 'solution']).where('id', '=', about.id).executeTakeFirst();
      return row && withJsonText(about, row);
    },
  );

  const pictures = await usesOf(queries, ['belongings', 'recordings', 'levels'], player.id);
  yield* list('pictures', [...pictures.keys()], async (id) => {
    const picture = await storedPicture(queries, id);
    return picture && JSON.stringify({ id, base64: picture.bytes.toString('base64') });
  });

  const links = queries.selectFrom('links').where(...ofPlayer);
  yield* list('links', await links.select(['code', 'createdAt']).execute(), async (about) => {
    const row = await links.select('target').where('code', '=', about.code).executeTakeFirst();
    return row && JSON.stringify({ ...about, ...row });
  });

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

  const chat = await queries
    .selectFrom('chat')
    .select(['matchCode as match', 'number as at', 'text'])
    .where(...ofPlayer)
    .orderBy('number')
    .execute();
  yield* list('chat', chat, async ({ text, ...about }) => withJsonText(about, { text }));

  // The moves of a match are secret until it ends, and are then among the recordings.
  const matches = await queries
    .selectFrom('places')
    .innerJoin('matches', 'code', 'matchCode')
    .select(['code', 'game', 'phase', 'place', 'createdAt'])
    .where(...ofPlayer)
    .execute();
  yield `,\n"matches":${JSON.stringify(matches)}}\n`;
}

/** Fetches the items one by one, as each may be large. One that has gone meanwhile is left out. */
async function* list<Key>(
  name: string,
  keys: readonly Key[],
  fetch: (key: Key) => Promise<string | Iterable<string> | undefined>,
): AsyncGenerator<string> {
  yield `,\n"${name}":[`;
  let count = 0;
  for (const key of keys) {
    const fetching = fetch(key);
    while (!(await endsWithin(SILENCE_MS, fetching))) yield ' ';
    const json = await fetching;
    if (json === undefined) continue;
    yield count++ > 0 ? ',\n' : '\n';
    yield* typeof json === 'string' ? [json] : json;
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
