import type { Person } from '../../../protocol/fields.ts';
import type { MatchUp } from '../../../protocol/matches.ts';

/** A long one may come as UTF-8, which all who get it share. */
export type Text = string | Uint8Array;

export function bufferOf(text: Text): Buffer {
  return typeof text === 'string'
    ? Buffer.from(text)
    : Buffer.from(text.buffer, text.byteOffset, text.length);
}

/** Someone at a match: a socket, one HTTP request, or either of those at another process. */
export interface Guest {
  readonly player: Person | undefined;
  /** False for one request, which does not make its player present. */
  readonly stays: boolean;
  /** Takes the JSON of a `MatchDown` if it stays, and otherwise a `Heading` and a view. */
  send(text: Text): void;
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

/** A match's referee, on whichever thread it is. */
export interface Running extends Host {
  /** Finishes what is in hand, saves how far the plays have got, and retires. */
  handOver(): Promise<void>;
  retire(): void;
}
