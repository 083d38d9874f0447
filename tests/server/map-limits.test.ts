// Whatever the server accepts of a map, it can read.
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import * as encoding from 'lib0/encoding';
import { expect, onTestFinished, test } from 'vitest';
import * as Y from 'yjs';
import { boundsOfSize, hexesIn } from '../../src/kits/hex/index.ts';
import { wholeUpdate } from '../../src/maps/copies/updates.ts';
import { readHexmap, writeHexmap, writtenParts } from '../../src/maps/document/hexmap-file.ts';
import { setField } from '../../src/maps/document/patch.ts';
import { createMap } from '../../src/maps/document/plan.ts';
import { rowOf } from '../../src/server/maps/rows.ts';
import { Workers } from '../../src/server/base/work/workers.ts';
import { at, ISLAND } from '../support/maps.ts';
import { newFolder, serve } from './clubs.ts';

test('the largest map, with a field filled four times over, is read on a host that is several times slower', async () => {
  const bounds = boundsOfSize(320, 320);
  const hexes = [...hexesIn(bounds)];
  const map = createMap({
    title: '',
    bounds,
    base: { hexes: hexes.map((hex) => [hex, { terrain: 'sea' }]) },
  });
  for (const depth of [1, 2, 3, 4]) map.apply(hexes.map((hex) => setField('base', hex, 'depth', depth)));
  const workers = new Workers(pathToFileURL('dist/server-worker.js'), [], { workMs: 2000, waitMs: 200_000 });
  onTestFinished(() => workers.close());
  const rows = [rowOf(wholeUpdate(map).bytes)];
  const { body } = await workers.run('Ann', 'showMap', { rows }, [], { of: 'base' });
  expect(JSON.parse(gunzipSync(body)).hexes['319319']).toEqual({ terrain: 'sea', depth: 4 });
});

/** A Yjs update in which one client clears one record so many times. */
function clearing(client, times, part = 'base') {
  return encoding.encode((encoder) => {
    for (const number of [1, 1, client, 0, 0x28, 1]) encoding.writeVarUint(encoder, number);
    for (const name of [part, '0,0:note']) encoding.writeVarString(encoder, name);
    encoding.writeVarUint(encoder, times);
    for (let count = 0; count < times; count++) encoding.writeAny(encoder, null);
    encoding.writeVarUint(encoder, 0);
  });
}

test('more than a worker could hold is refused as it comes, be it many small edits or one large file', async () => {
  const ann = await (await serve('--data', newFolder())).signUp('Ann');
  const map = createMap(ISLAND);
  const { id } = (await ann.call('POST', 'maps', writeHexmap(map))).body;
  const send = (update) => ann.call('POST', `maps/${id}/updates?origin=${map.meta.origin}`, update);
  expect((await send(clearing(1, 699_000))).status).toBe(204);
  const full = { status: 413, body: { message: expect.stringContaining('Make a copy without history') } };
  expect(await send(clearing(2, 1000))).toMatchObject(full);
  expect((await ann.call('GET', `maps/${id}`)).body.title).toBe('Île');
  map.apply([setField('base', at(0, 0), 'note', 'x'.repeat(16 * 2 ** 20))]);
  expect(await ann.call('POST', 'maps', writeHexmap(map))).toMatchObject(full);
});

test('variants that come a few at a time are refused before the map’s file would be', async () => {
  const club = await serve('--data', newFolder());
  const ann = await club.signUp('Ann');
  const map = createMap(ISLAND);
  const { id } = (await ann.call('POST', 'maps', writeHexmap(map))).body;
  const send = (from, count) => {
    const updates = Array.from({ length: count }, (_, n) => clearing(from + n, 1, `layer ${from + n}`));
    return ann.call('POST', `maps/${id}/updates?origin=${map.meta.origin}`, Y.mergeUpdates(updates));
  };
  expect((await send(1, 600)).status).toBe(204);
  const refusal = { status: 413, body: { message: expect.stringContaining('1000 variants') } };
  expect(await send(601, 600)).toMatchObject(refusal);
  expect((await send(601, 400 - writtenParts(map).length)).status).toBe(204);
  expect(await send(2000, 1)).toMatchObject(refusal);
  const headers = { authorization: `Bearer ${ann.token}` };
  const file = await fetch(`${club.address}api/maps/${id}/file`, { headers });
  expect(writtenParts(readHexmap(new Uint8Array(await file.arrayBuffer())))).toHaveLength(1000);
});
