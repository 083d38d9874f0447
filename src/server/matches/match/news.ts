import type { PlaceRow } from '../stored/rows.ts';

/** Marks the places whose players have missed something. Only the first thing does, so most moves change no place. */
export class News {
  readonly #match: { readonly places: readonly PlaceRow[]; changed(): void };
  #looking: ReadonlySet<string> = new Set();

  constructor(match: { readonly places: readonly PlaceRow[]; changed(): void }) {
    this.#match = match;
  }

  /** Takes the ids of the players who have the match in sight, and so have seen it all. */
  seenBy(looking: ReadonlySet<string>): void {
    this.#looking = looking;
    for (const place of this.#match.places)
      if (place.hasNews && looking.has(place.playerId ?? '')) this.#mark(place, 0, place.lastHere);
  }

  /** Whoever moves has caught up. */
  moved(mover: PlaceRow, movesBefore: number): void {
    this.happened(mover.playerId, movesBefore);
    if (mover.lastHere !== null) this.#mark(mover, 0, null);
  }

  happened(doer: string | null, movesBefore: number): void {
    for (const place of this.#match.places) {
      const { playerId, hasNews, gaveUp } = place;
      if (playerId && playerId !== doer && !hasNews && !gaveUp && !this.#looking.has(playerId))
        this.#mark(place, 1, movesBefore);
    }
  }

  #mark(place: PlaceRow, hasNews: 0 | 1, lastHere: number | null): void {
    Object.assign(place, { hasNews, lastHere });
    this.#match.changed();
  }
}
