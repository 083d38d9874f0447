// The serving thread's end of the matches that are refereed on other threads.
import { MessageChannel, type MessagePort, type Worker } from 'node:worker_threads';
import { phrase } from '../../../core/language.ts';
import { Refused } from '../../base/refused.ts';
import type { Log } from '../../base/storage/trouble.ts';
import { Deliveries } from './deliveries.ts';
import type { Guest, Message, Running } from '../referee/guest.ts';
import { comeAgain, type RefereeNeeds } from '../referee/services.ts';
import { type Assignment, errorOf, failureOf, type FromThread, type ToThread } from './thread-messages.ts';

/** Starts a thread that runs `refereeMatches`. */
export type StartThread = () => Worker;

/** A thread is started when a match needs one, and ends with the last of its matches. */
export class RefereeThreads {
  readonly #start: StartThread;
  readonly #log: Log;
  readonly #most: number;
  /** How many matches each has. */
  readonly #threads = new Map<Worker, number>();

  constructor(start: StartThread, log: Log, most: number) {
    this.#most = most;
    this.#start = start;
    this.#log = log;
  }

  /** If it rejects, `needs.retired` is not called. */
  open(needs: RefereeNeeds): Promise<Running> {
    const thread = this.#leastBusy();
    const { port1: ours, port2: port } = new MessageChannel();
    this.#threads.set(thread, this.#threads.get(thread)! + 1);
    ours.once('close', () => this.#leave(thread));
    thread.postMessage({ port, isPaced: needs.isPaced } satisfies Assignment, [port]);
    return new ThreadReferee(ours, needs).opened;
  }

  #leastBusy(): Worker {
    if (this.#threads.size >= this.#most) return [...this.#threads].toSorted((a, b) => a[1] - b[1])[0]![0];
    const thread = this.#start();
    // Its ports close with it, and so its matches are taken up afresh.
    thread.on('error', (error) => this.#log.error({ err: error }, 'a thread of referees has failed'));
    thread.once('exit', () => this.#threads.delete(thread));
    this.#threads.set(thread, 0);
    return thread;
  }

  #leave(thread: Worker): void {
    const left = (this.#threads.get(thread) ?? 0) - 1;
    if (left > 0) return void this.#threads.set(thread, left);
    this.#threads.delete(thread);
    void thread.terminate();
  }
}

/** Stands in for a referee on another thread. */
class ThreadReferee implements Running {
  readonly opened: Promise<Running>;
  readonly #port: MessagePort;
  readonly #needs: RefereeNeeds;
  readonly #ids = new Map<Guest, number>();
  readonly #guests = new Map<number, Guest>();
  readonly #deliveries = new Deliveries();
  readonly #stops: (() => void)[] = [];
  #opening: { resolve(referee: Running): void; reject(why: unknown): void } | undefined;
  #lastId = 0;
  #isRetired = false;

  constructor(port: MessagePort, needs: RefereeNeeds) {
    [this.#port, this.#needs] = [port, needs];
    this.opened = new Promise((resolve, reject) => (this.#opening = { resolve, reject }));
    port.on('message', (message: FromThread) => this.#take(message));
    port.once('close', () => this.#deliveries.add(() => this.retire()));
  }

  admit(guest: Guest): void {
    if (this.#isRetired) return guest.fail(comeAgain());
    const id = ++this.#lastId;
    this.#ids.set(guest, id);
    this.#guests.set(id, guest);
    this.#post({ type: 'admit', guest: id, player: guest.player, stays: guest.stays });
  }

  hear(guest: Guest, message: Message): void {
    const id = this.#ids.get(guest);
    if (id === undefined) return;
    try {
      this.#post({ type: 'hear', guest: id, message: JSON.stringify(message) });
    } catch {
      // JSON can be read to a greater depth than it can be written.
      this.#drop(id, new Refused(422, phrase('the input is nested too deeply')));
    }
  }

  release(guest: Guest): void {
    const id = this.#ids.get(guest);
    if (id === undefined) return;
    this.#ids.delete(guest);
    this.#guests.delete(id);
    this.#post({ type: 'release', guest: id });
  }

  handOver(): Promise<void> {
    this.#post({ type: 'hand over' });
    return new Promise((resolve) => (this.#isRetired ? resolve() : this.#stops.push(resolve)));
  }

  retire(why: unknown = comeAgain()): void {
    if (this.#isRetired) return;
    this.#isRetired = true;
    this.#port.close();
    for (const stop of this.#stops) stop();
    if (this.#opening) return this.#opening.reject(why);
    this.#needs.retired(why);
    for (const id of this.#guests.keys()) this.#drop(id, why);
  }

  #post(message: ToThread): void {
    this.#port.postMessage(message);
  }

  #drop(id: number, why: unknown): void {
    const guest = this.#guests.get(id);
    if (!guest) return;
    this.release(guest);
    guest.fail(why);
  }

  #take(message: FromThread): void {
    if (this.#isRetired) return;
    switch (message.type) {
      case 'opened':
        this.#opening!.resolve(this);
        this.#opening = undefined;
        return;
      case 'send':
        for (const { text, to } of message.mailings)
          for (const id of to) this.#deliveries.add(() => this.#guests.get(id)?.send(text));
        return;
      case 'fail':
        return this.#deliveries.add(() => this.#drop(message.guest, errorOf(message.failure)));
      case 'retired':
        return this.#deliveries.add(() => this.retire(errorOf(message.failure)));
      case 'listen': {
        const { topic } = message;
        return void this.#stops.push(this.#needs.listen(topic, () => this.#post({ type: 'told', topic })));
      }
      case 'call':
        return void this.#serve(message);
    }
  }

  async #serve({ call, name, values }: FromThread & { type: 'call' }): Promise<void> {
    try {
      const result: unknown = await Reflect.apply(this.#needs.services[name], undefined, values);
      this.#post({ type: 'result', call, result });
    } catch (error) {
      this.#post({ type: 'result', call, failure: failureOf(error) });
    }
  }
}
