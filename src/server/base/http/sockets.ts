// What every WebSocket gets: a check of its origin, a schema, a hello first, limits on size and rate, and a heartbeat.
import { randomBytes } from 'node:crypto';
import websocket, { type WebSocket } from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { BadInput } from '../../../core/bad-input.ts';
import type { Parser } from '../../../core/contract.ts';
import { phrase } from '../../../core/language.ts';
import type { Club } from '../club.ts';
import { faultOf } from './faults.ts';
import { Refused } from '../refused.ts';
import { FrameWriter, writeFrames } from './frames.ts';
import { addressOf } from './rates.ts';
import { noMemory } from './shares.ts';

const MAX_MESSAGE_BYTES = 512 * 1024;
/** For each socket. It may save up this many seconds' worth. */
const ALLOWANCE = { messages: 60, bytes: 256 * 1024, seconds: 4 };
const SOCKETS_AN_ADDRESS = 500;
/** A reader this far behind is cut off. It can connect again, and start from the present. */
const MAX_BACKLOG_BYTES = 16 * 1024 * 1024;
const HEARTBEAT_MS = 15_000;
const HELLO_MS = 10_000;

const writers = new WeakMap<WebSocket, FrameWriter>();

export interface Socket {
  /** Bytes are UTF-8, and go as text. */
  send(this: void, json: string | Uint8Array): void;
  /** Sends `{"type": "error", status, message}`, and closes with the code 4000 + status. */
  fail(this: void, error: unknown): void;
}

/** The server's side of one socket. If `hear` throws, the socket fails. */
export interface Conversation<Message> {
  hear(message: Message): void;
  end(): void;
}

export async function allowSockets(app: FastifyInstance, club: Club): Promise<void> {
  await app.register(websocket, {
    options: { maxPayload: MAX_MESSAGE_BYTES },
    // The library has sent the reason, and a bad frame is the sender's fault.
    errorHandler: (_error, socket) => socket.close(),
    preClose(done) {
      writeFrames();
      // 1012 tells a client that the server is restarting.
      for (const socket of this.websocketServer.clients) socket.close(1012);
      setTimeout(() => this.websocketServer.clients.forEach((socket) => socket.terminate()), 1000).unref();
      this.websocketServer.close(() => done());
    },
  });

  const open = new Map<string, number>();
  app.addHook('onRequest', async (request) => {
    if (!request.ws) return;
    if (!isFromOwnPage(request, club))
      throw new Refused(403, phrase('another site may not open this socket'));
    const [ip, { socket }] = [addressOf(request), request];
    const count = open.get(ip) ?? 0;
    if (club.settings.rateLimit > 0 && count >= SOCKETS_AN_ADDRESS)
      throw new Refused(
        429,
        phrase('one address may have {most} sockets open', {
          most: SOCKETS_AN_ADDRESS,
        }),
      );
    open.set(ip, count + 1);
    socket.once('close', () => (open.get(ip) === 1 ? open.delete(ip) : open.set(ip, open.get(ip)! - 1)));
  });

  // It also keeps proxies from closing a quiet socket.
  const silent = new WeakSet<WebSocket>();
  // Only a socket that reads can know what to answer.
  let challenge = Buffer.alloc(0);
  app.websocketServer.on('connection', (socket, { socket: line }) => {
    socket.on('pong', (answer) => answer.equals(challenge) && silent.delete(socket));
    writers.set(socket, new FrameWriter(socket, line, app.connections));
    line.prependListener('data', (part) => app.connections.received(line, part.length));
    socket.on('message', () => app.connections.received(line));
  });
  const heartbeat = setInterval(() => {
    challenge = randomBytes(8);
    for (const socket of app.websocketServer.clients) {
      if (silent.has(socket)) socket.terminate();
      else socket.ping(challenge);
      silent.add(socket);
    }
  }, HEARTBEAT_MS).unref();
  app.addHook('onClose', async () => clearInterval(heartbeat));
}

/** Browsers always say where a socket comes from. Other programs need not, and have no visitor's rights to borrow. */
function isFromOwnPage({ headers: { origin }, host }: FastifyRequest, { settings }: Club): boolean {
  return (
    origin === undefined ||
    origin === settings.origin ||
    (URL.canParse(origin) && new URL(origin).host === host)
  );
}

/** Call it at once from a route's handler, or the first messages may be missed. */
export function converse<Message extends { readonly type: string }>(
  raw: WebSocket,
  { settings, log }: Club,
  parse: Parser<Message>,
  begin: (socket: Socket) => Conversation<Message>,
): void {
  const writer = writers.get(raw)!;
  const socket: Socket = {
    send(json) {
      if (raw.bufferedAmount > MAX_BACKLOG_BYTES) raw.terminate();
      else if (!writer.send(json)) socket.fail(noMemory());
    },
    fail(error) {
      const fault = faultOf(error, log);
      socket.send(JSON.stringify({ type: 'error', ...fault }));
      writer.write();
      raw.close(4000 + fault.status);
    },
  };
  const conversation = begin(socket);
  const spend = settings.rateLimit > 0 ? allowance() : () => true;
  const impatience = setTimeout(() => socket.fail(new Refused(408, 'no "hello" came')), HELLO_MS).unref();
  let isGreeted = false;
  raw.once('close', () => {
    clearTimeout(impatience);
    conversation.end();
  });
  raw.on('ping', (data) => spend(data.length) || raw.terminate());
  raw.on('message', (data: Buffer) => {
    if (raw.readyState !== raw.OPEN) return;
    try {
      if (!spend(data.length)) throw new Refused(429, phrase('too many messages, too fast'));
      const message = parse(readJson(data));
      if ((message.type === 'hello') === isGreeted)
        throw new Refused(400, phrase('"hello" must come first, and only once'));
      if (!isGreeted) clearTimeout(impatience);
      isGreeted = true;
      conversation.hear(message);
    } catch (error) {
      socket.fail(error);
    }
  });
}

function readJson(data: Buffer): unknown {
  try {
    return JSON.parse(data.toString());
  } catch {
    throw new BadInput(phrase('the message is not JSON'));
  }
}

/** Returns what takes a message of some size from the allowance, or says that there is too little left. */
function allowance(): (bytes: number) => boolean {
  let [seconds, at] = [ALLOWANCE.seconds, performance.now()];
  return (bytes) => {
    const now = performance.now();
    seconds = Math.min(ALLOWANCE.seconds, seconds + (now - at) / 1000);
    seconds -= Math.max(1 / ALLOWANCE.messages, bytes / ALLOWANCE.bytes);
    at = now;
    return seconds >= 0;
  };
}
