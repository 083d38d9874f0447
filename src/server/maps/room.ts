import { sameJson } from '../../core/json.ts';
import { phrase } from '../../core/language.ts';
import { type Clocks, covers, joinClocks } from '../../maps/document/clocks.ts';
import type { MapDown, Presence } from '../../protocol/maps.ts';
import { Refused } from '../base/refused.ts';
import type { Socket } from '../base/http/sockets.ts';
import { onDismissal } from '../base/http/tokens.ts';
import type { Store } from '../base/storage/store.ts';
import { Unavailable } from '../base/storage/trouble.ts';
import { clocksOfMap } from './history.ts';
import { announce, type Guest, type MapNews, onNews } from './news.ts';
import { type Rights, rightsOf } from './rights.ts';
import { clocksFrom } from './rows.ts';
import type { ViewerFeed } from './viewer-feed.ts';

export type Visitor = {
  readonly id: string;
  readonly secret: string;
  readonly socket: Socket;
  readonly isViewer: boolean;
};

const MOST_VISITORS = 100;
/** Cursors are sent on together, or their messages would grow with the square of the company. */
const GATHER_MS = 50;
const ROUND_MS = 5000;

/** The visitors who have one map open on this process. It holds none of the map, and sends a viewer only cursors. */
export class Room {
  readonly #store: Store;
  readonly #mapId: string;
  readonly #feed: ViewerFeed;
  readonly #visitors = new Map<string, Visitor>();
  /** On every process. */
  readonly #company = new Map<string, { presence: Guest; heardAt: number }>();
  /** The company as viewers have been told of it. */
  #seenByViewers = new Map<string, Presence>();
  /** Changes to this process's visitors that have not been announced. Undefined is one who has gone. */
  readonly #moves = new Map<string, Guest | undefined>();
  readonly #stops: (() => void)[];
  /** All that the visitors have been sent, or told to ask for. */
  #passedOn: Clocks;
  #gathering: NodeJS.Timeout | undefined;

  constructor(store: Store, map: Rights['map'], clocks: Clocks, feed: ViewerFeed) {
    this.#feed = feed;
    feed.onStep = () => this.#tellViewers();
    this.#store = store;
    this.#mapId = map.id;
    this.#passedOn = clocks;
    announce(store, map.id, { type: 'roll-call' });
    const rounds = setInterval(() => void this.#makeRound(), ROUND_MS).unref();
    this.#stops = [
      onNews(store, map.id, (news) => this.#hear(news)),
      onDismissal(store, map.playerId, () => void this.#checkRights()),
      store.peers.onBreak(() => this.#turnOut(new Unavailable(undefined))),
      () => clearInterval(rounds),
    ];
  }

  enter(visitor: Visitor, name: string, origin: string): void {
    if (this.#visitors.size >= MOST_VISITORS)
      throw new Refused(429, phrase('{most} people have this map open already', { most: MOST_VISITORS }));
    this.#tellViewers();
    this.#visitors.set(visitor.id, visitor);
    const here = visitor.isViewer
      ? [...this.#seenByViewers.values()]
      : Array.from(this.#company.values(), ({ presence }) => forEditors(presence));
    visitor.socket.send(JSON.stringify({ type: 'welcome', you: visitor.id, here } satisfies MapDown));
    this.move(visitor.id, { id: visitor.id, name, part: visitor.isViewer ? 'viewer' : undefined });
    if (visitor.isViewer) this.#feed.add(visitor.socket, origin);
  }

  move(id: string, presence: Guest | undefined): void {
    this.#moves.set(id, presence);
    this.#gathering ??= setTimeout(() => this.#announceMoves(), GATHER_MS);
  }

  /** Returns true if that was the last visitor, and the room has closed. */
  leave(id: string): boolean {
    const visitor = this.#visitors.get(id);
    if (visitor) this.#feed.remove(visitor.socket);
    if (this.#visitors.delete(id)) this.move(id, undefined);
    if (this.#visitors.size > 0) return false;
    this.#announceMoves();
    for (const stop of this.#stops) stop();
    return true;
  }

  #hear(news: MapNews): void {
    if (news.type === 'edit') {
      this.#passedOn = joinClocks(this.#passedOn, clocksFrom(news.brings));
      this.#passOn(news.update ? { type: 'edit', update: news.update } : { type: 'behind' }, news.from);
    } else if (news.type === 'image') this.#passOn({ type: 'behind' });
    else if (news.type === 'rights') void this.#checkRights();
    else if (news.type === 'roll-call') this.#answerRoll();
    else this.#seeCompany(news.here, news.gone);
  }

  #seeCompany(all: readonly Guest[], gone: readonly string[]): void {
    const here = all.filter((presence) => !sameJson(presence, this.#company.get(presence.id)?.presence));
    for (const presence of all) this.#company.set(presence.id, { presence, heardAt: Date.now() });
    for (const id of gone) this.#company.delete(id);
    this.#tellCompany('editors', here.map(forEditors), gone);
    this.#tellViewers();
  }

  /** They are told only of a change in what they may see, since a message would itself say that something has moved. */
  #tellViewers(): void {
    const before = this.#seenByViewers;
    const now = [...this.#company.values()].flatMap(
      ({ presence }) => forViewers(presence, this.#feed.outlook?.pointing) ?? [],
    );
    this.#seenByViewers = new Map(now.map((presence) => [presence.id, presence]));
    this.#tellCompany(
      'viewers',
      now.filter((presence) => !sameJson(presence, before.get(presence.id))),
      [...before.keys()].filter((id) => !this.#seenByViewers.has(id)),
    );
  }

  #tellCompany(to: 'editors' | 'viewers', here: readonly Presence[], gone: readonly string[]): void {
    // Nobody needs news of themselves alone.
    const only = here.length === 1 && gone.length === 0 ? here[0]!.id : undefined;
    if (here.length + gone.length > 0) this.#send(to, { type: 'company', here, gone }, only);
  }

  #announceMoves(): void {
    clearTimeout(this.#gathering);
    this.#gathering = undefined;
    const here = [...this.#moves.values()].filter((presence) => presence !== undefined);
    const gone = [...this.#moves.keys()].filter((id) => !this.#moves.get(id));
    this.#moves.clear();
    announce(this.#store, this.#mapId, { type: 'company', here, gone });
  }

  #answerRoll(): void {
    for (const id of this.#visitors.keys()) {
      const known = this.#company.get(id);
      if (known && !this.#moves.has(id)) this.move(id, known.presence);
    }
  }

  /** A process that dies says no goodbye, and may not have passed on its last edit. */
  async #makeRound(): Promise<void> {
    this.#answerRoll();
    this.#feed.keepReady();
    const silent = [...this.#company].filter(
      ([id, { heardAt }]) => !this.#visitors.has(id) && Date.now() - heardAt > 2.5 * ROUND_MS,
    );
    this.#seeCompany(
      [],
      silent.map(([id]) => id),
    );
    try {
      const clocks = clocksFrom(await clocksOfMap(this.#store.read, this.#mapId));
      // News that is only on its way gets a moment to arrive.
      await new Promise((resolve) => setTimeout(resolve, 250).unref());
      if (!covers(this.#passedOn, clocks)) this.#passOn({ type: 'behind' });
      this.#passedOn = joinClocks(this.#passedOn, clocks);
    } catch (error) {
      return this.#turnOut(error);
    }
    await this.#checkRights();
  }

  async #checkRights(): Promise<void> {
    for (const secret of new Set(Array.from(this.#visitors.values(), (visitor) => visitor.secret)))
      await rightsOf(this.#store.read, this.#mapId, secret, 'viewer').catch((error: unknown) =>
        this.#turnOut(error, secret),
      );
  }

  #turnOut(why: unknown, only?: string): void {
    for (const { secret, socket } of this.#visitors.values())
      if (only === undefined || secret === only) socket.fail(why);
  }

  #passOn(change: MapDown, except?: string): void {
    this.#send('editors', change, except);
    this.#feed.refresh();
  }

  #send(to: 'editors' | 'viewers', message: MapDown, except?: string): void {
    const json = JSON.stringify(message);
    for (const { id, socket, isViewer } of this.#visitors.values())
      if (id !== except && isViewer === (to === 'viewers')) socket.send(json);
  }
}

function forEditors({ id, name, at, variant }: Guest): Presence {
  return { id, name, at, variant };
}

/**
 * A link to view may go to anyone, and the names are those of the map's authors. An editor's cursor would show where
 * the secrets are, and while hexes are hidden viewers do not even learn that an editor is at work.
 */
function forViewers(
  { id, at, variant, part }: Guest,
  open: readonly string[] | undefined,
): Presence | undefined {
  if (part !== 'viewer' && !open) return undefined;
  const isSeen = part === 'viewer' || (!part && (variant === undefined || open!.includes(variant)));
  return at && isSeen ? { id, name: '', at, variant } : { id, name: '' };
}
