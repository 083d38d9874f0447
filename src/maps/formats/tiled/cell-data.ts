// A layer's cell numbers, in each of Tiled's encodings.
import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { BadInput, quote } from '../../../core/bad-input.ts';
import { fromBase64 } from '../../../core/base64.ts';
import { phrase } from '../../../core/language.ts';
import { inflateExactly } from '../../document/inflate.ts';
import { limitWindow } from '../common/zstd.ts';
import { isObject, type TiledLayer } from './schema.ts';

/** Exactly `count` numbers, row by row, with their flag bits. */
export function decodeCells(
  data: unknown,
  { encoding, compression }: TiledLayer,
  count: number,
): Uint32Array {
  if (Array.isArray(data)) return fromNumbers(data, count);
  if (typeof data !== 'string') throw new BadInput(phrase('it has no cell data'));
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
  if (encoding !== 'base64')
    throw new BadInput(phrase('the encoding {encoding} is not known', { encoding: quote(encoding ?? '') }));
  const bytes = unpack(decoded(data), compression ?? '', count * 4);
  if (bytes?.length !== count * 4)
    throw new BadInput(
      phrase('its data is cut off or damaged: it does not unpack to exactly {count} cells', { count }),
    );
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return new Uint32Array(count).map((_, cell) => view.getUint32(cell * 4, true));
}

function fromNumbers(numbers: readonly unknown[], count: number): Uint32Array {
  if (numbers.length > count) throw new BadInput(phrase('it has more than its {count} cells', { count }));
  if (numbers.length < count)
    throw new BadInput(
      phrase('it is cut off after {count} of its {all} cells', { count: numbers.length, all: count }),
    );
  return new Uint32Array(count).map((_, cell) => {
    const number = numbers[cell];
    if (typeof number === 'number' && number >>> 0 === number) return number;
    const shown = isObject(number) ? phrase('a list or an object') : quote(String(number));
    throw new BadInput(phrase('{shown} is not a tile number', { shown }));
  });
}

function decoded(text: string): Uint8Array {
  try {
    return fromBase64(text);
  } catch {
    throw new BadInput(phrase('its data is cut off or damaged: it is not base64'));
  }
}

function unpack(packed: Uint8Array, compression: string, size: number): Uint8Array | undefined {
  if (compression === '') return packed;
  if (compression === 'zlib') return inflateExactly(Unzlib, packed, size);
  if (compression === 'gzip') return inflateExactly(Gunzip, packed, size);
  if (compression === 'zstd')
    return limitWindow(packed, size) ? inflateExactly(Decompress, packed, size) : undefined;
  throw new BadInput(
    phrase('the compression {compression} is not known', { compression: quote(compression) }),
  );
}
