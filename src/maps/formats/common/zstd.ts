/**
 * A Zstandard frame may ask for a window of 2 GB, which fzstd allocates and then moves after every block. No data of
 * `size` bytes can use more than that size, so this lowers the request in place. False unless it is one fair frame.
 */
export function limitWindow(frame: Uint8Array, size: number): boolean {
  const read = (at: number, length: number): number =>
    frame.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  const flags = read(4, 1);
  const windowIsContent = (flags & 0x20) > 0;
  const sizeBytes = [Number(windowIsContent), 2, 4, 8][flags >> 6]!;
  const sizeAt = (windowIsContent ? 5 : 6) + [0, 1, 2, 4][flags & 3]!;
  if (read(0, 4) !== 0xfd2fb528) return false;
  if (sizeBytes > 0 && read(sizeAt, sizeBytes) + (sizeBytes === 2 ? 256 : 0) > size) return false;
  if (!windowIsContent) frame[5] = Math.min(read(5, 1), Math.max(0, Math.ceil(Math.log2(size)) - 10) << 3);
  let at = sizeAt + sizeBytes;
  for (let blocks = 0; blocks < 8 + size / 1024; blocks++) {
    const header = read(at, 3);
    const repeatsOneByte = (header & 6) === 2;
    at += 3 + (repeatsOneByte ? 1 : header >> 3);
    if (header & 1) return at + (flags & 4) === frame.length;
  }
  return false;
}
