import { EventEmitter } from 'node:events';
import type { Engine, Channel } from './engine.ts';
import { type Log, Unavailable } from './trouble.ts';

const RETRY_MS = 500;

/** The other processes that use this database: servers, and the operator's commands. */
export class Peers {
  readonly #engine: Engine;
  readonly #log: Log;
  readonly #topics = new EventEmitter().setMaxListeners(0);
  readonly #breaks = new Set<() => void>();
  #channel: Channel | undefined;
  /** Each is the JSON of a topic and its message. */
  #outbox: string[] = [];
  #sending: Promise<void> | undefined;
  #retry: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(engine: Engine, log: Log) {
    this.#engine = engine;
    this.#log = log;
  }

  get connected(): boolean {
    return this.#channel !== undefined;
  }

  async connect(): Promise<void> {
    let channel: Channel | undefined = undefined;
    channel = await this.#engine.connect({
      hear: (text) => this.#hear(text),
      broken: (error) => this.#break(channel, error),
    });
    if (this.#closed) await channel.close();
    else this.#channel = channel;
  }

  /** Sends JSON to every other process, in order, but not to this one. It is lost if the channel is down. */
  tell(topic: string, message: unknown): void {
    // Written out now, so that a message which cannot be is a fault of its sender's, and of nobody else's.
    this.#outbox.push(JSON.stringify([topic, message]));
    this.#sending ??= this.#send();
  }

  /** As `tell`, but this process hears it too, and at once. */
  tellAll(topic: string, message: unknown): void {
    this.#topics.emit(topic, message);
    this.tell(topic, message);
  }

  // oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the topic decides what its messages are.
  listen<Message>(topic: string, listener: (message: Message) => void): () => void {
    this.#topics.on(topic, listener);
    return () => this.#topics.off(topic, listener);
  }

  /** When the channel breaks, every claim is gone, and messages are missed until it is `connected` again. */
  onBreak(listener: () => void): () => void {
    this.#breaks.add(listener);
    return () => this.#breaks.delete(listener);
  }

  /** Makes this the one process that looks after something, unless another is. Each success needs a release. */
  async claim(key: string): Promise<boolean> {
    const channel = this.#needed();
    const claimed = await channel.claim(key);
    return claimed && channel === this.#channel;
  }

  release(key: string): void {
    const channel = this.#channel;
    channel?.release(key).catch((error: unknown) => this.#break(channel, error));
  }

  isAlone(): Promise<boolean> {
    return this.#needed().isAlone();
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#retry);
    await this.#sending;
    const channel = this.#channel;
    this.#channel = undefined;
    await channel?.close();
  }

  #needed(): Channel {
    if (!this.#channel) throw new Unavailable(new Error('the connection to the database is lost'));
    return this.#channel;
  }

  async #send(): Promise<void> {
    await new Promise(setImmediate);
    while (this.#outbox.length > 0) {
      const [channel, batch] = [this.#channel, this.#outbox];
      this.#outbox = [];
      await channel?.send(`[${batch.join()}]`).catch((error: unknown) => this.#break(channel, error));
    }
    this.#sending = undefined;
  }

  #hear(text: string): void {
    try {
      for (const [topic, message] of JSON.parse(text)) this.#topics.emit(topic, message);
    } catch (error) {
      this.#log.error({ err: error }, 'a message from another process could not be handled');
    }
  }

  #break(channel: Channel | undefined, error: unknown): void {
    if (!channel || channel !== this.#channel) return;
    this.#channel = undefined;
    this.#log.error({ err: error }, 'lost touch with the database');
    channel.close().catch(() => {});
    for (const listener of this.#breaks) listener();
    this.#reconnect();
  }

  #reconnect(): void {
    if (this.#closed) return;
    this.#retry = setTimeout(() => {
      this.connect().then(
        () => this.#log.info({}, 'back in touch with the database'),
        () => this.#reconnect(),
      );
    }, RETRY_MS);
  }
}
