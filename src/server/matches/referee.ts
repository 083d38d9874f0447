import { BadInput } from '../../core/bad-input.ts';
import { diff } from '../../protocol/patch.ts';
import type { Answer, Gesture, Sight } from '../../protocol/matches.ts';
import type { Club } from '../club.ts';
import { faultOf } from '../http/faults.ts';
import { Refused } from '../http/refused.ts';
import { onDismissal } from '../players/dismissals.ts';
import { isOrphan, isOutage, isRepeatedKey } from '../storage/trouble.ts';
import { act } from './actions.ts';
import type { Guest, Host, Message } from './guest.ts';
import type { Match } from './match.ts';
import { addMatch, namesOf, type PlaceRow, type Save } from './records.ts';
import { Sights } from './sights.ts';

type Visit = { sight?: Sight; following?: number; answers: Answer[] };
type Task = () => void | Promise<void>;

export type Office = {
  readonly club: Club;
  save(save: Save): Promise<void>;
  /** The referee will do no more. */
  retired(): void;
};

/** An empty match stays in memory for this long, for the next request or a player who is reconnecting. */
const LINGER_MS = 30_000;
const RETRY_MS = 5000;

export function comeAgain(): Refused {
  return new Refused(503, 'the match is moving to another referee. Try again');
}

/**
 * Runs one match. It works in rounds: do all that has been asked, make that durable, and only then show it. If
 * anything fails it retires, and the next referee starts from what the database holds.
 */
export class Referee implements Host {
  readonly #match: Match;
  readonly #office: Office;
  readonly #sights: Sights;
  readonly #visits = new Map<Guest, Visit>();
  readonly #thinking = new Set<number>();
  readonly #watched = new Map<string, () => void>();
  #present: ReadonlySet<string> = new Set();
  #tasks: Task[] = [];
  #working: Promise<void> | undefined;
  #retired = false;
  #dueAt = Infinity;
  #visitedAt = Date.now();

  constructor(match: Match, office: Office) {
    this.#match = match;
    this.#office = office;
    this.#sights = new Sights(match);
    this.#do(() => this.#readNames());
  }

  admit(guest: Guest): void {
    if (this.#retired) return guest.fail(comeAgain());
    this.#visits.set(guest, { answers: [] });
    this.#do(() => this.#countHeads());
  }

  release(guest: Guest): void {
    this.#visitedAt = Date.now();
    if (this.#visits.delete(guest)) this.#do(() => this.#countHeads());
  }

  hear(guest: Guest, message: Message): void {
    const [visit, now] = [this.#visits.get(guest), Date.now()];
    if (!visit) return;
    if (message.type === 'gesture') return this.#passOn(guest, message.numbers);
    if (message.type === 'follow') return this.#do(() => void (visit.following = message.place));
    const answer = (refusal: string | undefined): void => {
      visit.answers.push(refusal === undefined ? { id: message.id } : { id: message.id, refusal });
    };
    if (message.type === 'input') this.#do(() => answer(this.#move(guest, message, now)));
    else this.#do(async () => answer(await this.#act(guest, message, now)));
  }

  /** Called many times a second, for every match. */
  tick(now: number): void {
    if (this.#working) return;
    if (now >= this.#dueAt) this.#do(() => {});
    else if (this.#visits.size + this.#thinking.size === 0 && now - this.#visitedAt > LINGER_MS)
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
    this.#office.retired();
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
        this.#office.club.log.error({ err: error }, 'a request failed in a match');
      this.retire(isOutage(error) ? error : comeAgain());
    }
    this.#working = undefined;
  }

  async #round(): Promise<void> {
    const tasks = this.#tasks;
    this.#tasks = [];
    for (const task of tasks) {
      const pending = task();
      if (pending) await pending;
    }
    const now = Date.now();
    this.#match.passTime(now, this.#present);
    const save = this.#match.takeSave(now);
    if (save) await this.#office.save(save);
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
    { action }: Message & { type: 'act' },
    now: number,
  ): Promise<string | undefined> {
    if (!player) return 'this needs a profile';
    if (action.do === 'rematch') return this.#rematch(player.id);
    const refusal = act(this.#match, player.id, action, now, this.#present);
    if (action.do === 'sit' && refusal === undefined) await this.#readNames();
    return refusal;
  }

  async #rematch(playerId: string): Promise<string | undefined> {
    const [match, { store, workers, log }] = [this.#match, this.#office.club];
    const { row, terms } = match;
    const own = match.placeOf(playerId);
    if (row.phase !== 'over' || (!own && playerId !== row.hostId))
      return 'only a player or the host of a finished match can ask for another';
    if (row.rematch !== null) return undefined;
    try {
      const dealt = await workers.run(playerId, 'dealAgain', row.game, row.setup);
      row.rematch = await store.write((queries) =>
        addMatch(queries, dealt, terms, playerId, own?.place ?? null),
      );
    } catch (error) {
      return faultOf(error, log).message;
    }
    match.changed();
    return undefined;
  }

  /** Only where all play on one board, in real time. */
  #passOn(from: Guest, numbers: readonly number[]): void {
    const place = this.#match.placeOf(from.player?.id)?.place;
    if (place === undefined || this.#match.race || !this.#match.plays[0]?.realTime) return;
    const json = JSON.stringify({ type: 'gesture', place, numbers } satisfies Gesture);
    for (const [guest, { sight }] of this.#visits)
      if (guest !== from && guest.stays && sight) guest.send(json);
  }

  #countHeads(): void {
    this.#present = new Set(
      [...this.#visits.keys()].flatMap(({ player, stays }) => (stays && player ? player.id : [])),
    );
    this.#sights.forget();
  }

  /** And again whenever one of them changes their name, or is deleted. */
  async #readNames(): Promise<void> {
    const { store } = this.#office.club;
    const ids = this.#match.places.flatMap(({ playerId }) => playerId ?? []);
    for (const id of this.#retired ? [] : ids) {
      if (!this.#watched.has(id))
        this.#watched.set(
          id,
          onDismissal(store, id, () => this.#do(() => this.#readNames())),
        );
    }
    const names = (this.#sights.names = await namesOf(store.read, ids));
    for (const place of this.#match.places) if (!names.has(place.playerId ?? '')) place.playerId = null;
    this.#sights.forget();
  }

  #show(now: number): void {
    this.#sights.refresh(this.#present);
    const sentAt = Date.now();
    for (const [guest, visit] of this.#visits) {
      const sight = this.#sights.sightFor(guest.player?.id, visit.following, now, visit.sight);
      const patch = diff(visit.sight, sight);
      visit.sight = sight;
      if (!patch && visit.answers.length === 0) continue;
      const clock = this.#match.playOf(sight.shown)?.timeAt(sentAt) ?? 0;
      const answers = visit.answers.length > 0 ? `,"answers":${JSON.stringify(visit.answers.splice(0))}` : '';
      guest.send(`{"type":"update"${patch ? `,"patch":${patch}` : ''},"clock":${clock}${answers}}`);
    }
  }

  /** Sets the computer thinking, and works out when the next round is due if nobody asks for one. */
  #plan(now: number): void {
    const match = this.#match;
    const { phase, startedAt, wakeAt } = match.row;
    for (const place of match.automatic) if (!this.#thinking.has(place.place)) void this.#think(place);
    if (phase === 'over') this.#dueAt = Infinity;
    else if (phase === 'playing' && !match.hasBegun(now)) this.#dueAt = startedAt!;
    else this.#dueAt = match.plays.some(({ moving }) => moving) && this.#visits.size > 0 ? now : wakeAt!;
  }

  async #think({ place }: PlaceRow): Promise<void> {
    const [match, { workers, log }] = [this.#match, this.#office.club];
    const { code, game, turn } = match.row;
    this.#thinking.add(place);
    const chosen = await workers
      .run(code, 'choose', game, match.plays[0]!.play.scene(place))
      .catch((error: unknown) => {
        if (!(error instanceof Refused))
          log.error({ err: error, game }, 'the computer could not choose a move');
        return error instanceof Refused ? null : undefined;
      });
    this.#do(() => {
      const isDue = match.row.turn === turn && match.places[place]!.awaited === 1;
      // If the server was only busy, the computer tries again rather than passing.
      const inputs = chosen === null ? [] : [chosen, match.game.timeout];
      const moved =
        !isDue ||
        inputs.some((input) => input !== undefined && match.move(place, input, Date.now()) === undefined);
      if (moved) this.#thinking.delete(place);
      else setTimeout(() => this.#do(() => void this.#thinking.delete(place)), RETRY_MS).unref();
    });
  }
}
