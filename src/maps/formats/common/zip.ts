// fflate's own reader neither checks an entry nor stops at its stated size, and reads the whole list again for each.
import { Inflate, strFromU8 } from 'fflate';
import { BadInput, quote } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import { inflateExactly } from '../../document/inflate.ts';
import { checkUnpackedSize } from './gzip.ts';
import { crc32 } from '../../document/pixels/png.ts';

export type Archive = {
  readonly names: readonly string[];
  /** Whatever the case of its name, unless two differ in that alone. Throws `BadInput` if it is damaged or too large. */
  readonly read: (name: string) => Uint8Array | undefined;
};

type Entry = {
  readonly isLocked: boolean;
  readonly method: number;
  readonly checksum: number;
  readonly packedSize: number;
  readonly size: number;
  readonly start: number;
};

const [END, END_64, LISTED] = [0x0605_4b50, 0x0706_4b50, 0x0201_4b50];
const [STORED, DEFLATED] = [0, 8];
/** In place of a number that has moved to the 64-bit fields. */
const MOVED = 0xffff_ffff;
/** Folders, and where macOS keeps its own notes on each file. */
const NO_FILE = /\/$|(^|\/)(__MACOSX\/|\._)/;

/** `mostInAll` bounds the bytes of all that is read from it. */
export function openArchive(bytes: Uint8Array, mostInAll: number, mostInOne = mostInAll): Archive {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const entries = listed(bytes, view);
  const lowered = new Map([...entries].map(([name, entry]) => [name.toLowerCase(), entry]));
  let unpacked = 0;

  function read(name: string): Uint8Array | undefined {
    const entry = entries.get(name) ?? lowered.get(name.toLowerCase());
    if (!entry) return undefined;
    const { method, size, start } = entry;
    if (entry.isLocked) throw new BadInput(phrase('it is a zip file that is locked with a password'));
    if (method !== STORED && method !== DEFLATED)
      throw new BadInput(
        phrase('{name} in it is packed in a rare way. Unpack the zip file, and pack it again', {
          name: quote(name),
        }),
      );
    checkUnpackedSize(size, mostInOne);
    checkUnpackedSize((unpacked += size), mostInAll);
    const from =
      start + 30 > bytes.length
        ? bytes.length
        : start + 30 + view.getUint16(start + 26, true) + view.getUint16(start + 28, true);
    const packed = bytes.subarray(from, from + entry.packedSize);
    const file = method === STORED ? packed : inflateExactly(Inflate, packed, size);
    if (file?.length !== size || crc32(file) !== entry.checksum)
      throw new BadInput(phrase('{name} in it is damaged, and cannot be unpacked', { name: quote(name) }));
    return file;
  }
  return { names: [...entries.keys()], read };
}

function listed(bytes: Uint8Array, view: DataView): Map<string, Entry> {
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const wide = (at: number): number => Number(view.getBigUint64(at, true));
  const entries = new Map<string, Entry>();
  try {
    let end = bytes.length - 22;
    // A comment of up to 64 KB may follow.
    while (long(end) !== END) if (--end < bytes.length - 66_000) throw new RangeError('no list');
    const end64 = end >= 20 && long(end - 20) === END_64 ? wide(end - 12) : undefined;
    let [count, at] =
      end64 === undefined ? [short(end + 10), long(end + 16)] : [wide(end64 + 32), wide(end64 + 48)];
    for (; count > 0; count--) {
      if (long(at) !== LISTED) throw new RangeError('no entry');
      const extras = at + 46 + short(at + 28);
      let moved = extras;
      while (moved + 4 <= extras + short(at + 30) && short(moved) !== 1) moved += 4 + short(moved + 2);
      moved -= 4;
      const field = (offset: number): number =>
        long(at + offset) === MOVED ? wide((moved += 8)) : long(at + offset);
      const [size, packedSize, start] = [field(24), field(20), field(42)];
      const name = strFromU8(bytes.subarray(at + 46, extras)).replaceAll('\\', '/');
      const [isLocked, method, checksum] = [(short(at + 8) & 1) > 0, short(at + 10), long(at + 16)];
      if (!NO_FILE.test(name)) entries.set(name, { isLocked, method, checksum, packedSize, size, start });
      at = extras + short(at + 30) + short(at + 32);
    }
  } catch {
    throw new BadInput(phrase('it is a zip file that is cut off or damaged, and cannot be unpacked'));
  }
  return entries;
}
