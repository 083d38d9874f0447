// What each visitor is shown. It is built up from what they may know: nothing secret is taken out on the way.
import type { Json } from '../../../core/json.ts';
import { type MatchView, type MatchPlace, MOST_RACERS, type VisitorView } from '../../../protocol/matches.ts';
import { diff } from '../../../protocol/patch.ts';
import { withJsonText } from '../../base/storage/json-text.ts';
import { recordingId } from '../../scores/recordings.ts';
import type { Attendance } from '../match/attendance.ts';
import type { Recall } from './guest.ts';
import type { Match } from '../match/match.ts';
import type { MatchRow, PlaceRow } from '../stored/rows.ts';
import type { TimedPlay } from '../match/timed-play.ts';
import { Sight } from './visit.ts';

/** A scene, the time played when it came to be so, and the play's `stirs` when it was last looked at. */
type Seen = { readonly scene: Json; readonly time: number; stirs: number };

export class VisitorViews {
  /** By player id. */
  names = new Map<string, string>();
  /** The ids of its recordings that have been removed. */
  removed: ReadonlySet<string> = new Set();
  rematchPhase: MatchRow['phase'] | undefined;
  readonly #match: Match;
  readonly #scenes = new Map<TimedPlay, Map<number | null, Seen>>();
  readonly #progress = new Map<TimedPlay, { readonly percent: number; readonly stirs: number }>();
  /** By the visitor's own place and the one that is shown, which are all that a view depends on. */
  readonly #sights = new Map<number, Sight>();
  #matchView: MatchView | undefined;
  #revision = 0;
  #away: readonly PlaceRow[] = [];

  constructor(match: Match) {
    this.#match = match;
  }

  /** After anything has changed that the match itself does not know of, such as a name. */
  forget(): void {
    this.#matchView = undefined;
  }

  /** Call it before a round of `sightFor`. */
  refresh(attendance: Attendance, now: number): void {
    const match = this.#match;
    if (match.race && match.places.length > 1 && match.game.progress) this.#followProgress();
    const away = match.racing.filter(({ playerId }) => attendance.isAway(playerId, now));
    if (match.revision !== this.#revision || away.length !== this.#away.length) this.forget();
    this.#revision = match.revision;
    this.#away = away;
    this.#matchView ??= this.#viewOf(attendance.present);
  }

  /** The id of a place's recording, once the match is over. */
  recordingOf({ place, playerId }: PlaceRow): string | undefined {
    const match = this.#match;
    const timed = match.playOf(place);
    if (playerId === null || match.row.phase !== 'over' || !timed?.play.outcome) return undefined;
    return recordingId(playerId, timed.judged.digest);
  }

  /** It is the same object for as long as nothing in it changes. */
  sightFor(playerId: string | undefined, following: number | undefined, now: number): Sight {
    const match = this.#match;
    const own = match.placeOf(playerId);
    const isPlaying = own && (!match.race || own.until === null);
    const wanted = (isPlaying ? undefined : following) ?? own?.place ?? 0;
    const shown = wanted < match.places.length ? wanted : 0;
    const timed = match.playOf(shown);
    const seat = shown === own?.place ? match.seatOf(shown) : null;
    const { scene, time } =
      timed && this.#mayShow(timed, seat !== null, now)
        ? this.#seen(timed, seat)
        : { scene: null, time: timed?.play.time ?? 0 };
    const [you, counting] = [own?.place ?? null, timed?.counting ?? false];
    const moves = match.hasHistory ? timed?.play.moves : undefined;
    const lastHere = moves === undefined ? undefined : (own?.lastHere ?? undefined);
    const key = (you ?? MOST_RACERS) * MOST_RACERS + shown;
    const known = this.#sights.get(key);
    const last = known?.view;
    if (
      last &&
      last.moves === moves &&
      last.match === this.#matchView &&
      last.scene === scene &&
      last.counting === counting
    )
      return known;
    const view: VisitorView = { match: this.#matchView!, you, shown, scene, time, counting };
    if (moves !== undefined) view.moves = moves;
    if (lastHere !== undefined) view.lastHere = lastHere;
    const sight = new Sight(view);
    this.#sights.set(key, sight);
    return sight;
  }

  /** The JSON of a `Recalled`, for a visitor who has just been sent this view. Their seat comes from that alone. */
  recall(asked: Recall, { you, scene, moves }: VisitorView): string {
    const play = moves === undefined ? undefined : this.#match.plays[0]?.play;
    const plain = { type: 'recalled', id: asked.id };
    if (asked.type === 'lines')
      return JSON.stringify({
        ...plain,
        lines: play?.lines(you, asked.from, asked.from + asked.count) ?? [],
      });
    const patch = play && diff(scene, this.#concealed(play.sceneAfter(you, asked.inputs)));
    return withJsonText(plain, patch ? { patch } : {});
  }

  #followProgress(): void {
    const { plays, game } = this.#match;
    for (const timed of plays) {
      const last = this.#progress.get(timed);
      if (last?.stirs === timed.stirs) continue;
      const percent = Math.floor(100 * Math.min(1, game.progress!(this.#seen(timed, 0).scene)));
      if (percent !== last?.percent) this.forget();
      this.#progress.set(timed, { percent, stirs: timed.stirs });
    }
  }

  #concealed(scene: Json): Json {
    const { game, row } = this.#match;
    return game.concealDeal && row.phase !== 'over' ? game.concealDeal(scene) : scene;
  }

  #mayShow({ play }: TimedPlay, isOwn: boolean, now: number): boolean {
    const { hasSecrets, terms, row } = this.#match;
    if (row.phase === 'over') return true;
    if (!this.#match.hasBegun(now)) return false;
    // A lost board shows where the mines were, and the others are still playing on it.
    return !hasSecrets || (play.outcome?.winners.length !== 0 && (isOwn || terms.showBoards));
  }

  #seen(timed: TimedPlay, seat: number | null): Seen {
    const scenes = this.#scenes.get(timed) ?? this.#scenes.set(timed, new Map()).get(timed)!;
    const last = scenes.get(seat);
    if (last && last.stirs === timed.stirs) return last;
    const scene = this.#concealed(timed.play.scene(seat));
    // In a game of turns, even a change of the time would tell that another side has just given a secret order.
    const isSame = last && !timed.realTime && this.#match.game.turn && diff(last.scene, scene) === undefined;
    const seen = isSame ? last : { scene, time: timed.play.time, stirs: 0 };
    seen.stirs = timed.stirs;
    scenes.set(seat, seen);
    return seen;
  }

  #viewOf(present: ReadonlySet<string>): MatchView {
    const { row, terms, race, places, plays } = this.#match;
    const { code, game, version, phase, turn, deadline, rematch } = row;
    const rematchBegun = this.rematchPhase === 'playing';
    return {
      ...terms,
      code,
      game,
      version,
      // Until the end, its name may be veiled.
      table:
        phase === 'over' && plays[0]
          ? this.#match.game.table(plays[0].play.setup)
          : JSON.parse(row.tableName),
      race,
      chosenDeal: terms.chosenDeal ?? false,
      host: row.hostId,
      phase,
      places: places.map((place) => this.#placeOf(place, present)),
      startsAt: row.startedAt,
      turn,
      deadline,
      rematch: rematchBegun || this.rematchPhase === 'gathering' ? rematch : null,
      rematchBegun,
    };
  }

  #placeOf(row: PlaceRow, present: ReadonlySet<string>): MatchPlace {
    const { place, playerId, computer, awaited, gaveUp, vacancy } = row;
    const [match, recording] = [this.#match, this.recordingOf(row)];
    const strength = match.game.strengths?.[computer - 1];
    const timed = match.playOf(place);
    const judged = timed?.ended && timed.play.outcome ? timed.judged : undefined;
    return {
      name: match.seatNames[place] ?? null,
      player: playerId === null ? null : { id: playerId, name: this.names.get(playerId) ?? '' },
      computer: computer > 0,
      ...(strength !== undefined && { strength }),
      present: playerId !== null && present.has(playerId),
      away: this.#away.includes(row),
      awaited: awaited === 1,
      gaveUp: gaveUp === 1,
      ...(vacancy && { vacancy }),
      progress: (timed && this.#progress.get(timed)?.percent) ?? null,
      result: judged
        ? {
            won: match.hasWon(row),
            feat: judged.feat,
            recording: recording !== undefined && !this.removed.has(recording) ? recording : null,
          }
        : null,
    };
  }
}
