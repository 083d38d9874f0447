// What is kept or read in pieces, so that a large club holds nobody up, must come out as if it had been done whole.
import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { times } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { backUp, restore } from '../../src/server/base/storage/backup.ts';
import { remove } from '../../src/server/base/storage/removals.ts';
import { openStore } from '../../src/server/base/storage/store.ts';
import { isRepeatedKey } from '../../src/server/base/storage/trouble.ts';
import { Workers } from '../../src/server/base/work/workers.ts';
import { MoveLog } from '../../src/server/matches/match/move-log.ts';
import {
  addMoves,
  deleteMatch,
  FIRST_MOVE,
  following,
  movesOf,
} from '../../src/server/matches/stored/stored-moves.ts';
import { deleteProfile, resumeDeletions } from '../../src/server/players/deletion.ts';
import { addDevice } from '../../src/server/players/devices.ts';
import { addPlayer } from '../../src/server/players/players.ts';
import { exportProfile } from '../../src/server/players/profile-export.ts';
import { Ranker } from '../../src/server/scores/ranker.ts';
import { addRecording, recordingId } from '../../src/server/scores/recordings.ts';
import { removeTable } from '../../src/server/scores/removing.ts';
import { scoreTable, tablesOf } from '../../src/server/scores/tables.ts';
import { digestsOf, stampsOf } from '../../src/server/sync/outgoing.ts';
import { DATABASES, newStore } from './clubs.ts';

const log = { info() {}, error() {} };
const sha = (text) => createHash('sha256').update(text).digest('hex');
const PROOFS = ['replayed', 'refereed'];

describe.each(DATABASES)('on %s', async (kind) => {
  const [flag, place] = await newStore(kind);
  const store = await openStore(flag === '--data' ? { folder: place } : { database: place }, log);
  afterAll(() => store.close());
  const newPlayer = (name) => store.write((queries) => addPlayer(queries, name));
  const insert = (table, rows) =>
    store.write((queries) =>
      store.engine.insertMany(queries, table, Object.keys(rows[0]), rows.flatMap(Object.values)),
    );
  const countOf = async (table, playerId) =>
    (await store.read.selectFrom(table).select('playerId').where('playerId', '=', playerId).execute()).length;

  test('the tables are what sorting every win gives, after any additions, removals, new rankings and restores', async () => {
    const below = seededRandom('bests');
    const pick = (list) => list[below(list.length)];
    const players = await Promise.all(['A', 'B', 'C', 'D', 'E'].map(newPlayer));
    let [wins, version, made] = [[], 1, 0];
    // Each version of the one ranking has another order, and leaves out other wins.
    const measure = (ms) => ((ms + version) % 3 === 0 ? undefined : (ms * (version + 1)) % 7);
    const run = async (_owner, _job, _game, stored) =>
      stored.map(({ id, feat }) => {
        const measured = measure(JSON.parse(feat).ms);
        return { recordingId: id, ranking: 'odd', rank: measured === undefined ? undefined : [measured] };
      });
    const workers = new Workers();
    vi.spyOn(workers, 'run').mockImplementation(run);
    const ranker = new Ranker({ store, workers });

    const add = async () => {
      const [table, proof, ms, digest, at] = [
        pick(['a', 'b']),
        pick(PROOFS),
        below(9),
        sha(String(++made)),
        below(20),
      ];
      const judged = { game: 'toy', table, feat: { ms, score: 0, rank: [ms] }, body: '{}', digest };
      // Partners' recordings need not bear the same time.
      for (const { id: playerId } of new Set([pick(players), ...(below(3) === 0 ? [pick(players)] : [])])) {
        const createdAt = at + below(2);
        await store.write((queries) =>
          addRecording(queries, playerId, judged, { proof, ranked: true, createdAt }),
        );
        wins.push({ id: recordingId(playerId, digest), playerId, table, proof, ms, digest, createdAt });
      }
    };
    const changes = [
      async () => {
        for (const { id } of [pick(wins), pick(wins), pick(wins)]) {
          await store.write((queries) => remove(queries, 'score', id));
          wins = wins.filter((win) => win.id !== id);
        }
      },
      async () => {
        const { id } = players.shift();
        await deleteProfile(store, id);
        players.push(await newPlayer(`New ${made}`));
        wins = wins.filter(({ playerId }) => playerId !== id);
      },
      async () => (version += 1),
      async () => {
        const playerId = below(2) ? pick(players).id : undefined;
        const kept = wins.filter((win) => win.table !== 'b' || (playerId && win.playerId !== playerId));
        expect(await removeTable(store, 'toy', 'b', { playerId })).toBe(wins.length - kept.length);
        wins = kept;
      },
    ];
    const restoreAll = async () => {
      const lines = [];
      await backUp(store, async (line) => void lines.push(line));
      await restore(store, Readable.from(lines));
    };

    const expected = (table, proof, by) => {
      const rankOf = ({ ms }) => (by ? measure(ms) : ms);
      const sorted = (list, last) =>
        list.toSorted(
          (a, b) => rankOf(a) - rankOf(b) || a.createdAt - b.createdAt || (a[last] < b[last] ? -1 : 1),
        );
      const tries = wins.filter(
        (win) => win.table === table && win.proof === proof && rankOf(win) !== undefined,
      );
      const bests = players.flatMap(({ id }) =>
        sorted(
          tries.filter(({ playerId }) => playerId === id),
          'id',
        ).slice(0, 1),
      );
      return { bests, plays: [...new Set(sorted(bests, 'digest').map(({ digest }) => digest))] };
    };
    const check = async () => {
      for (const [table, proof, by] of ['a', 'b'].flatMap((name) =>
        PROOFS.flatMap((one) => [
          [name, one],
          [name, one, 'odd'],
        ]),
      )) {
        if (by) await ranker.catchUp('toy', table, { version });
        const [asker, { bests, plays }] = [pick(players).id, expected(table, proof, by)];
        const {
          entries,
          mine,
          players: count,
        } = await scoreTable(store.read, { game: 'toy', table, proof, by, limit: 2 }, asker);
        const own = bests.find(({ playerId }) => playerId === asker);
        expect([
          entries.map(({ recording }) => bests.find(({ id }) => id === recording)?.digest),
          count,
        ]).toEqual([plays.slice(0, 2), bests.length]);
        expect(mine && [mine.recording, mine.place]).toEqual(
          own ? [own.id, plays.indexOf(own.digest) + 1] : null,
        );
      }
      const listed = ['a', 'b']
        .map((table) => ({
          table,
          replayed: expected(table, 'replayed').bests.length,
          refereed: expected(table, 'refereed').bests.length,
        }))
        .filter(({ replayed, refereed }) => replayed + refereed > 0);
      const { tables } = await tablesOf(store.read, 'toy');
      expect(tables.toSorted((a, b) => a.table.localeCompare(b.table))).toEqual(listed);
      const sizes = tables.map(
        ({ table }) =>
          new Set(wins.filter((win) => win.table === table).map(({ playerId }) => playerId)).size,
      );
      expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
    };

    for (const change of [...changes, restoreAll, ...changes, changes[0]]) {
      for (let more = 0; more < 8; more++) await add();
      await check();
      await change();
      await check();
    }
  });

  test('a match’s moves come back whole and in order, no two referees make the same one, and they go with it', async () => {
    const [long, other, stale] = [new MoveLog('LONG'), new MoveLog('OTHER'), new MoveLog('LONG')];
    // Many share a time, and the clock is set back.
    for (const index of times(1200, Number))
      long.add(0, index, 500 + ((index >> 2) % 100), index % 400 === 7 ? 'x'.repeat(600_000) : '1');
    for (const index of times(5, Number)) other.add(0, index, 500 + index, '2');
    const [moves, others] = [long.takeUnsaved(), other.takeUnsaved()];
    const save = (some) => store.write((queries) => addMoves(queries, store.engine, some));
    const read = async (code, from = FIRST_MOVE) => {
      const page = await movesOf(store.read, code, from);
      return page.length > 0 ? [...page, ...(await read(code, following(page.at(-1))))] : [];
    };
    const about = {
      game: 'toy',
      version: 1,
      tableName: '""',
      phase: 'playing',
      createdAt: 1,
      terms: '{}',
      setup: '1',
    };
    await insert(
      'matches',
      ['LONG', 'OTHER'].map((code) => ({ code, ...about })),
    );
    await save([...moves, ...others]);
    expect(await read('LONG')).toEqual(moves);

    for (const move of moves.slice(0, -1)) stale.recall(move);
    stale.add(1, 9999, 9999, '3');
    await expect(save(stale.takeUnsaved())).rejects.toSatisfy(isRepeatedKey);

    await store.write((queries) => deleteMatch(queries, 'LONG'));
    // Its referee has yet to hear of that.
    long.add(0, 9999, 9999, '4');
    other.add(0, 9999, 9999, '5');
    const late = other.takeUnsaved();
    await save([...long.takeUnsaved(), ...late]);
    expect(await store.read.selectFrom('moves').selectAll().orderBy('number').execute()).toEqual([
      ...others,
      ...late,
    ]);
  });

  test('a profile of many pages is listed for a sync and exported whole, and a deletion that is cut short is finished', async () => {
    const keen = await newPlayer('Keen');
    await store.write((queries) => addDevice(queries, keen));
    const ids = times(4100, (index) => sha(`keen ${index}`).slice(0, 24));
    const about = {
      playerId: keen.id,
      game: 'toy',
      tableName: '"c"',
      proof: 'replayed',
      createdAt: 1,
      feat: '{}',
    };
    await insert(
      'recordings',
      ids.map((id, index) => ({
        id,
        ...about,
        digest: id,
        body: `"${'x'.repeat(index < 3 ? 600_000 : 1)}"`,
      })),
    );
    await insert(
      'belongings',
      times(600, (index) => ({
        playerId: keen.id,
        kind: index % 2 ? 'play' : 'level',
        key: `k${index >> 1}`,
        revision: index,
        bytes: 1,
        body: String(index),
      })),
    );

    const all = (await store.read.selectFrom('recordings').select('id').execute()).map(({ id }) => id);
    const inBucket = all.filter((id) => id.endsWith('7f')).toSorted();
    expect((await digestsOf(store.read, 'recordings'))['7f']).toBe(
      sha(inBucket.map((id) => `${id} 0`).join()).slice(0, 16),
    );
    expect(Object.keys(await stampsOf(store.read, 'recordings', ['7f']))).toEqual(inBucket);

    const pieces = await Readable.from(exportProfile({ store, log }, keen, false)).toArray();
    const { recordings, belongings } = JSON.parse(pieces.join(''));
    expect(recordings.map(({ id }) => id)).toEqual(ids.toSorted());
    expect(belongings.map(({ body }) => body).toSorted((a, b) => a - b)).toEqual(times(600, Number));

    const write = store.write.bind(store);
    const dying = vi.spyOn(store, 'write').mockRejectedValue(new Error('killed'));
    for (let writes = 0; writes < 3; writes++) dying.mockImplementationOnce(write);
    await expect(deleteProfile(store, keen.id)).rejects.toThrow('killed');
    dying.mockRestore();
    expect([await countOf('devices', keen.id), await countOf('belongings', keen.id)]).toEqual([0, 600]);
    const stop = resumeDeletions({ store, log });
    const removals = store.read.selectFrom('removals').select('kind').where('id', '=', keen.id);
    await expect.poll(() => removals.execute(), { timeout: 60_000 }).toEqual([{ kind: 'player' }]);
    stop();
    expect([await countOf('recordings', keen.id), await countOf('belongings', keen.id)]).toEqual([0, 0]);
  });
});
