import {
  type Bounds,
  contains,
  type Corner,
  type Hex,
  hexesAround,
  hexesBeside,
  hexesIn,
  type Layout,
  neighbours,
  type Hexside,
  sizeOf,
} from '../../kits/hex/index.ts';
import type { LayerPlan } from '../document/plan.ts';

export type Terrain = 'sea' | 'lake' | 'plain' | 'hills' | 'mountain' | 'desert' | 'ice';

/** The base of a map while it is being made. Hexes are numbered row by row, so that searches can use plain arrays. */
export class GroundPlan {
  readonly layout: Layout;
  readonly bounds: Bounds;
  readonly hexes: readonly Hex[];
  readonly terrain: (Terrain | undefined)[];
  rivers: readonly Hexside[] = [];
  straits: readonly Hexside[] = [];
  readonly #columns: number;
  readonly #around: (readonly number[] | undefined)[];

  constructor(layout: Layout, bounds: Bounds) {
    this.layout = layout;
    this.bounds = bounds;
    this.hexes = [...hexesIn(bounds)];
    this.terrain = this.hexes.map(() => undefined);
    this.#around = this.hexes.map(() => undefined);
    this.#columns = sizeOf(bounds).columns;
  }

  /** -1 off the map. */
  indexOf(hex: Hex): number {
    const { left, top } = this.bounds;
    return contains(this.bounds, hex) ? (hex.y - top) * this.#columns + hex.x - left : -1;
  }

  /** The neighbours that are on the map. */
  around(index: number): readonly number[] {
    return (this.#around[index] ??= neighbours(this.layout, this.hexes[index]!)
      .map((hex) => this.indexOf(hex))
      .filter((next) => next >= 0));
  }

  isWater(index: number): boolean {
    const terrain = index < 0 ? undefined : this.terrain[index];
    return terrain === 'sea' || terrain === 'lake';
  }

  isLand(index: number): boolean {
    return index >= 0 && this.terrain[index] !== undefined && !this.isWater(index);
  }

  /** Land of the map lies on both sides. */
  isInland(side: Hexside): boolean {
    return hexesBeside(this.layout, side).every((hex) => this.isLand(this.indexOf(hex)));
  }

  /** The three hexes that meet there. */
  meetingAt(corner: Corner): number[] {
    return hexesAround(this.layout, corner).map((hex) => this.indexOf(hex));
  }

  plan(): LayerPlan {
    return {
      hexes: this.hexes.map((hex, index) => [hex, { terrain: this.terrain[index] }]),
      sides: [
        ...this.rivers.map((side) => [side, 'river'] as const),
        ...this.straits.map((side) => [side, 'strait'] as const),
      ],
    };
  }
}
