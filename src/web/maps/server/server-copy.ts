import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { BadInput, messageOf } from '../../../core/bad-input.ts';
import { sameJson } from '../../../core/json.ts';
import { t } from '../../../core/language.ts';
import { newsSince } from '../../../maps/copies/news.ts';
import { readUpdate, updateSince } from '../../../maps/copies/updates.ts';
import { covers, joinClocks, NO_CLOCKS } from '../../../maps/document/clocks.ts';
import { imagesInUse } from '../../../maps/document/hexmap-file.ts';
import type { Editor } from '../../../maps/ui/editor/state/editor.ts';
import { LARGEST_LIVE_UPDATE, LONGEST_TITLE } from '../../../protocol/maps.ts';
import { request, ServerFault } from '../../base/client/api.ts';
import { profile } from '../../base/client/profile.ts';
import { Courier } from './courier.ts';
import { keepLink, type Link, linkOf } from './links.ts';
import { Live } from './live.ts';
import { noteUnsent } from './outbox.ts';
import type { ViewerCopy } from './viewer-copy.ts';

/** `paused` is by choice. `refused` stays until someone presses Sync, or the link or the player changes. */
export type Contact = 'none' | 'paused' | 'connecting' | 'offline' | 'live' | 'refused';

/** Between edits on the socket. With the cursor's, it stays within what the server allows. */
const PACE = { ms: 33, bytesAMs: 100 };
const RETRY_MS = 3000;
/** Until then, a socket that is opening is not called offline. */
const CONNECTING_MS = 1500;

/** Keeps one open map in step with its copy on the server, if it has one. */
export class ServerCopy {
  readonly link;
  readonly #id: string;
  readonly #editor: Editor;
  /** It takes the courier's place if the map may only be viewed. */
  readonly viewer: ViewerCopy | undefined;
  readonly #courier = signal<Courier>();
  readonly #live = signal<Live>();
  readonly #fault = signal<unknown>();
  readonly #isNew = signal(false);
  /** Whether the first exchange since the socket opened is over. */
  readonly #caughtUp = signal(false);
  readonly #tries = signal(0);
  readonly #guides = signal<readonly string[]>([]);
  #exchanges: Promise<unknown> = Promise.resolve();
  #images: Promise<unknown> = Promise.resolve();
  #isAsking = false;
  #sent = NO_CLOCKS;
  #title: string | undefined;
  readonly #timers: Partial<Record<'pace' | 'retry' | 'note' | 'new', number>> = {};

  /** Why the server will not go on, in words. */
  readonly refusal = computed(() => {
    const fault = this.#live.value?.refusal.value ?? this.#fault.value;
    if (fault === undefined || (fault instanceof ServerFault && fault.passing)) return undefined;
    const isSignedOut =
      fault instanceof ServerFault && [401, 403].includes(fault.status) && this.link.value?.role === 'owner';
    return isSignedOut ? t('this device is not signed in as the map’s owner') : messageOf(fault);
  });

  readonly contact = computed((): Contact => {
    if (!this.link.value) return 'none';
    if (this.refusal.value) return 'refused';
    if (!this.link.value.syncing) return 'paused';
    const isConnected = this.#live.value?.connected.value;
    if (this.#fault.value !== undefined || !(isConnected || this.#isNew.value)) return 'offline';
    return isConnected && this.#caughtUp.value ? 'live' : 'connecting';
  });

  /** Whether the server has said that it has stored all that this copy holds. */
  readonly hasAll = computed(() => {
    const [held, { map, revision }] = [this.#courier.value?.held.value, this.#editor];
    if (this.viewer) return true;
    if (!held || revision.value < 0) return false;
    return (
      covers(held.clocks, map.clocks) &&
      this.#guides.value.every((hash) => held.images.includes(hash) || !map.images.has(hash))
    );
  });

  constructor(id: string, editor: Editor, viewer: ViewerCopy | undefined) {
    this.viewer = viewer;
    this.#id = id;
    this.#editor = editor;
    this.link = signal(linkOf(id));
    editor.readOnly.value = viewer !== undefined;
  }

  /** Undefined makes this a map of this device alone. */
  change(changes: Partial<Link> | undefined): void {
    const link = changes && Object.assign({}, linkOf(this.#id), changes);
    keepLink(this.#id, link);
    this.link.value = linkOf(this.#id);
  }

  /** Until the function that it returns is called. */
  follow(): () => void {
    const { map } = this.#editor;
    const reread = (): void => {
      const link = linkOf(this.#id);
      if (!sameJson(link, this.link.peek())) this.link.value = link;
    };
    const terms = computed(() => {
      const { id, role, key, syncing } = this.link.value ?? {};
      return JSON.stringify([id, role, syncing, key ?? profile.value?.token, this.#tries.value]);
    });
    this.#guides.value = imagesInUse(map);
    addEventListener('storage', reread);
    const stops = [
      effect(() => (terms.value ? untracked(() => this.#connect()) : undefined)),
      map.observe(({ meta }) => {
        const guides = meta ? imagesInUse(map) : this.#guides.peek();
        if (sameJson(guides, this.#guides.peek())) return this.#send();
        this.#guides.value = guides;
        this.#ask(false);
      }),
      // A merged file may bring an image that was missing.
      map.observeImages(() => this.hasAll.peek() || this.#ask(false)),
    ];
    return () => {
      removeEventListener('storage', reread);
      for (const stop of stops) stop();
      this.viewer?.store().catch(() => undefined);
    };
  }

  /** Brings both copies into step, whether syncing is on or off. Resolves to whether anything came in. */
  async sync(): Promise<boolean> {
    if (this.viewer) {
      // A socket must start again from what was fetched.
      return (
        this.contact.peek() !== 'live' &&
        this.viewer.fetch(this.link.peek()!).finally(() => this.#tries.value++)
      );
    }
    const before = this.#editor.map.clocks;
    if (!['live', 'paused'].includes(this.contact.peek())) this.#tries.value++;
    await this.#exchange().catch((error: unknown) => {
      this.#askLater(true);
      throw error;
    });
    return this.#editor.report(newsSince(this.#editor.map, before));
  }

  #connect(): (() => void) | undefined {
    const link = linkOf(this.#id);
    // If another tab has changed the one kind of copy for the other, the page is about to open it again.
    if (!link || (link.role === 'viewer') !== (this.viewer !== undefined)) return undefined;
    const secret = link.key ?? profile.peek()?.token ?? '';
    const stop = this.viewer
      ? this.#connectViewer(link, secret, this.viewer)
      : this.#connectEditor(link, secret);
    batch(() => ([this.#fault.value, this.#isNew.value, this.#caughtUp.value] = [undefined, true, false]));
    this.#timers.new = window.setTimeout(() => (this.#isNew.value = false), CONNECTING_MS);
    return () => {
      stop();
      this.#live.peek()?.close();
      for (const name of ['pace', 'retry', 'note', 'new'] as const) {
        clearTimeout(this.#timers[name]);
        delete this.#timers[name];
      }
      this.#courier.value = this.#live.value = undefined;
    };
  }

  #connectViewer(link: Link, secret: string, viewer: ViewerCopy): () => void {
    let isCurrent = true;
    const failed = (error: unknown): void => {
      // An image that is not found has just been replaced.
      if (!isCurrent || (error instanceof ServerFault && error.status === 404)) return;
      this.#fault.value = error;
      if (!this.refusal.peek()) this.#timers.retry = window.setTimeout(() => this.#tries.value++, RETRY_MS);
    };
    if (link.syncing)
      this.#live.value = new Live(link.id, secret, this.#editor, {
        origin: () => viewer.origin,
        welcomed: () => (this.#caughtUp.value = this.#isNew.value = false),
        shown: (now) => {
          viewer.take(link, now).catch(failed);
          this.#caughtUp.value = true;
        },
      });
    return () => (isCurrent = false);
  }

  #connectEditor(link: Link, secret: string): () => void {
    const courier = new Courier(this.#editor.map, link, (method, route, body) =>
      request(method, route, body, secret),
    );
    const live = link.syncing
      ? new Live(link.id, secret, this.#editor, {
          origin: () => this.#editor.map.meta.origin,
          welcomed: () => {
            this.#caughtUp.value = this.#isNew.value = false;
            this.#ask(true);
          },
          behind: () => this.#ask(false),
          edit: (update) => {
            courier.take(readUpdate(update));
            if (courier.isHeldUp) this.#ask(false);
          },
          saved: (clocks) => courier.confirm(clocks),
        })
      : undefined;
    [this.#courier.value, this.#live.value] = [courier, live];

    const note = (): void => {
      delete this.#timers.note;
      const now = linkOf(this.#id);
      if (now?.id === link.id) keepLink(this.#id, { ...now, ...courier.noted });
      noteUnsent(this.#id, now?.syncing === true && !this.hasAll.peek());
    };
    const stopNoting = [courier.held, this.#editor.revision].map((each) =>
      each.subscribe(() => (this.#timers.note ??= window.setTimeout(note, 1000))),
    );
    addEventListener('pagehide', note);
    return () => {
      // What is left of the last stroke.
      clearTimeout(this.#timers.pace);
      delete this.#timers.pace;
      this.#send();
      for (const stop of stopNoting) stop();
      removeEventListener('pagehide', note);
      clearTimeout(this.#timers.note);
      note();
    };
  }

  /** An exchange that nobody pressed for. Only the first after being away says what came in. */
  #ask(reports: boolean): void {
    if (this.viewer || !this.#live.peek()?.connected.peek()) return;
    if (this.refusal.peek() || (this.#isAsking && !reports)) return;
    const { map } = this.#editor;
    const before = map.clocks;
    this.#isAsking = true;
    clearTimeout(this.#timers.retry);
    this.#exchange(() => reports && this.#editor.report(newsSince(map, before))).catch(() =>
      this.#askLater(reports),
    );
  }

  #askLater(reports: boolean): void {
    clearTimeout(this.#timers.retry);
    this.#timers.retry = window.setTimeout(() => this.#ask(reports), RETRY_MS);
  }

  /** One at a time. Images have their own turn, so that a large one holds up no stroke. */
  async #exchange(pulled?: () => void): Promise<void> {
    const courier = this.#courier.peek();
    if (!courier) throw new BadInput(t('this map is not on the server'));
    const isCurrent = (): boolean => courier === this.#courier.peek();
    const carryEdits = async (): Promise<void> => {
      this.#isAsking = false;
      if (!isCurrent()) return;
      await courier.pull();
      pulled?.();
      if (!isCurrent()) return;
      await courier.push();
      if (!isCurrent()) return;
      this.#sent = NO_CLOCKS;
      batch(() => ([this.#fault.value, this.#caughtUp.value] = [undefined, true]));
      this.#send();
    };
    const carryImages = (): Promise<void> => courier.carryImages();
    try {
      await (this.#exchanges = this.#exchanges.then(carryEdits, carryEdits));
      await (this.#images = this.#images.then(carryImages, carryImages));
    } catch (error) {
      if (isCurrent()) this.#fault.value = error;
      throw error;
    }
  }

  /** The first edit of a stroke goes at once, and the rest in step. */
  #send(): void {
    const [live, courier, { map }] = [this.#live.peek(), this.#courier.peek(), this.#editor];
    if (!live || !courier || this.contact.peek() !== 'live' || this.#timers.pace) return;
    const known = joinClocks(courier.held.peek().clocks, this.#sent);
    if (covers(known, map.clocks)) return;
    const update = updateSince(map, known);
    if (update.length > LARGEST_LIVE_UPDATE) {
      this.#caughtUp.value = false;
      return this.#ask(false);
    }
    const title = map.meta.title.slice(0, LONGEST_TITLE);
    live.send(update, title === this.#title ? undefined : title);
    [this.#sent, this.#title] = [map.clocks, title];
    const rested = (): void => {
      delete this.#timers.pace;
      this.#send();
    };
    this.#timers.pace = window.setTimeout(rested, Math.max(PACE.ms, update.length / PACE.bytesAMs));
  }
}
