import helmet from '@fastify/helmet';
import fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import type { Club } from '../base/club.ts';
import { contentPolicy } from '../site/content-policy.ts';
import { addApi, INTERNAL } from '../base/http/api.ts';
import { phrase } from '../../core/language.ts';
import { faultOf, saying } from '../base/http/faults.ts';
import { limitRequests, UNCOUNTED } from '../base/http/rates.ts';
import { SCHEMAS } from '../base/http/schemas.ts';
import { allowSockets } from '../base/http/sockets.ts';
import { addWatching } from '../base/http/monitoring.ts';
import { addLibraryRoutes } from '../library/routes.ts';
import { MapKeeper } from '../maps/keeper.ts';
import { addMapRoutes } from '../maps/routes.ts';
import type { StartThread } from '../matches/relays/heavy-matches.ts';
import { MatchRegistry } from '../matches/registry.ts';
import { addMatchRoutes } from '../matches/routes.ts';
import { type BrowserPart, withOutsideGames } from '../site/outside-games.ts';
import { addPictureRoutes } from '../pictures/routes.ts';
import { addPlayerRoutes } from '../players/routes.ts';
import { addScoreRoutes } from '../scores/routes.ts';
import { readSite, serveSite } from '../site/site.ts';
import { localInstallation } from '../sync/local.ts';
import { addSyncRoutes } from '../sync/routes.ts';
import { tellApart } from '../players/names.ts';
import { aboutReader } from '../host/about.ts';
import type { StartBackup } from '../host/backup.ts';
import { addHostRoutes } from '../host/routes.ts';
import { addSeriesRoutes } from '../series/routes.ts';
import { boundBytesInFlight } from '../base/http/in-flight.ts';

/** For any request but an upload. */
const MAX_BODY_BYTES = 512 * 1024;
/** How long a shutdown waits for the requests in hand. */
const GRACE_MS = 5000;

export async function createServer(
  club: Club & { readonly log: FastifyBaseLogger },
  outside: readonly BrowserPart[],
  startRefereeThread: StartThread,
  startBackup: StartBackup,
): Promise<FastifyInstance> {
  const { settings, log } = club;
  const site = await withOutsideGames(await readSite(settings.siteFolder), outside);
  await tellApart(club.store);
  const app: FastifyInstance = fastify({
    loggerInstance: log,
    // Its own lines would give every address and visitor.
    logController: new LogController({ disableRequestLogging: true }),
    schemaController: SCHEMAS,
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 60_000,
    trustProxy: settings.trustProxy ?? false,
  });
  app.addHook('preClose', async () => {
    // Browsers keep their connections open after an answer.
    setInterval(() => app.server.closeIdleConnections(), 50).unref();
    setTimeout(() => app.server.closeAllConnections(), GRACE_MS).unref();
  });
  app.setErrorHandler((error, request, reply) => {
    const isTooLarge = error instanceof fastify.errorCodes.FST_ERR_CTP_BODY_TOO_LARGE;
    const kilobytes = request.routeOptions.bodyLimit / 1024;
    const { status, ...said } = isTooLarge
      ? saying(413, phrase('the request is larger than the limit of {kilobytes} KB', { kilobytes }))
      : faultOf(error, log);
    if (status === 503) reply.header('retry-after', 5);
    // The rest is read and dropped. Hanging up would keep a sender that is still sending from seeing the answer.
    if (isTooLarge) reply.removeHeader('connection');
    return reply.code(status).send(said);
  });

  const bytesInFlight = boundBytesInFlight(app, club);
  await addSafetyHeaders(app, site.bootScript);
  await limitRequests(app, club);
  const registry = new MatchRegistry(club, startRefereeThread);
  // Before the sockets are closed, so that the moves in hand are answered.
  app.addHook('preClose', () => registry.close());
  await allowSockets(app, club);
  await addApi(app, club, (api) => {
    addPlayerRoutes(api, club);
    addPictureRoutes(api, club);
    addScoreRoutes(api, club);
    addLibraryRoutes(api, club);
    addMatchRoutes(api, club, registry);
    const keeper = new MapKeeper(club);
    addMapRoutes(api, club, keeper);
    addSeriesRoutes(api, club, registry);
    addHostRoutes(api, club, registry, startBackup);
    addSyncRoutes(api, localInstallation(club, keeper));
  });
  addWatching(app, club, [
    ['bytes_in_flight', 'Memory that is set aside for large requests and answers', bytesInFlight],
    ['matches', 'Matches that this process is refereeing', () => registry.size],
    ['moves_total', 'Moves that were made durable', () => registry.counts.moves],
  ]);

  const readAbout = aboutReader(club);
  app.get(
    `${settings.basePath}club.json`,
    { config: UNCOUNTED, schema: { ...INTERNAL, summary: 'What this server offers' } },
    async (_request, reply) => reply.header('cache-control', 'no-store').send(await readAbout()),
  );
  await serveSite(app, site, settings.basePath);
  return app;
}

async function addSafetyHeaders(app: FastifyInstance, bootScript: string): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: false,
    // Whoever provides HTTPS decides on this one.
    strictTransportSecurity: false,
    // Browsers complain of these two on plain HTTP.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  // Only a header can forbid framing, so the pages' own copy of the policy lacks that part.
  const policy = `${contentPolicy(bootScript)}; frame-ancestors 'self'`;
  app.addHook('onRequest', (_request, reply, done) => {
    reply.header('content-security-policy', policy);
    done();
  });
}
