import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { about, BadInput } from '../core/bad-input.ts';
import { createServer } from '../server/server.ts';
import { provideFolder } from './files.ts';
import { codeOf } from './report.ts';

export type ServeOptions = {
  readonly port: number;
  readonly host: string;
  readonly data?: string;
  readonly basePath: string;
  readonly rateLimit: number;
  readonly json?: boolean;
};

export async function serve({ port, host, data, basePath, rateLimit, json }: ServeOptions): Promise<void> {
  // An empty host, as from an unset variable, would open the server to every network.
  if (host.trim() === '') throw new BadInput('--host is empty. Give an address, such as 127.0.0.1');
  if (data !== undefined) {
    await provideFolder(data).catch((error: unknown) => {
      throw about(`cannot keep files in "${data}"`, [], error);
    });
  }

  // The build puts the site beside this file's bundle.
  const siteFolder = fileURLToPath(new URL('site', import.meta.url));
  const app = await createServer({ siteFolder, basePath, rateLimit });
  await app.listen({ port, host }).catch((error: unknown) => {
    throw explainListening(error, host, port);
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void app.close());

  const bound = app.server.address();
  const listening = typeof bound === 'object' ? bound?.port : port;
  const [address, ...others] = namesFor(host).map((name) => `http://${name}:${listening}${basePath}`);
  if (json) {
    console.log(JSON.stringify({ address }));
  } else {
    console.log(`Pastimery is ready at ${address}`);
    for (const other of others) console.log(`Other devices can use ${other}`);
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
