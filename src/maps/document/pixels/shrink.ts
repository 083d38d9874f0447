import type { Pixels } from './png.ts';

/** No longer than `side` either way. Each pixel is the mean of those that it covers, by their opacity. */
export function shrunk(from: Pixels, side: number): Pixels {
  const scale = side / Math.max(from.width, from.height);
  if (scale >= 1) return from;
  const [width, height] = [
    Math.max(1, Math.round(from.width * scale)),
    Math.max(1, Math.round(from.height * scale)),
  ];
  const [across, down] = [from.width / width, from.height / height];
  const rgba = new Uint8Array(width * height * 4);
  const sums = new Float64Array(4);
  for (let at = 0; at < width * height; at++) {
    const [left, top] = [(at % width) * across, Math.floor(at / width) * down];
    sums.fill(0);
    for (let y = Math.floor(top); y < Math.min(top + down, from.height); y++) {
      const tall = Math.min(y + 1, top + down) - Math.max(y, top);
      for (let x = Math.floor(left); x < Math.min(left + across, from.width); x++) {
        const source = (y * from.width + x) * 4;
        const weight = tall * (Math.min(x + 1, left + across) - Math.max(x, left)) * from.rgba[source + 3]!;
        for (let channel = 0; channel < 3; channel++) sums[channel]! += weight * from.rgba[source + channel]!;
        sums[3]! += weight;
      }
    }
    if (sums[3] === 0) continue;
    for (let channel = 0; channel < 3; channel++)
      rgba[at * 4 + channel] = Math.round(sums[channel]! / sums[3]!);
    rgba[at * 4 + 3] = Math.round(sums[3]! / (across * down));
  }
  return { width, height, rgba };
}
