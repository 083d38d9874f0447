// A layer's cell numbers, in each of Tiled's encodings.
import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { BadInput, quote } from '../../../core/bad-input.ts';
import { fromBase64 } from '../../../core/base64.ts';
import { inflateExactly } from '../../document/inflate.ts';
import { isObject, type TiledLayer } from './schema.ts';

/** Exactly `count` numbers, row by row, with their flag bits. */
export function decodeCells(
  data: unknown,
  { encoding, compression }: TiledLayer,
  count: number,
): Uint32Array {
  if (Array.isArray(data)) return fromNumbers(data, count);
  if (typeof data !== 'string') throw new BadInput('it has no cell data');
  if (encoding === 'csv') {
    const cells = data
      .trim()
      .replace(/,$/, '')
      .split(',', count + 1);
    return fromNumbers(
      cells.map((cell) => (/^\s*\d+\s*$/.test(cell) ? Number(cell) : cell.trim())),
      count,
    );
  }
  if (encoding !== 'base64') throw new BadInput(`the encoding ${quote(encoding ?? '')} is not known`);
  const bytes = unpack(decoded(data), compression ?? '', count * 4);
  if (bytes?.length !== count * 4)
    throw new BadInput(`its data is cut off or damaged: it does not unpack to exactly ${count} cells`);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return new Uint32Array(count).map((_, cell) => view.getUint32(cell * 4, true));
}

function fromNumbers(numbers: readonly unknown[], count: number): Uint32Array {
  if (numbers.length > count) throw new BadInput(`it has more than its ${count} cells`);
  if (numbers.length < count)
    throw new BadInput(`it is cut off after ${numbers.length} of its ${count} cells`);
  return new Uint32Array(count).map((_, cell) => {
    const number = numbers[cell];
    if (typeof number === 'number' && number >>> 0 === number) return number;
    const shown = isObject(number) ? 'a list or an object' : quote(String(number));
    throw new BadInput(`${shown} is not a tile number`);
  });
}

function decoded(text: string): Uint8Array {
  try {
    return fromBase64(text);
  } catch {
    throw new BadInput('its data is cut off or damaged: it is not base64');
  }
}

function unpack(packed: Uint8Array, compression: string, size: number): Uint8Array | undefined {
  if (compression === '') return packed;
  if (compression === 'zlib') return inflateExactly(Unzlib, packed, size);
  if (compression === 'gzip') return inflateExactly(Gunzip, packed, size);
  if (compression === 'zstd')
    return limitWindow(packed, size) ? inflateExactly(Decompress, packed, size) : undefined;
  throw new BadInput(`the compression ${quote(compression)} is not known`);
}

/**
 * A Zstandard frame may ask for a window of 2 GB, which fzstd allocates and then moves after every block. No data of
 * `size` bytes can use more than that size, so this lowers the request in place. False unless it is one fair frame.
 */
function limitWindow(frame: Uint8Array, size: number): boolean {
  const read = (at: number, length: number): number =>
    frame.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  const flags = read(4, 1);
  const windowIsContent = (flags & 0x20) > 0;
  const sizeBytes = [Number(windowIsContent), 2, 4, 8][flags >> 6]!;
  const sizeAt = (windowIsContent ? 5 : 6) + [0, 1, 2, 4][flags & 3]!;
  if (read(0, 4) !== 0xfd2fb528) return false;
  if (sizeBytes > 0 && read(sizeAt, sizeBytes) + (sizeBytes === 2 ? 256 : 0) !== size) return false;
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
