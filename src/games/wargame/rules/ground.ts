import {
  axialOf,
  type Bounds,
  boundsOfSize,
  disc,
  type Hex,
  hexId,
  neighbours,
} from '../../../kits/hex/index.ts';
import type { Crossing, Effect, FrozenMap, Grid, HexId, Kind, Tables } from './scenario.ts';

const [RIVER, STRAIT, ROAD] = [1, 2, 4];
export const RAILWAY = 8;
export const NOWHERE = -1;
export const IMPASSABLE = 0;

/** Costs and factors are counted in hundredths, so that sums and comparisons are exact. */
export function hundredths(value: number): number {
  return Math.round(value * 100);
}

const grounds = new WeakMap<FrozenMap, Ground>();

export function groundOf({ map, rules }: { readonly map: FrozenMap; readonly rules: Tables }): Ground {
  let ground = grounds.get(map);
  if (ground?.rules !== rules) grounds.set(map, (ground = new Ground(map, rules)));
  return ground;
}

/** A map under its tables, laid out for speed. A hex is a number, row by row, and an exit is `6 × hex + direction`. */
export class Ground {
  readonly map: FrozenMap;
  readonly rules: Tables;
  readonly size: number;
  /** By exit: the hex that it leads to, or `NOWHERE`. */
  readonly beyond: Int32Array;
  /** By exit: what runs along or across that hexside. */
  readonly features: Uint8Array;
  /** By exit: 1 if a zone of control reaches through it. */
  readonly open: Uint8Array;
  /** By hex: the defence factor. */
  readonly shelter: Uint16Array;
  readonly hides: Uint8Array;
  readonly #bounds: Bounds;
  readonly #digits: number;
  readonly #ids: (HexId | undefined)[];
  readonly #terrain: (Tables['terrain'][number] | undefined)[] = [];
  readonly #cover: (Effect | undefined)[] = [];
  readonly #q: Int16Array;
  readonly #r: Int16Array;
  readonly #kinds: ReadonlyMap<string, Kind>;
  readonly #costs = new Map<Kind['costs'], Uint16Array>();
  readonly #discs: Hex[][] = [];

  constructor(map: FrozenMap, rules: Tables) {
    this.map = map;
    this.rules = rules;
    const size = (this.size = map.columns * map.rows);
    this.#bounds = boundsOfSize(map.columns, map.rows);
    this.#digits = hexId(this.#bounds, { x: 0, y: 0 }).length;
    this.#ids = Array<HexId | undefined>(size).fill(undefined);
    this.#kinds = new Map(rules.kinds.map((kind) => [kind.id, kind]));
    this.beyond = new Int32Array(6 * size);
    this.features = new Uint8Array(6 * size);
    this.open = new Uint8Array(6 * size).fill(1);
    this.shelter = new Uint16Array(size);
    this.hides = new Uint8Array(size);
    this.#q = new Int16Array(size);
    this.#r = new Int16Array(size);
    this.#join();
    this.#readHexes();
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
    return (this.#ids[hex] ??= hexId(this.#bounds, this.#placeOf(hex)));
  }

  kind(id: string): Kind {
    return this.#kinds.get(id)!;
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
    const { x, y } = this.#placeOf(centre);
    const stagger = this.#stagger(x, y);
    const offsets = (this.#discs[2 * radius + stagger] ??= this.#offsets(stagger, (hex) =>
      disc(this.map.layout, hex, radius),
    ));
    for (const offset of offsets) {
      const hex = this.#at(x + offset.x, y + offset.y);
      if (hex !== NOWHERE) visit(hex);
    }
  }

  /** What it costs a kind to enter a hex across country, or `IMPASSABLE`. */
  entryCost({ costs }: Kind, hex: number): number {
    const terrain = this.#terrain[hex];
    if (!terrain) return IMPASSABLE;
    const cost = costs && Object.hasOwn(costs, terrain.id) ? costs[terrain.id]! : terrain.cost;
    const cover = this.#cover[hex];
    return cost === null || cover?.cost === null ? IMPASSABLE : hundredths(cost + (cover?.cost ?? 0));
  }

  /** What the step through an exit costs a kind on foot, or `IMPASSABLE`. */
  cost(kind: Kind, exit: number): number {
    const to = this.beyond[exit]!;
    return to === NOWHERE ? IMPASSABLE : this.#stepCost(this.entryCost(kind, to), this.features[exit]!);
  }

  /** By exit, its `cost`: for a search, which asks about so many that a table of the whole map pays. */
  costs(kind: Kind): Uint16Array {
    let costs = this.#costs.get(kind.costs);
    if (costs) return costs;
    this.#costs.set(kind.costs, (costs = new Uint16Array(6 * this.size)));
    for (let hex = 0; hex < this.size; hex++) {
      const entry = this.entryCost(kind, hex);
      for (let exit = 6 * hex; exit < 6 * hex + 6; exit++) {
        if (this.beyond[exit] !== NOWHERE)
          costs[this.#wayBack(exit)] = this.#stepCost(entry, this.features[exit]!);
      }
    }
    return costs;
  }

  /** What an attack through an exit has to cross, bridged or not. */
  waterAt(exit: number): 'strait' | 'river' | undefined {
    const features = this.features[exit]!;
    return features & STRAIT ? 'strait' : features & RIVER ? 'river' : undefined;
  }

  /** The factor for an attack through an exit. */
  attackFactor(exit: number): number {
    const water = this.waterAt(exit);
    return water ? hundredths(this.rules[water].attack) : 100;
  }

  #stepCost(entry: number, features: number): number {
    if (entry === IMPASSABLE) return IMPASSABLE;
    const cost = features & ROAD ? hundredths(this.rules.road.cost) : entry;
    const crossing = this.#unbridged(features);
    if (!crossing) return cost;
    return crossing.cost === null ? IMPASSABLE : cost + hundredths(crossing.cost);
  }

  #unbridged(features: number): Crossing | undefined {
    if (features & STRAIT) return this.rules.strait;
    return features === RIVER ? this.rules.river : undefined;
  }

  #join(): void {
    const { layout } = this.map;
    const steps = [0, 1].map((stagger) => this.#offsets(stagger, (hex) => neighbours(layout, hex)));
    for (let hex = 0; hex < this.size; hex++) {
      const place = this.#placeOf(hex);
      const { q, r } = axialOf(layout, place);
      this.#q[hex] = q;
      this.#r[hex] = r;
      let exit = 6 * hex;
      for (const { x, y } of steps[this.#stagger(place.x, place.y)]!)
        this.beyond[exit++] = this.#at(place.x + x, place.y + y);
    }
  }

  #readHexes(): void {
    const { map, rules } = this;
    const rows = new Map(rules.terrain.map((row) => [row.id, row]));
    const terrains = new Map(map.terrains.map(({ letter, id }) => [letter, rows.get(id)]));
    for (let hex = 0; hex < this.size; hex++) {
      const { x, y } = this.#placeOf(hex);
      const terrain = terrains.get(map.terrain[y]?.[x] ?? '.');
      const letter = map.cover[y]?.[x];
      const cover = letter === 'f' ? rules.cover.forest : letter === 'm' ? rules.cover.marsh : undefined;
      this.#terrain.push(terrain);
      this.#cover.push(cover);
      this.shelter[hex] = hundredths(Math.max(terrain?.defence ?? 1, cover?.defence ?? 0));
      this.hides[hex] = terrain?.hides || cover?.hides ? 1 : 0;
    }
    for (const { hex: id, settlement } of map.places) {
      const hex = this.hexOf(id);
      if (settlement && hex !== NOWHERE)
        this.shelter[hex] = Math.max(this.shelter[hex]!, hundredths(rules.settlements[settlement]));
    }
  }

  /** Bridges must be read before what they cross. */
  #readSides(grid: Grid, feature: number): void {
    grid.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        const [hex, bits] = [this.#at(x, y), Number(row[x])];
        if (!bits || hex === NOWHERE) continue;
        for (let side = 0; side < 3; side++) {
          const exit = 6 * hex + side;
          if (!(bits & (1 << side)) || this.beyond[exit] === NOWHERE) continue;
          const [back, features] = [this.#wayBack(exit), this.features[exit]! | feature];
          this.features[exit] = this.features[back] = features;
          this.open[exit] = this.open[back] = this.#unbridged(features)?.zone === false ? 0 : 1;
        }
      }
    });
  }

  #wayBack(exit: number): number {
    return 6 * this.beyond[exit]! + ((exit + 3) % 6);
  }

  /** A shape round a hex has one of two forms in columns and rows, by whether that hex's line is an odd one. */
  #stagger(x: number, y: number): number {
    return (this.map.layout.orientation === 'flat' ? x : y) & 1;
  }

  #offsets(stagger: number, shape: (centre: Hex) => Hex[]): Hex[] {
    return shape({ x: stagger, y: stagger }).map(({ x, y }) => ({ x: x - stagger, y: y - stagger }));
  }

  #placeOf(hex: number): Hex {
    return { x: hex % this.map.columns, y: Math.floor(hex / this.map.columns) };
  }

  #at(x: number, y: number): number {
    const { columns, rows } = this.map;
    return x >= 0 && x < columns && y >= 0 && y < rows ? y * columns + x : NOWHERE;
  }
}
