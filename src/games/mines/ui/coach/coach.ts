import { h, render } from 'preact';
import { t } from '../../../../core/language.ts';
import { sentences } from '../../../../core/words.ts';
import { CoachJobs, onEscape } from '../../../../ui/coach/jobs.ts';
import { type Remark, Messages } from '../../../../ui/coach/messages.tsx';
import { addElement } from '../../../../ui/element.ts';
import { NOW_ASSISTED } from '../../../../ui/words.ts';
import type { Scene } from '../../rules/scene.ts';
import { Bot } from './bot.ts';
import { ask, type CoachContext, SEAT, type CoachHost } from './context.ts';
import { ShownHint } from './shown-hint.ts';
import { LiveOdds } from './live-odds.ts';
import { CoachMenu } from './menu.tsx';
import { Overlay } from './overlay.ts';
import { ReviewPanel } from './review-panel.tsx';
import { MessageBox } from './message-box.ts';
import { Walkthrough } from './walkthrough.ts';
import './coach.css';

/** The coach at the table. Apart from the odds it does one job at a time, and a move of the player's own ends that job. */
export class Coach {
  readonly #context: CoachContext;
  readonly #odds: LiveOdds;
  readonly #bot: Bot;
  readonly #messageBox: MessageBox;
  readonly #menu = addElement(document.body, 'div', {});
  #shownHint: ShownHint | undefined;
  #scene: Scene;
  #warned = false;

  constructor(host: CoachHost) {
    const { table, board, port, room, ended } = host;
    const messages = new Messages();
    const overlay = (board.layer = new Overlay(board, () => this.#messageBox.placeSoon()));
    this.#context = {
      ...host,
      overlay,
      messages,
      jobs: new CoachJobs(messages),
      tell: (remark) => this.#tell(remark),
    };
    this.#odds = new LiveOdds(this.#context);
    this.#bot = new Bot(this.#context);
    this.#scene = board.scene;
    this.#messageBox = new MessageBox(host, messages, () => this.#shownHint && overlay.focus);

    const unwatch = port.watch(SEAT, (scene) => this.#notice(scene));
    const stopRestyling = room.onTheme(() => overlay.refresh());
    const stopHearing = messages.remark.subscribe((remark) => this.#heard(remark));
    onEscape(table, () => this.#context.jobs.stop(), ended);
    ended.addEventListener('abort', () => {
      unwatch();
      stopHearing();
      stopRestyling();
      this.#context.jobs.stop();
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
      bot: () => this.#context.jobs.run((cancelled) => this.#bot.play(cancelled)),
      review,
      close: () => render(null, this.#menu),
    };
    render(h(CoachMenu, { over: this.#context.board.over, odds: this.#odds.on.peek(), on }), this.#menu);
  }

  /** Asked again, it goes on to the hint's next step. */
  hint(): void {
    const { board, jobs } = this.#context;
    if (board.over || this.#shownHint?.next()) return;
    jobs.run(async (cancelled) => {
      const hint = await jobs.think(ask(this.#context, 'hint', cancelled));
      if (hint.kind !== 'over') this.#shownHint = new ShownHint(this.#context, hint);
    });
  }

  toggleOdds(): void {
    const { board, room, jobs } = this.#context;
    if (board.over) return;
    const on = !this.#odds.on.peek();
    if (on && this.#shownHint) jobs.stop();
    if (!on) room.announce(t('odds hidden'));
    this.#odds.switch(on);
  }

  /** Resolves when the review is closed, or has failed. */
  review(): Promise<void> {
    const { table, board, jobs, messages } = this.#context;
    return new Promise((resolve) => {
      jobs.run(async (cancelled) => {
        cancelled.addEventListener('abort', () => resolve());
        const review = await jobs.think(ask(this.#context, 'review', cancelled)).catch((error: unknown) => {
          resolve();
          throw error;
        });
        messages.hush();
        const walkthrough = new Walkthrough(this.#context, review, cancelled);
        const panel = addElement(table, 'div', { class: 'mines-review reads' });
        render(h(ReviewPanel, { walkthrough, onClose: () => jobs.stop() }), panel);
        cancelled.addEventListener('abort', () => {
          if (panel.contains(document.activeElement)) board.grid.moveCursor(board.grid.cursor, true);
          render(null, panel);
          panel.remove();
        });
      });
    });
  }

  #notice(scene: Scene): void {
    const { board, jobs, overlay } = this.#context;
    const before = this.#scene;
    this.#scene = scene;
    if (scene.clicks === before.clicks) return;
    const moved = scene.clicks > before.clicks && !board.over ? scene.last?.cell : undefined;
    const followed = moved !== undefined && this.#shownHint?.follow(moved);
    if (!followed && !this.#bot.moving) jobs.stop();
    this.#odds.notice();
    overlay.refresh();
  }

  /** A hint's marks go with its words. So do a remark's buttons, and the keys must not. */
  #heard(remark: Remark | undefined): void {
    const { board, overlay } = this.#context;
    const staysBusy = remark?.kind === 'busy';
    if (!staysBusy && this.#messageBox.element.contains(document.activeElement))
      board.grid.moveCursor(board.grid.cursor, true);
    if (remark) return;
    if (this.#shownHint) overlay.mark(undefined);
    this.#shownHint = undefined;
  }

  #tell(remark: Remark): void {
    this.#context.messages.say({ ...remark, aside: sentences(remark.aside, !this.#warned && NOW_ASSISTED) });
    this.#warned = true;
  }
}
