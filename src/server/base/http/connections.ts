// Closes the connections that make the server hold bytes for them, and then neither read nor finish sending.
// They are reset, so that the system too lets go of what it holds for them.
import type { Socket } from 'node:net';

/** With bytes waiting for it, a connection may read nothing for this long. */
const STALLED_MS = 20_000;
/** While others wait for the memory that it holds, it must move this much in so many milliseconds. */
const PACE = { bytes: 160 * 1024, ms: 5000 };
const LONGEST_STEP_MS = 1000;

/** A long message, which is in memory once however many sockets have yet to take it. */
type Shared = { readonly bytes: number; readers: number };

type Watched = {
  /** What the system had taken to send when that last grew, and when that was. */
  sent: number;
  sentAt: number;
  /** The same for what has moved either way, in steps of the pace. */
  moved: number;
  movedAt: number;
  /** Of a socket's message that has not yet ended. */
  unfinished: number;
  /** Each says whether others are waiting for this connection to send or to read. */
  readonly holds: Set<() => boolean>;
  readonly sharing: Shared[];
};

export class Connections {
  readonly #mostHeld: number;
  readonly #all = new Map<Socket, Watched>();
  readonly #shared = new Map<Uint8Array, Shared>();
  #sharedBytes = 0;
  /** When a long message last found no room. */
  #refusedAt = -Infinity;
  /** Since the last look. */
  #grown = 0;
  #lookedAt = 0;
  /** It leaves out the time for which this thread was held up, which is no connection's fault. */
  #clock = 0;

  /** `mostHeld` is for all together: what they have not read, and the messages that they have not finished. */
  constructor(mostHeld: number) {
    this.#mostHeld = mostHeld;
  }

  add(socket: Socket): void {
    const now = this.#clock;
    this.#all.set(socket, {
      sent: 0,
      sentAt: now,
      moved: 0,
      movedAt: now,
      unfinished: 0,
      holds: new Set(),
      sharing: [],
    });
    socket.once('close', () => this.#all.delete(socket));
  }

  /** Holds a connection to the pace whenever `isWanted`, until what this returns is called. */
  hurry(socket: Socket, isWanted: () => boolean): () => void {
    const watched = this.#all.get(socket);
    if (watched?.holds.size === 0) watched.movedAt = this.#clock;
    watched?.holds.add(isWanted);
    return () => void watched?.holds.delete(isWanted);
  }

  /**
   * Finds room for a long message, and returns what gives that back once it has gone. Such messages get half of all the
   * room, so that a crowd which is reading is never reset. Undefined if it must be asked for again.
   */
  roomFor(socket: Socket, message: Uint8Array): (() => void) | undefined {
    const shared = this.#shared.get(message) ?? { bytes: message.length, readers: 0 };
    if (shared.readers === 0) {
      if (this.#sharedBytes > 0 && this.#sharedBytes + shared.bytes > this.#mostHeld / 2) {
        this.#refusedAt = this.#clock;
        return undefined;
      }
      this.#shared.set(message, shared);
      this.#sharedBytes += shared.bytes;
    }
    shared.readers++;
    const sharing = this.#all.get(socket)?.sharing ?? [];
    sharing.push(shared);
    const stopHurrying = this.hurry(socket, () => this.#clock - this.#refusedAt <= 2 * PACE.ms);
    return () => {
      stopHurrying();
      sharing.splice(sharing.indexOf(shared), 1);
      if (--shared.readers > 0) return;
      this.#shared.delete(message);
      this.#sharedBytes -= shared.bytes;
    };
  }

  /** Tells of bytes that may now be held. A burst of them cannot wait for the next look. */
  grew(bytes: number): void {
    if ((this.#grown += bytes) > this.#mostHeld / 4) this.look();
  }

  /** Tells of a part of a message. With no bytes, the message has ended. */
  received(socket: Socket, bytes = 0): void {
    const watched = this.#all.get(socket);
    if (watched) watched.unfinished = bytes && watched.unfinished + bytes;
    this.grew(bytes);
  }

  /** Call it a few times a second. */
  look(time = performance.now()): void {
    const now = (this.#clock += Math.min(LONGEST_STEP_MS, time - this.#lookedAt));
    [this.#lookedAt, this.#grown] = [time, 0];
    const holders: { socket: Socket; bytes: number; since: number }[] = [];
    for (const [socket, watched] of this.#all) {
      const bytes = heldFor(socket, watched);
      if (socket.destroyed || (bytes === 0 && watched.holds.size === 0)) watched.sentAt = now;
      else if (isTooSlow(socket, watched, now)) socket.resetAndDestroy();
      else holders.push({ socket, bytes, since: watched.sentAt });
    }
    let held = holders.reduce((sum, { bytes }) => sum + bytes, 0);
    if (held <= this.#mostHeld) return;
    // What hardly holds anything is not to blame.
    const blamed = holders.filter(({ bytes }) => bytes >= held / holders.length / 2);
    for (const { socket, bytes } of blamed.toSorted((a, b) => a.since - b.since || b.bytes - a.bytes)) {
      socket.resetAndDestroy();
      if ((held -= bytes) <= this.#mostHeld) return;
    }
  }
}

/** A message that it shares with others counts for its part. */
function heldFor(socket: Socket, { unfinished, sharing }: Watched): number {
  let unread = socket.writableLength;
  for (const { bytes, readers } of sharing) unread -= bytes - bytes / readers;
  return Math.max(0, unread) + unfinished;
}

function isTooSlow(socket: Socket, watched: Watched, now: number): boolean {
  const sent = sentOn(socket);
  if (sent > watched.sent || socket.writableLength === 0) Object.assign(watched, { sent, sentAt: now });
  const moved = sent + socket.bytesRead;
  const isWaitedFor = [...watched.holds].some((isWanted) => isWanted());
  if (!isWaitedFor || moved >= watched.moved + PACE.bytes) Object.assign(watched, { moved, movedAt: now });
  return now - watched.sentAt > STALLED_MS || now - watched.movedAt > PACE.ms;
}

/** Node's public figures move only when a whole write is done, which on a slow line may take minutes. */
function sentOn(socket: Socket): number {
  const handle: { bytesWritten?: number; writeQueueSize?: number } | null = Reflect.get(socket, '_handle');
  return (handle?.bytesWritten ?? socket.bytesWritten) - (handle?.writeQueueSize ?? socket.writableLength);
}
