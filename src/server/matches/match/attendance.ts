/** Longer than a reload, a change of network or a restart of the server takes. */
const AWAY_MS = 30_000;

/** Which players are at a match, and which have been gone for long enough to count as away. It reads no clock. */
export class Attendance {
  /** The ids of the players who are connected. */
  present: ReadonlySet<string> = new Set();
  readonly #seenAt = new Map<string, number>();
  readonly #since: number;

  /** Nothing is known of the time before `now`, so anyone may have been there a moment ago. */
  constructor(now: number) {
    this.#since = now;
  }

  /** Call it when a player's socket closes, or a request of theirs ends. */
  sawLast(playerId: string, now: number): void {
    this.#seenAt.set(playerId, now);
  }

  /** When a player counts as away, unless they come back first. */
  awayAt(playerId: string): number {
    return this.present.has(playerId) ? Infinity : (this.#seenAt.get(playerId) ?? this.#since) + AWAY_MS;
  }

  isAway(playerId: string | null, now: number): boolean {
    return playerId === null || now >= this.awayAt(playerId);
  }
}
