// How long one visitor can keep the serving thread from all the others, in a large club.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { times } from '../src/core/lists.ts';
import { MOST_RACERS } from '../src/protocol/matches.ts';
import { remoteInstallation } from '../src/server/sync/remote.ts';
import { sync } from '../src/server/sync/sync.ts';
import { caller, openSocket } from '../tests/drivers/club-client.ts';
import { newDatabase, queryPostgres, startPostgres } from '../tests/drivers/postgres.ts';
import { type Served, startServer } from '../tests/drivers/served.ts';
import { buildClub, KEENEST_PLAYS, LEVELS, TABLES, tokenOf } from './club.ts';
import { type Figure, percentile } from './figure.ts';
import { withFolder } from './scratch.ts';
import { largestScenario } from './wargame-worst.ts';

const MOST_MS = 50;
const OPERATOR = 'the-operator-of-the-benchmark';
const SPECTATORS = 100;

/** One server, and the figures that are taken of it. */
export class Trial {
  readonly figures: Figure[] = [];
  readonly server: Served;
  readonly #database: string;

  constructor(server: Served, database: string) {
    [this.server, this.#database] = [server, database];
  }

  /** The answer is left as bytes, since the clients share the server's cores. */
  async ask(player: number, method: string, route: string, body?: unknown): Promise<Buffer> {
    const response = await fetch(`${this.server.address}api/${route}`, {
      method,
      headers: { authorization: `Bearer ${tokenOf(player)}` },
      ...(body !== undefined && {
        body: body instanceof Uint8Array ? new Uint8Array(body) : JSON.stringify(body),
      }),
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    if (!response.ok) throw new Error(`${route} gave ${response.status}: ${bytes.toString()}`);
    return bytes;
  }

  async time<T>(what: string, work: () => Promise<T>): Promise<T> {
    await this.#readProbe();
    const began = performance.now();
    const result = await work();
    const [clock, [longest, total]] = [performance.now() - began, await this.#readProbe()];
    const value = `${longest.toFixed(0)} ms at a stretch (${total.toFixed(0)} ms in all, ${clock.toFixed(0)} by the clock)`;
    this.note({ what, value, target: `${MOST_MS} ms`, met: longest <= MOST_MS });
    return result;
  }

  note(figure: Figure): void {
    this.figures.push({ ...figure, what: `${this.#database}, ${figure.what}` });
  }

  async #readProbe(): Promise<[longest: number, total: number]> {
    const from = this.server.log().length;
    process.kill(this.server.pid, 'SIGUSR2');
    for (; ; await sleep(5)) {
      const [, longest, total] = /held (\S+) of (\S+)\n/.exec(this.server.log().slice(from)) ?? [];
      if (total) return [Number(longest), Number(total)];
    }
  }
}

async function attend({ server }: Trial, code: string, player?: number): Promise<WebSocket> {
  const socket = await openSocket(server.address, `matches/${code}/socket`);
  socket.send(JSON.stringify({ type: 'hello', token: player === undefined ? undefined : tokenOf(player) }));
  await once(socket, 'message');
  return socket;
}

/** Resolves once each has been sent something large with this text in it. */
function allSee(sockets: readonly WebSocket[], text: string): Promise<unknown> {
  const sees = (socket: WebSocket): Promise<void> =>
    new Promise((resolve, reject) => {
      socket.on('message', (data: Buffer) => data.includes(text) && resolve());
      socket.once('close', () => reject(new Error('A socket was closed')));
    });
  return Promise.all(sockets.map(sees));
}

async function gather(trial: Trial, players: number, invitation: object): Promise<string> {
  const { code } = JSON.parse(String(await trial.ask(1, 'POST', 'matches', invitation)));
  for (let player = 2; player <= players; player++)
    await trial.ask(player, 'POST', `matches/${code}/actions`, { do: 'sit' });
  return code;
}

async function scenario(trial: Trial): Promise<void> {
  const { level, sides, ordersFor } = largestScenario();
  const code = await trial.time('setting up the largest scenario', () =>
    gather(trial, sides, { game: 'wargame', level }),
  );
  const players = await Promise.all(times(sides, (seat) => attend(trial, code, seat + 1)));
  const turn = async (what: string, watching: readonly WebSocket[], sign: string): Promise<void> => {
    const views = await Promise.all(times(sides, (seat) => trial.ask(seat + 1, 'GET', `matches/${code}`)));
    const inputs = views.map((view, seat) => ordersFor(JSON.parse(String(view)).scene, seat));
    await trial.time(what, () => {
      const seen = allSee([...players, ...watching], sign);
      for (const [seat, input] of inputs.entries())
        players[seat]!.send(JSON.stringify({ type: 'input', id: sign.replaceAll(/\W/g, ''), input }));
      return seen;
    });
  };
  await turn('a turn of it', [], '"turn":[2]');
  const spectators = await trial.time(`${SPECTATORS} spectators come at once`, () =>
    Promise.all(times(SPECTATORS, () => attend(trial, code))),
  );
  await turn(`its last turn, with ${SPECTATORS} spectators`, spectators, '"phase":["over"]');
  for (const socket of [...players, ...spectators]) socket.terminate();
  await trial.time('twenty reads of that finished match', () =>
    Promise.all(times(20, (index) => trial.ask(index + 1, 'GET', `matches/${code}`))),
  );
}

async function race(trial: Trial): Promise<void> {
  const level = { width: 255, height: 255, mines: 13_000, start: 'safe', finish: 'open', first: 0 };
  const code = await gather(trial, MOST_RACERS, { game: 'mines', level });
  const racers = await Promise.all(times(MOST_RACERS, (place) => attend(trial, code, place + 1)));
  await trial.time(`the start of a 255×255 race for ${MOST_RACERS}`, () =>
    Promise.all([allSee(racers, '"rows"'), trial.ask(1, 'POST', `matches/${code}/actions`, { do: 'start' })]),
  );
  for (const socket of racers) socket.terminate();
}

async function scores(trial: Trial): Promise<void> {
  const read = (table: string, by?: string): Promise<Buffer> =>
    trial.ask(1000, 'GET', `scores/mines?${new URLSearchParams({ table, ...(by && { by }) }).toString()}`);
  await trial.time('reading a table of 100,000 wins', () => read(TABLES.large[0]));
  await trial.time('the list of tables', () => trial.ask(1, 'GET', 'scores/mines/tables'));
  await trial.time('ranking 24,000 wins for a sum’s first reader', () => read('sum safe open'));
  await trial.time('reading that sum again', () => read('sum safe open'));
  for (const [fewer, more, by] of [
    [TABLES.small, TABLES.large, undefined],
    [TABLES.beginner, TABLES.medium, 'speed'],
  ] as const) {
    const taken: [number[], number[]] = [[], []];
    for (let tries = 0; tries < 100; tries++) {
      const began = performance.now();
      await read((tries % 2 ? more : fewer)[0], by);
      taken[tries % 2]!.push(performance.now() - began);
    }
    const [short, long] = [percentile(taken[0], 0.5), percentile(taken[1], 0.5)];
    trial.note({
      what: `a table of ${fewer[1]} wins and one of ${more[1]}${by ? `, by ${by}` : ''}`,
      value: `${short.toFixed(1)} and ${long.toFixed(1)} ms by the clock: ${(long / short).toFixed(2)} times`,
      target: 'twice',
      met: long <= 2 * short,
    });
  }
}

async function rest(trial: Trial): Promise<void> {
  const itself = remoteInstallation(trial.server.address, OPERATOR);
  await trial.time('a sync with nothing to send, as both sides', () => sync(itself, itself, () => {}));
  await trial.time(`searching ${LEVELS} levels`, () =>
    trial.ask(1, 'GET', 'levels?search=level+77&order=popular'),
  );
  const exported = await trial.time(`exporting a profile with ${KEENEST_PLAYS} plays`, () =>
    trial.ask(0, 'GET', 'me/export'),
  );
  const { recordings, belongings } = JSON.parse(String(exported));
  if (recordings.length !== KEENEST_PLAYS || belongings.length !== KEENEST_PLAYS)
    throw new Error(`The export has ${recordings.length} recordings`);

  let [isDeleting, longestWait] = [true, 0];
  const other = caller(trial.server.address, tokenOf(1));
  const writing = (async () => {
    // oxlint-disable-next-line no-unmodified-loop-condition -- it changes while this waits.
    for (; isDeleting; await sleep(20)) {
      const began = performance.now();
      await other('POST', 'me/link-code');
      longestWait = Math.max(longestWait, performance.now() - began);
    }
  })();
  await trial.time('deleting it', () => trial.ask(0, 'DELETE', 'me').finally(() => (isDeleting = false)));
  await writing;
  trial.note({
    what: 'another player’s slowest write meanwhile',
    value: `${longestWait.toFixed(0)} ms by the clock`,
  });
}

type Parts = readonly ((trial: Trial) => Promise<void>)[];
const PARTS: Parts = [scores, scenario, race, rest];

async function measureOn(database: string, flags: readonly string[], parts: Parts): Promise<Figure[]> {
  const command = [process.execPath, '--import', './bench/thread-probe.js', 'dist/cli.js'] as const;
  const server = await startServer([...flags, '--rate-limit', '0', '--operator-token', OPERATOR], command);
  try {
    const trial = new Trial(server, database);
    for (const part of parts) await part(trial);
    return trial.figures;
  } finally {
    await server.stop('SIGKILL');
  }
}

export function measureSqlite(parts = PARTS): Promise<Figure[]> {
  return withFolder(async (folder) => {
    await buildClub({ folder });
    return measureOn('SQLite', ['--data', folder], parts);
  });
}

export async function measurePostgres(parts = PARTS): Promise<Figure[]> {
  const postgres = await startPostgres();
  try {
    const database = await newDatabase(postgres.url);
    await buildClub({ database });
    // A database that had grown over time would have done this by itself.
    await queryPostgres(database, 'vacuum analyze');
    return await measureOn('PostgreSQL', ['--database', database], parts);
  } finally {
    await postgres.remove();
  }
}
