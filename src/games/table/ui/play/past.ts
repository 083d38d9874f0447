import { batch, signal } from '@preact/signals';
import { messageOf } from '../../../../core/bad-input.ts';
import { t } from '../../../../core/language.ts';
import { sentence } from '../../../../ui/words.ts';
import { type Line, marksOf, type Scene } from '../../rules/scene.ts';
import { lineText, shownScene } from '../shown.ts';
import { LogBook } from './log-book.ts';
import type { Seats } from './seats.ts';

/** The table as it was, and the line of the last move that led to it. */
export type Moment = { readonly scene: Scene; readonly line: Line | undefined };

/** How long a move is shown when they are played through: a moment, and the time to read its line. */
const [BEAT_MS, MS_A_LETTER] = [550, 11];

/** The log of the seat on the screen, and stepping back through it. None of it changes the game. */
export class Past {
  readonly book;
  /** Undefined while the present is shown. */
  readonly moment = signal<Moment | undefined>(undefined);
  readonly playing = signal(false);
  readonly #seats: Seats;
  readonly #complain: (text: string) => void;
  /** A later wish makes an earlier one void. */
  #wish = 0;
  /** Steps count from where the last one is bound, so that quick presses add up. */
  #bound: Promise<number | undefined> = Promise.resolve(undefined);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(seats: Seats, complain: (text: string) => void) {
    this.#seats = seats;
    this.#complain = complain;
    this.book = signal(new LogBook(seats.port.history!, seats.scene.peek()));
  }

  /** For another seat's scene, or an earlier one. */
  reopen(): void {
    this.leave();
    this.book.value = new LogBook(this.#seats.port.history!, this.#seats.scene.peek());
  }

  /** Shows the table after so many moves. */
  goTo(moves: number): void {
    this.pause();
    void this.#go(() => Promise.resolve(moves));
  }

  step(by: 1 | -1): void {
    this.pause();
    void this.#go((from) => this.#beside(from, by));
  }

  /** To the turn mark or bookmark before or after. */
  leap(by: 1 | -1): void {
    this.pause();
    const stops = marksOf(this.#seats.scene.peek()).map(({ move }) => move + 1);
    void this.#go((from) =>
      Promise.resolve(
        by < 0 ? (stops.findLast((stop) => stop < from) ?? 0) : stops.find((stop) => stop > from),
      ),
    );
  }

  /** Shows each move in turn, and ends in the present. */
  play(from?: number): void {
    this.pause();
    this.playing.value = true;
    const show = async (aim: (from: number) => Promise<number | undefined>): Promise<void> => {
      if (!(await this.#go(aim)) || !this.playing.peek()) return;
      const moment = this.moment.peek();
      const wait =
        BEAT_MS + MS_A_LETTER * (moment?.line ? lineText(moment.scene.table, moment.line).length : 0);
      this.#timer = setTimeout(() => void show((at) => this.#beside(at, 1)), wait);
    };
    void show((at) => (from === undefined ? this.#beside(at, 1) : Promise.resolve(from)));
  }

  /** Goes to the set-up, and resolves when the present is shown again. */
  async review(): Promise<void> {
    this.pause();
    if (!(await this.#go(() => Promise.resolve(0)))) return;
    let stop: (() => void) | undefined;
    await new Promise<void>((resolve) => (stop = this.moment.subscribe((moment) => moment || resolve())));
    stop?.();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.playing.value = false;
  }

  leave(): void {
    this.#wish++;
    this.#bound = Promise.resolve(undefined);
    batch(() => {
      this.pause();
      this.moment.value = undefined;
    });
  }

  async #beside(moves: number, by: 1 | -1): Promise<number | undefined> {
    const line = await this.book.peek().seek(by < 0 ? moves - 1 : moves, by);
    return by < 0 ? (line?.move ?? 0) : line && line.move + 1;
  }

  /** `aim` gives undefined for the present. Resolves to whether a moment of the past is shown. */
  async #go(aim: (from: number) => Promise<number | undefined>): Promise<boolean> {
    const [wish, book, { port, scene: present }] = [++this.#wish, this.book.peek(), this.#seats];
    const bound = this.#bound.then((from) => aim(from ?? present.peek().moves));
    this.#bound = bound.catch(() => this.moment.peek()?.scene.moves);
    try {
      const moves = await bound;
      const { seat } = present.peek();
      const line = moves === undefined ? undefined : await book.seek(moves - 1, -1);
      const scene = await book.inTurn(async () =>
        moves === undefined || wish !== this.#wish ? undefined : port.history!.sceneAfter(seat, moves),
      );
      if (wish !== this.#wish) return false;
      if (scene) this.moment.value = { scene: shownScene(scene), line };
      else this.leave();
      return scene !== undefined;
    } catch (error) {
      if (wish !== this.#wish) return false;
      this.#bound = Promise.resolve(this.moment.peek()?.scene.moves);
      this.pause();
      this.#complain(sentence(t('the log could not be read: {fault}', { fault: messageOf(error) })));
      return false;
    }
  }
}
