import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { caller } from '../drivers/club-client.ts';
import { MapClient } from '../drivers/map-client.ts';
import { updateSince } from '../../src/maps/copies/updates.ts';
import { NO_CLOCKS } from '../../src/maps/document/clocks.ts';
import { readHexmap, writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { setGuide, setTitle } from '../../src/maps/document/meta.ts';
import { setField } from '../../src/maps/document/patch.ts';
import { createMap } from '../../src/maps/document/plan.ts';
import { pastimery } from '../support/command.ts';
import { at, copies, copyOf, ISLAND, whole } from '../support/maps.ts';
import { DATABASES, newFolder, newStore, serve } from './clubs.ts';

const note = (text, hex = at(1, 1)) => [setField('base', hex, 'note', text)];
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const heard = async (client, type) => (await once(client, type))[0];

async function share(owner, map = createMap(ISLAND)) {
  const { id } = (await owner.call('POST', 'maps', writeHexmap(map))).body;
  const invite = async (role, label) => (await owner.call('POST', `maps/${id}/links`, { role, label })).body;
  const join = (secret) => {
    const client = new MapClient(copyOf(map), id, secret);
    onTestFinished(() => client.close());
    return client;
  };
  return {
    id,
    map,
    join,
    route: `maps/${id}`,
    editor: await invite('editor', 'Bot'),
    viewer: await invite('viewer'),
  };
}

async function fileOf({ address }, id, token) {
  const response = await fetch(`${address}api/maps/${id}/file`, {
    headers: { authorization: `Bearer ${token}` },
  });
  return readHexmap(new Uint8Array(await response.arrayBuffer()));
}

const clubs = [];

describe.each(DATABASES)('on %s, with two processes', async (kind) => {
  const store = await newStore(kind);
  const club = await serve(...store);
  const second = await serve(...store);
  clubs.push(club);
  const ann = await club.signUp('Ann');

  test('edits and cursors reach those on another process, until their link is withdrawn', async () => {
    const { route, join, editor, viewer } = await share(ann);
    const [owner, ben, cy] = [ann.token, editor.key, viewer.key].map(join);
    await owner.connect(club.address, 'Ann');
    const met = heard(ben, 'company');
    await ben.connect(second.address, 'Ben');
    await Promise.all([heard(cy, 'shown'), cy.connect(second.address, 'Cy')]);
    await met;

    const seen = [];
    ben.on('company', ({ here }) => seen.push(...here));
    owner.send({ type: 'point', name: 'Ann', at: { x: 1.5, y: 2 } });
    await expect
      .poll(() => seen, { timeout: 30_000 })
      .toContainEqual(expect.objectContaining({ name: 'Ann', at: { x: 1.5, y: 2 } }));
    ben.edit(note('nul \0 and ☃'));
    await Promise.all([heard(ben, 'saved'), heard(owner, 'edit'), heard(cy, 'shown')]);
    expect([owner, cy].map(({ map }) => map.sheet().hex(at(1, 1)).note)).toEqual([
      'nul \0 and ☃',
      'nul \0 and ☃',
    ]);

    // One that is too large for a socket is only announced.
    owner.map.apply([...note(randomBytes(30_000).toString('hex')), ...setTitle('Isle')]);
    await Promise.all([heard(ben, 'behind'), owner.sync(club.address)]);
    await ben.sync(second.address);
    expect(whole(ben.map)).toEqual(whole(owner.map));

    cy.edit(note('by a viewer'));
    expect(await heard(cy, 'refused')).toMatchObject({
      status: 403,
      message: 'the link is only for viewing',
    });
    const [refusal] = await Promise.all([
      heard(ben, 'refused'),
      ann.call('DELETE', `${route}/links/${editor.id}`),
    ]);
    expect([refusal.status, (await ben.connect(club.address)).status]).toEqual([403, 403]);
    await Promise.all([heard(owner, 'refused'), caller(second.address, ann.token)('DELETE', route)]);
    expect((await ann.call('GET', route)).status).toBe(404);
  });

  test('what is damaged, too large, of another map or beyond one’s rights is refused, and leaves the map whole', async () => {
    const { id, map, route, join, editor, viewer } = await share(ann);
    const bo = await club.signUp('Bo');
    const elsewhere = (await share(bo)).editor;
    const [copy] = copies(['Ben'], map);
    copy.apply(note('one'));
    const middle = copy.clocks;
    copy.apply(note('two'));
    const [update, updates] = [updateSince(copy, map.clocks), `${route}/updates?origin=${map.meta.origin}`];
    const stranger = createMap(ISLAND);
    for (const [status, secret, method, path, body] of [
      [401, undefined, 'GET', route],
      [403, bo.token, 'GET', `${route}/base`],
      [403, elsewhere.key, 'POST', updates, update],
      [403, viewer.key, 'POST', updates, update],
      [403, viewer.key, 'POST', `${route}/edits`, {}],
      [403, viewer.key, 'PUT', `${route}/images/${sha256('x')}`, 'x'],
      [403, editor.key, 'POST', `${route}/links`, { role: 'editor' }],
      [403, editor.key, 'DELETE', route],
      [404, ann.token, 'DELETE', `${route}/links/${elsewhere.id}`],
      [404, ann.token, 'GET', 'maps/%00'],
      [422, editor.key, 'POST', updates, update.subarray(0, -3)],
      [422, editor.key, 'POST', updates, Buffer.alloc(20_000, 0xff)],
      [409, editor.key, 'POST', updates, updateSince(copy, middle)],
      [
        409,
        editor.key,
        'POST',
        `${route}/updates?origin=${stranger.meta.origin}`,
        updateSince(stranger, NO_CLOCKS),
      ],
      [413, editor.key, 'POST', updates, Buffer.alloc(12 * 2 ** 20 + 1)],
      [422, editor.key, 'POST', `${route}/sync`, { origin: map.meta.origin, clocks: '?' }],
      [422, editor.key, 'PUT', `${route}/images/${sha256('x')}`, 'y'],
      [
        422,
        editor.key,
        'POST',
        `${route}/edits`,
        { hexes: { '0101': { a: 1 }, '0202': { terrain: 'lava' } } },
      ],
      [422, ann.token, 'POST', 'maps', writeHexmap(map).subarray(0, 200)],
    ])
      expect([path, (await caller(club.address, secret)(method, path, body)).status]).toEqual([path, status]);

    for (const text of ['AAAA'.repeat(6000), Buffer.from(update.subarray(0, 9)).toString('base64')]) {
      const ben = join(editor.key);
      await ben.connect(club.address);
      ben.send({ type: 'edit', update: text });
      expect((await heard(ben, 'refused')).status).toBe(422);
    }
    expect((await fileOf(club, id, editor.key)).clocks).toEqual(map.clocks);
  });

  test('scripts read and edit a map as JSON, and an edit made apart from theirs is a clash', async () => {
    const { id, route, join, editor } = await share(ann);
    const bot = caller(club.address, editor.key);
    const tags = async () =>
      Promise.all(
        ['base', 'variants/1805'].map(async (view) =>
          (await bot('GET', `${route}/${view}`)).headers.get('etag'),
        ),
      );
    const before = await tags();
    const answers = await Promise.all([
      bot('POST', `${route}/edits`, {
        variant: '1805',
        hexes: { '0202': { name: 'Corti', settlement: null } },
      }),
      bot('POST', `${route}/edits`, { variant: '1805', sides: { '0202': { road: 'N,S' } } }),
    ]);
    expect(answers.map(({ body }) => body.changed)).toEqual([2, 3]);
    const { hexes, sides } = (await bot('GET', `${route}/variants/1805`)).body;
    expect([hexes['0202'], hexes['0101'], sides['0202']]).toEqual([
      { ...ISLAND.base.hexes[2][1], name: 'Corti' },
      { terrain: 'sea' },
      { river: 'NE', road: 'N,S' },
    ]);
    expect((await tags()).map((tag, index) => tag === before[index])).toEqual([true, false]);

    const apart = join(ann.token);
    apart.map.author = 'Ann';
    apart.map.apply([setField('variant-2', at(1, 1), 'name', 'Cortes')]);
    await apart.sync(second.address);
    expect(new Set(apart.map.rivals('variant-2', '1,1:name').map(({ author }) => author))).toEqual(
      new Set(['Ann', 'Bot']),
    );
    expect((await bot('GET', route)).body).toMatchObject({
      title: 'Île',
      columns: 6,
      variants: ['410', '1805'],
      clashes: 1,
    });
    expect((await fileOf(club, id, ann.token)).clocks.size).toBe(3);
  });

  test('after kill -9, no edit that was acknowledged is missing', async () => {
    const { id, join, editor } = await share(ann);
    const ben = join(editor.key);
    await ben.connect(second.address);
    let [sent, saved] = [0, 0];
    const send = () => ben.edit([setField('base', at(0, 0), `note ${sent++}`, true)]);
    ben.on('saved', () => (++saved === 300 ? void second.stop('SIGKILL') : send()));
    for (let each = 0; each < 40; each++) send();
    await once(ben, 'closed');
    const notes = async () =>
      Object.keys((await fileOf(club, id, editor.key)).sheet().hex(at(0, 0))).length - 1;
    expect(await notes()).toBeGreaterThanOrEqual(saved);
    await ben.sync(club.address);
    expect(await notes()).toBe(sent);
  });

  test('a map is in its owner’s export and in a backup, with its guide, and goes with its owner or by the operator’s word', async () => {
    const di = await club.signUp('Di');
    const map = createMap(ISLAND);
    const image = randomBytes(1024 * 1024);
    map.apply(setGuide({ image: map.addImage(image) }));
    const [kept, doomed] = [await share(di, map), await share(di, map)];
    const bytes = async () => (await di.call('GET', 'me')).body.storedBytes;
    const both = await bytes();
    const link = (await di.call('POST', `maps/${kept.id}/links`, { role: 'viewer', label: '' })).body;
    expect(await bytes()).toBe(both + 300);
    await di.call('DELETE', `maps/${kept.id}/links/${link.id}`);
    expect(
      pastimery(['remove', 'map', `${club.address}maps#join=${doomed.id}.${doomed.viewer.key}`, ...store])
        .status,
    ).toBe(0);
    expect([await bytes(), both > 2 * image.length]).toEqual([both / 2, true]);

    const { maps } = (await di.call('GET', 'me/export')).body;
    expect(maps).toMatchObject([{ id: kept.id, links: [{ role: 'editor' }, { role: 'viewer' }] }]);
    expect([...readHexmap(Buffer.from(maps[0].file, 'base64')).images.keys()]).toEqual([sha256(image)]);

    const [file, other] = [`${newFolder()}/backup`, await newStore(DATABASES.find((each) => each !== kind))];
    pastimery(['backup', file, ...store]);
    expect(pastimery(['restore', file, ...other]).status).toBe(0);
    const restored = await fileOf(await serve(...other), kept.id, kept.viewer.key);
    expect([whole(restored), [...restored.images.keys()]]).toEqual([whole(map), [sha256(image)]]);

    const visitor = kept.join(kept.editor.key);
    await visitor.connect(club.address);
    const [refusal] = await Promise.all([heard(visitor, 'refused'), di.call('DELETE', 'me')]);
    expect(refusal.status).toBe(404);
  });
});

test('Europe is built in, compressed, and not sent again to one who has it', async () => {
  const [club] = clubs;
  const raw = (path, headers) =>
    new Promise((resolve) =>
      get(`${club.address}api/maps/europe${path}`, { headers }, (response) => resolve(response.resume())),
    );
  expect((await club.call('GET', 'maps/europe')).body.variants).toEqual(['410', '1618', '1805', '1914']);
  const { hexes } = (await club.call('GET', 'maps/europe/variants/1805')).body;
  expect(Object.keys(hexes)).toHaveLength(10_000);
  expect(Object.values(hexes)).toContainEqual(
    expect.objectContaining({ name: 'Paris', settlement: 'capital' }),
  );
  const [packed, plain] = [await raw('/base', { 'accept-encoding': 'br, gzip' }), await raw('/base', {})];
  expect([packed.headers['content-encoding'], plain.headers['content-encoding']]).toEqual([
    'gzip',
    undefined,
  ]);
  expect(Number(packed.headers['content-length'])).toBeLessThan(plain.headers['content-length'] / 5);
  expect((await raw('/base', { 'if-none-match': packed.headers.etag })).statusCode).toBe(304);
  expect(await club.call('GET', 'maps/europe/variants/1066')).toMatchObject({
    status: 404,
    body: { message: expect.stringContaining('"410"') },
  });
});
