import { signal } from '@preact/signals';
import { t } from '../../../core/language.ts';
import type { Json } from '../../../core/json.ts';
import {
  type Action,
  CHAT,
  type Gesture,
  type MatchDown,
  type MatchUp,
  type MatchUpdate,
  type Recalled,
  type SaidLine,
  type Signal,
  type VisitorView,
} from '../../../protocol/matches.ts';
import { applyPatch, isWhole } from '../../../protocol/patch.ts';
import type { Cleanup } from '../../../ui/contract.ts';
import { newId } from '../../base/random.ts';
import { Connection } from '../../base/client/connection.ts';
import { wordsOf } from '../../base/client/transport.ts';
import { profile } from '../../base/client/profile.ts';
import { keepSight, lastSight } from './last-seen.ts';
import { askHostAgain, club } from '../../base/host.ts';

const PING_MS = 2000;
/** A phone that changes networks leaves a socket that seems open and carries nothing. */
const SILENCE_MS = 7000;
/** The same for a socket that has yet to bring its first sight, which may be large. */
const FIRST_SILENCE_MS = 20_000;
const KEPT_TRIPS = 5;
/** Between two requests about the past, which keeps a fast reader within a socket's allowance. */
const RECALL_MS = 30;
export const OFFLINE = 'offline';

type Asking = Extract<MatchUp, { type: 'input' | 'act' }>;
type Recall = Extract<MatchUp, { type: 'past' | 'lines' }>;
type News = MatchUpdate | Gesture | Signal;
/** The words for one may have to be fetched. */
type Refusal = string | Promise<string> | undefined;
type Unanswered = { readonly message: Asking; readonly settle: (refusal: Refusal) => void };

/** A match on the server, as this device sees it. It outlasts lost connections, and sends no move twice. */
export class RemoteMatch {
  readonly connection: Connection<MatchUp, MatchDown>;
  /** Changes only when more than the scene and the time has, so that a page is not drawn again for each. */
  readonly outline = signal<
    Pick<VisitorView, 'match' | 'you' | 'shown' | 'counting'> & { readonly hasScene: boolean }
  >();
  /** What this device saw when it last had a game of turns open. */
  readonly lastVisit: Promise<VisitorView | undefined>;
  readonly chat = signal<readonly SaidLine[]>([]);
  /** How many of the game's own views are showing the chat. */
  readonly viewsOfChat = signal(0);
  readonly #listeners = new Set<(news: News) => void>();
  readonly #recalls = new Map<string, { readonly message: Recall; settle(answer: Recalled): void }>();
  readonly #unanswered = new Map<string, Unanswered>();
  readonly #stops: Cleanup[];
  #sight: VisitorView | undefined;
  #following: number | undefined;
  #trips: { readonly ms: number; readonly ahead: number }[] = [];
  #heardAt = performance.now();
  #recalledAt = 0;
  #clock = { time: 0, at: 0 };

  constructor(code: string) {
    this.connection = new Connection(`matches/${encodeURIComponent(code)}/socket`, {
      opened: () => this.#greet(),
      hear: (message) => this.#hear(message),
    });
    this.lastVisit = lastSight(code);
    void this.lastVisit.then((sight) => {
      if (!sight || this.#sight) return;
      this.#sight = sight;
      this.#outline();
    });
    const pinging = setInterval(() => this.#ping(), PING_MS);
    let token = profile.peek()?.token;
    const tellHidden = (): void => void this.connection.send({ type: 'hidden', isHidden: document.hidden });
    const closed = new AbortController();
    addEventListener('visibilitychange', tellHidden, { signal: closed.signal });
    this.#stops = [
      () => closed.abort(),
      () => clearInterval(pinging),
      profile.subscribe((player) => {
        if (player?.token !== token) this.connection.restart();
        token = player?.token;
      }),
    ];
  }

  get sight(): VisitorView | undefined {
    return this.#sight;
  }

  /** The shortest of the last few, in milliseconds: the longer ones only met a queue. */
  get roundTrip(): number {
    return this.#bestTrip?.ms ?? 0;
  }

  /** By the server's clock, which deadlines go by. */
  get now(): number {
    return Date.now() + (this.#bestTrip?.ahead ?? 0);
  }

  /** The time played, as of this moment. */
  get time(): number {
    const passed = this.#sight?.counting ? performance.now() - this.#clock.at : 0;
    // A race's clock is set going at the start of its countdown.
    return Math.min(this.#clock.time + passed, Math.max(0, this.now - (this.#sight?.match.startsAt ?? 0)));
  }

  /** The inputs that have been sent and not yet answered, oldest first. */
  get inputsUnderWay(): (Asking & { type: 'input' })[] {
    return [...this.#unanswered.values()].flatMap(({ message }) => (message.type === 'input' ? message : []));
  }

  get maySpeak(): boolean {
    const outline = this.outline.value;
    if (club.value?.chat === false) return false;
    return outline !== undefined && (outline.you !== null || outline.match.host === profile.value?.id);
  }

  onNews(listener: (news: News) => void): Cleanup {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** `at` is the time played, for an input that is of no use later. Resolves to the reason if it is refused. */
  send(input: Json, at?: number): Promise<string | undefined> {
    if (!this.connection.connected.peek()) return Promise.resolve(OFFLINE);
    return this.#ask({ type: 'input', id: newId(), input, ...(at !== undefined && { at }) });
  }

  /** Waits for the connection, if need be. */
  act(action: Action): Promise<string | undefined> {
    return this.#ask({ type: 'act', id: newId(), action });
  }

  /** Resolves to the reason, in words, if it is refused. */
  async say(text: string): Promise<string | undefined> {
    // A longer one would cost the connection.
    if (text.length > 2 * CHAT.longest)
      return t('a line may have {longest} characters', { longest: CHAT.longest });
    const refusal = this.connection.connected.peek() ? await this.act({ do: 'say', text }) : OFFLINE;
    // The host may just have switched chat off.
    if (refusal !== undefined && refusal !== OFFLINE) void askHostAgain();
    return refusal === OFFLINE ? t('there is no connection, so it was not sent') : refusal;
  }

  /** This visitor's own scene after so many inputs. It waits for the connection, if need be. */
  sceneAfter(inputs: number): Promise<Json> {
    // The patch is to the scene of the moment when it comes.
    return this.#recall({ type: 'past', id: newId(), inputs }, ({ patch }) =>
      patch ? applyPatch(this.#sight!.scene, patch)! : this.#sight!.scene,
    );
  }

  lines(from: number, count: number): Promise<readonly Json[]> {
    return this.#recall({ type: 'lines', id: newId(), from, count }, ({ lines = [] }) => lines);
  }

  follow(place: number): void {
    this.#following = place;
    this.connection.send({ type: 'follow', place });
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.connection.close();
    for (const id of this.#unanswered.keys()) this.#settle(id, OFFLINE);
  }

  get #bestTrip(): { readonly ms: number; readonly ahead: number } | undefined {
    return this.#trips.toSorted((a, b) => a.ms - b.ms)[0];
  }

  #ask(message: Asking): Promise<string | undefined> {
    return new Promise((settle) => {
      this.#unanswered.set(message.id, { message, settle });
      // A socket that is open has been greeted, even if nothing has come back. Any other sends this when it opens.
      this.connection.send(message);
    });
  }

  async #recall<T>(message: Recall, read: (answer: Recalled) => T): Promise<T> {
    const now = performance.now();
    this.#recalledAt = Math.max(now, this.#recalledAt + RECALL_MS);
    if (this.#recalledAt > now) await new Promise((resume) => setTimeout(resume, this.#recalledAt - now));
    return new Promise((resolve) => {
      this.#recalls.set(message.id, { message, settle: (answer) => resolve(read(answer)) });
      this.connection.send(message);
    });
  }

  #settle(id: string, refusal: Refusal): void {
    this.#unanswered.get(id)?.settle(refusal);
    this.#unanswered.delete(id);
  }

  #greet(): void {
    const token = profile.peek()?.token;
    this.connection.send(token ? { type: 'hello', token } : { type: 'hello' });
    if (document.hidden) this.connection.send({ type: 'hidden', isHidden: true });
    if (this.#following !== undefined) this.connection.send({ type: 'follow', place: this.#following });
    // The server knows an input that it already has by its id. A shot that missed its moment is dropped, and so
    // is the freeing of a place, whose number may by now be another racer's.
    for (const { message } of this.#unanswered.values()) {
      if ('at' in message || (message.type === 'act' && message.action.do === 'vacate'))
        this.#settle(message.id, OFFLINE);
      else this.connection.send(message);
    }
    for (const { message } of this.#recalls.values()) this.connection.send(message);
    this.#heardAt = performance.now();
  }

  #ping(): void {
    const [now, isConnected] = [performance.now(), this.connection.connected.peek()];
    // A hidden tab's timers are slowed down, so its silence means nothing.
    if (now - this.#heardAt > (isConnected ? SILENCE_MS : FIRST_SILENCE_MS) && !document.hidden) {
      this.#heardAt = now;
      this.connection.restart();
    } else if (isConnected) {
      this.connection.send({ type: 'ping', sent: now });
    }
  }

  #hear(message: MatchDown): void {
    const now = (this.#heardAt = performance.now());
    if (message.type === 'pong') {
      const ms = now - message.sent;
      this.#trips = [...this.#trips, { ms, ahead: message.now + ms / 2 - Date.now() }].slice(-KEPT_TRIPS);
      if (this.#trips.length < KEPT_TRIPS) this.#ping();
      return;
    }
    if (message.type === 'recalled') {
      this.#recalls.get(message.id)?.settle(message);
      return void this.#recalls.delete(message.id);
    }
    if (message.type !== 'update') return this.#listeners.forEach((listener) => listener(message));
    const { patch, answers = [], clock, chat } = message;
    const isAfresh = chat?.afresh || (patch && isWhole(patch));
    if (patch && isWhole(patch)) this.#ping();
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the referee's patches add up to a sight.
    if (patch) this.#sight = applyPatch(this.#sight, patch) as VisitorView;
    this.#clock = { time: clock, at: now - this.roundTrip / 2 };
    for (const { id, refusal, phrase } of answers)
      this.#settle(id, phrase && refusal ? wordsOf({ message: refusal, phrase }) : refusal);
    for (const listener of this.#listeners) listener(message);
    this.#outline();
    if (chat || isAfresh)
      this.chat.value = [...(isAfresh ? [] : this.chat.peek()), ...(chat?.lines ?? [])].slice(-CHAT.lines);
    if (patch) keepSight(this.#sight!);
  }

  #outline(): void {
    const { match, you, shown, counting, scene } = this.#sight!;
    const outline = { match, you, shown, counting, hasScene: scene !== null };
    const old: Record<string, unknown> | undefined = this.outline.peek();
    if (Object.entries(outline).some(([name, value]) => old?.[name] !== value)) this.outline.value = outline;
  }
}
