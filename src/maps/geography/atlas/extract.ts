// The part of the atlas that lies under one map.
import type { LonLat } from '../globe.ts';
import { type Level, pieceAt } from './levels.ts';
import { COVER_PARTS, type Entry, type GridName, type ListName, type Piece, RELIEF_STEPS } from './piece.ts';

const KM_A_DEGREE = 111.2;
const SHARES = Array.from({ length: COVER_PARTS + 1 }, (_, parts) => parts / COVER_PARTS);
/** Six points that stand, with the centre, for the whole of a hex. */
const SPREAD = [0, 1, 2, 3, 4, 5].map((sixth) => ({
  east: 0.38 * Math.cos((sixth * Math.PI) / 3),
  north: 0.38 * Math.sin((sixth * Math.PI) / 3),
}));

export class Extract {
  readonly level: Level;
  readonly #pieces: ReadonlyMap<number, Piece>;

  constructor(level: Level, pieces: ReadonlyMap<number, Piece>) {
    this.level = level;
    this.#pieces = pieces;
  }

  /** Those that show on hexes of this size, each once. */
  list(name: ListName, km: number): Entry[] {
    const seen = new Set<number>();
    return [...this.#pieces.values()].flatMap(({ lists }) =>
      lists[name].filter(({ id, upTo }) => upTo >= km && (id === 0 || (!seen.has(id) && seen.add(id)))),
    );
  }

  /** Between the rows of a grid. */
  stepKm(name: GridName): number {
    return KM_A_DEGREE / (name === 'relief' ? this.level.relief : this.level.cover);
  }

  /** Over a hex of this size: metres of ruggedness, or a share of the ground. */
  mean(name: GridName, place: LonLat, km: number): number {
    const longitude = place[0];
    const latitude = place[1];
    let sum = this.#at(name, longitude, latitude);
    if (km < 1.5 * this.stepKm(name)) return sum;
    const down = Math.min(km / KM_A_DEGREE, 10);
    const across = down / Math.max(0.1, Math.cos((latitude * Math.PI) / 180));
    for (const { east, north } of SPREAD)
      sum += this.#at(name, longitude + east * across, latitude + north * down);
    return sum / (SPREAD.length + 1);
  }

  #at(name: GridName, longitude: number, latitude: number): number {
    const { width, height } = this.level;
    const grid = this.#pieces.get(pieceAt(this.level, longitude, latitude))?.grids[name];
    if (!grid || grid.columns === 0) return 0;
    const { columns, cells } = grid;
    const rows = cells.length / columns;
    const values = name === 'relief' ? RELIEF_STEPS : SHARES;
    const fromNorth = Math.max(0, Math.min(90 - latitude, 179.999));
    const x = Math.max(0, Math.min((((longitude + 900) % width) / width) * columns - 0.5, columns - 1.001));
    const y = Math.max(0, Math.min(((fromNorth % height) / height) * rows - 0.5, rows - 1.001));
    const cell = Math.floor(y) * columns + Math.floor(x);
    const east = x % 1;
    const upper = values[cells[cell]!]! * (1 - east) + values[cells[cell + 1]!]! * east;
    const lower = values[cells[cell + columns]!]! * (1 - east) + values[cells[cell + columns + 1]!]! * east;
    return upper + (lower - upper) * (y % 1);
  }
}
