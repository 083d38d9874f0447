// A match of the table with 2,000 counters and six players, when it is new and after 20,000 moves.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../src/core/random.ts';
import { launchChromium } from '../tests/drivers/browser.ts';
import { signUp } from '../tests/drivers/club-client.ts';
import { MatchClient } from '../tests/drivers/match-client.ts';
import { crowdedMove, crowdedTable } from '../tests/drivers/pictured-table.ts';
import { newDatabase, startPostgres } from '../tests/drivers/postgres.ts';
import { startServer } from '../tests/drivers/served.ts';
import { type Figure, percentile, spread } from './figure.ts';
import { usageOf } from './server.ts';

const [COUNTERS, MOVES, TIMED] = [2000, 20_000, 300];
const below = seededRandom('table');

/** From sending a move until the last of the other five has it. */
async function timeMoves(what: string, clients: readonly MatchClient[]): Promise<Figure> {
  const delays: number[] = [];
  let bytes = 0;
  for (const client of clients)
    client.onMessage = (text) => (bytes = Math.max(bytes, Buffer.byteLength(text)));
  for (let count = 0; count < TIMED; count++) {
    const mover = clients[count % clients.length]!;
    const [moves, from] = [mover.sight.moves! + 1, performance.now()];
    const refused = mover.send(crowdedMove(COUNTERS, below));
    await Promise.all(clients.map((client) => client.until((sight) => sight.moves === moves)));
    delays.push(performance.now() - from);
    await refused;
  }
  for (const client of clients) client.onMessage = undefined;
  const met = percentile(delays, 0.95) <= 50 && bytes < 1000;
  return { what, value: `${spread(delays)}, at most ${bytes} bytes`, target: '50 ms and 1 KB', met };
}

/** One step at a time from the end, and then anywhere. */
async function timeSteps(client: MatchClient): Promise<Figure> {
  const [delays, end]: [number[], number] = [[], client.sight.moves!];
  for (let step = 1; step <= TIMED; step++) {
    const from = performance.now();
    await client.sceneAfter(step <= 250 ? end - step : below(end));
    delays.push(performance.now() - from);
  }
  return { what: '  a step back', value: spread(delays), target: '100 ms', met: Math.max(...delays) <= 100 };
}

async function timePage(address: string, { sight }: MatchClient): Promise<Figure> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });
    const from = performance.now();
    await page.goto(address);
    await page.locator(`[data-move="${sight.moves! - 1}"]`).waitFor({ state: 'attached' });
    const ms = performance.now() - from;
    return {
      what: '  a new browser opens it, to its log',
      value: `${ms.toFixed(0)} ms`,
      target: '2 s',
      met: ms <= 2000,
    };
  } finally {
    await browser.close();
  }
}

async function measureOn(name: string, store: readonly string[]): Promise<Figure[]> {
  const flags = ['--rate-limit', '0', ...store];
  let server = await startServer(flags);
  try {
    const players = await Promise.all(
      Array.from({ length: 6 }, (_, at) => signUp(server.address, `Player ${at}`)),
    );
    const { code } = (
      await players[0]!.call('POST', 'matches', { game: 'table', level: crowdedTable(COUNTERS) })
    ).body;
    for (const { call } of players) await call('POST', `matches/${code}/actions`, { do: 'sit' });
    const clients = await Promise.all(
      players.map(({ token }) => MatchClient.join(server.address, code, token)),
    );
    const early = await timeMoves(`On ${name}, a move reaches five others`, clients);
    while (clients[0]!.sight.moves! < MOVES)
      await Promise.all(Array.from({ length: 50 }, () => clients[0]!.send(crowdedMove(COUNTERS, below))));
    await Promise.all(
      clients.map((client) => client.until(({ moves }) => moves === clients[0]!.sight.moves)),
    );
    const late = await timeMoves(`  after ${MOVES} moves`, clients);

    await server.stop();
    server = await startServer(flags);
    const [from, { cpuMs }] = [performance.now(), usageOf(server.pid)];
    const client = await MatchClient.join(server.address, code, players[0]!.token);
    const ms = performance.now() - from;
    const opening = {
      what: '  it opens on a server just started',
      value: `${ms.toFixed(0)} ms, and ${usageOf(server.pid).cpuMs - cpuMs} ms of its CPU`,
      target: '2 s',
      met: ms <= 2000,
    };
    return [
      early,
      late,
      opening,
      await timeSteps(client),
      await timePage(`${server.address}m/${code}`, client),
    ];
  } finally {
    await server.stop('SIGKILL');
  }
}

export async function measure(): Promise<Figure[]> {
  const [postgres, folder] = [await startPostgres(), mkdtempSync(join(tmpdir(), 'pastimery-bench-'))];
  try {
    return [
      ...(await measureOn('SQLite', ['--data', folder])),
      ...(await measureOn('PostgreSQL', ['--database', await newDatabase(postgres.url)])),
    ];
  } finally {
    await postgres.remove();
    rmSync(folder, { recursive: true });
  }
}
