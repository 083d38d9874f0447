// A server's data in each of the four forms that an operator may hold, and the answers that it gave.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { seededRandom } from '../../src/core/random.ts';
import { loadGame, manifests } from '../../src/games/index.ts';
import { writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { type Call, caller, type Player, signUp, signUpHost } from '../../tests/drivers/club-client.ts';
import {
  newDatabase,
  postgresEnvironment,
  postgresProgram,
  startPostgres,
} from '../../tests/drivers/postgres.ts';
import { PICTURES, picturedTable } from '../../tests/drivers/pictured-table.ts';
import { type Served, startServer } from '../../tests/drivers/served.ts';
import { sampleData, sampleMap, wonRecording } from './samples.ts';

type Question = { readonly token?: string; readonly route: string };

export async function pinClub(folder: string): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'pastimery-release-'));
  const data = ['--data', scratch];
  const server = await startServer(data);
  const { profile, ...expected } = await fill(server).finally(() => server.stop());
  writeFileSync(join(folder, 'club.expected.json'), JSON.stringify(expected));
  writeFileSync(join(folder, 'profile.json'), JSON.stringify(profile));
  const keep = (name: string, bytes: Buffer): void =>
    writeFileSync(join(folder, `${name}.gz`), gzipSync(bytes));
  keep('club.sqlite', readFileSync(join(scratch, 'pastimery.sqlite')));

  const pastimery = (...words: string[]): Buffer => execFileSync(process.execPath, ['dist/cli.js', ...words]);
  const [backup, carried] = [join(folder, 'club.backup'), join(scratch, 'club.sync')];
  pastimery('backup', backup, ...data);
  pastimery('sync', carried, ...data);
  keep('club.sync', readFileSync(carried));

  const postgres = await startPostgres();
  try {
    const database = await newDatabase(postgres.url);
    pastimery('restore', backup, '--database', database);
    const dump = execFileSync(postgresProgram('pg_dump'), ['--inserts', '--no-owner', database], {
      env: postgresEnvironment(),
    }).toString();
    // Comments, and the commands that only psql knows.
    keep('club.postgres.sql', Buffer.from(dump.replaceAll(/^(--|\\).*\n/gm, '')));
  } finally {
    await postgres.remove();
    rmSync(scratch, { recursive: true });
  }
}

/** Throws if a request fails. */
function insisting(call: Call): Call {
  return async (method, route, body) => {
    const reply = await call(method, route, body);
    if (reply.status >= 300) throw new Error(`${method} ${route}: ${reply.body.message}`);
    return reply;
  };
}

/** Puts a row in every table. `synced` are the answers that another installation gives after a sync. */
async function fill({
  address,
  hostKey,
}: Served): Promise<{ readonly profile: unknown; readonly [name: string]: unknown }> {
  const [maker, guest] = [await signUp(address, 'Maker'), await signUp(address, 'Gäst 😀')];
  const post = async (route: string, body?: unknown, { call } = maker): Promise<Record<string, string>> =>
    (await insisting(call)('POST', route, body)).body;
  const [shared, own]: [Question[], Question[]] = [[], []];
  const mine = (route: string): Question => ({ route, token: maker.token });

  for (const { id, designer } of manifests) {
    const recording = await wonRecording(id);
    const table = encodeURIComponent((await loadGame(id)).table(recording.setup));
    shared.push({ route: `recordings/${(await post('recordings', recording)).id}` });
    shared.push({ route: `scores/${id}?table=${table}` });
    if (!designer) continue;
    const level = `levels/${(await post('levels', { recording })).id}`;
    shared.push({ route: level }, { route: `${level}/solution` });
  }
  const removed = await wonRecording('mines');
  await guest.call('DELETE', `recordings/${(await post('recordings', removed, guest)).id}`);

  const { plays, levels } = await sampleData();
  const belongings = [
    { kind: 'play', key: plays[0]!.id, after: 0, body: { format: 1, ...plays[0] } },
    { kind: 'level', key: levels[0]!.id, after: 0, body: { format: 1, ...levels[0] } },
  ];
  await post('me/belongings', { changes: belongings });
  await post('me/link-code');
  const link = await post('links', { target: 'play/mines#levels' });
  own.push(mine('me'), mine('me/belongings'), { route: `links/${link.code}` });

  const sample = sampleMap();
  const map = `maps/${(await post('maps', writeHexmap(sample))).id}`;
  await post(`${map}/edits`, { hexes: { '0101': { note: 'Edited on the server' } } });
  const { key } = await post(`${map}/links`, { role: 'viewer', label: 'Onlookers' });
  own.push(mine(map), mine(`${map}/links`), { route: `${map}/variants/1805`, token: key });
  const [hash, image] = [...sample.images][0]!;
  const guide = { route: `${map}/images/${hash}`, sha256: createHash('sha256').update(image).digest('hex') };

  // A war by post in its second turn, in which one side has sent its orders.
  const match = `matches/${(await post('matches', { game: 'wargame', level: 'tutorial' })).code}`;
  await post(`${match}/actions`, { do: 'sit' }, guest);
  const war = await loadGame('wargame');
  const ordersOf = async ({ call } = maker): Promise<unknown> =>
    war.choose!((await call('GET', match)).body.scene, seededRandom('orders'));
  for (const side of [maker, guest, maker])
    await post(`${match}/inputs`, { input: await ordersOf(side) }, side);
  own.push(mine(match), { route: match, token: guest.token }, mine('me/matches'));
  const nextMove = { route: `${match}/inputs`, token: guest.token, input: await ordersOf(guest) };

  // A table with pictures, which has begun with an empty seat, and has a line of chat.
  for (const { bytes } of Object.values(PICTURES)) await post('pictures', bytes);
  const table = `matches/${(await post('matches', { game: 'table', level: picturedTable() })).code}`;
  await post(`${table}/actions`, { do: 'start' });
  await post(`${table}/actions`, { do: 'say', text: 'Anyone for Blue? 😀' });
  own.push(mine(table), { route: `${table}/chat` });

  own.push(
    ...(await lookAfter(await signUpHost(address, hostKey, 'Teacher'), await signUp(address, 'Maker'))),
  );

  const answered = (questions: readonly Question[]): Promise<object[]> =>
    Promise.all(
      questions.map(async ({ route, token }) => {
        const { body } = await insisting(caller(address, token))('GET', route);
        // A restore starts a new epoch, and a match's clock runs on.
        return { route, token, body: { ...body, epoch: undefined, time: undefined } };
      }),
    );
  return {
    profile: (await maker.call('GET', 'me/export')).body,
    at: Date.now(),
    maker: { id: maker.id, token: maker.token, recoveryCode: maker.recoveryCode },
    synced: await answered(shared),
    kept: await answered(own),
    guide,
    nextMove,
    removed: { token: guest.token, recording: removed },
  };
}

/** What a host leaves: a switch, a level that waits, a report, a removal with its notice, and a series of races. */
async function lookAfter(host: Player, pupil: Player): Promise<Question[]> {
  const [asHost, asPupil] = [insisting(host.call), insisting(pupil.call)];
  await asHost('POST', 'host/switches', { what: 'approval', on: true });
  const recording = JSON.parse(readFileSync('tests/recordings/pegs/crab.json', 'utf8'));
  await asPupil('POST', 'levels', {
    recording: { ...recording, setup: { ...recording.setup, name: 'Waiting' } },
  });
  await asPupil('POST', 'reports', { about: { kind: 'name', name: 'Maker' }, reason: 'posing' });
  const easy = { game: 'mines', level: 'easy' };
  await asHost('DELETE', `host/matches/${(await asPupil('POST', 'matches', easy)).body.code}`);

  const series = `series/${(await asHost('POST', 'host/series', { name: 'Race night' })).body.code}`;
  await asHost('POST', `host/${series}/races`, easy);
  await asPupil('PUT', `${series}/me`);
  const { races } = (await asHost('POST', `host/${series}/steps`, { do: 'call', race: 1 })).body;
  await asPupil('POST', `matches/${races[0].match}/actions`, { do: 'sit' });
  for (const step of ['start', 'end']) await asHost('POST', `host/${series}/steps`, { do: step, race: 1 });
  return [
    { route: series },
    { route: 'host/queue', token: host.token },
    { route: 'me/notices', token: pupil.token },
  ];
}
