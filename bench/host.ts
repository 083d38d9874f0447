// How long the host's routes keep the serving thread, in the large club, with every list as long as it can be.
import { once } from 'node:events';
import { times } from '../src/core/lists.ts';
import { MOST_CARDS } from '../src/protocol/host.ts';
import { CHAT, MOST_RACERS } from '../src/protocol/matches.ts';
import { MOST_IN_SERIES } from '../src/protocol/series.ts';
import { openSocket } from '../tests/drivers/club-client.ts';
import { KEENEST_PLAYS, LEVELS, PLAYERS, TABLES } from './club.ts';
import type { Figure } from './figure.ts';
import { measurePostgres, measureSqlite, type Trial } from './stalls.ts';

const HOST = PLAYERS - 1;
const EASY = { game: 'mines', level: 'easy' };
const REPORTS = { players: 50, each: 20 };
const MATCHES = 500;

/** What is read of the answers. */
type Answer = { readonly id: string; readonly code: string; readonly races: readonly { match: string }[] };

async function read(
  trial: Trial,
  player: number,
  method: string,
  route: string,
  body?: unknown,
): Promise<Answer> {
  return JSON.parse(String(await trial.ask(player, method, route, body)));
}

async function lists(trial: Trial): Promise<void> {
  for (let player = 1; player <= REPORTS.players; player++) {
    const names = times(REPORTS.each, (index) => `Player ${player * REPORTS.each + index}`);
    await Promise.all(
      names.map((name) =>
        trial.ask(player, 'POST', 'reports', { about: { kind: 'name', name }, reason: 'rude' }),
      ),
    );
    await Promise.all(times(MATCHES / REPORTS.players, () => trial.ask(player, 'POST', 'matches', EASY)));
  }
  await trial.time(
    `its lists: 1,000 reports, ${PLAYERS} players, ${LEVELS} levels and ${MATCHES} matches`,
    async () => {
      const routes = ['overview', 'queue', 'disk', 'tables/mines', 'players?order=size', 'players?search=99'];
      for (const route of [
        ...routes,
        'levels',
        'levels?skip=9900',
        'levels?search=zzz',
        'matches',
        'matches?search=player',
      ])
        await trial.ask(HOST, 'GET', `host/${route}`);
    },
  );
  await trial.time(`adding ${MOST_CARDS} players of one name`, () =>
    trial.ask(HOST, 'POST', 'host/players', { names: times(MOST_CARDS, () => 'Ann') }),
  );
}

async function series(trial: Trial): Promise<void> {
  const route = `series/${(await read(trial, HOST, 'POST', 'host/series', { name: 'Race night' })).code}`;
  const step = (action: string, race: number): Promise<Answer> =>
    read(trial, HOST, 'POST', `host/${route}/steps`, { do: action, race });
  await Promise.all(times(MOST_IN_SERIES.players, (index) => trial.ask(index + 1, 'PUT', `${route}/me`)));
  const sockets = await Promise.all(
    times(MOST_IN_SERIES.players, () => openSocket(trial.server.address, `${route}/socket`)),
  );
  await Promise.all(sockets.map((socket) => (socket.send('{"type":"hello"}'), once(socket, 'message'))));
  await trial.time(
    `a series of ${MOST_IN_SERIES.races} races for ${MOST_RACERS}, with ${sockets.length} watching`,
    async () => {
      for (let race = 1; race <= MOST_IN_SERIES.races; race++) {
        await trial.ask(HOST, 'POST', `host/${route}/races`, EASY);
        const { match } = (await step('call', race)).races[race - 1]!;
        for (let racer = 1; racer <= MOST_RACERS; racer++)
          await trial.ask(racer + race, 'POST', `matches/${match}/actions`, { do: 'sit' });
        await step('start', race);
        await step('end', race);
      }
    },
  );
  for (const socket of sockets) socket.terminate();
}

async function removals(trial: Trial): Promise<void> {
  const { code } = await read(trial, 1, 'POST', 'matches', EASY);
  const line = { do: 'say', text: 'x'.repeat(CHAT.longest) };
  for (let said = 0; said < CHAT.lines; said += 50)
    await Promise.all(times(50, () => trial.ask(1, 'POST', `matches/${code}/actions`, line)));
  await trial.time('removing a full chat, and its match', async () => {
    await trial.ask(HOST, 'DELETE', `host/matches/${code}/chat`);
    await trial.ask(HOST, 'DELETE', `host/matches/${code}`);
  });
  const [table, wins] = TABLES.beginner;
  await trial.time(`removing a table of ${wins} wins`, () =>
    trial.ask(HOST, 'DELETE', `host/tables/mines?table=${encodeURIComponent(table)}`),
  );
  const { id } = await read(trial, 0, 'GET', 'me');
  await trial.time(`removing a player with ${KEENEST_PLAYS} plays`, () =>
    trial.ask(HOST, 'DELETE', `host/players/${id}`),
  );
}

async function lookAfter(trial: Trial): Promise<void> {
  await trial.ask(HOST, 'POST', 'hosts', { key: trial.server.hostKey });
  for (const part of [lists, series, removals]) await part(trial);
  await trial.time('downloading a backup', () => trial.ask(HOST, 'GET', 'host/backup'));
}

export const onSqlite = (): Promise<Figure[]> => measureSqlite([lookAfter]);
export const onPostgres = (): Promise<Figure[]> => measurePostgres([lookAfter]);
