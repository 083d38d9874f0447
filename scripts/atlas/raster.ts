// Grids over the whole Earth, row by row from the north-west.
import type { GeoPath } from '../../src/maps/geography/earth/geojson.ts';
import type { LonLat } from '../../src/maps/geography/globe.ts';

export class Raster {
  readonly perDegree: number;
  readonly columns: number;
  readonly rows: number;
  readonly values: Float32Array;

  constructor(perDegree: number) {
    this.perDegree = perDegree;
    this.columns = 360 * perDegree;
    this.rows = 180 * perDegree;
    this.values = new Float32Array(this.columns * this.rows);
  }

  cellAt([longitude, latitude]: LonLat): number {
    return this.cell(
      Math.floor((longitude + 180) * this.perDegree),
      Math.floor((90 - latitude) * this.perDegree),
    );
  }

  /** It wraps at the date line, and stops at the poles. */
  cell(x: number, y: number): number {
    return Math.max(0, Math.min(y, this.rows - 1)) * this.columns + ((x + this.columns) % this.columns);
  }

  placeOf(cell: number): LonLat {
    const { columns, perDegree } = this;
    return [((cell % columns) + 0.5) / perDegree - 180, 90 - (Math.floor(cell / columns) + 0.5) / perDegree];
  }

  /** Sets the cells whose centres are within the rings, by the even-odd rule. */
  fill(rings: readonly GeoPath[], value: number): void {
    const crossings = new Map<number, number[]>();
    for (const ring of rings) {
      const points = ring.map(([x, y]) => ({
        x: (x + 180) * this.perDegree,
        y: (90 - y) * this.perDegree - 0.5,
      }));
      for (const [at, b] of points.slice(1).entries()) {
        const a = points[at]!;
        for (let y = Math.ceil(Math.min(a.y, b.y)); y < Math.max(a.y, b.y); y++) {
          const x = a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
          if (!crossings.get(y)?.push(x)) crossings.set(y, [x]);
        }
      }
    }
    for (const [y, unsorted] of crossings) {
      const xs = unsorted.toSorted((a, b) => a - b);
      for (let at = 0; at + 1 < xs.length; at += 2)
        for (let x = Math.round(xs[at]!); x < Math.round(xs[at + 1]!); x++)
          this.values[this.cell(x, y)] = value;
    }
  }

  stroke(path: GeoPath, value: number): void {
    for (const [at, b] of path.slice(1).entries()) {
      const a = path[at]!;
      const steps = Math.ceil(3 * this.perDegree * Math.hypot(b[0] - a[0], b[1] - a[1])) || 1;
      for (let step = 0; step <= steps; step++)
        this.values[
          this.cellAt([a[0] + ((b[0] - a[0]) * step) / steps, a[1] + ((b[1] - a[1]) * step) / steps])
        ] = value;
    }
  }

  /** The mean of the cells that are not NaN, within a block that may be any size. */
  meanOver(left: number, top: number, size: number): number {
    let [sum, count] = [0, 0];
    for (let y = Math.floor(top + 1e-6); y < top + size - 1e-6; y++) {
      for (let x = Math.floor(left + 1e-6); x < left + size - 1e-6; x++) {
        const value = this.values[this.cell(x, y)]!;
        if (Number.isNaN(value)) continue;
        sum += value;
        count++;
      }
    }
    return sum / count;
  }

  resampled(perDegree: number): Raster {
    const other = new Raster(perDegree);
    const size = this.perDegree / perDegree;
    for (let y = 0, cell = 0; y < other.rows; y++)
      for (let x = 0; x < other.columns; x++) other.values[cell++] = this.meanOver(x * size, y * size, size);
    return other;
  }
}
