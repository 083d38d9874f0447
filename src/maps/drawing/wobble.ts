// The irregularity of a drawn line. It depends on the place alone, so that tiles, pages and resized maps agree.

/** From -1 to 1. Each `salt` gives another number for the same place. */
export function wobble(x: number, y: number, salt: number): number {
  // The offset keeps corners and centres off the steps of `floor`, where a rounding error would change the answer.
  let bits =
    Math.imul(Math.floor(x * 48 + 0.37), 0x9e3779b1) ^
    Math.imul(Math.floor(y * 48 + 0.37) + salt * 7919, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return (bits ^ (bits >>> 16)) / 0x80000000;
}
