// Writing to sockets is the largest cost of a move. The library writes each message by itself, in two pieces. Here all
// the short ones that a socket gets in one round are framed (RFC 6455, section 5.2) and go in one write.
import type { Socket } from 'node:net';
import type { WebSocket } from '@fastify/websocket';
import type { Connections } from './connections.ts';

/** In characters, so that a frame's length always fits in 16 bits. */
const SHORT = 8192;
/** A message of more must find room. Others are never refused, so that a flood of these stops no small match. */
const LONG_BYTES = 64 * 1024;
/** The last frame of a message, which is text. */
const WHOLE_TEXT = 0x81;
const LONGER = 126;

const waiting: FrameWriter[] = [];

/** Call it before closing a socket. Otherwise it runs once the work in hand is done. */
export function writeFrames(): void {
  for (const writer of waiting.splice(0)) writer.write();
}

export class FrameWriter {
  readonly #socket: WebSocket;
  readonly #line: Socket;
  readonly #connections: Connections;
  /** A character for each byte. */
  #frames = '';

  constructor(socket: WebSocket, line: Socket, connections: Connections) {
    [this.#socket, this.#line, this.#connections] = [socket, line, connections];
  }

  /** Returns false if there is no room for it. */
  send(text: string | Uint8Array): boolean {
    if (typeof text !== 'string' || text.length > SHORT) return this.#sendAlone(text);
    const size = Buffer.byteLength(text);
    const head =
      size < LONGER
        ? String.fromCharCode(WHOLE_TEXT, size)
        : String.fromCharCode(WHOLE_TEXT, LONGER, size >> 8, size & 0xff);
    if (this.#frames === '' && waiting.push(this) === 1) process.nextTick(writeFrames);
    this.#frames += head + (size === text.length ? text : Buffer.from(text).toString('latin1'));
    return true;
  }

  write(): void {
    const frames = this.#frames;
    this.#frames = '';
    if (frames === '' || this.#socket.readyState !== this.#socket.OPEN) return;
    this.#line.write(frames, 'latin1');
    this.#wrote(frames.length);
  }

  #sendAlone(text: string | Uint8Array): boolean {
    this.write();
    const isLong = typeof text !== 'string' && text.length > LONG_BYTES;
    const giveBack = isLong ? this.#connections.roomFor(this.#line, text) : undefined;
    if (isLong && !giveBack) return false;
    this.#socket.send(text, { binary: false }, giveBack);
    this.#wrote(text.length);
    return true;
  }

  #wrote(bytes: number): void {
    if (this.#line.writableLength > 0) this.#connections.grew(bytes);
  }
}
