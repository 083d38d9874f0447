// A large club, written straight into its database. It takes seconds, where sending it all would take an hour.
import { seededRandom } from '../src/core/random.ts';
import { Play } from '../src/core/play.ts';
import { times } from '../src/core/lists.ts';
import { game } from '../src/games/mines/game.ts';
import { hashOf } from '../src/server/base/secrets.ts';
import { refillBests } from '../src/server/base/storage/bests.ts';
import type { Queries } from '../src/server/base/storage/schema.ts';
import { openStore, type Store, type StoreLocation } from '../src/server/base/storage/store.ts';
import { judge, type Judged, standingOf } from '../src/server/scores/judged.ts';

export const PLAYERS = 2000;
/** The first player has this many of the recordings, and as many saved plays. */
export const KEENEST_PLAYS = 20_000;
export const LEVELS = 10_000;
/** Minesweeper's tables, and their wins. The last three make a sum. Every player has a win in each. */
export const TABLES = {
  large: ['10x10/10 safe open', 100_000],
  small: ['11x11/10 safe open', 10_000],
  beginner: ['8x8/10 safe open', 2000],
  medium: ['16x16/40 safe open', 20_000],
  hard: ['30x16/99 safe open', 2000],
} as const;
/** The rest of the 200,000. */
const OTHER_TABLES = { count: 660, wins: 100 };
const ROWS_AT_ONCE = 2000;

type Row = Record<string, string | number | null>;

export const tokenOf = (player: number): string => hashOf(`token ${player}`);
const idOf = (player: number): string => hashOf(`player ${player}`).slice(0, 24);

export async function buildClub(where: StoreLocation): Promise<void> {
  const store = await openStore(where, { info() {}, error: console.error });
  try {
    await store.write((queries) => fill(store, queries));
  } finally {
    await store.close();
  }
}

async function fill({ engine }: Store, queries: Queries): Promise<void> {
  const add = async (table: string, count: number, rowOf: (index: number) => Row): Promise<void> => {
    for (let from = 0; from < count; from += ROWS_AT_ONCE) {
      const rows = times(Math.min(ROWS_AT_ONCE, count - from), (index) => rowOf(from + index));
      await engine.insertMany(queries, table, Object.keys(rows[0]!), rows.flatMap(Object.values));
    }
  };
  const [below, won] = [seededRandom('club'), win()];
  await add('players', PLAYERS, (player) => {
    const zeros = {
      revision: KEENEST_PLAYS,
      storedBytes: 0,
      createdAt: player,
      namedAt: 0,
      fromElsewhere: 0,
      isHost: 0,
    };
    return { id: idOf(player), name: `Player ${player}`, recoveryHash: tokenOf(-player - 1), ...zeros };
  });
  await add('devices', PLAYERS, (player) => ({
    tokenHash: hashOf(tokenOf(player)),
    playerId: idOf(player),
    createdAt: 0,
  }));
  await add('belongings', KEENEST_PLAYS, (index) => {
    const about = { playerId: idOf(0), kind: 'play', key: hashOf(`play ${index}`).slice(0, 24) };
    return { ...about, revision: index + 1, bytes: won.body.length, body: won.body };
  });
  await add('levels', LEVELS, (index) => {
    const about = {
      id: hashOf(`level ${index}`).slice(0, 10).toUpperCase(),
      playerId: idOf(index % PLAYERS),
      game: 'pegs',
    };
    const names = { tableName: `"${index}"`, name: `"Level ${index}"`, words: `level ${index}` };
    return {
      ...about,
      ...names,
      plays: below(1000),
      createdAt: index,
      bytes: 2,
      level: '{}',
      solution: won.body,
    };
  });

  const others = times(
    OTHER_TABLES.count,
    (index) =>
      [`${12 + (index % 60)}x${20 + Math.floor(index / 60)}/9 safe open`, OTHER_TABLES.wins] as const,
  );
  const ids = times(PLAYERS, idOf);
  let [made, keenestLeft] = [0, KEENEST_PLAYS - Object.keys(TABLES).length];
  for (const [table, wins] of [...Object.values(TABLES), ...others]) {
    await add('recordings', wins, (index) => {
      const isKeenest = index >= PLAYERS && index % 5 === 0 && keenestLeft-- > 0;
      const player =
        wins < PLAYERS
          ? 1 + below(PLAYERS - 1)
          : index < PLAYERS
            ? index
            : isKeenest
              ? 0
              : 1 + below(PLAYERS - 1);
      const [ms, digest] = [1000 + below(100_000), hashOf(String(made++))];
      return {
        id: digest.slice(-24),
        playerId: ids[player]!,
        game: 'mines',
        tableName: JSON.stringify(table),
        proof: 'replayed',
        standing: standingOf([ms]),
        digest,
        feat: JSON.stringify({ ...won.feat, ms, rank: [ms] }),
        body: won.body.replace('"until":0', `"until":${ms}`),
        createdAt: made,
      };
    });
  }
  await refillBests(queries);
}

/** Every recording is this one, with another time. */
function win(): Judged {
  const level = game.parseLevel({ width: 8, height: 8, mines: 10, start: 'safe', finish: 'open', first: 0 });
  const setup = game.deal(level, seededRandom('board'));
  const play = new Play(game, setup);
  for (const [cell, face] of setup.rows.join('').split('').entries())
    if (face === '.') play.send(0, { kind: 'open', cell });
  return judge(play);
}
