import type { WebSocket } from 'ws';
import type { Json } from '../../src/core/json.ts';
import type { Action, MatchDown, VisitorView } from '../../src/protocol/matches.ts';
import { applyPatch } from '../../src/protocol/patch.ts';
import { openSocket } from './club-client.ts';

let lastId = 0;

/** A program's socket at a match, for tests and benchmarks. It does not reconnect. */
export class MatchClient {
  /** Called with every message, as it came. */
  onMessage: ((text: string) => void) | undefined;
  /** Resolves to the code that the socket closed with. */
  readonly closed: Promise<number>;
  readonly socket: WebSocket;
  readonly #waiting = new Set<{ check(): void; fail(error: Error): void }>();
  readonly #answers = new Map<string, string | undefined>();
  readonly #recalled = new Map<string, Json>();
  #sight: Json | undefined;

  private constructor(socket: WebSocket, onMessage?: (text: string) => void) {
    this.socket = socket;
    this.onMessage = onMessage;
    socket.on('message', (data: Buffer) => this.#hear(data.toString()));
    this.closed = new Promise((resolve) => socket.once('close', resolve));
    void this.closed.then((code) =>
      this.#waiting.forEach((waiter) => waiter.fail(new Error(`closed with ${code}`))),
    );
  }

  /** Resolves once it has the first sight. */
  static async join(
    address: string,
    code: string,
    token?: string,
    onMessage?: (text: string) => void,
  ): Promise<MatchClient> {
    const client = new MatchClient(await openSocket(address, `matches/${code}/socket`), onMessage);
    client.socket.send(JSON.stringify({ type: 'hello', token }));
    await client.until((sight) => sight !== undefined);
    return client;
  }

  get sight(): VisitorView {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the referee's patches add up to a sight.
    return this.#sight as VisitorView;
  }

  /** Rejects if the socket closes first. */
  until(isSo: (sight: VisitorView) => boolean): Promise<VisitorView> {
    return new Promise((resolve, fail) => {
      const check = (): void => {
        if (!isSo(this.sight)) return;
        this.#waiting.delete(waiter);
        resolve(this.sight);
      };
      const waiter = { check, fail };
      this.#waiting.add(waiter);
      check();
      if (this.socket.readyState === this.socket.CLOSED) fail(new Error('closed'));
    });
  }

  /** Resolves to the refusal, if there is one. */
  send(input: Json, more: { id?: string; at?: number } = {}): Promise<string | undefined> {
    return this.#ask({ type: 'input', input, id: `${process.pid}-${++lastId}`, ...more });
  }

  act(action: Action): Promise<string | undefined> {
    return this.#ask({ type: 'act', action, id: String(++lastId) });
  }

  /** This visitor's own, in a game with a history. */
  sceneAfter(inputs: number): Promise<Json> {
    return this.#recall({ type: 'past', inputs });
  }

  lines(from: number, count: number): Promise<Json> {
    return this.#recall({ type: 'lines', from, count });
  }

  async #recall(message: object): Promise<Json> {
    const id = String(++lastId);
    await this.#ask({ id, ...message });
    const recalled = this.#recalled.get(id)!;
    this.#recalled.delete(id);
    return recalled;
  }

  async #ask(message: {
    readonly id: string;
    readonly [field: string]: unknown;
  }): Promise<string | undefined> {
    this.socket.send(JSON.stringify(message));
    await this.until(() => this.#answers.has(message.id));
    const refusal = this.#answers.get(message.id);
    this.#answers.delete(message.id);
    return refusal;
  }

  #hear(text: string): void {
    this.onMessage?.(text);
    const message: MatchDown = JSON.parse(text);
    if (message.type === 'recalled') {
      const { id, patch, lines } = message;
      this.#recalled.set(id, lines ?? (patch ? applyPatch(this.sight.scene, patch)! : this.sight.scene));
      this.#answers.set(id, undefined);
    } else if (message.type === 'update') {
      if (message.patch) this.#sight = applyPatch(this.#sight, message.patch);
      for (const { id, refusal } of message.answers ?? []) this.#answers.set(id, refusal);
    } else return;
    for (const waiter of this.#waiting) waiter.check();
  }
}
