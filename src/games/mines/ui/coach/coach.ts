import { h, render } from 'preact';
import { Errands } from '../../../../ui/coach/jobs.ts';
import { type Remark, Voice } from '../../../../ui/coach/messages.tsx';
import { addElement } from '../../../../ui/element.ts';
import { NOW_ASSISTED } from '../../../../ui/words.ts';
import type { Scene } from '../../rules/scene.ts';
import { Bot } from './bot.ts';
import { ask, type Desk, SEAT, type Seating } from './context.ts';
import { Lesson } from './shown-hint.ts';
import { LiveOdds } from './live-odds.ts';
import { CoachMenu } from './menu.tsx';
import { Overlay } from './overlay.ts';
import { ReviewPanel } from './review-panel.tsx';
import { Talk } from './message-box.ts';
import { Walkthrough } from './walkthrough.ts';
import './coach.css';

/** The coach at the table. Apart from the odds it does one job at a time, and a move of the player's own ends that job. */
export class Coach {
  readonly #desk: Desk;
  readonly #odds: LiveOdds;
  readonly #bot: Bot;
  readonly #talk: Talk;
  readonly #menu = addElement(document.body, 'div', {});
  #lesson: Lesson | undefined;
  #scene: Scene;
  #warned = false;

  constructor(seating: Seating) {
    const { table, board, port, room, ended } = seating;
    const voice = new Voice();
    const overlay = (board.layer = new Overlay(board, () => this.#talk.placeSoon()));
    this.#desk = {
      ...seating,
      overlay,
      voice,
      errands: new Errands(voice),
      tell: (remark) => this.#tell(remark),
    };
    this.#odds = new LiveOdds(this.#desk);
    this.#bot = new Bot(this.#desk);
    this.#scene = board.scene;
    this.#talk = new Talk(seating, voice, () => this.#lesson && overlay.focus);

    const unwatch = port.watch(SEAT, (scene) => this.#notice(scene));
    const stopRestyling = room.onTheme(() => overlay.refresh());
    const stopHearing = voice.remark.subscribe((remark) => this.#heard(remark));
    table.addEventListener('keydown', ({ key }) => key === 'Escape' && this.#desk.errands.stop(), {
      signal: ended,
    });
    ended.addEventListener('abort', () => {
      unwatch();
      stopHearing();
      stopRestyling();
      this.#desk.errands.stop();
      this.#odds.switch(false);
      render(null, this.#menu);
      this.#menu.remove();
    });
  }

  /** `review` goes by way of the page, whose end screen makes room. */
  openMenu(review: () => void): void {
    const on = {
      hint: () => this.hint(),
      odds: () => this.toggleOdds(),
      bot: () => this.#desk.errands.run((cancelled) => this.#bot.play(cancelled)),
      review,
      close: () => render(null, this.#menu),
    };
    render(h(CoachMenu, { over: this.#desk.board.over, odds: this.#odds.on.peek(), on }), this.#menu);
  }

  /** Asked again, it goes on to the hint's next step. */
  hint(): void {
    const { board, errands } = this.#desk;
    if (board.over || this.#lesson?.next()) return;
    errands.run(async (cancelled) => {
      const hint = await errands.think(ask(this.#desk, 'hint', cancelled));
      if (hint.kind !== 'over') this.#lesson = new Lesson(this.#desk, hint);
    });
  }

  toggleOdds(): void {
    const { board, room, errands } = this.#desk;
    if (board.over) return;
    const on = !this.#odds.on.peek();
    if (on && this.#lesson) errands.stop();
    if (!on) room.announce('odds hidden');
    this.#odds.switch(on);
  }

  /** Resolves when the review is closed, or has failed. */
  review(): Promise<void> {
    const { table, board, errands, voice } = this.#desk;
    return new Promise((resolve) => {
      errands.run(async (cancelled) => {
        cancelled.addEventListener('abort', () => resolve());
        const review = await errands.think(ask(this.#desk, 'review', cancelled)).catch((error: unknown) => {
          resolve();
          throw error;
        });
        voice.hush();
        const walkthrough = new Walkthrough(this.#desk, review, cancelled);
        const host = addElement(table, 'div', { class: 'mines-review' });
        render(h(ReviewPanel, { walkthrough, onClose: () => errands.stop() }), host);
        cancelled.addEventListener('abort', () => {
          if (host.contains(document.activeElement)) board.grid.moveCursor(board.grid.cursor, true);
          render(null, host);
          host.remove();
        });
      });
    });
  }

  #notice(scene: Scene): void {
    const { board, errands, overlay } = this.#desk;
    const before = this.#scene;
    this.#scene = scene;
    if (scene.clicks === before.clicks) return;
    const moved = scene.clicks > before.clicks && !board.over ? scene.last?.cell : undefined;
    const followed = moved !== undefined && this.#lesson?.follow(moved);
    if (!followed && !this.#bot.moving) errands.stop();
    this.#odds.notice();
    overlay.refresh();
  }

  /** A hint's marks go with its words. So do a remark's buttons, and the keys must not. */
  #heard(remark: Remark | undefined): void {
    const { board, overlay } = this.#desk;
    const staysBusy = remark?.kind === 'busy';
    if (!staysBusy && this.#talk.element.contains(document.activeElement))
      board.grid.moveCursor(board.grid.cursor, true);
    if (remark) return;
    if (this.#lesson) overlay.mark(undefined);
    this.#lesson = undefined;
  }

  #tell(remark: Remark): void {
    const cost = this.#warned ? '' : NOW_ASSISTED;
    this.#desk.voice.say({ ...remark, aside: `${remark.aside ?? ''} ${cost}`.trim() });
    this.#warned = true;
  }
}
