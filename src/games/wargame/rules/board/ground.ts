import { COVERS, type FrozenMap } from '../../../../maps/frozen/portable/frozen-map.ts';
import {
  MapGeometry,
  NOWHERE,
  RAILWAY,
  RIVER,
  ROAD,
  STRAIT,
} from '../../../../maps/frozen/portable/geometry.ts';
import type { Crossing, Figures, Kind, Placement, Tables } from '../scenario.ts';

export const IMPASSABLE = 0;

type Cover = keyof Tables['cover'];
type Settlement = keyof Tables['settlements'];

/** Costs and factors are counted in hundredths, so that sums and comparisons are exact. */
export function hundredths(value: number): number {
  return Math.round(value * 100);
}

/** A kind with a counter's own figures in it. */
export function withFigures({ reduced, ...usual }: Kind, own: Figures = {}): Kind {
  // The kind's reduced strengths would not suit another full one.
  const keepsReduced = reduced && own.attack === undefined && own.defence === undefined;
  return { ...usual, ...(keepsReduced && { reduced }), ...own };
}

const grounds = new WeakMap<FrozenMap, Ground>();

export function groundOf({ map, rules }: { readonly map: FrozenMap; readonly rules: Tables }): Ground {
  let ground = grounds.get(map);
  if (ground?.rules !== rules) grounds.set(map, (ground = new Ground(map, rules)));
  return ground;
}

/** A map under its tables, laid out for speed. */
export class Ground extends MapGeometry {
  readonly rules: Tables;
  /** By exit: 1 if a zone of control reaches through it. */
  readonly open: Uint8Array;
  /** By hex: the defence factor. */
  readonly shelter: Uint16Array;
  readonly hides: Uint8Array;
  readonly #terrain: (Tables['terrain'][number] | undefined)[] = [];
  readonly #cover: (Cover | undefined)[] = [];
  readonly #settlements = new Map<number, Settlement>();
  readonly #kinds: ReadonlyMap<string, Kind>;
  readonly #ownKinds = new WeakMap<Figures, Kind>();
  readonly #areas = new Map<string, ReadonlySet<number>>();
  readonly #costs = new Map<Kind['costs'], Uint16Array>();

  constructor(map: FrozenMap, rules: Tables) {
    super(map);
    this.rules = rules;
    this.#kinds = new Map(rules.kinds.map((kind) => [kind.id, kind]));
    this.open = new Uint8Array(6 * this.size).fill(1);
    this.shelter = new Uint16Array(this.size);
    this.hides = new Uint8Array(this.size);
    this.#readHexes();
    this.#closeCrossings();
  }

  kind(id: string): Kind {
    return this.#kinds.get(id)!;
  }

  /** A unit's kind, with the counter's own figures in it. */
  kindOf({ kind: id, own }: Pick<Placement, 'kind' | 'own'>): Kind {
    if (!own) return this.kind(id);
    let kind = this.#ownKinds.get(own);
    if (kind?.id === id) return kind;
    this.#ownKinds.set(own, (kind = withFigures(this.kind(id), own)));
    return kind;
  }

  /** Its hexes, in the scenario's order. */
  area(id: string): ReadonlySet<number> {
    let hexes = this.#areas.get(id);
    if (!hexes) {
      const ids = this.rules.areas?.find((area) => area.id === id)?.hexes ?? [];
      this.#areas.set(id, (hexes = new Set(ids.map((hex) => this.hexOf(hex)))));
    }
    return hexes;
  }

  terrainOf(hex: number): string | undefined {
    return this.#terrain[hex]?.id;
  }

  coverOf(hex: number): Cover | undefined {
    return this.#cover[hex];
  }

  settlementOf(hex: number): Settlement | undefined {
    return this.#settlements.get(hex);
  }

  hasRailway(hex: number): boolean {
    return this.features.subarray(6 * hex, 6 * hex + 6).some((bits) => bits & RAILWAY);
  }

  /** What it costs a kind to enter a hex across country, or `IMPASSABLE`. */
  entryCost({ costs }: Pick<Kind, 'costs'>, hex: number): number {
    const terrain = this.#terrain[hex];
    if (!terrain) return IMPASSABLE;
    const cost = costs && Object.hasOwn(costs, terrain.id) ? costs[terrain.id]! : terrain.cost;
    const cover = this.#cover[hex];
    const added = cover ? this.rules.cover[cover].cost : 0;
    return cost === null || added === null ? IMPASSABLE : hundredths(cost + added);
  }

  /** What the step through an exit costs a kind on foot, or `IMPASSABLE`. */
  cost(kind: Kind, exit: number): number {
    const to = this.beyond[exit]!;
    return to === NOWHERE ? IMPASSABLE : this.#stepCost(this.entryCost(kind, to), this.features[exit]!);
  }

  /** By exit, its `cost`: for a search, which asks about so many that a table of the whole map pays. */
  costs(kind: Pick<Kind, 'costs'>): Uint16Array {
    let costs = this.#costs.get(kind.costs);
    if (costs) return costs;
    this.#costs.set(kind.costs, (costs = new Uint16Array(6 * this.size)));
    for (let hex = 0; hex < this.size; hex++) {
      const entry = this.entryCost(kind, hex);
      for (let exit = 6 * hex; exit < 6 * hex + 6; exit++) {
        if (this.beyond[exit] !== NOWHERE)
          costs[this.wayBack(exit)] = this.#stepCost(entry, this.features[exit]!);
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

  #readHexes(): void {
    const { map, rules } = this;
    const rows = new Map(rules.terrain.map((row) => [row.id, row]));
    const terrains = new Map(map.terrains.map(({ letter, id }) => [letter, rows.get(id)]));
    for (let hex = 0; hex < this.size; hex++) {
      const { x, y } = this.placeOf(hex);
      const terrain = terrains.get(map.terrain[y]?.[x] ?? '.');
      const name = COVERS.find((each) => each[0] === map.cover[y]?.[x]);
      const cover = name && rules.cover[name];
      this.#terrain.push(terrain);
      this.#cover.push(name);
      this.shelter[hex] = hundredths(Math.max(terrain?.defence ?? 1, cover?.defence ?? 0));
      this.hides[hex] = terrain?.hides || cover?.hides ? 1 : 0;
    }
    for (const { hex: id, settlement } of map.places) {
      const hex = this.hexOf(id);
      if (!settlement || hex === NOWHERE) continue;
      this.#settlements.set(hex, settlement);
      this.shelter[hex] = Math.max(this.shelter[hex]!, hundredths(rules.settlements[settlement]));
    }
  }

  #closeCrossings(): void {
    for (let exit = 0; exit < this.features.length; exit++)
      if (this.#unbridged(this.features[exit]!)?.zone === false) this.open[exit] = 0;
  }
}
