import { signal } from '@preact/signals';
import type { Port } from '../../../../ui/contract.ts';
import type { Input } from '../../rules/input.ts';
import { type Line, recentLines, type Scene } from '../../rules/scene.ts';

/** The log is fetched so many moves at a time. */
export const PAGE = 100;

type History = Pick<NonNullable<Port<Input, Scene>['history']>, 'lines'>;

/** One seat's log. It holds only the pages that have been looked at, and the lines that came while it was open. */
export class LogBook {
  /** Rises whenever it holds more. */
  readonly version = signal(0);
  /** The moves that are known to have been taken back. */
  readonly takenBack = new Set<number>();
  readonly #history: History;
  readonly #lines = new Map<number, Line>();
  readonly #pages = new Map<number, Promise<void>>();
  #scene: Scene;
  /** The port answers one question at a time. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(history: History, scene: Scene) {
    this.#history = history;
    this.#scene = scene;
    this.#add(scene.recent);
  }

  /** Takes in a later scene of the same seat, and returns the lines that are new in it. */
  follow(scene: Scene): Line[] {
    const before = this.#scene.moves;
    this.#scene = scene;
    const fresh = recentLines(scene).filter(({ move }) => move >= before);
    // After a break in the connection, a scene's last few lines may not reach back to what is held.
    if (fresh.length === scene.recent.length && fresh.length < scene.moves - before)
      for (const page of this.#pages.keys()) if ((page + 1) * PAGE > before) this.#pages.delete(page);
    this.#add(fresh);
    return fresh;
  }

  /** Those that are held, about the moves from `from` up to `to`. */
  between(from: number, to: number): Line[] {
    const moves = Array.from({ length: Math.max(0, to - from) }, (_, at) => from + at);
    return moves.flatMap((move) => this.#lines.get(move) ?? []);
  }

  /** Rejects if the connection is down. */
  async load(from: number, to: number): Promise<void> {
    for (let page = Math.floor(from / PAGE); page * PAGE < Math.min(to, this.#scene.moves); page++)
      await (this.#pages.get(page) ?? this.#fetch(page));
  }

  /** The line of this move, or else the nearest in one direction. The reader may have seen nothing of some moves. */
  async seek(from: number, by: 1 | -1): Promise<Line | undefined> {
    for (let move = from; move >= 0 && move < this.#scene.moves; move += by) {
      if (!this.#lines.has(move)) await this.load(move, move + 1);
      if (this.#lines.has(move)) return this.#lines.get(move);
    }
    return undefined;
  }

  /** All that has been held, which is what its reader was told at the time. */
  get held(): Line[] {
    return [...this.#lines.values()];
  }

  /** Asks the port once it has answered all that was asked before. */
  inTurn<T>(ask: () => Promise<T>): Promise<T> {
    const answer = this.#queue.then(ask);
    this.#queue = answer.catch(() => {});
    return answer;
  }

  #fetch(page: number): Promise<void> {
    const fetched = this.inTurn(() => {
      const { seat, moves } = this.#scene;
      return this.#history.lines(seat, page * PAGE, Math.min((page + 1) * PAGE, moves));
    }).then(
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the port hands on what the rules made.
      (lines) => this.#add(lines as readonly Line[]),
      (error: unknown) => {
        this.#pages.delete(page);
        throw error;
      },
    );
    this.#pages.set(page, fetched);
    return fetched;
  }

  #add(lines: readonly Line[]): void {
    const fresh = lines.filter(({ move }) => !this.#lines.has(move));
    for (const line of fresh) {
      this.#lines.set(line.move, line);
      if (line.takesBack !== undefined) this.takenBack.add(line.takesBack);
    }
    if (fresh.length > 0) this.version.value = this.version.peek() + 1;
  }
}
