import { signal } from '@preact/signals';
import { BadInput } from '../../../core/bad-input.ts';
import { fromBase64 } from '../../../core/base64.ts';
import { t } from '../../../core/language.ts';
import { readUpdate, takeUpdate, type Update, updateSince } from '../../../maps/copies/updates.ts';
import {
  type Clocks,
  clocksText,
  covers,
  joinClocks,
  NO_CLOCKS,
  parseClocks,
} from '../../../maps/document/clocks.ts';
import type { HexMap } from '../../../maps/document/hex-map.ts';
import { checkParts, imagesInUse, writtenParts } from '../../../maps/document/hexmap-file.ts';
import { LONGEST_TITLE, type Pulled } from '../../../protocol/maps.ts';
import { answerOf, type Method } from '../../base/client/transport.ts';
import type { Link } from './links.ts';

/** Makes a request with the link's key, or the owner's token. */
type Requester = (method: Method, route: string, body?: unknown) => Promise<Response>;
export type Noted = Pick<Link, 'clocks' | 'images'>;

/** Knows what the server holds of one map, and carries the difference both ways by HTTP. */
export class Courier {
  /** Only what the server has said is durable. */
  readonly held;
  readonly #map: HexMap;
  readonly #route: string;
  readonly #request: Requester;
  /** What the socket has confirmed since the last question was put, which its answer may not have. */
  #lately = NO_CLOCKS;
  /** Edits that overtook those that they follow. */
  #early: Update[] = [];

  constructor(map: HexMap, link: Link, request: Requester) {
    this.#map = map;
    this.#route = `maps/${link.id}`;
    this.#request = request;
    this.held = signal<{ clocks: Clocks; images: readonly string[] }>({
      clocks: parseClocks(link.clocks) ?? NO_CLOCKS,
      images: link.images,
    });
  }

  /** Whether edits are waiting for others that the server must be asked for. */
  get isHeldUp(): boolean {
    return this.#early.length > 0;
  }

  /** What the server holds, as a link keeps it. */
  get noted(): Noted {
    const { clocks, images } = this.held.peek();
    return { clocks: clocksText(clocks), images: [...images] };
  }

  confirm(clocks: Clocks): void {
    this.#lately = joinClocks(this.#lately, clocks);
    this.held.value = { ...this.held.peek(), clocks: joinClocks(this.held.peek().clocks, clocks) };
  }

  take(update: Update): void {
    this.#early.push(update);
    for (let next; (next = this.#early.find(({ needs }) => covers(this.#map.clocks, needs)));) {
      this.#early.splice(this.#early.indexOf(next), 1);
      // First, so that it is not taken for an edit to send.
      this.confirm(next.brings);
      takeUpdate(this.#map, next);
    }
  }

  async pull(): Promise<void> {
    const { clocks, meta } = this.#map;
    // Edits are passed on only once they are stored, so the answer will have these.
    [this.#lately, this.#early] = [NO_CLOCKS, []];
    const question = { origin: meta.origin, clocks: clocksText(clocks) };
    const { update, behind, images } = await answerOf<Pulled>(
      await this.#request('POST', `${this.#route}/sync`, question),
    );
    // Nothing earlier is believed: the server may have been restored from a backup.
    this.held.value = {
      clocks: joinClocks(new Map([...clocks, ...parseClocks(behind)!]), this.#lately),
      images,
    };
    const news = readUpdate(fromBase64(update));
    // Neither this copy nor the server's could be saved as a file if they met.
    checkParts(new Set([...writtenParts(this.#map), ...news.parts]).size);
    this.take(news);
  }

  async push(): Promise<void> {
    const { clocks, meta } = this.#map;
    if (covers(this.held.peek().clocks, clocks)) return;
    const query = new URLSearchParams({ origin: meta.origin, title: meta.title.slice(0, LONGEST_TITLE) });
    await this.#request(
      'POST',
      `${this.#route}/updates?${query}`,
      updateSince(this.#map, this.held.peek().clocks),
    );
    this.confirm(clocks);
  }

  async carryImages(): Promise<void> {
    for (const hash of imagesInUse(this.#map)) {
      const [ours, isThere, route] = [
        this.#map.images.get(hash),
        this.held.peek().images.includes(hash),
        `${this.#route}/images/${hash}`,
      ];
      if (ours && !isThere) {
        await this.#request('PUT', route, ours);
        this.held.value = { ...this.held.peek(), images: [...this.held.peek().images, hash] };
      } else if (!ours && isThere) {
        const image = new Uint8Array(await (await this.#request('GET', route)).arrayBuffer());
        if (this.#map.addImage(image) !== hash) throw new BadInput(t('a guide image arrived damaged'));
      }
    }
  }
}
