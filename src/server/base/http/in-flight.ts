// Bounds the memory that requests and answers take. A large one waits for its share, with its body unread.
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { MessageChannel } from 'node:worker_threads';
import { errorCodes, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { phrase } from '../../../core/language.ts';
import { MAX_UPLOAD_BYTES } from '../../../protocol/fields.ts';
import type { Club } from '../club.ts';
import { Refused } from '../refused.ts';
import { Connections } from './connections.ts';
import { addressOf } from './rates.ts';
import { type Share, Shares } from './shares.ts';

/** A body or an answer this small takes no share, so that moves never wait for uploads. */
const FREE_BYTES = 16 * 1024;
/** A larger body is emptied when its route is done, so a route must keep no part of one. */
const FREED_BYTES = 256 * 1024;
const CONNECTIONS_AN_ADDRESS = 1000;
/** That a connection has asked for without waiting for the answers. */
const MOST_UNANSWERED = 16;
const LOOK_MS = 500;

declare module 'fastify' {
  interface FastifyInstance {
    connections: Connections;
    /** For a GET that learns how large its answer is only by making it. It should let go of that while it waits. */
    waitForShare(request: FastifyRequest, reply: FastifyReply, answerBytes: number): Promise<void>;
  }
  interface FastifyContextConfig {
    /** The most memory that the answer takes, whether it is whole or a stream. */
    answerBytes?: number;
  }
}

/** The `config` of a route whose answer may be as large as an upload. */
export const LARGE_ANSWER = { answerBytes: MAX_UPLOAD_BYTES } as const;

/** What one request holds. It lasts until the answer has gone and the work is done, though its sender may have left. */
type Flight = {
  body?: Share;
  answer?: Share;
  isWorking: boolean;
  isClosed: boolean;
  stopHurrying?: () => void;
  lane?: Shares;
};

const flights = new WeakMap<FastifyRequest, Flight>();

/** Call it before any route is added. Returns what reads the bytes that requests hold. */
export function boundBytesInFlight(app: FastifyInstance, { settings }: Club): () => number {
  const { memory } = settings;
  const connections = new Connections(memory.unreadBytes);
  app.decorate('connections', connections);
  const timer = setInterval(() => connections.look(), LOOK_MS).unref();
  app.addHook('onClose', async () => clearInterval(timer));
  const closers = watchConnections(app, settings);

  // So that a few huge files do not keep everything else waiting.
  const lanes = { usual: new Shares(memory.usualBytes), huge: new Shares(memory.hugeBytes) };
  const laneOf = (bytes: number): Shares => (bytes > MAX_UPLOAD_BYTES ? lanes.huge : lanes.usual);
  const hurry = (request: FastifyRequest, flight: Flight, lane: Shares): void => {
    flight.stopHurrying?.();
    const { socket } = request.raw;
    // A stream that the server is slow to fill is not its reader's fault.
    const isOwing = (): boolean => !request.raw.complete || socket.writableLength > 0;
    flight.stopHurrying = connections.hurry(socket, () => lane.isWanted && isOwing());
  };
  const begin = (request: FastifyRequest, reply: FastifyReply): Flight => {
    const flight: Flight = { isWorking: false, isClosed: request.raw.socket.destroyed };
    if (flight.isClosed) throw closed();
    const open = closers.get(request.raw.socket);
    const close = (): void => {
      open?.delete(close);
      flight.isClosed = true;
      flight.stopHurrying?.();
      settle(flight);
    };
    // An answer that waits behind another on its connection is never told that this has closed.
    open?.add(close);
    reply.raw.once('close', close);
    flights.set(request, flight);
    return flight;
  };

  const shareForAnswer = (request: FastifyRequest, flight: Flight, bytes: number): Promise<void> => {
    // Waiting for one share while holding another could hold up both for good.
    flight.body?.giveUp();
    flight.lane = laneOf(bytes);
    flight.answer = flight.lane.take(addressOf(request), bytes);
    return flight.answer.granted;
  };
  app.decorate('waitForShare', (request, reply, bytes) =>
    shareForAnswer(request, begin(request, reply), bytes),
  );

  // After the checks of who is asking, so that a stranger takes nobody's place.
  app.addHook('preParsing', (request, reply, _payload, done) => {
    const bytes = request.is404 ? 0 : bodyBytesOf(request);
    if (bytes <= FREE_BYTES) return done();
    if (bytes > request.routeOptions.bodyLimit) return done(new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE());
    const flight = begin(request, reply);
    flight.body = laneOf(bytes).take(addressOf(request), bytes);
    return void flight.body.granted.then(() => {
      hurry(request, flight, laneOf(bytes));
      done();
    }, done);
  });

  app.addHook('onRoute', (route) => {
    const { handler, config, method } = route;
    const answerBytes = config?.answerBytes;
    if (answerBytes === undefined && (method === 'GET' || method === 'HEAD')) return;
    route.handler = function (request, reply) {
      const flight = flights.get(request) ?? (answerBytes === undefined ? undefined : begin(request, reply));
      const handle = (): unknown => handler.call(this, request, reply);
      return flight && !flight.isWorking ? work(request, flight, handle) : handle();
    };
    async function work(request: FastifyRequest, flight: Flight, handle: () => unknown): Promise<unknown> {
      if (flight.isClosed) throw closed();
      flight.stopHurrying?.();
      if (answerBytes !== undefined) await shareForAnswer(request, flight, answerBytes);
      flight.isWorking = true;
      try {
        return await handle();
      } finally {
        flight.isWorking = false;
        settle(flight);
        if (Buffer.isBuffer(request.body) && request.body.length > FREED_BYTES) free(request.body);
      }
    }
  });

  app.addHook('onSend', (request, _reply, payload, done) => {
    const bytes = typeof payload === 'string' || payload instanceof Uint8Array ? payload.length : undefined;
    if (bytes !== undefined && bytes > FREE_BYTES) connections.grew(bytes);
    const flight = flights.get(request);
    if (flight) {
      flight.isWorking = false;
      flight.body?.giveUp();
      if (bytes !== undefined) flight.answer?.resize(bytes);
      if (flight.lane && !flight.isClosed) hurry(request, flight, flight.lane);
      settle(flight);
    }
    done();
  });
  return () => lanes.usual.heldBytes + lanes.huge.heldBytes;
}

function closed(): Refused {
  return new Refused(400, phrase('the request was cut off'));
}

/** Empties a body at once. Left to the collector, several would pile up. */
function free({ buffer }: Buffer): void {
  const { port1, port2 } = new MessageChannel();
  if (buffer instanceof ArrayBuffer) port1.postMessage(null, [buffer]);
  port2.close();
}

function settle(flight: Flight): void {
  if (!flight.isClosed || flight.isWorking) return;
  flight.body?.giveUp();
  flight.answer?.giveUp();
}

/** One that comes in chunks may be as large as its route allows. */
function bodyBytesOf({ headers, routeOptions }: FastifyRequest): number {
  return headers['transfer-encoding'] ? routeOptions.bodyLimit : Number(headers['content-length'] ?? 0);
}

/** Limits them in number. Returns, for each, what to call when it closes. */
function watchConnections(
  { server, connections }: FastifyInstance,
  { memory, rateLimit, trustProxy }: Club['settings'],
): WeakMap<Socket, Set<() => void>> {
  server.maxConnections = memory.connections;
  const closers = new WeakMap<Socket, Set<() => void>>();
  const open = new Map<string, number>();
  server.on('connection', (socket) => {
    const address = addressOf({ ip: socket.remoteAddress ?? '' });
    const count = open.get(address) ?? 0;
    if (count >= CONNECTIONS_AN_ADDRESS && rateLimit > 0 && trustProxy === undefined)
      return void socket.destroy();
    open.set(address, count + 1);
    const own = new Set<() => void>();
    closers.set(socket, own);
    socket.once('close', () => {
      if (open.get(address) === 1) open.delete(address);
      else open.set(address, open.get(address)! - 1);
      for (const close of own) close();
    });
    return connections.add(socket);
  });

  const unanswered = new WeakMap<Socket, number>();
  server.prependListener('request', ({ socket }: IncomingMessage, response) => {
    const add = (change: number): void => void unanswered.set(socket, (unanswered.get(socket) ?? 0) + change);
    add(1);
    response.once('finish', () => add(-1));
    if (unanswered.get(socket)! > MOST_UNANSWERED) socket.destroy();
  });
  return closers;
}

/** Reads a body of a stated length into one buffer of its own, with no second copy. */
export function readBody(request: FastifyRequest, stream: IncomingMessage): Promise<Buffer> {
  const { bodyLimit } = request.routeOptions;
  const isChunked = request.headers['transfer-encoding'] !== undefined;
  const size = bodyBytesOf(request);
  return new Promise((resolve, reject) => {
    if (size > bodyLimit) throw new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE();
    let body = Buffer.alloc(isChunked ? 0 : size);
    let length = 0;
    const take = (chunk: Buffer): void => {
      const needed = length + chunk.length;
      if (needed > bodyLimit) {
        stream.off('data', take);
        return reject(new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE());
      }
      if (needed > body.length) {
        const larger = Buffer.alloc(needed > MAX_UPLOAD_BYTES ? bodyLimit : Math.min(bodyLimit, 4 * needed));
        body.copy(larger);
        body = larger;
      }
      length += chunk.copy(body, length);
      return undefined;
    };
    stream.on('data', take);
    stream.once('end', () => resolve(body.subarray(0, length)));
    stream.once('error', () => reject(closed()));
  });
}
