import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { FastifyInstance } from 'fastify';
import manifest from '../../../package.json' with { type: 'json' };
import { BadInput, codeOf } from '../../core/bad-input.ts';
import type { Settings } from '../../server/base/club.ts';
import { createLog } from '../../server/base/log.ts';
import { createServer } from '../../server/app/server.ts';
import { LIMITS, Workers } from '../../server/base/work/workers.ts';
import { browserPartsOf } from './outside-boxes.ts';
import { gamesOf, loadPackages } from '../outside-games.ts';
import { printable } from '../../terminal/report.ts';
import { placeOf, resultLine, storeFor, type StoreOptions } from './store.ts';
import { backupProcess } from './backup-process.ts';
import { firstHostLinks, invitationTo } from './host-link.ts';
import { LEAST_MEMORY_MB, memoryOf } from '../../server/base/memory.ts';

export type ServeOptions = StoreOptions &
  Omit<Settings, 'siteFolder' | 'version' | 'memory'> & {
    readonly port: number;
    readonly host: string;
    readonly logLevel: string;
    /** Both in MB. */
    readonly memory?: number;
    readonly storage?: number;
    readonly game?: readonly string[];
  };

const SHORTEST_TOKEN = 16;
/** All that was acknowledged is on disk, so a shutdown that hangs on a lost database can simply be cut short. */
const LONGEST_SHUTDOWN_MS = 8000;

export async function serve(options: ServeOptions): Promise<void> {
  const { port, host, operatorToken } = options;
  // An empty host, as from an unset variable, would open the server to every network.
  if (host.trim() === '') throw new BadInput('--host is empty. Give an address, such as 127.0.0.1');
  if (operatorToken !== undefined && !new RegExp(`^[!-~]{${SHORTEST_TOKEN},}$`).test(operatorToken))
    throw new BadInput(`--operator-token must be at least ${SHORTEST_TOKEN} letters, digits or signs`);
  if ((options.memory ?? Infinity) < LEAST_MEMORY_MB)
    throw new BadInput(`--memory must be at least ${LEAST_MEMORY_MB}`);
  const log = createLog(options.logLevel);
  // A broken package must not keep the other games from being served.
  const passOver = (fault: string): void => log.error(`${fault}. Serving without it`);
  const packages = await loadPackages(options.game ?? [], passOver);
  const outside = await browserPartsOf(packages, passOver);
  // The build puts the site and the workers beside this file's bundle.
  const store = await storeFor(options, log, 'create', new URL('sqlite-worker.js', import.meta.url));
  const names = packages.map(({ name }) => name);
  if (options.storage !== undefined) store.disk.limitBytes = options.storage * 1024 * 1024;
  const memory = memoryOf(options.memory);
  const workers = new Workers(
    new URL('server-worker.js', import.meta.url),
    names,
    { ...LIMITS, heap: memory.heap },
    memory.jobThreads,
  );
  const startRefereeThread = (): Worker =>
    new Worker(new URL('referee-worker.js', import.meta.url), {
      workerData: names,
      resourceLimits: memory.heap,
    });
  const settings = {
    ...options,
    memory,
    siteFolder: fileURLToPath(new URL('site', import.meta.url)),
    version: manifest.version,
  };

  let app: FastifyInstance | undefined;
  const close = async (): Promise<void> => {
    setTimeout(() => process.exit(1), LONGEST_SHUTDOWN_MS).unref();
    await app?.close();
    await workers.close();
    await store.close();
  };
  try {
    app = await createServer(
      { settings, store, workers, loadGame: gamesOf(packages), log },
      outside,
      startRefereeThread,
      backupProcess(options),
    );
    await app.listen({ port, host });
  } catch (error) {
    await close();
    throw explainListening(error, host, port);
  }
  let stopped: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void (stopped ??= close().then(() => log.info({ signal }, 'stopped'))));

  log.info({ version: manifest.version, data: placeOf(options) }, 'started');
  const addresses = addressesOf(app, options);
  // A disk that is full must not keep the games from being served.
  const hostLinks = await firstHostLinks(
    store,
    options.origin ? [options.origin + options.basePath] : addresses,
  ).catch((error: unknown) => (log.error({ err: error }, 'no link for a host could be made'), []));
  announce(addresses, hostLinks, options);
}

function addressesOf(app: FastifyInstance, { port, host, basePath }: ServeOptions): string[] {
  const bound = app.server.address();
  const listening = typeof bound === 'object' ? bound?.port : port;
  return namesFor(host).map((name) => `http://${name}:${listening}${basePath}`);
}

/** On standard output, since the log must hold no secret. */
function announce([address, ...others]: string[], hostLinks: readonly string[], options: ServeOptions): void {
  if (options.json) {
    console.log(resultLine(options, { address, hostLink: hostLinks[0] }));
  } else {
    console.log(`Pastimery is ready at ${address}`);
    for (const other of others) console.log(`Other devices can use ${other}`);
    console.log(`Its data is at ${printable(placeOf(options))}`);
    if (hostLinks.length > 0) console.log(`\nIt has no host yet. ${invitationTo(hostLinks)}`);
  }
}

/** What to type into a browser: first on this machine, then on others. */
function namesFor(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  const outward = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return ['127.0.0.1', ...outward.map(({ address }) => address)];
}

function explainListening(error: unknown, host: string, port: number): unknown {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return new Error(
        `port ${port} is already in use. Pick another with --port, or use --port 0 for any free one`,
      );
    case 'EACCES':
      return new Error(`you may not listen on port ${port}. Pick one above 1023 with --port`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new BadInput(
        `"${host}" is not an address of this machine. Try --host 127.0.0.1 or --host 0.0.0.0`,
      );
    default:
      return error;
  }
}
