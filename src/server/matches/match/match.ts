import type { Game, Seat } from '../../../core/contract.ts';
import type { Json } from '../../../core/json.ts';
import { rulesOf } from '../../../core/recording.ts';
import { Chat } from './chat.ts';
import { MoveLog, NO_PLACE } from './move-log.ts';
import { News } from './news.ts';
import {
  type ChatRow,
  type MatchRow,
  PATIENCE_MS,
  type PlaceRow,
  type Save,
  type StoredTerms,
} from '../stored/rows.ts';
import type { MoveRow } from '../stored/stored-moves.ts';
import { TimedPlay } from './timed-play.ts';
import type { Sizes } from './weight.ts';

const COUNTDOWN_MS = 3000;
/** How often a real-time play's time is saved, and so how far it can be set back by a crash. */
const MARK_MS = 2000;
/** A real-time play that has been left running is ended. */
const LONGEST_REAL_TIME_MS = 2 * 60 * 60 * 1000;
/** If the process that is thinking for a computer player dies, another takes it up after this long. */
const THINKING_MS = 15_000;

/**
 * One match as its referee has it. It reads no clock, and neither stores nor sends: it is told the time, and is asked
 * what there is to save. A race is one play for each place; any other match is one play with a place for each seat.
 */
export class Match {
  readonly game: Game;
  readonly row: MatchRow;
  readonly terms: StoredTerms;
  readonly race: boolean;
  readonly seatNames: readonly string[];
  /** The seats that a match does not wait for. */
  readonly spareSeats: readonly Seat[];
  /** Whether the number of inputs is public, and the past can be looked through. */
  readonly hasHistory: boolean;
  readonly chat: Chat;
  readonly news: News = new News(this);
  places: PlaceRow[];
  /** None until it has started. */
  plays: TimedPlay[] = [];
  /** Grows whenever the row or the places change. */
  revision = 0;
  readonly #setup: Json;
  readonly #log: MoveLog;
  #savedRevision = 0;
  #entriesDue = false;
  #markedAt = 0;

  constructor(game: Game, row: MatchRow, places: PlaceRow[], chat: readonly ChatRow[]) {
    [this.game, this.row, this.places] = [game, row, places];
    this.terms = JSON.parse(row.terms);
    this.#setup = JSON.parse(row.setup);
    this.#log = new MoveLog(row.code);
    this.chat = new Chat(row.code, chat);
    const rules = rulesOf(game, row.version);
    this.race = rules.seats(this.#setup) === 1;
    this.hasHistory = !this.race && rules.history !== undefined;
    this.spareSeats = game.openEnded?.spareSeats(this.#setup) ?? [];
    this.seatNames = (!this.race && game.seatNames?.(this.#setup)) || [];
    if (row.startedAt !== null) this.#lay(row.startedAt);
  }

  /** Call it with each stored move in turn, and then `recalled`. */
  recall(move: MoveRow): void {
    const { place, at, madeAt, input } = move;
    this.#log.recall(move);
    if (place !== NO_PLACE)
      this.playOf(place)!.recall(
        this.seatOf(place),
        input === null ? undefined : JSON.parse(input),
        at,
        madeAt,
      );
  }

  recalled(): void {
    for (const { place, until } of this.places) {
      const timed = this.playOf(place);
      if (!timed || until === null || timed.ended) continue;
      timed.ended = true;
      timed.recall(0, undefined, until, 0);
    }
  }

  playOf(place: number): TimedPlay | undefined {
    return this.plays[this.race ? place : 0];
  }

  seatOf(place: number): Seat {
    return this.race ? 0 : place;
  }

  placeOf(playerId: string | undefined): PlaceRow | undefined {
    return playerId === undefined ? undefined : this.places.find((place) => place.playerId === playerId);
  }

  hasBegun(now: number): boolean {
    return this.row.startedAt !== null && now >= this.row.startedAt;
  }

  get sizes(): Sizes {
    return { setup: this.row.setup.length, inputs: this.#log.characters, chat: this.chat.characters };
  }

  /** Whether seats may be empty, and change hands, once it has begun. */
  get isOpenEnded(): boolean {
    return !this.race && this.game.openEnded !== undefined;
  }

  /** Whether one racer's board would help another. */
  get hasSecrets(): boolean {
    return this.race && this.game.oneTry && this.places.length > 1;
  }

  /** The places that the server plays for: the computer's own, and those that people have left. */
  get automatic(): PlaceRow[] {
    return this.places.filter(({ awaited, computer, gaveUp }) => awaited && (computer || gaveUp));
  }

  /** The places of a race that are still being played. */
  get racing(): PlaceRow[] {
    return this.race && this.row.phase === 'playing' ? this.places.filter(({ until }) => until === null) : [];
  }

  changed(): void {
    this.revision++;
  }

  start(now: number): void {
    this.row.phase = 'playing';
    this.row.startedAt = now + (this.race && this.places.length > 1 ? COUNTDOWN_MS : 0);
    for (const place of this.places)
      if (!place.playerId && !place.computer)
        place.vacancy = this.spareSeats.includes(place.place) ? 'closed' : 'open';
    this.#lay(this.row.startedAt);
    this.#followTurns(now);
    this.changed();
  }

  /** Returns the reason if it is refused. Throws `BadInput` on a malformed input. */
  move(place: number, input: Json, now: number, ticket?: string, at?: number): string | undefined {
    if (ticket !== undefined && this.#log.has(place, ticket)) return undefined;
    const timed = this.playOf(place);
    if (!timed || !this.hasBegun(now)) return 'not-started';
    if (timed.ended || (ticket !== undefined && this.places[place]!.gaveUp)) return 'game-over';
    if (ticket !== undefined && this.#log.isFull(place)) return 'too-many-moves';

    const { play, counting } = timed;
    // Only what the rules understand is stored.
    const parsed = rulesOf(this.game, this.row.version).parseInput(input);
    const refusal = timed.send(this.seatOf(place), parsed, now, at);
    timed.stirs++;
    if (refusal !== undefined) return refusal;
    this.#log.add(place, play.time, now, JSON.stringify(parsed), ticket);
    if (this.hasHistory) this.news.moved(this.places[place]!, play.moves - 1);
    if (!counting) timed.attend(now, true);
    this.#followTurns(now);
    return undefined;
  }

  say(playerId: string, text: string, now: number, ticket: string): void {
    const after = this.hasHistory ? (this.plays[0]?.play.moves ?? 0) : 0;
    this.chat.add({ playerId, place: this.placeOf(playerId)?.place ?? null, after, ticket }, text, now);
    this.news.happened(playerId, after);
  }

  giveUp(place: PlaceRow): void {
    place.gaveUp = 1;
    // Whatever the computer then does for them is no feat of anyone's.
    if (!this.race && this.game.turn) this.plays[0]!.play.markAssisted();
    this.changed();
  }

  /** Brings everything up to the present. `present` holds the ids of the players who are connected. */
  passTime(now: number, present: ReadonlySet<string>): void {
    if (this.row.phase === 'gathering' && now >= this.row.wakeAt!) this.end(now);
    if (this.row.phase !== 'playing' || !this.hasBegun(now)) return;
    if (now >= (this.row.deadline ?? Infinity)) this.#timeOut(now);

    const marks = now - this.#markedAt >= MARK_MS;
    if (marks) this.#markedAt = now;
    for (const [index, timed] of this.plays.entries()) {
      if (timed.ended) continue;
      const staying = (this.race ? [this.places[index]!] : this.places).filter(
        ({ playerId, gaveUp }) => playerId && !gaveUp,
      );
      if (timed.passTime(now)) {
        timed.stirs++;
        // A turn may end with the clock, as when a ball comes down.
        this.#followTurns(now);
      }
      const { play, counting, realTime } = timed;
      if (play.outcome || staying.length === 0 || (realTime && play.time > LONGEST_REAL_TIME_MS)) {
        this.#endPlay(timed, now);
        continue;
      }
      timed.attend(
        now,
        staying.some(({ playerId }) => present.has(playerId!)),
      );
      if (counting !== timed.counting) timed.stirs++;
      if (realTime && counting && (marks || !timed.counting)) this.#log.add(index, play.time, now);
    }
    if (this.plays.every(({ ended }) => ended) || now >= this.#expiry) this.end(now);
    else if (now >= this.row.wakeAt!) this.changed();
  }

  end(now: number): void {
    for (const timed of this.plays) if (!timed.ended) this.#endPlay(timed, now);
    Object.assign(this.row, { phase: 'over', deadline: null, wakeAt: now + PATIENCE_MS.over });
    for (const timed of this.plays) timed.stirs++;
    this.#entriesDue = true;
    this.changed();
  }

  /** Has the next `passTime` note how far the real-time plays have got. */
  markSoon(): void {
    this.#markedAt = 0;
  }

  /** Whoever gave up has no share in what was won without them. */
  hasWon({ place, gaveUp }: PlaceRow): boolean {
    return !gaveUp && (this.playOf(place)?.play.outcome?.winners.includes(this.seatOf(place)) ?? false);
  }

  /** What must be durable before anyone is shown the match as it now is. */
  takeSave(now: number): Save | undefined {
    const said = this.chat.takeUnsaved();
    if (said && !this.#log.hasUnsaved) this.#log.add(NO_PLACE, 0, now);
    const players = this.places.map(({ playerId }) => playerId);
    if (this.revision === this.#savedRevision)
      return this.#log.hasUnsaved ? { moves: this.#log.takeUnsaved(), players, chat: said?.chat } : undefined;
    this.#savedRevision = this.revision;
    if (this.row.phase === 'playing') {
      const thinking = this.automatic.length > 0 ? now + THINKING_MS : Infinity;
      this.row.wakeAt = Math.min(thinking, this.row.deadline ?? this.#expiry);
    }
    if (!this.#log.hasUnsaved) this.#log.add(NO_PLACE, 0, now);
    const entries = (this.#entriesDue ? this.places : []).flatMap((place) => {
      const timed = this.playOf(place.place);
      if (!place.playerId || !timed?.play.outcome) return [];
      return { playerId: place.playerId, judged: timed.judged, ranked: this.hasWon(place) };
    });
    this.#entriesDue = false;
    return {
      moves: this.#log.takeUnsaved(),
      players,
      state: { row: this.row, places: this.places },
      entries,
      ...said,
    };
  }

  get #expiry(): number {
    return (
      Math.max(this.row.startedAt!, this.#log.activeAt) +
      PATIENCE_MS[this.isOpenEnded ? 'openEnded' : 'playing']
    );
  }

  #lay(startedAt: number): void {
    const count = this.race ? this.places.length : 1;
    const isHelped = this.places.some(
      ({ computer, gaveUp }) => computer || (gaveUp && this.game.turn && !this.race),
    );
    const mayBeKnown = this.terms.chosenDeal || (this.hasSecrets && this.terms.showBoards);
    this.plays = Array.from({ length: count }, () => {
      // Racers share one starting gun.
      const timed = new TimedPlay(this.game, this.#setup, this.row.version, count === 1);
      if (isHelped || mayBeKnown) timed.play.markAssisted();
      timed.attend(startedAt, false);
      return timed;
    });
  }

  #endPlay(timed: TimedPlay, now: number): void {
    if (!timed.realTime) timed.play.advance(timed.timeAt(now));
    timed.ended = true;
    timed.attend(now, false);
    for (const place of this.places)
      if (this.playOf(place.place) === timed) Object.assign(place, { until: timed.play.time, awaited: 0 });
    timed.stirs++;
    this.changed();
  }

  /** A deadline is for people. If the computer is late, that is the server's doing, and the turn waits for it. */
  #timeOut(now: number): void {
    const [{ turn }, { automatic }] = [this.row, this];
    for (const { place } of this.places.filter((late) => late.awaited && !automatic.includes(late)))
      if (this.row.turn === turn) this.move(place, this.game.timeout!, now);
    if (this.row.turn !== turn) return;
    this.#setDeadline(now);
    this.changed();
  }

  #followTurns(now: number): void {
    const play = this.plays[0]!.play;
    const turn = this.race || play.outcome ? undefined : this.game.turn?.(play.scene(null));
    if (!turn) return;
    const isNew = turn.number !== this.row.turn;
    if (isNew) this.#setDeadline(now);
    if (!isNew && this.places.every(({ place, awaited }) => (awaited === 1) === turn.awaited.includes(place)))
      return;
    this.row.turn = turn.number;
    for (const place of this.places) place.awaited = turn.awaited.includes(place.place) ? 1 : 0;
    this.changed();
  }

  #setDeadline(now: number): void {
    const { turnSeconds } = this.terms;
    this.row.deadline = turnSeconds === null ? null : now + turnSeconds * 1000;
  }
}
