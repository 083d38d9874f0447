// Engines round Math.sin and Math.cos differently, which is enough to send a ball another way.
// Ours use only + - * / and %, which give the same bits everywhere. Frozen: recordings depend on them.

/** The sine of an angle in degrees. Exact at every right angle. */
export function sine(degrees: number): number {
  const angle = Math.abs(degrees) % 360;
  const half = angle % 180;
  const size = quarterSine(half > 90 ? 180 - half : half);
  // Subtracting from 0 never gives -0, which JSON cannot hold.
  return degrees < 0 === angle < 180 ? 0 - size : size;
}

/** The cosine of an angle in degrees. Exact at every right angle. */
export function cosine(degrees: number): number {
  return sine(90 - (Math.abs(degrees) % 360));
}

const RADIANS_PER_DEGREE = Math.PI / 180;

/** From 0° to 90°. Each series is used only up to 45°, where nine terms reach full precision. */
function quarterSine(degrees: number): number {
  if (degrees > 45) return taylor((90 - degrees) * RADIANS_PER_DEGREE, 16);
  const radians = degrees * RADIANS_PER_DEGREE;
  return radians * taylor(radians, 17);
}

/** The series for cos x when the highest factorial is even, and for (sin x) / x when it is odd. */
function taylor(x: number, highest: number): number {
  let sum = 1;
  for (let n = highest; n > 1; n -= 2) sum = 1 - (sum * x * x) / (n * (n - 1));
  return sum;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The place, from 0, of the lowest bit that is set. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function countBits(word: number): number {
  const twos = word - ((word >>> 1) & 0x5555_5555);
  const fours = (twos & 0x3333_3333) + ((twos >>> 2) & 0x3333_3333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f_0f0f, 0x0101_0101) >>> 24;
}
