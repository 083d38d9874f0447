// What an operator sees of a running server: its health, its metrics and its log of requests.
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { phrase } from '../../../core/language.ts';
import type { Club } from '../club.ts';
import { Unavailable } from '../storage/trouble.ts';
import { isOperator } from './api.ts';
import { UNCOUNTED } from './rates.ts';
import { Refused } from '../refused.ts';

/** A name, what it counts, and how to read it. One that ends in `_total` only ever grows. */
export type Measure = readonly [name: string, help: string, read: () => number];

export function addWatching(app: FastifyInstance, club: Club, measures: readonly Measure[]): void {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });
  const { counts } = club.store;
  const all: readonly Measure[] = [
    ['sockets', 'WebSockets that are open', () => app.websocketServer.clients.size],
    ['writes_total', 'Writes that were made durable', () => counts.writes],
    ['commits_total', 'Commits, each of a group of writes', () => counts.commits],
    ['write_failures_total', 'Writes that the database could not take', () => counts.failures],
    ['jobs', 'Jobs that are in a worker or waiting for one', () => club.workers.load],
    ...measures,
  ];
  for (const [name, help, read] of all) {
    registry.registerMetric(
      new (name.endsWith('_total') ? Counter : Gauge)({
        name: `pastimery_${name}`,
        help,
        registers: [],
        collect(this: Counter | Gauge) {
          this.reset();
          this.inc(read());
        },
      }),
    );
  }
  const requests = new Histogram({
    name: 'pastimery_request_seconds',
    help: 'How long requests took',
    labelNames: ['method', 'route', 'status'],
    registers: [registry],
  });

  // Only the route's pattern is kept: an address may hold a code, and who visited is nobody's business.
  app.addHook('onResponse', (request, reply, done) => {
    const labels = {
      method: request.method,
      route: request.routeOptions.url ?? '',
      status: reply.statusCode,
    };
    requests.observe(labels, reply.elapsedTime / 1000);
    request.log.debug({ ...labels, ms: Math.round(reply.elapsedTime) }, 'request');
    done();
  });

  const mayWatch = (request: FastifyRequest): boolean =>
    club.settings.operatorToken === undefined ? isLocal(request) : isOperator(request, club);
  // A probe need not know the base path.
  for (const base of new Set(['/', club.settings.basePath])) {
    const hide = base !== club.settings.basePath;
    app.get(
      `${base}healthz`,
      { config: UNCOUNTED, schema: { hide, summary: '200 when it can serve' } },
      async (_request, reply) => {
        reply.header('cache-control', 'no-store');
        await club.store.check().catch((error: unknown) => {
          throw Unavailable.because(error);
        });
        return { status: 'ok' };
      },
    );
    app.get(
      `${base}metrics`,
      { config: { isUncounted: mayWatch }, schema: { hide, summary: 'Metrics, for Prometheus' } },
      async (request, reply) => {
        if (!mayWatch(request)) throw new Refused(401, phrase('metrics need the operator’s token'));
        return reply
          .header('cache-control', 'no-store')
          .type(registry.contentType)
          .send(await registry.metrics());
      },
    );
  }
}

function isLocal({ socket, headers }: FastifyRequest): boolean {
  const isForwarded = 'x-forwarded-for' in headers || 'forwarded' in headers;
  return !isForwarded && /^(::1$|(::ffff:)?127\.)/.test(socket.remoteAddress ?? '');
}
