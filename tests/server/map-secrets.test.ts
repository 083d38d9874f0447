// Changing what is hidden changes no byte that a viewer receives. Two maps get the same open moves, and only one has
// plots behind them, so whatever differs between their viewers is a leak.
import { once } from 'node:events';
import { get } from 'node:http';
import { gunzipSync } from 'node:zlib';
import * as encoding from 'lib0/encoding';
import { expect, onTestFinished, test } from 'vitest';
import { caller, openSocket } from '../drivers/club-client.ts';
import { MapClient } from '../drivers/map-client.ts';
import { wholeUpdate, updateSince } from '../../src/maps/copies/updates.ts';
import { readHexmap, writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { setField } from '../../src/maps/document/patch.ts';
import { createMap } from '../../src/maps/document/plan.ts';
import { keepVariantSecret } from '../../src/maps/document/edits/secrets.ts';
import { followingJobs } from '../../src/server/maps/following.ts';
import { rowOf } from '../../src/server/maps/rows.ts';
import { at, ISLAND } from '../support/maps.ts';
import { Campaign, GUIDES, seenIn } from '../support/secret-campaign.ts';
import { newFolder, serve } from './clubs.ts';

const store = ['--data', newFolder()];
let club = await serve(...store);
const ann = await club.signUp('SECRET owner');
const owner = (...request) => caller(club.address, ann.token)(...request);

const READS = [
  '',
  '/base',
  '/file',
  '/access',
  '/links',
  '/base?for=referee',
  ...['Spring', 'variant-2', 'variant-SECRET1', 'nowhere'].map((name) => `/variants/${name}`),
  ...GUIDES.map(({ hash }) => `/images/${hash}`),
];
const WRITES: [method: string, route: string, body?: unknown][] = [
  ['POST', '/sync', { origin: '', clocks: 'AA==' }],
  ['POST', '/updates?origin=', 'x'],
  ['POST', '/edits', { hexes: { '0000': { note: 'x' } }, variant: 'variant-SECRET1' }],
  ['POST', '/links', { role: 'editor' }],
  ['PUT', `/images/${GUIDES[1].hash}`, GUIDES[1].bytes],
  ['DELETE', '/links/aaaaaaaaaaaaaaaaaaaaaaaa'],
  ['DELETE', ''],
];

/** The status, every header but the date, and the body as it is on the wire. */
async function fetchRaw(id, route, key) {
  const headers = { authorization: `Bearer ${key}`, 'accept-encoding': 'gzip' };
  const [response] = await once(get(`${club.address}api/maps/${id}${route}`, { headers }), 'response');
  const body = Buffer.concat(await response.toArray()).toString('base64');
  return { route, status: response.statusCode, headers: { ...response.headers, date: '' }, body };
}

async function share(map) {
  const { id } = (await owner('POST', 'maps', writeHexmap(map))).body;
  const { key } = (await owner('POST', `maps/${id}/links`, { role: 'viewer' })).body;
  const file = Buffer.from((await fetchRaw(id, '/file', key)).body, 'base64');
  const [referee, viewer] = [new MapClient(map, id, ann.token), new MapClient(readHexmap(file), id, key)];
  onTestFinished(() => [referee, viewer].forEach((client) => client.close()));
  /** Who are viewers. Their ids are random, and their coming and going is no secret. */
  const viewers = new Set();
  const heard = [];
  for (const type of ['welcome', 'edit', 'behind', 'saved', 'company', 'shown', 'refused'])
    viewer.on(type, (message) => heard.push(message));

  return {
    id,
    key,
    referee,
    viewer,
    async connect() {
      await referee.connect(club.address, 'SECRET referee');
      const [{ you }] = await Promise.all([viewer.connect(club.address), once(viewer, 'shown')]);
      viewers.add(you);
    },
    async edit(patch) {
      referee.edit(patch);
      await once(referee, 'saved');
    },
    /** What a new viewer is sent. By then the server has dealt with every earlier edit. */
    async arrive() {
      const socket = await openSocket(club.address, `maps/${id}/live`);
      const shown = new Promise((resolve) =>
        socket.on('message', (data) => {
          const text = Buffer.from(data).toString();
          const { type, you } = JSON.parse(text);
          if (type === 'welcome') viewers.add(you);
          if (type === 'shown') resolve(text);
        }),
      );
      socket.send(JSON.stringify({ type: 'hello', secret: key, origin: '', name: '' }));
      return shown.finally(() => socket.terminate());
    },
    answers: () => Promise.all(READS.map((route) => fetchRaw(id, route, key))),
    refusals: () =>
      Promise.all(
        WRITES.map(async ([method, route, body]) => {
          const reply = await caller(club.address, key)(method, `maps/${id}${route}`, body);
          return [reply.status, reply.body];
        }),
      ),
    /** All but the company. */
    messages: () =>
      heard.filter(({ type }) => !['welcome', 'company'].includes(type)).map((each) => JSON.stringify(each)),
    /** Takes what has been heard of editors. */
    editors: () =>
      heard
        .flatMap((message) => [...(message.here?.splice(0) ?? []), ...(message.gone?.splice(0) ?? [])])
        .filter((each) => !viewers.has(each.id ?? each)),
  };
}

/** A Yjs update in which one client clears one record so many times. */
function clearing(times) {
  return encoding.encode((encoder) => {
    for (const number of [1, 1, 7, 0, 0x28, 1]) encoding.writeVarUint(encoder, number);
    for (const name of ['base', '99,99:note']) encoding.writeVarString(encoder, name);
    encoding.writeVarUint(encoder, times);
    for (let count = 0; count < times; count++) encoding.writeAny(encoder, null);
    encoding.writeVarUint(encoder, 0);
  });
}

test('the test asks every route that a map has', async () => {
  const { paths } = (await club.call('GET', 'openapi.json')).body;
  const asked = [...READS.map((route) => ['GET', route]), ...WRITES];
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    path.includes('/maps/{id}') && !path.endsWith('/live')
      ? Object.keys(methods).map((method) => [method.toUpperCase(), path.split('{id}')[1]])
      : [],
  );
  const isAsked = ([method, path]) =>
    asked.some(
      ([how, route]) => how === method && new RegExp(`^${path.replace(/{\w+}/, '\\w+')}(\\?|$)`).test(route),
    );
  expect([routes.length > 8, routes.filter((route) => !isAsked(route))]).toEqual([true, []]);
});

test('a viewer of a map with plots gets the very bytes that a viewer of one without them gets', async () => {
  const campaign = new Campaign(Number(process.env.SECRETS_SEED ?? 1));
  const sides = [await share(campaign.plain), await share(campaign.plotted)];
  const plotted = sides[1];
  const both = (act) => Promise.all(sides.map(act));
  const expectSame = async (act) => {
    const [first, second] = await both(act);
    expect(second).toEqual(first);
    return first;
  };
  await owner('PUT', `maps/${plotted.id}/images/${GUIDES[1].hash}`, GUIDES[1].bytes);
  await both((side) => side.connect());

  const any = undefined;
  const moves = [
    'draw',
    'hide',
    any,
    'hide all',
    'walk',
    'draw',
    any,
    any,
    'hide',
    any,
    'reveal all',
    'hide',
    any,
  ];
  for (const [round, kind] of moves.entries()) {
    const patches = campaign.move(kind);
    await both((side, index) => Promise.all([once(side.viewer, 'shown'), side.edit(patches[index])]));
    const before = await expectSame((side) => side.arrive());
    plotted.editors();

    await plotted.edit(campaign.plot());
    if (campaign.isFogged)
      plotted.referee.send({ type: 'point', name: 'SECRET referee', at: at(round, 1), variant: 'variant-1' });
    // From here on the plotted map is too large to be kept in memory, and is read afresh for each step.
    if (round === 9) {
      const route = `maps/${plotted.id}/updates?origin=${campaign.plotted.meta.origin}`;
      expect((await owner('POST', route, clearing(500_000))).status).toBe(204);
    }
    expect(await expectSame((side) => side.arrive())).toBe(before);
    const answers = await expectSame((side) => side.answers());
    const file = Buffer.from(answers.find(({ route }) => route === '/file').body, 'base64');
    expect([seenIn(plotted.viewer.map), seenIn(readHexmap(file))]).toEqual([
      campaign.expected(),
      campaign.expected(),
    ]);
    if (campaign.isFogged) expect(plotted.editors()).toEqual([]);

    if (round === 6) {
      await club.stop('SIGKILL');
      club = await serve(...store);
      await both((side) => side.connect());
      // It holds the map already.
      expect(Object.keys(JSON.parse(plotted.messages().at(-1)))).not.toContain('all');
    }
  }
  expect(await expectSame((side) => side.messages())).toHaveLength(moves.length + 2);
  expect((await expectSame((side) => side.refusals())).map(([status]) => status)).toEqual(
    WRITES.map(() => 403),
  );

  // An editor can have either map.
  const asEditor = (route) => fetchRaw(plotted.id, route, ann.token);
  expect((await asEditor('/file?for=players')).body).toBe(
    (await fetchRaw(plotted.id, '/file', plotted.key)).body,
  );
  expect(gunzipSync(Buffer.from((await asEditor('')).body, 'base64')).toString()).toContain('SECRET');
  expect((await asEditor('/base?for=everyone')).status).toBe(400);
});

test('with no hex hidden, a viewer sees an editor’s cursor, but not one that is kept aside or in a secret variant', async () => {
  const map = createMap(ISLAND);
  map.apply(keepVariantSecret('variant-2', true));
  const side = await share(map);
  await side.connect();
  const colleague = new MapClient(map, side.id, ann.token);
  onTestFinished(() => colleague.close());
  await colleague.connect(club.address);
  const passedOn = (client, x) =>
    new Promise((resolve) =>
      client.on('company', ({ here }) => here.some((each) => each.at?.x === x) && resolve()),
    );
  for (const [x, more] of [{ aside: true }, { variant: 'variant-2' }, {}].entries()) {
    const seen = [passedOn(colleague, x), ...(x === 2 ? [passedOn(side.viewer, x)] : [])];
    side.referee.send({ type: 'point', name: '', at: at(x, 0), variant: 'variant-1', ...more });
    await Promise.all(seen);
  }
  expect(side.editors().filter((each) => each.at ?? each.variant)).toMatchObject([{ at: { x: 2 } }]);
});

test('a worker that has lost a map asks for it again, and still gives just the changes', () => {
  const map = createMap(ISLAND);
  const rows = [{ ...rowOf(wholeUpdate(map).bytes), revision: 1 }];
  const follow = (id, order) => followingJobs.followMap({ id, bytes: 1, since: 1, origins: [], ...order });
  const { origin } = follow('kept', { since: 0, rows, whole: true });
  const clocks = map.clocks;
  map.apply([setField('base', at(0, 0), 'note', 'news')]);
  rows.push({ ...rowOf(updateSince(map, clocks)), revision: 2 });
  const [kept, lost] = ['kept', 'lost'].map((id) => follow(id, { rows: rows.slice(1), whole: false }));
  expect([kept.from, JSON.parse(gunzipSync(kept.changes)).length, lost]).toEqual([origin, 1, 'lost']);
  expect(follow('lost', { rows, whole: true })).toEqual(kept);
});
