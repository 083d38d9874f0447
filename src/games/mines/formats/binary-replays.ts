import { BadInput } from '../../../core/bad-input.ts';

const CONVERT = 'Convert it to RAWVF with the tools at github.com/thefinerminer/minesweeper-rawvf';

/** Throws for the replay formats that are known but not read, with what to do instead. */
export function declineBinaryReplay(bytes: Uint8Array): void {
  const decline = (replay: string, advice: string): BadInput =>
    new BadInput(`it is ${replay}, which Pastimery does not read. ${advice}`);
  if (isRmv(bytes)) throw decline('an RMV replay from Viennasweeper', CONVERT);
  if (isAvf(bytes)) throw decline('an AVF replay from Minesweeper Arbiter', CONVERT);
  if (isEvf(bytes))
    throw decline(
      'an EVF replay from Metasweeper',
      'Bring the game as RAWVF, or its board as MBF or a text grid',
    );
}

function isRmv(bytes: Uint8Array): boolean {
  return String.fromCodePoint(...bytes.subarray(0, 4)) === '*rmv';
}

/** AVF has no signature. The sixth byte is a level from 3 to 6, and after the mines comes text such as `[0|`. */
function isAvf(bytes: Uint8Array): boolean {
  const level = bytes[5] ?? 0;
  const startsText = (byte: number, at: number): boolean =>
    byte === 0x5b && /^\[\d\|/.test(String.fromCodePoint(...bytes.subarray(at, at + 3)));
  return level >= 3 && level <= 6 && bytes.some(startsText);
}

/** Nor has EVF. It starts with a small version, two bytes of flags whose low bits are unused, and a board that fits. */
function isEvf(bytes: Uint8Array): boolean {
  if (bytes.length < 32) return false;
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const [version, summary, settings, rows, columns] = [bytes[0]!, bytes[1]!, bytes[2]!, bytes[3]!, bytes[4]!];
  const [mines, cellPixels] = [header.getUint16(5), header.getUint8(7)];
  return (
    version <= 4 && summary % 8 === 0 && settings % 32 === 0 && mines < rows * columns && cellPixels >= 5
  );
}
