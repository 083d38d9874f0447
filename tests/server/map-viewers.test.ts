// What a link to view is sent, as it is on the wire.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { gunzipSync, inflateRawSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { caller } from '../drivers/club-client.ts';
import { MapClient } from '../drivers/map-client.ts';
import { readHexmap, writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { setGuide } from '../../src/maps/document/meta.ts';
import { setField } from '../../src/maps/document/patch.ts';
import { deleteVariant } from '../../src/maps/document/variants.ts';
import { at, copyOf, mapWithPast, whole } from '../support/maps.ts';
import { DATABASES, newStore, serve } from './clubs.ts';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const heard = async (client, type) => (await once(client, type))[0];
const note = (hex, text) => [setField('base', hex, 'note', text)];

/** By the layout in docs/map-document.md: the document, and then the images. */
const unpacked = (file) =>
  inflateRawSync(file.subarray(36, 36 + file.readUInt32LE(32))).toString() + file.toString();
const unzipped = (text = '') => text && gunzipSync(Buffer.from(text, 'base64')).toString();

describe.each(DATABASES)('on %s, a link to view', async (kind) => {
  const store = await newStore(kind);
  const club = await serve(...store);
  const ann = await club.signUp('SECRET owner');

  async function share() {
    const past = mapWithPast();
    const { id } = (await ann.call('POST', 'maps', writeHexmap(past.map))).body;
    const invite = async (role) => (await ann.call('POST', `maps/${id}/links`, { role })).body.key;
    const get = async (route, key) => {
      const headers = { authorization: `Bearer ${key}` };
      const response = await fetch(`${club.address}api/maps/${id}${route}`, { headers });
      return { status: response.status, body: Buffer.from(await response.arrayBuffer()) };
    };
    const join = (map, key) => {
      const client = new MapClient(map, id, key);
      onTestFinished(() => client.close());
      return client;
    };
    return { ...past, id, get, join, viewer: await invite('viewer'), editor: await invite('editor') };
  }

  test('gets the map as it stands by every route, and none of its history', async () => {
    const { map, guide, old, id, get, viewer, editor } = await share();
    // The editor asks first, so that the server has kept those answers.
    const history = unpacked((await get('/file', editor)).body);
    for (const secret of ['author', 'variant', 'version', 'picture'])
      expect(history).toContain(`SECRET ${secret}`);
    expect(JSON.parse((await get('', editor)).body).clashes).toBe(1);

    const file = (await get('/file', viewer)).body;
    expect(unpacked(file)).not.toContain('SECRET');
    expect([whole(readHexmap(file)), readHexmap(file).guideImage]).toEqual([whole(map), guide]);
    expect(JSON.parse((await get('', viewer)).body)).toMatchObject({ variants: ['410', '1805'], clashes: 0 });
    for (const route of ['', '/base', '/variants/410', '/variants/nowhere'])
      expect((await get(route, viewer)).body.toString()).not.toContain('SECRET');

    const statuses = (route) =>
      Promise.all([viewer, editor].map(async (key) => (await get(route, key)).status));
    expect(await statuses(`/images/${sha256(guide)}`)).toEqual([200, 200]);
    expect(await statuses(`/images/${sha256(old)}`)).toEqual([404, 200]);
    expect(await statuses(`/variants/${map.deletedVariants[0].id}`)).toEqual([404, 404]);
    const question = { origin: map.meta.origin, clocks: 'AA==' };
    expect((await caller(club.address, viewer)('POST', `maps/${id}/sync`, question)).status).toBe(403);
  });

  test('stays live on any process, and hears nothing of edits that are hidden or of who makes them', async () => {
    const { map, id, get, join, viewer, editor } = await share();
    const second = await serve(...store);
    const ben = join(Object.assign(copyOf(map), { author: 'SECRET Ben' }), editor);
    await ben.connect(club.address, 'SECRET Ben');
    const cy = join(readHexmap((await get('/file', viewer)).body), viewer);
    const messages = [];
    for (const type of ['welcome', 'edit', 'behind', 'saved', 'company', 'shown'])
      cy.on(type, (message) => messages.push(message));
    const after = async (act) => (await Promise.all([heard(cy, 'shown'), act()]))[0];
    const edit = (patch) => {
      ben.edit(patch);
      return heard(ben, 'saved');
    };

    // It has the map already.
    expect(Object.keys(await after(() => cy.connect(second.address)))).toEqual(['type', 'origin', 'image']);
    ben.send({ type: 'point', name: 'SECRET Ben', at: { x: 1, y: 2 } });
    await expect
      .poll(() => messages.flatMap(({ here = [] }) => here), { timeout: 30_000 })
      .toContainEqual({ id: expect.any(String), name: '', at: { x: 1, y: 2 } });

    await edit([
      ...note(at(4, 0), 'SECRET, beyond the edge'),
      setField(map.deletedVariants[0].id, at(0, 0), 'name', 'SECRET'),
    ]);
    const { changes } = await after(() => edit(note(at(2, 2), 'news')));
    expect(JSON.parse(unzipped(changes))).toEqual([{ part: 'base', key: '2,2:note', value: 'news' }]);

    const image = Buffer.from('another guide');
    expect((await after(() => edit(setGuide({ image: sha256(image) })))).image).toBeUndefined();
    const sent = () => caller(club.address, editor)('PUT', `maps/${id}/images/${sha256(image)}`, image);
    expect((await after(sent)).image).toBe(sha256(image));

    await second.stop('SIGKILL');
    await edit(note(at(2, 2), 'SECRET while it was away'));
    await edit([...note(at(2, 2), 'later'), ...deleteVariant('variant-1')]);
    await after(() => cy.connect(club.address));
    expect(whole(cy.map)).toEqual(whole(ben.map));
    expect(new Set(messages.map(({ type }) => type))).toEqual(new Set(['welcome', 'company', 'shown']));
    for (const message of messages)
      expect(JSON.stringify(message) + unzipped(message.all ?? message.changes)).not.toContain('SECRET');
  });
});
