import { dismissalTopic } from '../../base/http/tokens.ts';
import { removalTopic } from '../../scores/recordings.ts';
import { dropDeleted } from '../match/leaving.ts';
import type { Match } from '../match/match.ts';
import type { RefereeNeeds } from './services.ts';
import type { VisitorViews } from './visitor-views.ts';

export type Task = () => void | Promise<void>;

/** What a match refers to, and others may change: its people's names, its recordings and its rematch. */
export class References {
  readonly #match: Match;
  readonly #views: VisitorViews;
  readonly #needs: RefereeNeeds;
  readonly #inRound: (task: Task) => void;
  /** What stops listening to each topic. */
  readonly #watched = new Map<string, () => void>();
  #isStopped = false;

  /** `inRound` runs a task in the referee's next round. */
  constructor(match: Match, views: VisitorViews, needs: RefereeNeeds, inRound: (task: Task) => void) {
    [this.#match, this.#views, this.#needs, this.#inRound] = [match, views, needs, inRound];
  }

  stop(): void {
    this.#isStopped = true;
    for (const stop of this.#watched.values()) stop();
  }

  /** Has `read` run again whenever a topic has news, until it is stopped. */
  watch(topic: string, read: Task): void {
    if (this.#isStopped || this.#watched.has(topic)) return;
    this.#watched.set(
      topic,
      this.#needs.listen(topic, () => this.#inRound(read)),
    );
  }

  /** And again whenever one of them changes their name, or is deleted. */
  async readNames(): Promise<void> {
    const match = this.#match;
    const everyone = [
      match.row.hostId,
      ...match.places.map(({ playerId }) => playerId),
      ...match.chat.speakers,
    ];
    const ids = [...new Set(everyone)].filter((id) => id !== null);
    for (const id of ids) {
      this.watch(dismissalTopic(id), () => this.readNames());
      this.watch(removalTopic(id), () => this.readRemovals());
    }
    this.#views.names = await this.#needs.services.namesOf(ids);
    match.chat.rename(this.#views.names);
    dropDeleted(match, this.#views.names, Date.now());
    this.#views.forget();
  }

  async readRemovals(): Promise<void> {
    const ids = this.#match.places.flatMap((place) => this.#views.recordingOf(place) ?? []);
    this.#views.removed = await this.#needs.services.removedOf(ids);
    this.#views.forget();
  }

  /** And again when it begins or ends, whichever process referees it. */
  async readRematch(): Promise<void> {
    const { rematch } = this.#match.row;
    if (rematch === null) return;
    this.watch(`phase ${rematch}`, () => this.readRematch());
    this.#views.rematchPhase = await this.#needs.services.phaseOf(rematch);
    this.#views.forget();
  }
}
