import { BadInput } from '../../../../core/bad-input.ts';
import type { Entry, Recording } from '../../../../core/contract.ts';
import { phrase } from '../../../../core/language.ts';
import { MAX_INPUTS, MAX_MS, RECORDING_FORMAT } from '../../../../core/recording.ts';
import type { Board } from '../../rules/board.ts';
import type { Cell } from '../../rules/grid.ts';
import { rules } from '../../rules/index.ts';
import { type Input, MAX_WASTED } from '../../rules/input.ts';
import { isOver, type Scene, type Status } from '../../rules/scene.ts';
import type { Setup } from '../../rules/setup.ts';
import { Mouse, type MouseEvent } from './mouse.ts';

export const SQUARE_PIXELS = 16;

type Options = {
  readonly questionMarks: boolean;
  readonly superClick?: boolean;
  readonly squarePixels?: number;
};

/** Plays a replay's mouse events under the real rules, and makes a recording of them. */
export class MouseGame {
  readonly setup: Setup;
  readonly #mouse: Mouse;
  readonly #squarePixels: number;
  readonly #board: Board;
  readonly #log: Entry[] = [];
  #scene: Scene;
  #start = 0;
  #until = 0;
  #wasted = 0;

  constructor(setup: Setup, { questionMarks, superClick = false, squarePixels = SQUARE_PIXELS }: Options) {
    this.setup = setup;
    this.#mouse = new Mouse({ questionMarks, superClick });
    this.#squarePixels = squarePixels;
    this.#board = rules.start(setup);
    this.#scene = this.#board.scene();
  }

  get status(): Status {
    return this.#scene.status;
  }

  get over(): boolean {
    return isOver(this.status);
  }

  /** What comes after the end changes nothing. Throws `BadInput`, to which the caller adds the place. */
  take({ ms, code, x, y }: MouseEvent): void {
    if (this.over) return;
    // The clock starts with the first opened cell.
    if (this.status === 'ready') this.#start = ms;
    const at = ms - this.#start;
    if (at > MAX_MS) throw new BadInput(phrase('it is too long for a game'));
    this.#until = Math.max(this.#until, at);
    if (code === 'mv') return;
    if (at < (this.#log.at(-1)?.[0] ?? 0)) throw new BadInput(phrase('the time goes back'));
    const click = this.#mouse.change(code, this.cellUnder(x, y), this.#scene);
    if (click !== undefined) this.#click(at, click);
  }

  /** Some programs list the flags that were placed before the clock started, and keep no events for them. */
  flagBeforehand(cell: Cell | undefined): void {
    if (cell !== undefined && this.status === 'ready') this.#click(0, { kind: 'flag', cell });
  }

  cellUnder(x: number, y: number): Cell | undefined {
    const { width, height } = this.#scene;
    const column = Math.floor(x / this.#squarePixels);
    const row = Math.floor(y / this.#squarePixels);
    return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : undefined;
  }

  recording(assisted: boolean): Recording {
    const [setup, log, until] = [this.setup, this.#log, this.#until];
    return { format: RECORDING_FORMAT, game: 'mines', version: rules.version, setup, log, until, assisted };
  }

  #click(at: number, click: Input | 'wasted'): void {
    if (click === 'wasted' || rules.refuse(this.#scene, click)) {
      this.#wasted = Math.min(this.#wasted + 1, MAX_WASTED);
      return;
    }
    if (this.#log.length === MAX_INPUTS)
      throw new BadInput(phrase('a game has at most {most} moves', { most: MAX_INPUTS }));
    this.#log.push([at, 0, this.#wasted > 0 ? { ...click, wasted: this.#wasted } : click]);
    this.#wasted = 0;
    this.#board.apply(click);
    this.#scene = this.#board.scene();
    if (this.over) this.#until = at;
  }
}
