import { about, checkSize } from '../../../core/bad-input.ts';
import type { Recording } from '../../../core/contract.ts';
import { decodeText, readTextFile } from '../../../core/files/text.ts';
import { phrase } from '../../../core/language.ts';
import type { Setup } from '../rules/setup.ts';
import { type BinaryFormat, readBinaryReplay } from './replays/binary-replays.ts';
import { MAX_MINES_FILE_BYTES } from './limits.ts';
import { readMbf } from './boards/mbf.ts';
import { isRawvf, readRawvf } from './replays/rawvf-read.ts';
import { readTypedBoard, type TypedBoard } from './boards/typed-board.ts';

export type MinesFile = {
  readonly format: BinaryFormat | TypedBoard['format'] | 'rawvf';
  readonly setup: Setup;
  /** Only a replay has one. */
  readonly recording?: Recording;
  /** When a replay was played, in milliseconds since 1970, if it says. */
  readonly playedAt?: number | undefined;
  /** Where a replay's own claims differ from what its events show. */
  readonly warnings: readonly string[];
};

/** Tells the format by the content. Throws `BadInput` with the fault, and in text with its line. */
export function readMinesFile(bytes: Uint8Array): MinesFile {
  checkSize(bytes.length, MAX_MINES_FILE_BYTES);
  // MBF has no signature, and can begin like any text. But nothing else has its exact length and no mine twice.
  let mbfFault: unknown;
  try {
    return board('mbf', readMbf(bytes));
  } catch (error) {
    mbfFault = error;
  }
  const replay = readBinaryReplay(bytes);
  if (replay) return replay;

  const text = decodeText(bytes);
  if (isRawvf(text)) return { format: 'rawvf', ...readRawvf(text) };
  if (/[^\P{Cc}\s]/u.test(text)) throw about(phrase('it is not text, so it was read as MBF'), [], mbfFault);
  return readTextFile(bytes, readTypedBoard, ({ setup }) => setup);
}

function board(format: MinesFile['format'], setup: Setup): MinesFile {
  return { format, setup, warnings: [] };
}
