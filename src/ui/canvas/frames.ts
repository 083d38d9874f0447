/** The play's clock may run just after this frame, so one still frame does not mean that all is still. */
const STILL_FRAMES = 3;

export interface Animated {
  /** Tells this frame from the last, or is undefined if nothing moves by itself. */
  moment(now: number): string | undefined;
  paint(now: number): void;
}

/** Paints once a frame for as long as anything moves. A frame with no change draws nothing. */
export class Frames {
  readonly #animated: Animated;
  #frame: number | undefined;
  #painted: string | undefined;
  #stillFrames = 0;

  constructor(animated: Animated, ended: AbortSignal) {
    this.#animated = animated;
    ended.addEventListener('abort', () => this.#frame !== undefined && cancelAnimationFrame(this.#frame));
  }

  redraw(): void {
    this.#painted = undefined;
    this.#frame ??= requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    const now = performance.now();
    const moment = this.#animated.moment(now);
    this.#stillFrames = (moment ?? '') === this.#painted ? this.#stillFrames + 1 : 0;
    if (this.#stillFrames === 0) this.#animated.paint(now);
    this.#painted = moment ?? '';
    const goesOn = moment !== undefined && this.#stillFrames < STILL_FRAMES;
    this.#frame = goesOn ? requestAnimationFrame(() => this.#draw()) : undefined;
  }
}
