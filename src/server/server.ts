import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import fastify, { type FastifyInstance } from 'fastify';
import { contentPolicy } from './content-policy.ts';
import { readSite, serveSite } from './site.ts';

export type ServerSettings = {
  readonly siteFolder: string;
  /** Starts and ends with a slash. */
  readonly basePath: string;
  /** Requests a minute from one address. 0 is no limit. */
  readonly rateLimit: number;
};

export async function createServer(settings: ServerSettings): Promise<FastifyInstance> {
  const site = await readSite(settings.siteFolder);
  // Browsers keep connections open, which would hold up a shutdown.
  const app = fastify({ forceCloseConnections: true, requestTimeout: 30_000 });

  await app.register(helmet, {
    contentSecurityPolicy: false,
    // Whoever provides HTTPS decides on this one.
    strictTransportSecurity: false,
    // Browsers complain of these two on plain HTTP.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  // Only a header can forbid framing, so the pages' own copy of the policy lacks that part.
  const policy = `${contentPolicy(site.bootScript)}; frame-ancestors 'self'`;
  app.addHook('onRequest', (_request, reply, done) => {
    reply.header('content-security-policy', policy);
    done();
  });

  if (settings.rateLimit > 0) {
    await app.register(rateLimit, { global: false, max: settings.rateLimit, timeWindow: '1 minute' });
    // One hook, rather than one for each route, also counts the requests that match none.
    app.addHook('onRequest', app.rateLimit());
  }

  // A health check need not know the base path.
  for (const path of new Set(['/healthz', `${settings.basePath}healthz`])) {
    app.get(path, (_request, reply) => reply.header('cache-control', 'no-store').send({ status: 'ok' }));
  }
  await serveSite(app, site, settings.basePath);
  return app;
}
