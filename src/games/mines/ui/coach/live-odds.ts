import { signal } from '@preact/signals';
import { t } from '../../../../core/language.ts';
import { failure } from '../../../../ui/coach/jobs.ts';
import type { Remark } from '../../../../ui/coach/messages.tsx';
import type { Odds } from '../../solver/coach/report.ts';
import { ask, type CoachContext } from './context.ts';

/** The last odds stay up this long after a move, so that quick answers do not flicker. */
const STALE_MS = 200;

/** Keeps the odds on the board from move to move, while they are switched on. */
export class LiveOdds {
  readonly on = signal(false);
  readonly #context: CoachContext;
  #switchedOff = new AbortController();
  #asking = false;
  /** Counts the changes to the numbers. Flags change no odds. */
  #position = 0;
  #opened = -1;
  #explained = false;
  #tangled = false;
  #said: Remark | undefined;
  #stale: ReturnType<typeof setTimeout> | undefined;

  constructor(context: CoachContext) {
    this.#context = context;
  }

  switch(on: boolean): void {
    this.on.value = on;
    this.#switchedOff.abort();
    this.#switchedOff = new AbortController();
    this.#asking = this.#explained = this.#tangled = false;
    this.#opened = -1;
    this.#clear();
    this.notice();
  }

  /** Call this after each move or undo. */
  notice(): void {
    const { board } = this.#context;
    const opened = board.over ? -1 : board.scene.opened;
    if (!this.on.peek()) return;
    if (opened === this.#opened) return this.#tangled ? this.#show({ kind: 'tangled' }) : undefined;
    this.#tangled = false;
    this.#opened = opened;
    this.#position++;
    if (!this.#hasOdds) {
      this.#clear();
      return board.over
        ? undefined
        : this.#say({ text: t('The odds will show once a cell is open.'), kind: 'passing' });
    }

    this.#stale ??= setTimeout(() => {
      this.#context.overlay.showOdds(undefined);
      this.#say({
        text: t('Working out the odds…'),
        kind: 'busy',
        actions: [[t('Cancel'), () => this.switch(false)]],
      });
    }, STALE_MS);
    const { signal: cancelled } = this.#switchedOff;
    this.#catchUp(cancelled).catch((error: unknown) => {
      if (cancelled.aborted) return;
      this.switch(false);
      this.#context.messages.say(failure(error));
    });
  }

  /** The mines may not be laid yet, and then the first click is safe whatever the odds would say. */
  get #hasOdds(): boolean {
    const { status, first } = this.#context.board.scene;
    return status === 'playing' || first !== null;
  }

  /** One question at a time. Cancelling the last at every move would cost a new worker each time. */
  async #catchUp(cancelled: AbortSignal): Promise<void> {
    if (this.#asking) return;
    this.#asking = true;
    while (this.#hasOdds) {
      const position = this.#position;
      const odds = await ask(this.#context, 'odds', cancelled);
      if (position !== this.#position) continue;
      this.#show(odds);
      break;
    }
    this.#asking = false;
  }

  #show(odds: Odds): void {
    const { overlay } = this.#context;
    this.#clear();
    const actions = [[t('Hide odds'), () => this.switch(false)]] as const;
    if (odds.kind === 'tangled') {
      this.#tangled = true;
      const text = t('This position is too tangled for exact odds. They will be back when it loosens.');
      return this.#say({ text, actions });
    }
    overlay.showOdds(odds.chances);
    if (this.#explained) return;
    this.#explained = true;
    const text = overlay.showsFigures
      ? t('Each figure is the chance of a mine, in percent. A tick is safe.')
      : t('The darker the cell, the likelier a mine. Zoom in for the figures.');
    this.#say({ text, actions });
  }

  /** It never talks over a hint or the bot. */
  #say(remark: Remark): void {
    const { messages, tell } = this.#context;
    if (messages.remark.peek()) return;
    if (remark.kind) messages.say(remark);
    else tell(remark);
    this.#said = messages.remark.peek();
  }

  #clear(): void {
    const { overlay, messages } = this.#context;
    clearTimeout(this.#stale);
    this.#stale = undefined;
    overlay.showOdds(undefined);
    if (this.#said && messages.remark.peek() === this.#said) messages.hush();
  }
}
