// Perlin's gradient noise. It uses only portable arithmetic, so a seed gives the same world in every engine.
import { cosine, sine } from '../../core/maths.ts';
import { sample, seededRandom } from '../../core/random.ts';

/** About -1 to 1, and mostly within half of that. Its largest features are about 1 across. */
export type Noise = (x: number, y: number) => number;

const SIZE = 256;
const NUMBERS = Array.from({ length: SIZE }, (_, number) => number);
const SLOPES_X = NUMBERS.map((number) => cosine((360 * number) / SIZE));
const SLOPES_Y = NUMBERS.map((number) => sine((360 * number) / SIZE));

/** Each octave adds features half as wide as the last, and `roughness` times as high. */
export function noiseOf(seed: string, octaves: number, roughness = 0.5): Noise {
  const order = sample(NUMBERS, SIZE, seededRandom(seed));
  const slope = (column: number, row: number, x: number, y: number): number => {
    const pick = order[(order[column & (SIZE - 1)]! + row) & (SIZE - 1)]!;
    return SLOPES_X[pick]! * (x - column) + SLOPES_Y[pick]! * (y - row);
  };
  const octave = (x: number, y: number): number => {
    const column = Math.floor(x);
    const row = Math.floor(y);
    const upper = blend(slope(column, row, x, y), slope(column + 1, row, x, y), x - column);
    const lower = blend(slope(column, row + 1, x, y), slope(column + 1, row + 1, x, y), x - column);
    return blend(upper, lower, y - row);
  };
  return (startX, startY) => {
    let x = startX + order[0]! / SIZE;
    let y = startY + order[1]! / SIZE;
    let sum = 0;
    for (let done = 0, height = 1.4; done < octaves; done++, height *= roughness) {
      sum += height * octave(x, y);
      // Turning each octave hides the square lattice.
      const turned = 1.6 * x - 1.2 * y + 17.3;
      y = 1.2 * x + 1.6 * y + 5.1;
      x = turned;
    }
    return sum;
  };
}

function blend(a: number, b: number, share: number): number {
  return a + (b - a) * share * share * (3 - 2 * share);
}

/** The value that this share of them is above. */
export function levelAbove(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).toSorted()[Math.floor((values.length - 1) * (1 - share))] ?? 0;
}
