// Writing to sockets is the largest cost of a move. The library writes each message by itself, in two pieces. Here all
// the short ones that a socket gets in one round are framed (RFC 6455, section 5.2) and go in one write.
import type { Socket } from 'node:net';
import type { WebSocket } from '@fastify/websocket';

/** In characters, so that a frame's length always fits in 16 bits. */
const SHORT = 8192;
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
  readonly #heldBack: (bytes: number) => void;
  /** A character for each byte. */
  #frames = '';

  /** `heldBack` is told of a write that the system could not take at once. */
  constructor(socket: WebSocket, line: Socket, heldBack: (bytes: number) => void) {
    [this.#socket, this.#line, this.#heldBack] = [socket, line, heldBack];
  }

  send(text: string | Uint8Array): void {
    if (typeof text !== 'string' || text.length > SHORT) {
      this.write();
      this.#socket.send(text, { binary: false });
      return this.#wrote(text.length);
    }
    const size = Buffer.byteLength(text);
    const head =
      size < LONGER
        ? String.fromCharCode(WHOLE_TEXT, size)
        : String.fromCharCode(WHOLE_TEXT, LONGER, size >> 8, size & 0xff);
    if (this.#frames === '' && waiting.push(this) === 1) process.nextTick(writeFrames);
    this.#frames += head + (size === text.length ? text : Buffer.from(text).toString('latin1'));
  }

  write(): void {
    const frames = this.#frames;
    this.#frames = '';
    if (frames === '' || this.#socket.readyState !== this.#socket.OPEN) return;
    this.#line.write(frames, 'latin1');
    this.#wrote(frames.length);
  }

  #wrote(bytes: number): void {
    if (this.#line.writableLength > 0) this.#heldBack(bytes);
  }
}
