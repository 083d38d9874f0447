import type { SeriesDown } from '../../protocol/series.ts';
import type { Socket } from '../base/http/sockets.ts';
import { type Needs, readSeries } from './running.ts';

/** A series also changes with its match and its players' names, of which it is told nothing. */
const LOOK_MS = 1000;

/** The sockets of this process that watch one series. They share each reading of it. */
export class Audience {
  readonly #needs: Needs;
  readonly #code: string;
  /** With what each was last sent. */
  readonly #sockets = new Map<Socket, string>();
  readonly #timer = setInterval(() => this.#look(), LOOK_MS).unref();
  readonly #stopListening: () => void;
  #isLooking = false;
  #isStale = false;

  constructor(needs: Needs, code: string) {
    [this.#needs, this.#code] = [needs, code];
    this.#stopListening = needs.club.store.peers.listen(`series ${code}`, () => this.#look());
  }

  add(socket: Socket): void {
    this.#sockets.set(socket, '');
    this.#look();
  }

  /** Returns true if that was the last, and then it does no more. */
  drop(socket: Socket): boolean {
    this.#sockets.delete(socket);
    if (this.#sockets.size > 0) return false;
    clearInterval(this.#timer);
    this.#stopListening();
    return true;
  }

  #look(): void {
    this.#isStale = true;
    if (!this.#isLooking) void this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    this.#isLooking = true;
    try {
      while (this.#isStale && this.#sockets.size > 0) {
        // A class that arrives together is one reading.
        await new Promise(setImmediate);
        this.#isStale = false;
        const series = await readSeries(this.#needs, this.#code);
        const text = JSON.stringify({ type: 'series', series } satisfies SeriesDown);
        for (const [socket, last] of this.#sockets) {
          if (last !== text) socket.send(text);
          this.#sockets.set(socket, text);
        }
      }
    } catch (error) {
      for (const socket of this.#sockets.keys()) socket.fail(error);
    }
    this.#isLooking = false;
  }
}
