import { signal } from '@preact/signals';
import { ServerFault } from './api.ts';
import { noteSignedOut } from './signed-out.ts';
import { profile } from './profile.ts';
import { type Said, wordsOf } from './transport.ts';
import { hostAnswers } from '../host.ts';

const RETRY_MS = { first: 200, longest: 3000, patient: 30_000 };

type Talk<Down> = {
  /** Nobody is waiting for it, so it tries less often, and not at all while the device is offline. */
  readonly isPatient?: boolean;
  /** Each time that the socket opens, the first time included. */
  opened(): void;
  hear(message: Down): void;
};

/** A socket to a route under `api/` that connects again whenever it is lost, until it is closed or refused. */
export class Connection<Up, Down extends { readonly type: string }> {
  readonly connected = signal(false);
  /** Why the server will not have it, if it will not. */
  readonly refusal = signal<ServerFault>();
  readonly #address: string;
  readonly #talk: Talk<Down>;
  readonly #closed = new AbortController();
  #socket: WebSocket | undefined;
  #dropped: AbortController | undefined;
  /** The device's token when the socket was opened. */
  #token: string | undefined;
  #timer: number | undefined;
  #wait = RETRY_MS.first;

  constructor(route: string, talk: Talk<Down>) {
    this.#address = new URL(`api/${route}`, document.baseURI).href.replace(/^http/, 'ws');
    this.#talk = talk;
    const listening = { signal: this.#closed.signal };
    addEventListener('online', () => this.restart(), listening);
    // A socket would take minutes to notice by itself.
    addEventListener('offline', () => this.#lose(), listening);
    this.restart();
  }

  /** Returns false, and sends nothing, while there is no connection. */
  send(message: Up): boolean {
    const isOpen = this.#socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.#socket!.send(JSON.stringify(message));
    return isOpen;
  }

  /** For a socket that has gone quiet, or whose player has changed. */
  restart(): void {
    this.#drop();
    if (!this.#talk.isPatient || navigator.onLine) return this.#connect();
    const { signal: dropped } = (this.#dropped = new AbortController());
    void hostAnswers().then((isThere) => dropped.aborted || (isThere ? this.#connect() : this.#lose()));
  }

  #connect(): void {
    if (this.#closed.signal.aborted) return;
    this.#token = profile.peek()?.token;
    const socket = (this.#socket = new WebSocket(this.#address));
    const listening = { signal: (this.#dropped = new AbortController()).signal };
    socket.addEventListener('open', () => this.#talk.opened(), listening);
    socket.addEventListener('message', ({ data }) => this.#hear(JSON.parse(data)), listening);
    socket.addEventListener('close', () => this.#lose(), listening);
  }

  close(): void {
    this.#closed.abort();
    this.#drop();
  }

  #hear(message: Down | (Said & { readonly type: 'error'; readonly status: number })): void {
    if ('status' in message && message.type === 'error') {
      const fault = new ServerFault(message.status, message.message);
      // A server that has no room would only refuse the same again.
      if (fault.passing && fault.status !== 507) return this.#lose();
      const socket = this.#socket;
      if (fault.status === 401) noteSignedOut(this.#token);
      // On being signed out, its user may have connected again as an onlooker.
      if (this.#socket !== socket) return;
      void wordsOf(message).then((words) => (this.refusal.value = new ServerFault(fault.status, words)));
      return this.close();
    }
    this.#wait = RETRY_MS.first;
    this.connected.value = true;
    this.#talk.hear(message);
  }

  #lose(): void {
    this.#drop();
    // Spread out, or a whole club would come back in the same instant.
    this.#timer = window.setTimeout(() => this.restart(), this.#wait * (0.5 + Math.random()));
    this.#wait = Math.min(this.#talk.isPatient ? RETRY_MS.patient : RETRY_MS.longest, this.#wait * 2);
  }

  #drop(): void {
    clearTimeout(this.#timer);
    this.#dropped?.abort();
    this.#socket?.close();
    this.#socket = undefined;
    this.connected.value = false;
  }
}
