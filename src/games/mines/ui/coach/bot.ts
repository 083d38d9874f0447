import { t } from '../../../../core/language.ts';
import { pause } from '../../../../ui/coach/jobs.ts';
import type { Input } from '../../rules/input.ts';
import { Face, faceAt } from '../../rules/scene.ts';
import { ask, type CoachContext, SEAT } from './context.ts';

const MOVE_MS = { steady: 560, fast: 45 };

/** Lets the computer player take over, at a pace that can be followed. */
export class Bot {
  /** Set while the bot is making a move, so that it can be told from one of the player's. */
  moving = false;
  readonly #context: CoachContext;
  #pace: keyof typeof MOVE_MS = 'steady';

  constructor(context: CoachContext) {
    this.#context = context;
  }

  async play(cancelled: AbortSignal): Promise<void> {
    const { board, port, jobs, overlay } = this.#context;
    this.#messageBox();
    cancelled.addEventListener('abort', () => overlay.mark(undefined));
    while (!board.over) {
      const [input] = await Promise.all([this.#choose(cancelled), pause(MOVE_MS[this.#pace] / 2, cancelled)]);
      if (!input) break;
      board.grid.moveCursor(input.cell, board.grid.focused);
      board.reveal(input.cell);
      overlay.mark({ marks: new Map([[input.cell, 'clicked']]), focus: [input.cell] }, true);
      await pause(MOVE_MS[this.#pace] / 2, cancelled);
      this.moving = true;
      const refusal = await port.send(SEAT, input).finally(() => (this.moving = false));
      cancelled.throwIfAborted();
      // After a pause the next choice waits, and the bot carries on when the game does.
      if (refusal !== undefined && refusal !== 'paused') break;
    }
    jobs.stop();
  }

  /** A scene does not tell the start rule, which the best first click depends on. A hint knows it. */
  async #choose(cancelled: AbortSignal): Promise<Input | undefined> {
    const { board, help } = this.#context;
    const hint = board.scene.status === 'ready' && (await ask(this.#context, 'hint', cancelled));
    if (!hint || hint.kind !== 'start') return help.choose(SEAT, cancelled);
    return { kind: faceAt(board.scene, hint.cell) === Face.flag ? 'unmark' : 'open', cell: hint.cell };
  }

  #messageBox(): void {
    const { jobs, messages } = this.#context;
    const changePace = (): void => {
      this.#pace = this.#pace === 'fast' ? 'steady' : 'fast';
      this.#messageBox();
    };
    messages.say({
      text: t('The bot is playing.'),
      aside: t('It cannot peek, and sets no record.'),
      kind: 'busy',
      actions: [
        [this.#pace === 'fast' ? t('Slower') : t('Faster'), changePace],
        [t('Stop'), () => jobs.stop()],
      ],
    });
  }
}
