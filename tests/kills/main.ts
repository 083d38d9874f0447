// Kills the server, and PostgreSQL, again and again under a mixed load. No write that was acknowledged may be lost.
import { AssertionError } from 'node:assert';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { seededRandom } from '../../src/core/random.ts';
import { signUp } from '../drivers/club-client.ts';
import { type Postgres, startPostgres } from '../drivers/postgres.ts';
import { type Served, startServer } from '../drivers/served.ts';
import { type Load, loadsFor } from './loads.ts';

type Victim = 'the server' | 'PostgreSQL' | 'both';

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '1000' },
    seed: { type: 'string', default: String(Date.now()) },
  },
});
const KILLS = Number(values.kills);
if (!Number.isInteger(KILLS) || KILLS < 5) throw new Error('--kills must be a whole number, at least 5');
/** The costly loads join in before one kill in so many. */
const COSTLY_EVERY = 7;
/** Of every six kills on PostgreSQL. When only that dies, the same server must carry on. */
const VICTIMS: readonly Victim[] = [
  'PostgreSQL',
  'the server',
  'PostgreSQL',
  'both',
  'PostgreSQL',
  'the server',
];
/** Of each load, before a kill. */
const LEAST_WRITES = 4;
const PATIENCE_MS = 300_000;

let clubs = 0;
const counts = new Map<string, number>();
const count = (what: string): void => void counts.set(what, (counts.get(what) ?? 0) + 1);

/** A server whose database has just come back may refuse for a moment. Only a wrong answer fails at once. */
async function checkAll(loads: readonly Load[], address: string, what: 'new' | 'all'): Promise<void> {
  for (const load of loads) {
    for (const until = Date.now() + PATIENCE_MS; ; await sleep(100)) {
      try {
        await load.check(address, what);
        break;
      } catch (error) {
        if (error instanceof AssertionError || Date.now() > until)
          throw new Error(load.name, { cause: error });
      }
    }
  }
}

/** Resolves once each is well under way, to what waits for them all to fail. */
async function begin(loads: readonly Load[], address: string): Promise<() => Promise<unknown>> {
  const ends: Promise<void>[] = [];
  const starts = loads.map(
    (load) =>
      new Promise<void>((started, failed) => {
        let writes = 0;
        const acknowledged = (): void => {
          count(`${load.name} acknowledged`);
          if (++writes === LEAST_WRITES) started();
        };
        const end = load.write(address, acknowledged).catch((error: unknown) => {
          if (error instanceof AssertionError) throw new Error(load.name, { cause: error });
          count('writes cut short');
          started();
        });
        end.catch(failed);
        ends.push(end);
      }),
  );
  await Promise.all(starts);
  return () => Promise.all(ends);
}

async function keepKilling(
  name: string,
  kills: number,
  store: readonly string[],
  postgres?: Postgres,
): Promise<void> {
  const below = seededRandom(`${values.seed} ${++clubs}`);
  const start = (): Promise<Served> =>
    startServer(['--rate-limit', '0', '--game', './bench/noughts.js', ...store]);
  const stop = async (): Promise<void> => {
    await server.stop('SIGKILL');
    const fault = /.*a request failed.*/.exec(server.log());
    if (fault) throw new Error(`The server logged a fault of its own: ${fault[0]}`);
  };
  let [server, kill] = [await start(), 0];
  try {
    const loads = await loadsFor(
      [await signUp(server.address, 'Ann'), await signUp(server.address, 'Bo')],
      below,
    );
    for (kill = 1; kill <= kills; kill++) {
      const victim = postgres ? VICTIMS[kill % VICTIMS.length] : 'the server';
      // The cheap ones would otherwise write thousands of times while a thread starts.
      const ended = [
        await begin(
          loads.filter(({ isCostly }) => isCostly && kill % COSTLY_EVERY === 1),
          server.address,
        ),
      ];
      ended.push(
        await begin(
          loads.filter(({ isCostly }) => !isCostly),
          server.address,
        ),
      );
      await sleep(below(60));
      await Promise.all([victim !== 'PostgreSQL' && stop(), victim !== 'the server' && postgres!.kill()]);
      await Promise.all(ended.map((end) => end()));
      count(`kills of ${victim}, on ${name}`);
      if (victim !== 'the server') await postgres!.start();
      if (victim !== 'PostgreSQL') server = await start();
      await untilHealthy(server);
      await checkAll(loads, server.address, kill === kills ? 'all' : 'new');
      if (kill % 50 === 0) console.log(`${name}: ${kill} of ${kills}`);
    }
  } catch (error) {
    console.error(
      `On ${name}, at kill ${kill}:`,
      error,
      `\nThe server's log ends:\n${server.log().slice(-3000)}`,
    );
    process.exitCode = 1;
  }
  await stop();
}

async function untilHealthy({ address }: Served): Promise<void> {
  for (const until = Date.now() + PATIENCE_MS; !(await fetch(`${address}healthz`)).ok; await sleep(100))
    if (Date.now() > until) throw new Error('The server did not recover');
}

async function onSqlite(kills: number): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'pastimery-kills-'));
  await keepKilling('SQLite', kills, ['--data', folder]).finally(() => rmSync(folder, { recursive: true }));
}

async function onPostgres(kills: number): Promise<void> {
  const postgres = await startPostgres();
  await keepKilling('PostgreSQL', kills, ['--database', postgres.url], postgres).finally(() =>
    postgres.remove(),
  );
}

console.log(`${KILLS} kills, with --seed ${values.seed}`);
const [began, fifth] = [Date.now(), Math.round(KILLS / 5)];
const rest = KILLS - 2 * fifth;
// Four clubs at once, since each spends much of its time waiting.
const runs = await Promise.allSettled([
  onSqlite(fifth),
  onSqlite(fifth),
  onPostgres(Math.floor(rest / 2)),
  onPostgres(Math.ceil(rest / 2)),
]);
for (const run of runs) if (run.status === 'rejected') throw run.reason;
for (const what of [...counts.keys()].toSorted()) console.log(`${what}: ${counts.get(what)}`);
const minutes = ((Date.now() - began) / 60_000).toFixed(1);
console.log(process.exitCode ? 'It failed.' : `No acknowledged write was lost. It took ${minutes} minutes.`);
