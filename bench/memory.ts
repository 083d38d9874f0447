// Floods of uploads, and clients that never read, against a server that is held to 512 MB.
import { setTimeout as sleep } from 'node:timers/promises';
import * as encoding from 'lib0/encoding';
import * as Y from 'yjs';
import { boundsOfSize } from '../src/kits/hex/index.ts';
import { LARGEST_HEXMAP, writeHexmap } from '../src/maps/document/hexmap-file.ts';
import { createMap } from '../src/maps/document/plan.ts';
import { hollowPng, stalled, upload } from '../tests/drivers/bad-clients.ts';
import { openSocket, type Player } from '../tests/drivers/club-client.ts';
import { crowdedTable } from '../tests/drivers/pictured-table.ts';
import type { Served } from '../tests/drivers/served.ts';
import {
  canCap,
  CAP_MB,
  keepPlaying,
  MB,
  peakMb,
  signUpMany,
  socketsOf,
  startCapped,
  tally,
} from './capped.ts';
import type { Figure } from './figure.ts';
import { MatchClient } from '../tests/drivers/match-client.ts';

type Outcome = { readonly text: string; readonly met: boolean };
type Case = (server: Served, players: readonly Player[]) => Promise<Outcome>;
type Route = readonly [method: string, route: string];

const CLOSED_WITHIN_S = 60;
const smallMap = (): ReturnType<typeof createMap> => createMap({ title: '', bounds: boundsOfSize(4, 4) });

/** Each is answered as it deserves, or told that the server is busy. */
async function answered(uploads: readonly ReturnType<typeof upload>[], ...right: number[]): Promise<Outcome> {
  const statuses = (await Promise.all(uploads)).map(({ status }) => status);
  const isRight = (status: number): boolean => right.includes(status);
  return {
    text: tally(statuses),
    met: statuses.some(isRight) && statuses.every((each) => isRight(each) || each === 503),
  };
}

function fromEach(route: Route, body: () => Uint8Array, right: number): Case {
  return ({ address }, players) => {
    const bytes = body();
    return answered(
      players.map(({ token }) => upload(address, token, route, bytes)),
      right,
    );
  };
}

/** Only its checksum shows that it is junk. */
function framedJunk(): Buffer {
  const file = Buffer.alloc(LARGEST_HEXMAP, 1);
  file.set(writeHexmap(smallMap()).subarray(0, 32));
  file.writeUInt32LE(file.length, 12);
  return file;
}

/** Some kilobytes that unpack to a record for each of 800,000 hexes that are not there. */
function swellingMap(): Uint8Array {
  const map = smallMap();
  const update = encoding.encode((encoder) => {
    for (const number of [1, 800_000, 1, 0]) encoding.writeVarUint(encoder, number);
    for (let count = 0; count < 800_000; count++) {
      for (const number of [0x28, 1]) encoding.writeVarUint(encoder, number);
      for (const name of ['b', count.toString(36)]) encoding.writeVarString(encoder, name);
      encoding.writeVarUint(encoder, 1);
      encoding.writeAny(encoder, null);
    }
    encoding.writeVarUint(encoder, 0);
  });
  Y.applyUpdate(map.doc, update);
  return writeHexmap(map);
}

const everyOtherRoute: Case = async ({ address }, players) => {
  const map = smallMap();
  const junk = Buffer.from(JSON.stringify({ junk: 'x'.repeat(4 * MB - 100) }));
  const [history, image] = [Buffer.alloc(12 * MB, 0xff), Buffer.alloc(16 * MB)];
  const uploads = [];
  for (const { token, call } of players) {
    const { id } = (await call('POST', 'maps', writeHexmap(map))).body;
    const routes = ['recordings', 'levels', 'matches', 'me/belongings', 'pictures/packs', `maps/${id}/edits`];
    uploads.push(
      ...routes.map((route) => () => upload(address, token, ['POST', route], junk)),
      () => upload(address, token, ['POST', `maps/${id}/updates?origin=${map.meta.origin}`], history),
      () => upload(address, token, ['PUT', `maps/${id}/images/${'0'.repeat(64)}`], image),
    );
  }
  return answered(
    uploads.map((send) => send()),
    422,
  );
};

/** Waits for the server to be left with the sockets that it had before. */
async function allClosed(server: Served, open: () => Promise<unknown>): Promise<Outcome> {
  const [before, from] = [socketsOf(server), performance.now()];
  const seconds = (): number => Math.round((performance.now() - from) / 1000);
  await open();
  await sleep(1000);
  while (socketsOf(server) > before && seconds() < CLOSED_WITHIN_S) await sleep(250);
  const left = socketsOf(server) - before;
  return {
    text: left > 0 ? `${left} still open` : `all closed in ${seconds()} s`,
    met: left <= 0,
  };
}

/** Forty each ask for Europe unpacked, a picture of 32 MB, and 4 MB of saved games. */
const deafRequests: Case = async (server, [player]) => {
  const { call, token } = player!;
  const { id } = (await call('POST', 'pictures', hollowPng(32 * MB))).body;
  await call('POST', 'me/belongings', {
    changes: [{ kind: 'note', key: 'a', after: 0, body: 'x'.repeat(4 * MB - 200) }],
  });
  const routes = ['maps/europe/base', `pictures/${id}`, 'me/belongings'];
  const headers = { authorization: `Bearer ${token}`, connection: 'close' };
  return allClosed(server, async () =>
    routes.flatMap((route) =>
      Array.from({ length: 40 }, () => stalled(server.address, `GET /api/${route}`, headers)),
    ),
  );
};

/** They answer pings that they have not read, while a player keeps moving 500 counters at a time. */
const deafSockets: Case = async (server, [player]) => {
  const { code } = (await player!.call('POST', 'matches', { game: 'table', level: crowdedTable(2000) })).body;
  const mover = await MatchClient.join(server.address, code, player!.token);
  await mover.act({ do: 'start' });
  const timers: NodeJS.Timeout[] = [];
  const attend = async (): Promise<void> => {
    const socket = await openSocket(server.address, `matches/${code}/socket`);
    socket.pause();
    socket.send('{"type":"hello"}');
    timers.push(setInterval(() => socket.pong(), 1000));
  };
  const pieces = Array.from({ length: 500 }, (_, at) => at + 1);
  return allClosed(server, async () => {
    await Promise.all(Array.from({ length: 40 }, attend));
    for (let move = 0; move < 200; move++) {
      const to = pieces.map((piece) => ({
        board: 'field',
        x: (piece * 33 + move * 37) % 1400,
        y: (piece * 7 + move * 41) % 1000,
      }));
      const refusal = await mover.send({ type: 'move', pieces, to });
      if (refusal !== undefined) throw new Error(refusal);
    }
  }).finally(() => timers.forEach(clearInterval));
};

const UPLOADS: Record<string, Case> = {
  '16 junk map files of 64 MB': fromEach(['POST', 'maps'], () => Buffer.alloc(LARGEST_HEXMAP, 1), 422),
  '16 that begin like maps': fromEach(['POST', 'maps'], framedJunk, 422),
  '16 small ones that swell as they are read': fromEach(['POST', 'maps'], swellingMap, 422),
  '16 pictures of 32 MB': ({ address }, players) =>
    answered(
      players.map(({ token }, mark) =>
        upload(address, token, ['POST', 'pictures'], hollowPng(32 * MB, mark)),
      ),
      201,
    ),
  '16 of the largest junk to each other upload route': everyOtherRoute,
};
const DEAF: Record<string, Case> = {
  '120 requests whose answers are never read': deafRequests,
  '40 sockets that never read': deafSockets,
};

async function run([what, attack]: [string, Case]): Promise<Figure> {
  const server = await startCapped(['--rate-limit', '0']);
  try {
    const stop = await keepPlaying(server.address);
    const { text, met } = await attack(server, await signUpMany(server.address, 16)).catch(
      (error: unknown): Outcome => ({ text: String(error), met: false }),
    );
    const [moves, peak] = [await stop(), peakMb(server)];
    if (peak === undefined) console.error(server.log());
    return {
      what,
      value: `${text}; ${peak === undefined ? 'the server died' : `${peak} MB at most`}; a match beside it made ${moves} moves`,
      target: `${CAP_MB} MB`,
      met: met && typeof moves === 'number' && (peak ?? Infinity) <= CAP_MB,
    };
  } finally {
    await server.stop('SIGKILL');
  }
}

export async function measure(): Promise<Figure[]> {
  if (!canCap()) return [{ what: 'not run', value: 'it needs prlimit, which Linux has' }];
  // These mostly wait, so they run beside the rest.
  const deaf = Promise.all(Object.entries(DEAF).map(run));
  const figures: Figure[] = [];
  for (const each of Object.entries(UPLOADS)) figures.push(await run(each));
  return [...figures, ...(await deaf)];
}
