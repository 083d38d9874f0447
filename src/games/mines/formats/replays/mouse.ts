import type { Cell } from '../../rules/grid.ts';
import type { Input } from '../../rules/input.ts';
import { Face, faceAt, isOpen, type Scene } from '../../rules/scene.ts';

/** Left, right and middle button down (`c`) and up (`r`); left down with Shift; a move; switching question marks. */
export const CODES = ['lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'sc', 'mv', 'mt'] as const;
export type Code = (typeof CODES)[number];

/** `x` and `y` are pixels from the board's top left corner. */
export type MouseEvent = { readonly ms: number; readonly code: Code; readonly x: number; readonly y: number };

/** What a click asks for. The rules may yet refuse it, which wastes it too. */
type Click = Input['kind'] | 'wasted';

/** A right press goes round: covered, flag, question mark if those are on, and covered again. */
export function nextMark(face: string, questionMarks: boolean): 'flag' | 'question' | 'unmark' {
  if (face === Face.covered) return 'flag';
  return face === Face.flag && questionMarks ? 'question' : 'unmark';
}

/** Turns a replay's button changes into clicks, counted as the players' own tools count them. */
export class Mouse {
  readonly #superClick: boolean;
  #questionMarks: boolean;
  /** A button is `spent` once it has flagged or chorded, so that its release is no click of its own. */
  #left: 'up' | 'down' | 'shifted' | 'spent' = 'up';
  #right: 'up' | 'down' | 'spent' = 'up';
  #middleDown = false;
  #untouched = true;

  /** With `superClick`, a left click on an open number chords. */
  constructor(options: { questionMarks: boolean; superClick: boolean }) {
    this.#questionMarks = options.questionMarks;
    this.#superClick = options.superClick;
  }

  /** The click that a change makes, if any. `cell` is undefined off the board, where nothing counts. */
  change(code: Exclude<Code, 'mv'>, cell: Cell | undefined, scene: Scene): Input | 'wasted' | undefined {
    // A recorder that starts with the clock misses the first press.
    if (this.#untouched && code === 'lr') this.#left = 'down';
    this.#untouched = false;
    const kind = this.#kindOf(code, cell === undefined ? undefined : faceAt(scene, cell));
    if (kind === undefined || cell === undefined) return undefined;
    return kind === 'wasted' ? kind : { kind, cell };
  }

  #kindOf(code: Exclude<Code, 'mv'>, face: string | undefined): Click | undefined {
    switch (code) {
      case 'lc':
      case 'sc':
        if (!this.#middleDown) this.#left = code === 'sc' ? 'shifted' : 'down';
        return undefined;
      case 'lr':
        return this.#releaseLeft(face);
      case 'rc':
        return this.#pressRight(face);
      case 'rr':
        return this.#releaseRight();
      case 'mc':
        this.#left = this.#right = 'up';
        this.#middleDown = true;
        return undefined;
      case 'mr':
        if (!this.#middleDown) return undefined;
        this.#middleDown = false;
        return 'chord';
      case 'mt':
        this.#questionMarks = !this.#questionMarks;
        return undefined;
    }
  }

  #releaseLeft(face: string | undefined): Click | undefined {
    const was = this.#left;
    this.#left = 'up';
    if (was === 'up') return undefined;
    if (this.#right !== 'up') {
      this.#right = 'spent';
      return 'chord';
    }
    if (was === 'spent') return undefined;
    return was === 'shifted' || (this.#superClick && face !== undefined && isOpen(face)) ? 'chord' : 'open';
  }

  #pressRight(face: string | undefined): Click | undefined {
    if (this.#middleDown) return undefined;
    const marks = this.#left === 'up' && face !== undefined && !isOpen(face);
    this.#right = marks ? 'spent' : 'down';
    return marks ? nextMark(face, this.#questionMarks) : undefined;
  }

  #releaseRight(): Click | undefined {
    const was = this.#right;
    this.#right = 'up';
    if (was === 'up') return undefined;
    if (this.#left === 'up') return was === 'down' ? 'wasted' : undefined;
    this.#left = 'spent';
    return 'chord';
  }
}
