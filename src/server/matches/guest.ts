import type { Person } from '../../protocol/fields.ts';
import type { MatchUp } from '../../protocol/matches.ts';

/** Someone at a match: a socket, one HTTP request, or either of those at another process. */
export interface Guest {
  readonly player: Person | undefined;
  /** False for one request, which does not make its player present. */
  readonly stays: boolean;
  /** Takes an `Update`, or, if it stays, anything that a socket can be sent. */
  send(json: string): void;
  /** The guest has been let go. With a status of 503, it should simply come again. */
  fail(error: unknown): void;
}

export type Message = Exclude<MatchUp, { type: 'hello' | 'ping' }>;
export type Recall = Extract<Message, { type: 'past' | 'lines' }>;

/** Whoever looks after a match's guests in this process: its referee, or a relay to the process that has that. */
export interface Host {
  admit(guest: Guest): void;
  hear(guest: Guest, message: Message): void;
  release(guest: Guest): void;
}
