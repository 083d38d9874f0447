import type { ReadonlySignal } from '@preact/signals';
import { fromBase64, toBase64 } from '../../../core/base64.ts';
import { t } from '../../../core/language.ts';
import { trimmedName } from '../../../core/words.ts';
import { type Clocks, parseClocks } from '../../../maps/document/clocks.ts';
import type { Editor } from '../../../maps/ui/editor/state/editor.ts';
import type { MapDown, MapUp, NowShown, Presence } from '../../../protocol/maps.ts';
import type { ServerFault } from '../../base/client/api.ts';
import { Connection } from '../../base/client/connection.ts';
import { author } from '../author.ts';

type LiveListener = {
  origin(): string;
  welcomed(): void;
  /** The server has something that will not come by this socket. */
  behind?(): void;
  edit?(update: Uint8Array): void;
  saved?(clocks: Clocks): void;
  /** A viewer hears this in place of the three above. */
  shown?(now: NowShown): void;
};

const POINT_MS = 60;
/** A socket that takes this long to answer an edit is dead, whatever the browser says. */
const PATIENCE_MS = 15_000;

/** A map's socket: edits both ways, and everyone's cursors. */
export class Live {
  readonly connected: ReadonlySignal<boolean>;
  readonly refusal: ReadonlySignal<ServerFault | undefined>;
  readonly #editor: Editor;
  readonly #connection: Connection<MapUp, MapDown>;
  readonly #company = new Map<string, Presence>();
  readonly #stops: (() => void)[];
  #me = '';
  #unanswered = 0;
  #patience: number | undefined;
  #pointing: number | undefined;

  constructor(id: string, secret: string, editor: Editor, listener: LiveListener) {
    this.#editor = editor;
    const connection: Connection<MapUp, MapDown> = new Connection(`maps/${id}/live`, {
      opened: () =>
        connection.send({ type: 'hello', secret, origin: listener.origin(), name: author.peek() }),
      hear: (message) => this.#hear(message, listener),
    });
    this.#connection = connection;
    this.connected = connection.connected;
    this.refusal = connection.refusal;
    this.#stops = [
      connection.connected.subscribe((connected) => connected || this.#forget()),
      ...[connection.connected, editor.pointer, editor.variant, author].map((each) =>
        each.subscribe(() => (this.#pointing ??= window.setTimeout(() => this.#point(), POINT_MS))),
      ),
    ];
  }

  send(update: Uint8Array, title: string | undefined): void {
    if (!this.#connection.send({ type: 'edit', update: toBase64(update), title })) return;
    if (this.#unanswered++ === 0) this.#wait();
  }

  close(): void {
    this.#connection.close();
    for (const stop of this.#stops) stop();
    clearTimeout(this.#pointing);
    this.#forget();
  }

  #hear(message: MapDown, listener: LiveListener): void {
    if (message.type === 'welcome') {
      this.#me = message.you;
      this.#see(message.here, []);
      listener.welcomed();
    } else if (message.type === 'behind') listener.behind?.();
    else if (message.type === 'edit') listener.edit?.(fromBase64(message.update));
    else if (message.type === 'shown') listener.shown?.(message);
    else if (message.type === 'company') this.#see(message.here, message.gone);
    else {
      this.#unanswered--;
      this.#wait();
      listener.saved?.(parseClocks(message.clocks)!);
    }
  }

  #wait(): void {
    clearTimeout(this.#patience);
    if (this.#unanswered > 0)
      this.#patience = window.setTimeout(() => this.#connection.restart(), PATIENCE_MS);
  }

  #see(here: readonly Presence[], gone: readonly string[]): void {
    for (const presence of here) this.#company.set(presence.id, presence);
    for (const id of [...gone, this.#me]) this.#company.delete(id);
    this.#editor.company.value = Array.from(this.#company.values(), (presence, index) => ({
      ...presence,
      name: trimmedName(presence.name) || t('Visitor {index}', { index: index + 1 }),
    }));
  }

  #forget(): void {
    this.#unanswered = 0;
    this.#wait();
    this.#see([], [...this.#company.keys()]);
  }

  #point(): void {
    this.#pointing = undefined;
    if (!this.connected.peek()) return;
    const { pointer, variant, tool, secrets } = this.#editor;
    const place = pointer.peek();
    const at = place && { x: Math.round(place.x * 100) / 100, y: Math.round(place.y * 100) / 100 };
    // Where a referee points, there is something to find.
    const aside = ['secrets', 'party'].includes(tool.peek()) || secrets.placing.peek() || secrets.any.peek();
    const pointing = { at, variant: variant.peek().slice(0, 64), ...(aside && { aside }) };
    this.#connection.send({ type: 'point', name: author.peek(), ...pointing });
  }
}
