import { createHash } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { clashesOf } from '../../src/maps/copies/clashes.ts';
import { updateSince } from '../../src/maps/copies/updates.ts';
import { NO_CLOCKS } from '../../src/maps/document/clocks.ts';
import { setGuide, setTitle } from '../../src/maps/document/meta.ts';
import { setField } from '../../src/maps/document/patch.ts';
import { createMap } from '../../src/maps/document/plan.ts';
import { addLevel, levelId } from '../../src/server/library/levels.ts';
import {
  mapParcel,
  mapSummary,
  parcelsFor,
  summariseMaps,
  takeParcel,
} from '../../src/server/maps/exchange.ts';
import { mapJobs } from '../../src/server/maps/jobs.ts';
import { MapKeeper, removeMap } from '../../src/server/maps/keeper.ts';
import { addPlayer } from '../../src/server/players/players.ts';
import { remove, whenRemoved } from '../../src/server/base/storage/removals.ts';
import { openStore } from '../../src/server/base/storage/store.ts';
import { readHexmap } from '../../src/maps/document/hexmap-file.ts';
import { at, copies, copyOf, ISLAND } from '../support/maps.ts';
import { newFolder } from './clubs.ts';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

test('two installations exchange only what the other lacks, and a deleted map stays deleted', async () => {
  const log = { info() {}, error: (fields) => expect.unreachable(fields.err) };
  const workers = { run: async (_owner, name, ...values) => mapJobs[name](...values) };
  const stores = await Promise.all([newFolder(), newFolder()].map((folder) => openStore({ folder }, log)));
  onTestFinished(() => Promise.all(stores.map((store) => store.close())));
  const [a, b] = stores.map((store) => new MapKeeper({ store, workers, log }));
  const { id: playerId } = await a.store.write((queries) => addPlayer(queries, 'Ann'));
  const row = await a.store.read.selectFrom('players').selectAll().executeTakeFirst();
  await b.store.write((queries) => queries.insertInto('players').values(row).execute());
  async function carry(from, to) {
    const [[ours], [theirs]] = await Promise.all([from, to].map(({ store }) => summariseMaps(store.read)));
    const taken = [];
    for await (const parcel of parcelsFor(from, mapSummary.parse(ours), theirs))
      taken.push(await takeParcel(to, mapParcel.parse(JSON.parse(JSON.stringify(parcel)))));
    return taken;
  }

  const start = createMap(ISLAND);
  start.apply(setGuide({ image: sha256('guide') }));
  const map = { id: 'isle', playerId, origin: start.meta.origin, createdAt: 1 };
  await a.add(map, { edit: await a.check(map, updateSince(start, NO_CLOCKS)) });
  await a.addImage(map, sha256('guide'), Buffer.from('guide'));
  expect(await carry(a, b)).toEqual([true, true]);
  await expect(a.check(map, updateSince(createMap(ISLAND), NO_CLOCKS))).rejects.toThrow('of another map');
  // The second is no guide of this map, so the next fold drops it.
  await b.addImage(map, sha256('stray'), Buffer.from('stray'));
  for (const [index, copy] of copies(['Ann', 'Ben'], start).entries()) {
    copy.apply(setTitle(copy.author));
    await [a, b][index].save({
      map,
      secret: undefined,
      edit: await a.check(map, updateSince(copy, start.clocks)),
    });
  }
  expect([await carry(a, b), await carry(b, a), await carry(a, b)]).toEqual([[true], [true], []]);
  const [ours, theirs] = await Promise.all(stores.map(({ read }) => summariseMaps(read)));
  expect([ours, ours[0].title, ours[0].images]).toEqual([theirs, 'Ben', [sha256('guide')]]);
  const rows = await b.store.read.selectFrom('mapEdits').selectAll().execute();
  expect([
    rows.length,
    clashesOf(readHexmap(mapJobs.showMap({ rows }, [], { of: 'file' }).body)).length,
  ]).toEqual([1, 1]);

  // A long log is folded by itself.
  const scribe = copyOf(start);
  const saves = Array.from({ length: 1000 }, async (_, count) => {
    const before = scribe.clocks;
    scribe.apply([setField('base', at(1, 1), 'count', count)]);
    return a.save({ map, secret: undefined, edit: await a.check(map, updateSince(scribe, before)) });
  });
  await Promise.all(saves);
  await expect
    .poll(() => a.store.read.selectFrom('mapEdits').select('revision').execute(), { timeout: 30_000 })
    .toHaveLength(1);

  await removeMap(b.store, map.id);
  expect([await carry(a, b), await summariseMaps(b.store.read)]).toEqual([[false, false], []]);
});

test('a level from an installation whose clock is ahead counts as older than its removal here', async () => {
  const store = await openStore({ folder: newFolder() }, { info() {}, error() {} });
  onTestFinished(() => store.close());
  const proved = { game: 'pegs', table: 'crab', name: 'Crab', level: '{}', solution: '{}' };
  const [id, createdAt] = [levelId('pegs', 'crab'), Date.now() + 3_600_000];
  await store.write(async (queries) => {
    const { id: playerId } = await addPlayer(queries, 'Ann');
    await addLevel(queries, proved, { playerId, remixOf: null, createdAt });
    await remove(queries, 'level', id);
  });
  expect(await whenRemoved(store.read, 'level', id)).toBeGreaterThanOrEqual(createdAt);
});
