import { signal } from '@preact/signals';
import { t } from '../../../core/language.ts';
import { sentences } from '../../../core/words.ts';
import { isDead } from '../../../kits/cards/choices.ts';
import type { Answers } from '../../../kits/cards/coach.ts';
import type { Input } from '../../../kits/cards/moves.ts';
import type { Scene } from '../../../kits/cards/patience.ts';
import type { Verdict } from '../../../kits/cards/solving.ts';
import { CoachJobs, pause } from '../../coach/jobs.ts';
import type { Remark, Messages } from '../../coach/messages.tsx';
import type { Port, Room } from '../../contract.ts';
import { NOW_ASSISTED } from '../../words.ts';
import type { Felt } from '../look/felt.ts';
import { STUCK } from '../words/refusals.ts';
import { advice } from './advice.ts';
import type { CoachClient } from './client.ts';
import { reviewWords, VERDICTS } from './findings.ts';

/** Looking ahead waits until a move has been seen, and is skipped if another comes first. */
const SETTLE_MS = 350;
const SHOWN_MOVE_MS = 480;
const SHOWN_DRAW_MS = 230;

/** The coach at the table. It does one job at a time, and any move of the player's own ends that job. */
export class Coach {
  /** Undefined while the live verdict is off. */
  readonly verdict = signal<Verdict['kind'] | 'thinking' | undefined>(undefined);
  readonly #felt: Felt;
  readonly #port: Port<Input, Scene>;
  readonly #room: Room;
  readonly #messages: Messages;
  readonly #client: CoachClient;
  readonly #jobs: CoachJobs;
  #watch = new AbortController();
  /** Set while the coach itself is making a move. */
  #moving = false;
  #showing: AbortSignal | undefined;
  #warned = false;
  /** The first input, by number, after which the table showed the game to be dead. */
  #deadSince = Infinity;

  constructor(felt: Felt, port: Port<Input, Scene>, room: Room, messages: Messages, client: CoachClient) {
    this.#felt = felt;
    this.#port = port;
    this.#room = room;
    this.#messages = messages;
    this.#client = client;
    this.#jobs = new CoachJobs(messages);
  }

  get seesSecrets(): boolean {
    return this.#felt.scene.terms.draw > 0 || this.#felt.scene.piles.some(({ down }) => down > 0);
  }

  /** Call this for the first scene, and after each move or undo. */
  notice(scene: Scene): void {
    this.#client.noteMove(scene);
    if (scene.inputs < this.#deadSince) this.#deadSince = Infinity;
    if (!this.#moving) this.stop();
    this.lookAhead();
    if (scene.status === 'resigned') this.#review();
  }

  stop(): void {
    this.#jobs.stop();
  }

  /** Ends a showing, if there is one. */
  interrupt(): void {
    if (!this.#showing || this.#showing.aborted) return;
    this.stop();
    this.lookAhead();
  }

  dismiss(): void {
    this.interrupt();
    this.stop();
  }

  leave(): void {
    this.stop();
    this.#watch.abort();
  }

  /** Calls a dead game dead, which needs no secret, and keeps the live verdict up to date. */
  lookAhead(): void {
    this.#watch.abort();
    const { signal: cancelled } = (this.#watch = new AbortController());
    const { patience, scene } = this.#felt;
    const live = this.#room.option('liveVerdict') && scene.status === 'playing' && scene.inputs > 0;
    this.verdict.value = live ? 'thinking' : undefined;
    if (scene.status !== 'playing' || this.#moving) return;

    const look = async (): Promise<void> => {
      await pause(SETTLE_MS, cancelled);
      if (this.#deadSince === Infinity && isDead(patience, scene)) this.#deadSince = scene.inputs;
      if (this.#deadSince !== Infinity) this.#messages.say(this.#wayOut(STUCK));
      if (live) this.verdict.value = await this.#client.verdict(cancelled);
    };
    look().catch(() => cancelled.aborted || (this.verdict.value = 'undecided'));
  }

  hint(): void {
    this.#withLine(([input]) => {
      if (!input) return;
      this.#felt.showHint(input);
      this.#tell({ text: advice(this.#felt.patience, this.#felt.scene, input) });
    });
  }

  judge(): void {
    this.#jobs.run(async (cancelled) =>
      this.#tellVerdict(await this.#jobs.think(this.#client.verdict(cancelled))),
    );
  }

  showMe(): void {
    this.#withLine((inputs, cancelled) => this.#perform(inputs, cancelled));
  }

  takeBack(): void {
    this.#jobs.run(async (cancelled) => {
      const review = await this.#jobs.think(this.#client.ask({ ask: 'review' }, cancelled));
      if (review.kind === 'went-wrong') this.#goBack(review);
      else this.#tell({ text: reviewWords(review, false) });
    });
  }

  resign(): void {
    void this.#port.send(this.#port.seats[0]!, { kind: 'resign' });
  }

  texts(cancelled: AbortSignal): Promise<Answers['texts']> {
    return this.#client.ask({ ask: 'texts' }, cancelled);
  }

  /** Plays out moves that were pasted or opened. Resolves to the fault if they cannot be. */
  async playText(text: string, cancelled: AbortSignal): Promise<string | undefined> {
    const read = await this.#client.ask({ ask: 'read', text }, cancelled);
    if ('fault' in read) return read.fault;
    this.#client.rewind(this.#felt.scene.status === 'resigned' ? read.back + 1 : read.back);
    this.#jobs.run((stopped) => this.#perform(read.inputs, stopped));
    return undefined;
  }

  #review(): void {
    this.#jobs.run(async (cancelled) => {
      const review = await this.#jobs.think(this.#client.ask({ ask: 'review' }, cancelled));
      const back = review.kind === 'went-wrong' ? () => this.#goBack(review) : () => this.#client.rewind(1);
      this.#messages.say({
        text: reviewWords(review, true),
        actions: review.kind === 'never-winnable' ? [] : [[t('Take me back'), back]],
      });
    });
  }

  #goBack(review: Answers['review'] & { kind: 'went-wrong' }): void {
    this.#client.rewind(this.#felt.scene.inputs - review.inputs);
    this.#tell({ text: sentences(t('From here it can be won.'), reviewWords(review, false)) });
  }

  #withLine(use: (inputs: readonly Input[], cancelled: AbortSignal) => void | Promise<void>): void {
    if (this.#felt.scene.status !== 'playing') return;
    this.#jobs.run(async (cancelled) => {
      const { verdict, inputs } = await this.#jobs.think(this.#client.line(cancelled));
      if (verdict === 'solved') await use(inputs, cancelled);
      else this.#tellVerdict(verdict);
    });
  }

  async #perform(inputs: readonly Input[], cancelled: AbortSignal): Promise<void> {
    this.#tell({
      text: t('Watch. Touch the table to take over.'),
      kind: 'busy',
      actions: [[t('Stop'), () => this.interrupt()]],
    });
    this.#showing = cancelled;
    for (const planned of inputs) {
      await pause(planned.kind === 'draw' ? SHOWN_DRAW_MS : SHOWN_MOVE_MS, cancelled);
      const input: Input = this.#felt.patience.isWinCertain(this.#felt.scene) ? { kind: 'finish' } : planned;
      this.#moving = true;
      const refusal = await this.#port
        .send(this.#port.seats[0]!, input)
        .finally(() => (this.#moving = false));
      if (refusal !== undefined || input.kind === 'finish') break;
    }
    this.interrupt();
  }

  #tellVerdict(verdict: Verdict['kind']): void {
    if (verdict === 'solved') this.#tell({ text: VERDICTS.solved.text });
    else this.#tell(this.#wayOut(VERDICTS[verdict].text));
  }

  #wayOut(text: string): Remark {
    const end = [t('End game'), () => this.resign()] as const;
    return {
      text,
      actions: this.#felt.scene.inputs === 0 ? [end] : [[t('Take me back'), () => this.takeBack()], end],
    };
  }

  /** The first piece of help in a game says what it costs. */
  #tell(remark: Remark): void {
    const peeks = this.seesSecrets && t('The coach sees the face-down cards.');
    this.#messages.say(this.#warned ? remark : { ...remark, aside: sentences(peeks, NOW_ASSISTED) });
    this.#warned = true;
  }
}
