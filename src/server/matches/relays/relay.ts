// A guest may reach any process, but one process referees the match. These two ends carry messages between them.
import { phrase } from '../../../core/language.ts';
import type { Person } from '../../../protocol/fields.ts';
import { type Fault, faultOf } from '../../base/http/faults.ts';
import { Refused } from '../../base/refused.ts';
import type { Club } from '../../base/club.ts';
import { newId } from '../../base/secrets.ts';
import { Deliveries } from './deliveries.ts';
import { bufferOf, type Guest, type Host, type Message, type Text } from '../referee/guest.ts';
import { Outbox } from './outbox.ts';
import { comeAgain } from '../referee/services.ts';

/** With nothing but `guest`, either only says that its end is still there. */
type ToReferee = {
  readonly guest: string;
  readonly join?: { readonly player?: Person | undefined; readonly stays: boolean };
  readonly message?: Message;
  readonly left?: true;
};
type ToGuests = { readonly to: readonly string[]; readonly text?: string; readonly fault?: Fault };

const BEAT_MS = 500;
/** A referee that is silent for this long may be dead, and its lock is tried. */
const SUSPECT_MS = 1200;
const GUEST_GONE_MS = 10_000;

type RelayedGuest = {
  readonly id: string;
  admitted: boolean;
  readonly waiting: Message[];
};

/** The guests' end. */
export class Relay implements Host {
  readonly #club: Club;
  readonly #topic: string;
  readonly #guests = new Map<Guest, RelayedGuest>();
  readonly #byId = new Map<string, Guest>();
  readonly #deliveries = new Deliveries();
  #stopListening: (() => void) | undefined;
  #heardAt = Date.now();
  #beatAt = Date.now();

  constructor(club: Club, code: string) {
    this.#club = club;
    this.#topic = `match ${code}`;
  }

  get isEmpty(): boolean {
    return this.#guests.size === 0;
  }

  admit(guest: Guest): void {
    const id = newId();
    const relayed: RelayedGuest = { id, admitted: false, waiting: [] };
    this.#stopListening ??= this.#club.store.peers.listen<ToGuests>(`guests of ${this.#topic}`, (told) =>
      this.#take(told),
    );
    this.#guests.set(guest, relayed);
    this.#byId.set(id, guest);
    this.#beat(guest, relayed);
  }

  hear(guest: Guest, message: Message): void {
    const relayed = this.#guests.get(guest);
    if (!relayed?.admitted) return void relayed?.waiting.push(message);
    try {
      this.#tell({ guest: relayed.id, message });
    } catch {
      // No rules have looked at an input yet, and JSON can be read to a greater depth than it can be written.
      this.#drop(guest, new Refused(422, phrase('the input is nested too deeply')));
    }
  }

  release(guest: Guest): void {
    const relayed = this.#guests.get(guest);
    if (!relayed) return;
    this.#guests.delete(guest);
    this.#byId.delete(relayed.id);
    if (this.isEmpty) {
      this.#stopListening?.();
      this.#stopListening = undefined;
    }
    this.#tell({ guest: relayed.id, left: true });
  }

  /** Returns true when it is worth trying to take the match over. */
  tick(now: number): boolean {
    if (now - this.#beatAt < BEAT_MS) return false;
    this.#beatAt = now;
    for (const [guest, relayed] of this.#guests) this.#beat(guest, relayed);
    return now - this.#heardAt > SUSPECT_MS;
  }

  /** Messages may have been lost, so every guest must start again. */
  retire(): void {
    for (const guest of this.#guests.keys()) this.#drop(guest, comeAgain());
  }

  #take({ to, text, fault }: ToGuests): void {
    const own = to.flatMap((id) => this.#byId.get(id) ?? []);
    if (own.length === 0) return;
    this.#heardAt = Date.now();
    const shared = text !== undefined && own.length > 1 ? bufferOf(text) : text;
    for (const guest of own) this.#deliveries.add(() => this.#deliver(guest, shared, fault));
  }

  #deliver(guest: Guest, text: Text | undefined, fault: Fault | undefined): void {
    const relayed = this.#guests.get(guest);
    if (!relayed) return;
    if (fault) return this.#drop(guest, new Refused(fault.status, fault.phrase ?? fault.message));
    relayed.admitted = true;
    for (const message of relayed.waiting.splice(0)) this.hear(guest, message);
    if (text !== undefined) guest.send(text);
  }

  #beat({ player, stays }: Guest, { id, admitted }: RelayedGuest): void {
    this.#tell(admitted ? { guest: id } : { guest: id, join: { player, stays } });
  }

  #drop(guest: Guest, why: Refused): void {
    this.release(guest);
    guest.fail(why);
  }

  #tell(message: ToReferee): void {
    this.#club.store.peers.tell(this.#topic, message);
  }
}

/** The referee's end. Returns what closes it. */
export function admitFromAfar({ store: { peers }, log }: Club, code: string, referee: Host): () => void {
  const guests = new Map<string, { readonly guest: Guest; heardAt: number }>();
  let sweeping: NodeJS.Timeout | undefined;
  const topic = `guests of match ${code}`;
  const outbox = new Outbox<Text, string>((mailings) => {
    for (const { text, to } of mailings)
      peers.tell(topic, {
        to,
        text: typeof text === 'string' ? text : bufferOf(text).toString(),
      } satisfies ToGuests);
  });
  const tell = (id: string, message: Pick<ToGuests, 'fault'>): void => {
    outbox.flush();
    peers.tell(topic, { to: [id], ...message } satisfies ToGuests);
  };
  const release = (id: string): void => {
    const known = guests.get(id);
    guests.delete(id);
    if (known) referee.release(known.guest);
  };
  const admit = (id: string, { player, stays }: NonNullable<ToReferee['join']>): void => {
    const guest: Guest = {
      player,
      stays,
      send: (text) => outbox.add(id, text),
      fail(error) {
        guests.delete(id);
        tell(id, { fault: faultOf(error, log) });
      },
    };
    guests.set(id, { guest, heardAt: Date.now() });
    referee.admit(guest);
    // Their process may die without a word.
    sweeping ??= setInterval(() => {
      for (const [other, { heardAt }] of guests) if (Date.now() - heardAt > GUEST_GONE_MS) release(other);
    }, GUEST_GONE_MS / 4);
  };

  const stop = peers.listen<ToReferee>(`match ${code}`, ({ guest: id, join, message, left }) => {
    const known = guests.get(id);
    if (left) return release(id);
    // One that an earlier referee admitted has missed who knows what.
    if (!known) return join ? admit(id, join) : tell(id, { fault: faultOf(comeAgain(), log) });
    known.heardAt = Date.now();
    if (message) referee.hear(known.guest, message);
    else tell(id, {});
  });
  return () => {
    stop();
    clearInterval(sweeping);
  };
}
