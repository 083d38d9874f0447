// A thread that referees heavy matches. It has no database and no sockets: the thread that serves has those.
import type { MessagePort } from 'node:worker_threads';
import type { LoadGame } from '../../../core/contract.ts';
import type { Guest, Text } from '../referee/guest.ts';
import { openMatch } from '../referee/opening.ts';
import { Outbox } from './outbox.ts';
import { Referee, TICK_MS } from '../referee/referee.ts';
import type { RefereeNeeds, Services } from '../referee/services.ts';
import { type Assignment, errorOf, failureOf, type FromThread, type ToThread } from './thread-messages.ts';

export function refereeMatches(parent: MessagePort, loadGame: LoadGame): void {
  parent.on('message', (assignment: Assignment) => void new AssignedMatch(assignment).open(loadGame));
}

class AssignedMatch {
  readonly #port: MessagePort;
  readonly #needs: RefereeNeeds;
  readonly #guests = new Map<number, Guest>();
  readonly #listeners = new Map<string, () => void>();
  readonly #calls = new Map<number, { resolve(result: unknown): void; reject(error: unknown): void }>();
  readonly #outbox = new Outbox<Text, number>((mailings) => {
    // Copied here, so that the thread that serves need not.
    const copies = mailings.map(({ text, to }) => ({
      text: typeof text === 'string' ? text : new Uint8Array(text),
      to,
    }));
    const buffers = copies.flatMap(({ text }) => (typeof text === 'string' ? [] : text.buffer));
    this.#port.postMessage({ type: 'send', mailings: copies } satisfies FromThread, buffers);
  });
  #referee: Referee | undefined;
  #ticking: NodeJS.Timeout | undefined;
  #lastCall = 0;
  #isClosed = false;

  constructor({ port, isPaced }: Assignment) {
    this.#port = port;
    const call =
      (_services: object, name: keyof Services) =>
      (...values: unknown[]): Promise<unknown> =>
        new Promise((resolve, reject) => {
          this.#post({ type: 'call', call: ++this.#lastCall, name, values });
          this.#calls.set(this.#lastCall, { resolve, reject });
        });
    this.#needs = {
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the other end has each of these methods.
      services: new Proxy({}, { get: call }) as Services,
      isPaced,
      listen: (topic, listener) => {
        this.#listeners.set(topic, listener);
        this.#post({ type: 'listen', topic });
        return () => this.#listeners.delete(topic);
      },
      retired: (why) => this.#post({ type: 'retired', failure: failureOf(why) }),
    };
    port.on('message', (message: ToThread) => this.#hear(message));
    port.once('close', () => {
      this.#isClosed = true;
      clearInterval(this.#ticking);
      this.#referee?.retire();
    });
  }

  async open(loadGame: LoadGame): Promise<void> {
    try {
      const match = await openMatch(this.#needs.services, loadGame);
      if (this.#isClosed) return;
      const referee = (this.#referee = new Referee(match!, this.#needs));
      this.#ticking = setInterval(() => referee.tick(Date.now()), TICK_MS);
      this.#post({ type: 'opened' });
    } catch (error) {
      this.#needs.retired(error);
    }
  }

  #post(message: FromThread): void {
    this.#outbox.flush();
    this.#port.postMessage(message);
  }

  #hear(message: ToThread): void {
    if (message.type === 'told') return this.#listeners.get(message.topic)?.();
    if (message.type === 'result') {
      const call = this.#calls.get(message.call)!;
      this.#calls.delete(message.call);
      return message.failure ? call.reject(errorOf(message.failure)) : call.resolve(message.result);
    }
    // The rest come only once it has opened.
    const referee = this.#referee!;
    if (message.type === 'hand over') return void referee.handOver();
    if (message.type === 'admit') return referee.admit(this.#newGuest(message));
    const guest = this.#guests.get(message.guest);
    if (!guest) return;
    if (message.type === 'hear') return referee.hear(guest, JSON.parse(message.message));
    this.#guests.delete(message.guest);
    referee.release(guest);
  }

  #newGuest({ guest: id, player, stays }: ToThread & { type: 'admit' }): Guest {
    const guest: Guest = {
      player,
      stays,
      send: (text) => this.#outbox.add(id, text),
      fail: (error) => this.#post({ type: 'fail', guest: id, failure: failureOf(error) }),
    };
    this.#guests.set(id, guest);
    return guest;
  }
}
