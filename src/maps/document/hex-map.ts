import { toHexString } from 'lib0/buffer';
import { digest as sha256 } from 'lib0/hash/sha256';
import * as Y from 'yjs';
import { type Json, sameJson } from '../../core/json.ts';
import { checkSize } from '../../core/bad-input.ts';
import { isVisible } from '../../core/words.ts';
import { type Hex, hexKey, hexOfKey, neighbour } from '../../kits/hex/index.ts';
import { type Clocks, clocksOf } from './clocks.ts';
import { BASE, isLayer } from './fields.ts';
import { type Layer, LayerIndex } from './layer.ts';
import { AUTHOR, META, type Meta, readMeta } from './meta.ts';
import { asJson, parseKey, type MapEdit, type Write } from './patch.ts';
import { PARTY } from './secrets.ts';
import { type Sheet, sheetOf } from './sheet.ts';
import { readVariants, type Variant, VARIANTS } from './variant-list.ts';
import { hiddenBy, SEEN, seenNow, settleTwins } from './seen.ts';
import { isOwnSince, standingWrites, valuesEver } from './writers.ts';

export const LARGEST_IMAGE = 16 * 1024 * 1024;

/** The earlier values, what was written over them, and when. The inverses of one gesture join, oldest first. */
export type Inverse = readonly (Write & { readonly wrote: Json; readonly clock: number })[];

export type Change = {
  /** Made on this copy, not merged into it. */
  readonly local: boolean;
  readonly meta: boolean;
  readonly variants: boolean;
  /** By layer. A change to a hexside lists both of its hexes, and so does a move of the party. */
  readonly hexes: ReadonlyMap<string, readonly Hex[]>;
};

/** One copy of a map. Make it with `createMap` or `readHexmap`, or start an empty one and feed its `doc` updates. */
export class HexMap {
  /** Collecting garbage would throw away the value that loses a clash. */
  readonly doc = new Y.Doc({ gc: false });
  /** The name to record with this copy's next edits. */
  author: string | undefined;
  readonly #images = new Map<string, Uint8Array>();
  readonly #layers = new Map<string, LayerIndex>();
  readonly #sheets = new Map<string | undefined, Sheet>();
  readonly #listeners = new Set<(change: Change) => void>();
  readonly #imageListeners = new Set<(image: Uint8Array) => void>();
  #meta: Meta | undefined;
  #variants: readonly Variant[] | undefined;

  constructor() {
    this.doc.on('afterTransaction', (transaction) => this.#catchUp(transaction));
  }

  /** The same object until something in it changes. So are `variants` and each `sheet`. */
  get meta(): Meta {
    // A later write to the origin is passed over: it would make every copy a stranger to its own files.
    const first = (): unknown =>
      valuesEver(this.#part(META), 'origin').findLast((id) => typeof id === 'string' && id !== '');
    return (this.#meta ??= readMeta(new Map(this.#part(META)).set('origin', first())));
  }

  get variants(): readonly Variant[] {
    return (this.#variants ??= readVariants(new Map(this.#part(VARIANTS)), true));
  }

  get deletedVariants(): readonly Variant[] {
    return readVariants(new Map(this.#part(VARIANTS)), false);
  }

  /** Guide images, by hash. They are outside `doc`, so whatever stores or sends that must see to these too. */
  get images(): ReadonlyMap<string, Uint8Array> {
    return this.#images;
  }

  /** Undefined if there is no guide, or its image has not arrived. */
  get guideImage(): Uint8Array | undefined {
    return this.#images.get(this.meta.guide?.image ?? '');
  }

  /** Returns the hash, for `setGuide`. */
  addImage(bytes: Uint8Array): string {
    checkSize(bytes.length, LARGEST_IMAGE);
    const hash = toHexString(sha256(bytes));
    if (this.#images.has(hash)) return hash;
    this.#images.set(hash, bytes);
    for (const listener of this.#imageListeners) listener(bytes);
    return hash;
  }

  /** An image may arrive before or after the record that names it. */
  observeImages(listener: (image: Uint8Array) => void): () => void {
    this.#imageListeners.add(listener);
    return () => void this.#imageListeners.delete(listener);
  }

  get clocks(): Clocks {
    return clocksOf(this.doc);
  }

  /** `BASE` or a variant's id. */
  layer(id: string): Layer {
    return this.#index(id);
  }

  /** With no variant's id, the base alone. It follows edits to hexes; ask again when meta or variants change. */
  sheet(variant?: string): Sheet {
    let sheet = this.#sheets.get(variant);
    if (!sheet) {
      const listed = this.variants.find(({ id }) => id === variant);
      const layer = variant === undefined ? new LayerIndex('') : this.#index(variant);
      this.#sheets.set(variant, (sheet = sheetOf(this.meta, this.#index(BASE), layer, listed)));
    }
    return sheet;
  }

  /** One transaction. A write that changes nothing is left out, so the inverse may be empty. */
  apply(patch: MapEdit): Inverse {
    return this.#edit(patch);
  }

  /** Leaves alone whatever someone else has changed since. Undoing the result is redo. */
  undo(inverse: Inverse): Inverse {
    return this.#edit(
      inverse.toReversed(),
      ({ part, key, wrote, clock }, now) =>
        sameJson(now, wrote) && isOwnSince(this.#part(part), key, this.doc.clientID, clock),
    );
  }

  /** Calls the listener after each transaction that changes something, until the function that it returns is called. */
  observe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** A record's value, then any that other copies wrote without knowing of it. */
  rivals(part: string, key: string): { value: Json; author: string | undefined }[] {
    return standingWrites(this.#part(part), key).map(({ value, client }) => ({
      value: asJson(value),
      author: this.authorOf(client),
    }));
  }

  authorOf(client: number): string | undefined {
    const author = this.#part(META).get(authorKey(client));
    return typeof author === 'string' && isVisible(author) ? author : undefined;
  }

  #edit<W extends Write>(writes: readonly W[], undoes?: (write: W, now: Json) => boolean): Inverse {
    const { doc } = this;
    const inverse: Inverse[number][] = [];
    const hidden = new Set<string | undefined>();
    doc.transact(() => {
      for (const write of writes) {
        const { part, key, value } = write;
        const records = this.#part(part);
        const stored = records.get(key);
        const now = asJson(stored);
        if ((now === null ? value === null : sameJson(now, value)) || undoes?.(write, now) === false)
          continue;
        if (stored !== undefined) {
          // An undo takes back one's own write, and says nothing of someone else's that had the same value.
          if (!undoes) settleTwins(doc, records, key, now);
          hidden.add(hiddenBy(write, now));
        }
        inverse.push({ part, key, value: now, wrote: value, clock: Y.getState(doc.store, doc.clientID) });
        // Clearing writes null: a Yjs deletion has no author, and loses to any other write without a trace.
        records.set(key, value);
      }
      for (const key of hidden) if (key) this.#part(SEEN).set(key, seenNow(doc, key).value);
      if (inverse.length > 0) this.#sign();
    });
    return inverse;
  }

  #sign(): void {
    const key = authorKey(this.doc.clientID);
    if (this.author && this.#part(META).get(key) !== this.author) this.#part(META).set(key, this.author);
  }

  #part(name: string): Y.Map<unknown> {
    return this.doc.getMap(name);
  }

  /** Built on first use, so that opening a map costs nothing for the variants that are not shown. */
  #index(id: string): LayerIndex {
    const known = this.#layers.get(id);
    if (known) return known;
    const index = new LayerIndex(id);
    this.#part(id).forEach((value, key) => index.take(key, value));
    index.finish();
    this.#layers.set(id, index);
    return index;
  }

  #catchUp({ changed, local }: Y.Transaction): void {
    const parts = new Map<string, ReadonlySet<string | null>>();
    for (const [name, type] of this.doc.share) {
      const keys = changed.get(type);
      if (keys) parts.set(name, keys);
    }
    if (parts.size === 0) return;
    const [meta, variants] = [parts.delete(META), parts.delete(VARIANTS)];
    if (meta) this.#meta = undefined;
    if (variants) this.#variants = undefined;
    if (meta || variants) this.#sheets.clear();
    const partyNow = (): Hex | undefined =>
      parts.get(BASE)?.has(PARTY) ? this.#index(BASE).party : undefined;
    const left = partyNow();
    for (const [id, keys] of parts) {
      const index = this.#layers.get(id);
      if (index) for (const key of keys) if (key !== null) index.take(key, this.#part(id).get(key));
      index?.finish();
    }
    if (this.#listeners.size === 0) return;
    const hexes = new Map(
      [...parts].flatMap(([id, keys]) => (isLayer(id) ? [[id, this.#hexesOf(keys)]] : [])),
    );
    for (const hex of [left, partyNow()]) if (hex) hexes.get(BASE)!.push({ x: hex.x, y: hex.y });
    for (const listener of this.#listeners) listener({ local, meta, variants, hexes });
  }

  #hexesOf(keys: Iterable<string | null>): Hex[] {
    const hexes = new Set<number>();
    for (const key of keys) {
      const place = key !== null && parseKey(key);
      if (!place) continue;
      hexes.add(hexKey(place));
      if (place.direction !== undefined)
        hexes.add(hexKey(neighbour(this.meta.layout, place, place.direction)));
    }
    return Array.from(hexes, hexOfKey);
  }
}

function authorKey(client: number): string {
  return `${AUTHOR}${client}`;
}
