// The library would unpack a block to any size, so a damaged one could take all the memory. These stop at a block's size.
import { Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { addDecoder, BaseDecoder } from 'geotiff';
import { BadInput } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import { inflateWithin } from '../../document/inflate.ts';
import { limitWindow } from '../../formats/common/zstd.ts';
import { MOST_HEIGHTS } from './grid.ts';

type Unpack = (packed: Uint8Array, most: number) => Uint8Array | undefined;

const [NONE, LZW, DEFLATE, OLD_DEFLATE, PACK_BITS, ZSTD] = [1, 5, 8, 32_946, 32_773, 50_000];

const inflate: Unpack = (packed, most) => inflateWithin(Unzlib, packed, most);
const UNPACKERS = new Map<number, Unpack>([
  [LZW, unpackLzw],
  [DEFLATE, inflate],
  [OLD_DEFLATE, inflate],
  [ZSTD, (packed, most) => (limitWindow(packed, most) ? inflateWithin(Decompress, packed, most) : undefined)],
]);

/** Makes the library ready for blocks that are packed in this way. */
export function expectPacking(compression: number): void {
  if (compression === NONE || compression === PACK_BITS) return;
  const unpack = UNPACKERS.get(compression);
  if (!unpack)
    throw new BadInput(
      phrase(
        'it is packed in a way that cannot be read, such as JPEG or LERC. Save it with Deflate, LZW or Zstandard',
      ),
    );
  class Decoder extends BaseDecoder {
    override decodeBlock(packed: ArrayBufferLike): ArrayBufferLike {
      const { tileWidth, tileHeight, bitsPerSample } = this.parameters;
      const bits =
        typeof bitsPerSample === 'number' ? bitsPerSample : bitsPerSample.length * bitsPerSample[0]!;
      const cells = Math.min(tileWidth * tileHeight, MOST_HEIGHTS);
      const block = unpack!(new Uint8Array(packed), Math.ceil(Math.min(bits, 128) / 8) * cells);
      if (!block) throw new RangeError('a damaged block');
      return (block.length === block.buffer.byteLength ? block : block.slice()).buffer;
    }
  }
  addDecoder(compression, () => Promise.resolve(Decoder));
}

const [CLEAR, END, CODES] = [256, 257, 4096];

/** A code stands for bytes that were written before, so the table need only say where. */
function unpackLzw(packed: Uint8Array, most: number): Uint8Array | undefined {
  const block = new Uint8Array(most);
  const [starts, lengths] = [new Int32Array(CODES), new Int32Array(CODES)];
  let [size, next] = [0, END];
  for (let bit = 0, width = 9; bit + width <= 8 * packed.length;) {
    const at = bit >>> 3;
    const window = (packed[at]! << 16) | ((packed[at + 1] ?? 0) << 8) | (packed[at + 2] ?? 0);
    const code = (window >> (24 - width - (bit & 7))) & ((1 << width) - 1);
    bit += width;
    if (code === END) break;
    if (code === CLEAR) next = END;
    else {
      const length = code < CLEAR ? 1 : lengths[code]!;
      if (code > next || size + length > most) return undefined;
      if (code < CLEAR) block[size] = code;
      else for (let i = 0; i < length; i++) block[size + i] = block[starts[code]! + i]!;
      // The next code is these bytes and the one that will follow them.
      if (next < CODES - 1) [starts[++next], lengths[next]] = [size, length + 1];
      size += length;
    }
    width = Math.min(12, Math.max(9, 32 - Math.clz32(next + 1)));
  }
  return block.subarray(0, size);
}
