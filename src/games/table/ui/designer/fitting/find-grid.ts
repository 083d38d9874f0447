// Finds the grid that is printed on a picture, by how its edges repeat.
import { cheapest } from '../../../../../core/lists.ts';
import type { Point } from '../../../../../kits/hex/index.ts';
import { cellOutline } from '../../../rules/places.ts';
import type { Grid } from '../../../rules/table.ts';
import { type Pattern, PATTERNS, regularGrid } from './pins.ts';

type Pixels = { readonly width: number; readonly height: number; readonly data: ArrayLike<number> };

/** In pixels. */
const SMALLEST_CELL = 10;
/** The fewest cells along a side. */
const FEWEST = 3;
/** Frequencies that are tried for each that a side's length can tell apart. */
const FINENESS = 16;
/** A repeat of the pattern is folded into so many bins each way. */
const BINS = 32;
const NEARBY = [0, 1, -1].flatMap((down) => [0, 1, -1].map((across) => BINS * BINS + down * BINS + across));
/** How much stronger than the average the edges on a grid's lines must be. Any straight edge looks a little like squares. */
const LEAST_CONTRAST = { hex: 0.2, square: 0.45 };
const OVERTONES = 12;
/** So that a town's name or a coast counts for no more than a thin line does. */
const STRONGEST_EDGE = 24;

/** In pixels. Undefined if none stands out. It awaits `pause` between short steps, so that a page stays alive. */
export async function findGrid(pixels: Pixels, pause?: () => Promise<void>): Promise<Grid | undefined> {
  const { edges, across, down } = edgesOf(pixels);
  const [columns, rows] = [spectrumOf(across), spectrumOf(down)];
  const found: { grid: Grid; contrast: number }[] = [];
  for (const [pattern] of PATTERNS) {
    await pause?.();
    // The straight sides of hexes lie on lines half a hex apart. The strongest repeat may be an overtone of theirs.
    const repeat = (pattern === 'pointy' ? columns : rows).strongest() * (pattern === 'square' ? 1 : 2);
    const largest = Math.min(OVERTONES * repeat, pixels.width / FEWEST, pixels.height / FEWEST);
    for (let size = repeat * Math.ceil(SMALLEST_CELL / repeat); size <= largest; size += repeat) {
      await pause?.();
      const regular = regularGrid(pattern, size, { x: 0, y: 0 });
      const other = pattern === 'pointy' ? { dy: rows.near(regular.dy) } : { dx: columns.near(regular.dx) };
      const tried = placed({ ...regular, ...other }, pattern, edges, pixels);
      if (tried.contrast >= LEAST_CONTRAST[tried.grid.type]) found.push(tried);
    }
  }
  // Every second line of a grid is a grid too, so the smallest of the good ones is wanted.
  const most = Math.max(...found.map(({ contrast }) => contrast));
  return cheapest(
    found.filter(({ contrast }) => contrast >= 0.88 * most),
    ({ grid }) => grid.dx * grid.dy,
  )?.grid;
}

/** How sharply each pixel's neighbours differ, and the sums of that for each column and each row. */
function edgesOf({ width, height, data }: Pixels): {
  edges: Float32Array;
  across: Float64Array;
  down: Float64Array;
} {
  const grey = new Float32Array(width * height);
  for (let at = 0; at < grey.length; at++)
    grey[at] = 0.3 * data[4 * at]! + 0.59 * data[4 * at + 1]! + 0.11 * data[4 * at + 2]!;
  const edges = new Float32Array(grey.length);
  const across = new Float64Array(width);
  const down = new Float64Array(height);
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1, at = y * width + 1; x < width - 1; x++, at++) {
      const here = grey[at]!;
      const sideways = Math.min(
        STRONGEST_EDGE,
        Math.abs(grey[at - 1]! - here) + Math.abs(grey[at + 1]! - here),
      );
      const upright = Math.min(
        STRONGEST_EDGE,
        Math.abs(grey[at - width]! - here) + Math.abs(grey[at + width]! - here),
      );
      edges[at] = Math.max(sideways, upright);
      across[x]! += sideways;
      down[y]! += upright;
    }
  }
  return { edges, across, down };
}

type Spectrum = {
  /** The length of the strongest repeat. */
  strongest(): number;
  /** The length within a few hundredths of this one that repeats best, with its overtones. */
  near(length: number): number;
};

function spectrumOf(sums: Float64Array): Spectrum {
  // Differences leave out slow changes, such as from land to sea.
  const steps = sums.map((sum, at) =>
    at > 3 && at < sums.length - 4 ? 2 * sum - sums[at - 2]! - sums[at + 2]! : 0,
  );
  const strength = (frequency: number): number => {
    // Goertzel's recurrence.
    const twice = 2 * Math.cos(2 * Math.PI * frequency);
    let [last, before] = [0, 0];
    for (const step of steps) {
      const next = step + twice * last - before;
      before = last;
      last = next;
    }
    return Math.sqrt(Math.max(0, last * last + before * before - twice * last * before));
  };
  const best = (least: number, most: number, step: number, worth: (frequency: number) => number): number => {
    const frequencies = Array.from(
      { length: Math.max(1, Math.ceil((1 / least - 1 / most) / step)) },
      (_, at) => 1 / most + at * step,
    );
    return 1 / cheapest(frequencies, (frequency) => -worth(frequency))!;
  };
  const fine = 1 / (FINENESS * sums.length);
  return {
    strongest: () => best(SMALLEST_CELL / 2, sums.length / FEWEST, fine, strength),
    near: (length) =>
      best(0.95 * length, 1.05 * length, fine / 4, (frequency) =>
        [1, 2, 3, 4, 5, 6].reduce(
          (sum, times) => sum + (times * frequency < 0.4 ? strength(times * frequency) : 0),
          0,
        ),
      ),
  };
}

/** Lays all the repeats of the pattern on each other, and slides a cell's outline to where it lies on most edges. */
function placed(
  grid: Grid,
  pattern: Pattern,
  edges: Float32Array,
  { width, height }: Pixels,
): { grid: Grid; contrast: number } {
  const [wide, high] = [grid.dx * (pattern === 'flat' ? 2 : 1), grid.dy * (pattern === 'pointy' ? 2 : 1)];
  const binOf = (at: number, length: number): number => Math.floor((at / length) * BINS) & (BINS - 1);
  const columnBins = Uint8Array.from({ length: width }, (_, x) => binOf(x + 0.5, wide));
  const [sums, counts] = [new Float64Array(BINS * BINS), new Float64Array(BINS * BINS)];
  let total = 0;
  for (let y = 0; y < height; y++) {
    const row = binOf(y + 0.5, high) * BINS;
    for (let x = 0; x < width; x++) {
      const edge = edges[y * width + x]!;
      sums[row + columnBins[x]!]! += edge;
      counts[row + columnBins[x]!]!++;
      total += edge;
    }
  }
  const outline = [
    { x: 0, y: 0 },
    { x: 1, y: 1 },
  ].flatMap((cell) =>
    cellOutline(grid, cell).flatMap((from, corner, corners) => {
      const to = corners.at(corner - 1)!;
      return Array.from({ length: 8 }, (_, step) => {
        const share = (step + 0.5) / 8;
        const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
        return { x: Math.round((x / wide) * BINS), y: Math.round((y / high) * BINS) };
      });
    }),
  );
  // Cells of a few whole pixels leave some bins empty, and those take their neighbours' values.
  const filled = (bin: number): number =>
    NEARBY.map((by) => (bin + by) % sums.length).find((near) => counts[near]! > 0) ?? bin;
  const means = sums.map((_, bin) => sums[filled(bin)]! / Math.max(1, counts[filled(bin)]!));
  const meanAt = (shift: number, { x, y }: Point): number =>
    means[((y + Math.floor(shift / BINS)) & (BINS - 1)) * BINS + ((x + shift) & (BINS - 1))]!;
  const best = cheapest(means.keys(), (shift) =>
    outline.reduce((sum, point) => sum - meanAt(shift, point), 0),
  )!;
  // A printed line is there all the way round. What lies on the outline by chance is there in patches.
  const most = outline.map((point) => meanAt(best, point)).toSorted((a, b) => a - b)[outline.length >> 2]!;
  const [x, y] = [(((best % BINS) + 0.5) / BINS) * wide, ((Math.floor(best / BINS) + 0.5) / BINS) * high];
  return { grid: { ...grid, x, y }, contrast: total > 0 ? most / (total / edges.length) - 1 : 0 };
}
