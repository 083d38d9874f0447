import { phrase } from '../../../core/language.ts';
import { BadInput } from '../../../core/bad-input.ts';
import { Refused } from '../../base/refused.ts';
import { CHAT_IS_OFF } from '../../base/storage/switches.ts';
import { act, type Refusal, say } from '../match/actions.ts';
import { Attendance } from '../match/attendance.ts';
import { Computer } from './computer.ts';
import type { Guest, Message, Running } from './guest.ts';
import { answerForEmptySeats } from '../match/leaving.ts';
import type { Match } from '../match/match.ts';
import { passGesture, passSignal } from './passing.ts';
import { QuickReplies } from './quick-replies.ts';
import { References, type Task } from './references.ts';
import { comeAgain, type RefereeNeeds, refusalFor } from './services.ts';
import { answerTo, type Visit } from './visit.ts';
import { VisitorViews } from './visitor-views.ts';
import { isLarge, MOST_LIGHT_GUESTS, RoundTimer } from '../match/weight.ts';

type Reply = (refusal: Refusal | undefined) => void;

/** Real-time plays are shown this often. Browsers draw the frames between by themselves. */
export const TICK_MS = 50;
/** An empty match stays in memory for this long, for the next request or a player who is reconnecting. */
const LINGER_MS = 30_000;

/**
 * Runs one match. It works in rounds: do all that has been asked, make that durable, and only then show it. If
 * anything fails it retires, and the next referee starts from what the database holds.
 */
export class Referee implements Running {
  readonly #match: Match;
  readonly #needs: RefereeNeeds;
  readonly #views: VisitorViews;
  readonly #visits = new Map<Guest, Visit>();
  readonly #computer: Computer;
  readonly #attendance = new Attendance(Date.now());
  readonly #replies = new QuickReplies();
  readonly #timer = new RoundTimer();
  readonly #references: References;
  /** Everyone who has asked for the rematch that is being dealt. */
  readonly #awaitingRematch: Reply[] = [];
  #tasks: Task[] = [];
  #working: Promise<void> | undefined;
  #retired = false;
  #isHeavy = false;
  #dueAt = Infinity;
  #visitedAt = Date.now();

  constructor(match: Match, needs: RefereeNeeds) {
    this.#match = match;
    this.#needs = needs;
    this.#views = new VisitorViews(match);
    this.#references = new References(match, this.#views, needs, (task) => this.#do(task));
    this.#computer = new Computer(match, needs.services, (task) => this.#do(task));
    // Its rows have been changed from outside, so the next referee must read them.
    this.#references.watch(`changed ${match.row.code}`, () => this.retire());
    this.#do(() => this.#references.readNames());
    this.#do(() => this.#references.readRematch());
  }

  /** Whether it has come to need another thread, and may leave for it now. */
  get isHeavy(): boolean {
    if (!this.#isHeavy) return false;
    // A rematch that is being dealt would be lost, and a round of a finished match may start one.
    return this.#awaitingRematch.length === 0 && !(this.#working && this.#match.row.phase === 'over');
  }

  admit(guest: Guest): void {
    if (this.#retired) return guest.fail(comeAgain());
    this.#visits.set(guest, { answers: [], recalls: [] });
    this.#do(() => this.#countHeads());
    if (this.#match.row.phase === 'over') this.#do(() => this.#references.readRemovals());
  }

  release(guest: Guest): void {
    this.#visitedAt = Date.now();
    if (guest.player) this.#attendance.sawLast(guest.player.id, this.#visitedAt);
    if (this.#visits.delete(guest)) this.#do(() => this.#countHeads());
  }

  hear(guest: Guest, message: Message): void {
    const visit = this.#visits.get(guest);
    const now = Date.now();
    if (!visit) return;
    if (message.type === 'gesture')
      return passGesture(this.#match, guest, this.#besides(guest), message.numbers);
    if (message.type === 'signal')
      return passSignal(this.#match, guest, this.#besides(guest), message.signal);
    if (message.type === 'past' || message.type === 'lines')
      return this.#do(() => void visit.recalls.push(message));
    if (message.type === 'hidden') {
      visit.isHidden = message.isHidden;
      return this.#do(() => this.#countHeads());
    }
    if (message.type === 'follow') return this.#do(() => void (visit.following = message.place));
    const answer: Reply = (refusal) => {
      visit.answers.push(answerTo(message.id, refusal));
    };
    if (message.type === 'input') this.#do(() => answer(this.#move(guest, message, now)));
    else this.#do(() => this.#act(guest, message, now, answer));
  }

  /** Call it every `TICK_MS`. */
  tick(now: number): void {
    if (this.#working) return;
    if (now >= this.#dueAt || now >= this.#replies.dueAt) this.#do(() => {});
    else if (this.#visits.size === 0 && !this.#computer.isThinking && now - this.#visitedAt > LINGER_MS)
      this.retire();
  }

  async handOver(): Promise<void> {
    this.#replies.stop();
    this.#do(() => this.#match.markSoon());
    await this.#working;
    this.retire();
  }

  /** As `handOver`, but its guests are left for the next referee. Undefined if it had to retire instead. */
  async leave(): Promise<Map<Guest, Visit> | undefined> {
    this.#replies.stop();
    this.#do(() => this.#match.markSoon());
    while (this.#working) await this.#working;
    return this.#retired ? undefined : this.#stop();
  }

  retire(why: unknown = comeAgain()): void {
    if (this.#retired) return;
    const guests = this.#stop().keys();
    this.#needs.retired(why);
    for (const guest of guests) guest.fail(why);
  }

  #stop(): Map<Guest, Visit> {
    this.#retired = true;
    this.#references.stop();
    const visits = new Map(this.#visits);
    this.#visits.clear();
    return visits;
  }

  #do(task: Task): void {
    if (this.#retired) return;
    this.#tasks.push(task);
    this.#working ??= Promise.resolve().then(() => this.#work());
  }

  async #work(): Promise<void> {
    try {
      while (this.#tasks.length > 0 && !this.#retired) await this.#round();
    } catch (error) {
      const refusal = refusalFor(error);
      if (!refusal) void this.#needs.services.report(error);
      this.retire(refusal);
    }
    this.#working = undefined;
  }

  async #round(): Promise<void> {
    const tasks = this.#tasks;
    this.#tasks = [];
    const { code, phase } = this.#match.row;
    const { services } = this.#needs;
    const timer = this.#timer;
    timer.resume();
    for (const task of tasks) {
      const pending = task();
      if (!pending) continue;
      timer.pause();
      await pending;
      timer.resume();
    }
    const now = Date.now();
    answerForEmptySeats(this.#match, now);
    this.#match.passTime(now, this.#attendance.present);
    const save = this.#match.takeSave(now);
    if (save) {
      timer.pause();
      await services.save(save);
      timer.resume();
    }
    if (this.#match.row.phase !== phase) void services.tellAll(`phase ${code}`);
    if (this.#retired) return;
    this.#show(now);
    this.#plan(now);
    timer.endRound();
    this.#isHeavy ||= timer.isSlow || this.#visits.size > MOST_LIGHT_GUESTS || isLarge(this.#match.sizes);
  }

  #move(guest: Guest, { id, input, at }: Message & { type: 'input' }, now: number): string | undefined {
    // The place comes from who they are. A message cannot name one.
    const own = this.#match.placeOf(guest.player?.id);
    if (!own) return 'no-seat';
    try {
      const refusal = this.#match.move(own.place, input, now, id, at);
      if (refusal === undefined && guest.stays) this.#replies.moved(guest, now);
      return refusal;
    } catch (error) {
      if (error instanceof BadInput) return `malformed: ${error.message}`;
      // The rules may have stopped halfway, so the match must be read again. The sender must not try this again.
      this.#visits.delete(guest);
      guest.fail(new Refused(422, phrase('the game could not make that move')));
      throw error;
    }
  }

  async #act(
    { player }: Guest,
    { id, action }: Message & { type: 'act' },
    now: number,
    answer: Reply,
  ): Promise<void> {
    if (!player) return answer(phrase('this needs a profile'));
    if (action.do === 'rematch') return this.#rematch(player.id, answer);
    if (action.do === 'say') {
      const { isPaced, services } = this.#needs;
      if (!(await services.isChatOn())) return answer(CHAT_IS_OFF);
      return answer(say(this.#match, player.id, { text: action.text, ticket: id, isPaced }, now));
    }
    const refusal = act(this.#match, player.id, action, now, this.#attendance);
    if (action.do === 'sit' && refusal === undefined) await this.#references.readNames();
    answer(refusal);
  }

  /** The deal may take long, so the rounds go on meanwhile, and a later one answers. */
  async #rematch(playerId: string, answer: Reply): Promise<void> {
    const match = this.#match;
    if (match.row.phase !== 'over' || (!match.placeOf(playerId) && playerId !== match.row.hostId))
      return answer(phrase('only a player or the host of a finished match can ask for another'));
    await this.#references.readRematch();
    if (this.#views.rematchPhase === 'gathering') return answer(undefined);
    if (this.#awaitingRematch.push(answer) > 1) return;
    const [{ game, setup }, place] = [match.row, match.placeOf(playerId)?.place ?? null];
    void this.#needs.services
      .dealRematch({ game, setup, terms: match.terms, hostId: playerId, place })
      .then((dealt) =>
        this.#do(async () => {
          if ('code' in dealt) match.row.rematch = dealt.code;
          match.changed();
          await this.#references.readRematch();
          for (const reply of this.#awaitingRematch.splice(0))
            reply('code' in dealt ? undefined : dealt.refusal);
        }),
      );
  }

  /** The other sockets that have had their first view. */
  #besides(from: Guest): Guest[] {
    return [...this.#visits].flatMap(([guest, { view }]) =>
      guest !== from && guest.stays && view ? guest : [],
    );
  }

  #countHeads(): void {
    const heads = [...this.#visits].flatMap(([{ player, stays }, { isHidden }]) =>
      stays && player ? { id: player.id, isHidden } : [],
    );
    const [before, present] = [this.#attendance.present, new Set(heads.map(({ id }) => id))];
    this.#attendance.present = present;
    this.#match.news.seenBy(new Set(heads.flatMap(({ id, isHidden }) => (isHidden ? [] : id))));
    // An onlooker changes nobody's view, and a large one is slow to write out again.
    if (present.size !== before.size || heads.some(({ id }) => !before.has(id))) this.#views.forget();
  }

  #show(now: number): void {
    this.#views.refresh(this.#attendance, now);
    const sentAt = Date.now();
    // Racers do not reply to each other, and nor do partners in real time.
    const { race, row, plays } = this.#match;
    if (race || row.phase === 'over' || plays[0]?.realTime) this.#replies.stop();
    const waiting = this.#replies.whoWaits(sentAt);
    for (const [guest, visit] of this.#visits) {
      if (guest === waiting) continue;
      const sight = this.#views.sightFor(guest.player?.id, visit.following, now);
      const { view } = sight;
      const text = guest.stays
        ? sight.updateFor(visit, this.#match.chat, this.#match.playOf(view.shown)?.timeAt(sentAt) ?? 0)
        : sight.replyFor(visit);
      if (text) guest.send(text);
      for (const asked of visit.recalls.splice(0)) guest.send(this.#views.recall(asked, view));
    }
  }

  /** Sets the computer thinking, and works out when the next round is due if nobody asks for one. */
  #plan(now: number): void {
    const match = this.#match;
    const { phase, startedAt, wakeAt } = match.row;
    this.#computer.think();
    if (phase === 'over') this.#dueAt = Infinity;
    else if (phase === 'playing' && !match.hasBegun(now)) this.#dueAt = startedAt!;
    else if (this.#visits.size === 0) this.#dueAt = wakeAt!;
    else if (match.plays.some(({ moving }) => moving)) this.#dueAt = now;
    else {
      const awayAt = match.racing.map(({ playerId }) => this.#attendance.awayAt(playerId!));
      this.#dueAt = Math.min(wakeAt!, ...awayAt.filter((moment) => moment > now));
    }
  }
}
