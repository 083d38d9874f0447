import { BadInput } from '../../core/bad-input.ts';
import type { Club } from '../base/club.ts';
import { Refused } from '../base/refused.ts';
import { onDismissal } from '../base/http/tokens.ts';
import { onRemoval, removedOf } from '../scores/recordings.ts';
import { isOrphan, isOutage, isRepeatedKey } from '../base/storage/trouble.ts';
import { act, say } from './actions.ts';
import { Attendance } from './attendance.ts';
import { Computer } from './computer.ts';
import { dealRematch } from './dealing.ts';
import type { Guest, Host, Message } from './guest.ts';
import { answerForEmptySeats, dropDeleted } from './leaving.ts';
import type { Match } from './match.ts';
import { passGesture, passSignal } from './passing.ts';
import { namesOf, phaseOf, type Save } from './rows.ts';
import { updateFor, type Visit } from './visit.ts';
import { VisitorViews } from './visitor-views.ts';

type Reply = (refusal: string | undefined) => void;
type Task = () => void | Promise<void>;

export type RefereeNeeds = {
  readonly club: Club;
  save(save: Save): Promise<void>;
  /** The referee will do no more. */
  retired(): void;
};

/** An empty match stays in memory for this long, for the next request or a player who is reconnecting. */
const LINGER_MS = 30_000;

export function comeAgain(): Refused {
  return new Refused(503, 'the match is moving to another referee. Try again');
}

/**
 * Runs one match. It works in rounds: do all that has been asked, make that durable, and only then show it. If
 * anything fails it retires, and the next referee starts from what the database holds.
 */
export class Referee implements Host {
  readonly #match: Match;
  readonly #needs: RefereeNeeds;
  readonly #views: VisitorViews;
  readonly #visits = new Map<Guest, Visit>();
  readonly #computer: Computer;
  readonly #attendance = new Attendance(Date.now());
  /** What stops listening to each thing that may change outside the match. */
  readonly #watched = new Map<string, () => void>();
  /** Everyone who has asked for the rematch that is being dealt. */
  readonly #awaitingRematch: Reply[] = [];
  #tasks: Task[] = [];
  #working: Promise<void> | undefined;
  #retired = false;
  #dueAt = Infinity;
  #visitedAt = Date.now();

  constructor(match: Match, needs: RefereeNeeds) {
    this.#match = match;
    this.#needs = needs;
    this.#views = new VisitorViews(match);
    this.#computer = new Computer(match, needs.club, (task) => this.#do(task));
    this.#do(() => this.#readNames());
    this.#do(() => this.#readRematch());
  }

  admit(guest: Guest): void {
    if (this.#retired) return guest.fail(comeAgain());
    this.#visits.set(guest, { answers: [], recalls: [] });
    this.#do(() => this.#countHeads());
    if (this.#match.row.phase === 'over') this.#do(() => this.#readRemovals());
  }

  release(guest: Guest): void {
    this.#visitedAt = Date.now();
    if (guest.player) this.#attendance.sawLast(guest.player.id, this.#visitedAt);
    if (this.#visits.delete(guest)) this.#do(() => this.#countHeads());
  }

  hear(guest: Guest, message: Message): void {
    const [visit, now] = [this.#visits.get(guest), Date.now()];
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
      visit.answers.push(refusal === undefined ? { id: message.id } : { id: message.id, refusal });
    };
    if (message.type === 'input') this.#do(() => answer(this.#move(guest, message, now)));
    else this.#do(() => this.#act(guest, message, now, answer));
  }

  /** Called many times a second, for every match. */
  tick(now: number): void {
    if (this.#working) return;
    if (now >= this.#dueAt) this.#do(() => {});
    else if (this.#visits.size === 0 && !this.#computer.isThinking && now - this.#visitedAt > LINGER_MS)
      this.retire();
  }

  /** Finishes what is in hand, and saves how far the plays have got. */
  async handOver(): Promise<void> {
    this.#do(() => this.#match.markSoon());
    await this.#working;
    this.retire();
  }

  retire(why: unknown = comeAgain()): void {
    if (this.#retired) return;
    this.#retired = true;
    for (const stop of this.#watched.values()) stop();
    this.#needs.retired();
    const guests = [...this.#visits.keys()];
    this.#visits.clear();
    for (const guest of guests) guest.fail(why);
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
      // Another referee has saved a move, or a player has been deleted. Either way the database knows better.
      const isStale = isRepeatedKey(error) || isOrphan(error);
      if (!isStale && !isOutage(error))
        this.#needs.club.log.error({ err: error }, 'a request failed in a match');
      this.retire(isOutage(error) ? error : comeAgain());
    }
    this.#working = undefined;
  }

  async #round(): Promise<void> {
    const tasks = this.#tasks;
    this.#tasks = [];
    const { code, phase } = this.#match.row;
    for (const task of tasks) {
      const pending = task();
      if (pending) await pending;
    }
    const now = Date.now();
    answerForEmptySeats(this.#match, now);
    this.#match.passTime(now, this.#attendance.present);
    const save = this.#match.takeSave(now);
    if (save) await this.#needs.save(save);
    if (this.#match.row.phase !== phase) this.#needs.club.store.peers.tellAll(`phase ${code}`, null);
    if (this.#retired) return;
    this.#show(now);
    this.#plan(now);
  }

  #move(guest: Guest, { id, input, at }: Message & { type: 'input' }, now: number): string | undefined {
    // The place comes from who they are. A message cannot name one.
    const own = this.#match.placeOf(guest.player?.id);
    if (!own) return 'no-seat';
    try {
      return this.#match.move(own.place, input, now, id, at);
    } catch (error) {
      if (error instanceof BadInput) return `malformed: ${error.message}`;
      // The rules may have stopped halfway, so the match must be read again. The sender must not try this again.
      this.#visits.delete(guest);
      guest.fail(new Refused(422, 'the game could not make that move'));
      throw error;
    }
  }

  async #act(
    { player }: Guest,
    { id, action }: Message & { type: 'act' },
    now: number,
    answer: Reply,
  ): Promise<void> {
    if (!player) return answer('this needs a profile');
    if (action.do === 'rematch') return this.#rematch(player.id, answer);
    if (action.do === 'say') {
      const isPaced = this.#needs.club.settings.rateLimit > 0;
      return answer(say(this.#match, player.id, { text: action.text, ticket: id, isPaced }, now));
    }
    const refusal = act(this.#match, player.id, action, now, this.#attendance);
    if (action.do === 'sit' && refusal === undefined) await this.#readNames();
    answer(refusal);
  }

  /** The deal may take long, so the rounds go on meanwhile, and a later one answers. */
  async #rematch(playerId: string, answer: Reply): Promise<void> {
    const match = this.#match;
    if (match.row.phase !== 'over' || (!match.placeOf(playerId) && playerId !== match.row.hostId))
      return answer('only a player or the host of a finished match can ask for another');
    await this.#readRematch();
    if (this.#views.rematchPhase === 'gathering') return answer(undefined);
    if (this.#awaitingRematch.push(answer) > 1) return;
    void dealRematch(this.#needs.club, match, playerId, () => !this.#retired).then((dealt) =>
      this.#do(async () => {
        if ('code' in dealt) match.row.rematch = dealt.code;
        match.changed();
        await this.#readRematch();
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
    this.#attendance.present = new Set(heads.map(({ id }) => id));
    this.#match.news.seenBy(new Set(heads.flatMap(({ id, isHidden }) => (isHidden ? [] : id))));
    this.#views.forget();
  }

  /** Has `read` run again whenever `listen` has news, until the referee retires. */
  #watch(key: string, listen: (listener: () => void) => () => void, read: Task): void {
    if (this.#retired || this.#watched.has(key)) return;
    this.#watched.set(
      key,
      listen(() => this.#do(read)),
    );
  }

  /** And again whenever one of them changes their name, or is deleted. */
  async #readNames(): Promise<void> {
    const [match, { store }] = [this.#match, this.#needs.club];
    const everyone = [
      match.row.hostId,
      ...match.places.map(({ playerId }) => playerId),
      ...match.chat.speakers,
    ];
    const ids = [...new Set(everyone)].filter((id) => id !== null);
    for (const id of ids) {
      this.#watch(
        `name ${id}`,
        (listener) => onDismissal(store, id, listener),
        () => this.#readNames(),
      );
      this.#watch(
        `removal ${id}`,
        (listener) => onRemoval(store, id, listener),
        () => this.#readRemovals(),
      );
    }
    this.#views.names = await namesOf(store.read, ids);
    match.chat.rename(this.#views.names);
    dropDeleted(match, this.#views.names, Date.now());
    this.#views.forget();
  }

  async #readRemovals(): Promise<void> {
    const ids = this.#match.places.flatMap((place) => this.#views.recordingOf(place) ?? []);
    this.#views.removed = await removedOf(this.#needs.club.store.read, ids);
    this.#views.forget();
  }

  /** And again when it begins or ends, whichever process referees it. */
  async #readRematch(): Promise<void> {
    const [{ rematch }, { store }] = [this.#match.row, this.#needs.club];
    if (rematch === null) return;
    const topic = `phase ${rematch}`;
    this.#watch(
      topic,
      (listener) => store.peers.listen(topic, listener),
      () => this.#readRematch(),
    );
    this.#views.rematchPhase = await phaseOf(store.read, rematch);
    this.#views.forget();
  }

  #show(now: number): void {
    this.#views.refresh(this.#attendance, now);
    const sentAt = Date.now();
    for (const [guest, visit] of this.#visits) {
      const view = this.#views.viewFor(guest.player?.id, visit.following, now, visit.view);
      const update = updateFor(
        visit,
        view,
        guest.stays ? this.#match.chat : undefined,
        this.#match.playOf(view.shown)?.timeAt(sentAt) ?? 0,
      );
      if (update) guest.send(update);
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
