import {
  axialOf,
  type Bounds,
  boundsOfSize,
  disc,
  type Hex,
  hexId,
  neighbours,
} from '../../../kits/hex/index.ts';
import type { FrozenMap, LetterGrid, HexId } from './frozen-map.ts';

/** The bits of `features`. */
export const [RIVER, STRAIT, ROAD, RAILWAY] = [1, 2, 4, 8];
export const NOWHERE = -1;

/** How a frozen map's hexes join, laid out for speed. A hex is a number, row by row, and an exit is `6 × hex + direction`. */
export class MapGeometry {
  readonly map: FrozenMap;
  readonly size: number;
  /** By exit: the hex that it leads to, or `NOWHERE`. */
  readonly beyond: Int32Array;
  /** By exit: what runs along or across that hexside. */
  readonly features: Uint8Array;
  readonly #bounds: Bounds;
  readonly #digits: number;
  readonly #ids: (HexId | undefined)[];
  readonly #q: Int16Array;
  readonly #r: Int16Array;
  readonly #discs: Hex[][] = [];

  constructor(map: FrozenMap) {
    this.map = map;
    const size = (this.size = map.columns * map.rows);
    this.#bounds = boundsOfSize(map.columns, map.rows);
    this.#digits = hexId(this.#bounds, { x: 0, y: 0 }).length;
    this.#ids = Array<HexId | undefined>(size).fill(undefined);
    this.beyond = new Int32Array(6 * size);
    this.features = new Uint8Array(6 * size);
    this.#q = new Int16Array(size);
    this.#r = new Int16Array(size);
    this.#join();
    this.#readSides(map.roads, ROAD);
    this.#readSides(map.railways, RAILWAY);
    this.#readSides(map.rivers, RIVER);
    this.#readSides(map.straits, STRAIT);
  }

  /** `NOWHERE` unless the id is one of this map's, written in full. */
  hexOf(id: HexId): number {
    if (id.length !== this.#digits || !/^\d+$/.test(id)) return NOWHERE;
    const [both, base] = [Number(id), this.#digits === 4 ? 100 : 1000];
    return this.#at(Math.floor(both / base), both % base);
  }

  idOf(hex: number): HexId {
    return (this.#ids[hex] ??= hexId(this.#bounds, this.placeOf(hex)));
  }

  placeOf(hex: number): Hex {
    return { x: hex % this.map.columns, y: Math.floor(hex / this.map.columns) };
  }

  /** `NOWHERE` unless the two are neighbours. */
  exit(from: number, to: number): number {
    if (to === NOWHERE) return NOWHERE;
    for (let exit = 6 * from; exit < 6 * from + 6; exit++) if (this.beyond[exit] === to) return exit;
    return NOWHERE;
  }

  distance(a: number, b: number): number {
    const q = this.#q[a]! - this.#q[b]!;
    const r = this.#r[a]! - this.#r[b]!;
    return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
  }

  eachWithin(centre: number, radius: number, visit: (hex: number) => void): void {
    const { x, y } = this.placeOf(centre);
    const stagger = this.#stagger(x, y);
    const offsets = (this.#discs[2 * radius + stagger] ??= this.#offsets(stagger, (hex) =>
      disc(this.map.layout, hex, radius),
    ));
    for (const offset of offsets) {
      const hex = this.#at(x + offset.x, y + offset.y);
      if (hex !== NOWHERE) visit(hex);
    }
  }

  /** The same hexside, from the hex beyond it. */
  wayBack(exit: number): number {
    return 6 * this.beyond[exit]! + ((exit + 3) % 6);
  }

  #join(): void {
    const { layout } = this.map;
    const steps = [0, 1].map((stagger) => this.#offsets(stagger, (hex) => neighbours(layout, hex)));
    for (let hex = 0; hex < this.size; hex++) {
      const place = this.placeOf(hex);
      const { q, r } = axialOf(layout, place);
      this.#q[hex] = q;
      this.#r[hex] = r;
      let exit = 6 * hex;
      for (const { x, y } of steps[this.#stagger(place.x, place.y)]!)
        this.beyond[exit++] = this.#at(place.x + x, place.y + y);
    }
  }

  #readSides(grid: LetterGrid, feature: number): void {
    grid.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        const [hex, bits] = [this.#at(x, y), Number(row[x])];
        if (!bits || hex === NOWHERE) continue;
        for (let side = 0; side < 3; side++) {
          const exit = 6 * hex + side;
          if (!(bits & (1 << side)) || this.beyond[exit] === NOWHERE) continue;
          this.features[exit] = this.features[this.wayBack(exit)] = this.features[exit]! | feature;
        }
      }
    });
  }

  /** A shape round a hex has one of two forms in columns and rows, by whether that hex's line is an odd one. */
  #stagger(x: number, y: number): number {
    return (this.map.layout.orientation === 'flat' ? x : y) & 1;
  }

  #offsets(stagger: number, shape: (centre: Hex) => Hex[]): Hex[] {
    return shape({ x: stagger, y: stagger }).map(({ x, y }) => ({ x: x - stagger, y: y - stagger }));
  }

  #at(x: number, y: number): number {
    const { columns, rows } = this.map;
    return x >= 0 && x < columns && y >= 0 && y < rows ? y * columns + x : NOWHERE;
  }
}
