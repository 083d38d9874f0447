import { sameJson } from '../../core/json.ts';
import { contains, type Hex, hexKey, neighbours } from '../../kits/hex/index.ts';
import { BASE, HIDDEN } from './fields.ts';
import type { HexMap } from './hex-map.ts';
import { type MapEdit, nameOf, parseKey, type Write } from './patch.ts';
import { openVariants, shownHead, shownOfHexes, usesOf } from './shown.ts';
import { changesBetween, RecordSum } from './standing.ts';

/** With more edited hexes than this, reading the whole map is as quick. */
const MOST_HEXES = 2000;

/** Follows a map's `shownRecords`, at a cost that goes by the size of each edit and not by that of the map. */
export class ShownFollower {
  readonly #map: HexMap;
  /** Stops listening to the map. */
  readonly stop: () => void;
  #head: MapEdit = [];
  /** By the hex that owns them. */
  readonly #records = new Map<number, Write[]>();
  /** How many records have each use. */
  readonly #uses = new Map<string, number>();
  readonly #sum = new RecordSum();
  /** The hexes that are flagged as hidden. */
  readonly #hidden = new Set<number>();
  readonly #edited = new Map<number, Hex>();
  /** All that bears on every hex. */
  #terms: string | undefined;
  #isFogged = false;

  constructor(map: HexMap) {
    this.#map = map;
    this.stop = map.observe(({ hexes }) => {
      for (const each of hexes.values()) for (const hex of each) this.#edited.set(hexKey(hex), hex);
    });
    this.#catchUp();
  }

  /** These two are as of the last call of `changes`. */
  get origin(): string {
    return this.#sum.origin;
  }

  get isFogged(): boolean {
    return this.#isFogged;
  }

  /** Since the last call. An edit to what is hidden makes none. */
  changes(): MapEdit {
    return changesBetween(...this.#catchUp());
  }

  /** Returns the records that have gone, and those that have taken their place. */
  #catchUp(): [MapEdit, MapEdit] {
    const map = this.#map;
    const { layout, bounds, fog } = map.meta;
    const terms = JSON.stringify([layout, bounds, fog, openVariants(map).map(({ id }) => id)]);
    const edited = terms === this.#terms ? [...this.#edited.values()] : undefined;
    this.#terms = terms;
    this.#edited.clear();

    const base = map.layer(BASE);
    if (!edited) this.#hidden.clear();
    for (const hex of edited ?? base.hexes())
      this.#hidden[base.hex(hex)[HIDDEN] && contains(bounds, hex) ? 'add' : 'delete'](hexKey(hex));
    const wasFogged = this.#isFogged;
    this.#isFogged = fog !== undefined || this.#hidden.size > 0;

    const isLocal = edited && edited.length <= MOST_HEXES && wasFogged === this.#isFogged;
    // A hex's neighbours own half of its sides.
    const near = isLocal
      ? new Map(edited.flatMap((hex) => [hex, ...neighbours(layout, hex)]).map((hex) => [hexKey(hex), hex]))
      : undefined;
    const [gone, come] = this.#replace(near);
    for (const record of gone) this.#count(record, -1);
    for (const record of come) this.#count(record, 1);

    const head = shownHead(map, this.#isFogged, this.#uses);
    // Pictures are long, so what has not changed is not digested again.
    const changed = new Set(changesBetween(this.#head, head).map(nameOf));
    const hasChanged = (record: Write): boolean => changed.has(nameOf(record));
    const [before, after] = [
      gone.concat(this.#head.filter(hasChanged)),
      come.concat(head.filter(hasChanged)),
    ];
    this.#head = head;
    for (const record of before) this.#sum.add(record, -1);
    for (const record of after) this.#sum.add(record, 1);
    return [before, after];
  }

  /** Reads these hexes again, or all. */
  #replace(near: ReadonlyMap<number, Hex> | undefined): [Write[], Write[]] {
    const [gone, come]: [Write[], Write[]] = [[], []];
    const fresh = new Map<number, Write[]>();
    for (const record of shownOfHexes(this.#map, this.#isFogged, near && [...near.values()])) {
      const key = hexKey(parseKey(record.key)!);
      if (!fresh.get(key)?.push(record)) fresh.set(key, [record]);
    }
    for (const key of new Set([...(near ?? this.#records).keys(), ...fresh.keys()])) {
      const [before = [], after = []] = [this.#records.get(key), fresh.get(key)];
      if (sameJson(before, after)) continue;
      for (const record of before) gone.push(record);
      for (const record of after) come.push(record);
      if (after.length > 0) this.#records.set(key, after);
      else this.#records.delete(key);
    }
    return [gone, come];
  }

  #count(record: Write, times: 1 | -1): void {
    for (const use of usesOf(record)) {
      const count = (this.#uses.get(use) ?? 0) + times;
      if (count > 0) this.#uses.set(use, count);
      else this.#uses.delete(use);
    }
  }
}
