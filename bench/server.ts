import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { signUp } from '../tests/drivers/club-client.ts';
import { MatchClient } from '../tests/drivers/match-client.ts';
import { newDatabase, startPostgres } from '../tests/drivers/postgres.ts';
import { startServer } from '../tests/drivers/served.ts';
import { seededRandom } from '../src/core/random.ts';
import { LEVELS } from '../src/games/bubbles/levels/index.ts';
import { cannonX, sawX } from '../src/games/bubbles/rules/flight.ts';
import { gridOf } from '../src/games/bubbles/rules/grid.ts';
import type { Figure } from './figure.ts';
import { type Mover, ourTables, peerTables, seatPair, type Tables } from './tables.ts';

const WARM_MS = 2000;
const MEASURED_MS = 5000;
const BUBBLE_MATCHES = 150;

type Run = {
  readonly rate: number;
  readonly p99: number;
  readonly megabytes: number;
  readonly cpuMicros: number;
};

/** Linux keeps both in /proc. Its clock ticks are hundredths of a second. */
export function usageOf(pid: number): { cpuMs: number; megabytes: number } {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ');
  const kilobytes = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  return { cpuMs: 10 * (Number(stat[11]) + Number(stat[12])), megabytes: Number(kilobytes) / 1024 };
}

async function inBatches<T>(count: number, make: () => Promise<T>): Promise<T[]> {
  const made: T[] = [];
  while (made.length < count)
    made.push(...(await Promise.all(Array.from({ length: Math.min(25, count - made.length) }, make))));
  return made;
}

/** Each player answers as soon as the other's move is seen, or after `thinkMs`. The delay is from sending to being seen. */
export async function run(tables: Tables, matches: number, thinkMs = 0): Promise<Run> {
  let [delays, isOn]: [number[], boolean] = [[], true];
  const starts = await inBatches(matches, async () => {
    let [nth, sentAt] = [0, 0];
    const next = (): void => {
      sentAt = performance.now();
      if (isOn) move(nth++);
    };
    const move: Mover = await tables.open(() => {
      delays.push(performance.now() - sentAt);
      if (thinkMs > 0) setTimeout(next, thinkMs);
      else next();
    });
    return next;
  });
  starts.forEach((start, index) => setTimeout(start, (thinkMs * index) / matches));
  await sleep(WARM_MS);
  delays = [];
  const [before, from] = [usageOf(tables.pid), performance.now()];
  await sleep(MEASURED_MS);
  const [after, seconds, sorted] = [
    usageOf(tables.pid),
    (performance.now() - from) / 1000,
    delays.toSorted((a, b) => a - b),
  ];
  isOn = false;
  await tables.close();
  return {
    rate: sorted.length / seconds,
    p99: sorted[Math.floor(0.99 * sorted.length)] ?? NaN,
    megabytes: after.megabytes,
    cpuMicros: (1000 * (after.cpuMs - before.cpuMs)) / sorted.length,
  };
}

function words({ rate, p99, megabytes, cpuMicros }: Run): string {
  return `${rate.toFixed(0)} moves/s, p99 ${p99.toFixed(1)} ms, ${megabytes.toFixed(0)} MB, ${cpuMicros.toFixed(0)} µs of CPU a move`;
}

/** Two players in each, who fire about once a second and never stop turning their cannons. */
async function bubbleMatchesACore(): Promise<Figure> {
  const server = await startServer(['--rate-limit', '0']);
  const [level, below] = [Object.values(LEVELS).find(({ cannons }) => cannons === 2)!, seededRandom('aims')];
  const pairs = await inBatches(BUBBLE_MATCHES, async () => {
    const players = [await signUp(server.address, 'Yellow'), await signUp(server.address, 'Red')];
    const code = await seatPair(players, { game: 'bubbles', level });
    return Promise.all(players.map(({ token }) => MatchClient.join(server.address, code, token)));
  });
  const timers = pairs.flat().map((client) => {
    let beat = below(10);
    return setInterval(() => {
      const [aim, { match, time, you }] = [800 + below(200), client.sight];
      if (match.phase === 'over') return;
      const isClear = Math.abs(sawX(gridOf(level), (time * 60) / 1000 + 20) - cannonX(2, you!)) > 150;
      const message =
        ++beat >= 10 && isClear
          ? { type: 'input', id: `shot-${time}`, input: { aim } }
          : { type: 'gesture', numbers: [aim] };
      if (message.type === 'input') beat = 0;
      client.socket.send(JSON.stringify(message));
    }, 100);
  });
  // Some hit the chainsaw and end, so it is the time actually played that is counted.
  const played = (): number => pairs.reduce((sum, [first]) => sum + first!.sight.time, 0);
  await sleep(WARM_MS);
  const [before, playedBefore] = [usageOf(server.pid), played()];
  await sleep(MEASURED_MS);
  const [after, playedMs] = [usageOf(server.pid), played() - playedBefore];
  for (const timer of timers) clearInterval(timer);
  await server.stop('SIGKILL');
  const cpuMs = after.cpuMs - before.cpuMs;
  return {
    what: 'bubble matches that one core holds',
    value: `${(playedMs / cpuMs).toFixed(0)} (${(playedMs / MEASURED_MS).toFixed(0)} in play took ${((100 * cpuMs) / MEASURED_MS).toFixed(0)}% of one)`,
  };
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  const postgres = await startPostgres();
  try {
    for (const matches of [200, 2000]) {
      const peer = await run(await peerTables(), matches);
      figures.push({ what: `${matches} matches flat out, boardgame.io in memory`, value: words(peer) });
      for (const [name, flags] of [
        ['SQLite', []],
        ['PostgreSQL', ['--database', await newDatabase(postgres.url)]],
      ] as const) {
        const ours = await run(await ourTables(flags), matches);
        // The clients share the cores, so the rate says as much of them. PostgreSQL's own work is not counted.
        const ratio = peer.cpuMicros / ours.cpuMicros;
        const target = matches === 200 && name === 'SQLite' && { target: '5 times', met: ratio >= 5 };
        figures.push({
          what: `  ours on ${name}`,
          value: `${words(ours)}: ${ratio.toFixed(1)} times by CPU, ${(ours.rate / peer.rate).toFixed(1)} by rate`,
          ...target,
        });
      }
      const paced = await run(await ourTables([]), matches, 1000);
      figures.push({ what: '  ours on SQLite, a move a second in each', value: words(paced) });
    }
  } finally {
    await postgres.remove();
  }
  return [...figures, await bubbleMatchesACore()];
}
