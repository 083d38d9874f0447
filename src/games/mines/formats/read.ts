import { about, BadInput, checkSize } from '../../../core/bad-input.ts';
import type { Recording } from '../../../core/contract.ts';
import { decodeText } from '../../../core/files/text.ts';
import type { Setup } from '../rules/setup.ts';
import { declineBinaryReplay } from './binary-replays.ts';
import { readGrid } from './grid.ts';
import { MAX_BOARD_CHARACTERS, MAX_MINES_FILE_BYTES } from './limits.ts';
import { type TextLine, linesOf } from './lines.ts';
import { isHex, readHexMbf, readMbf } from './mbf.ts';
import { isRawvf, readRawvf } from './rawvf-read.ts';
import { isTathamId, readTathamId } from './tatham.ts';

export type MinesFile = {
  readonly format: 'mbf' | 'rawvf' | 'tatham' | 'grid';
  readonly setup: Setup;
  /** Only a replay has one. */
  readonly recording?: Recording;
  /** Where a replay's own claims differ from what its events show. Each names its line. */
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
  declineBinaryReplay(bytes);

  const text = decodeText(bytes);
  if (isRawvf(text)) return { format: 'rawvf', ...readRawvf(text) };
  if (/[^\P{Cc}\s]/u.test(text)) throw about('it is not text, so it was read as MBF', [], mbfFault);
  return readTypedBoard(text);
}

function readTypedBoard(text: string): MinesFile {
  if (text.length > MAX_BOARD_CHARACTERS)
    throw new BadInput(`it is no replay, and a board has at most ${MAX_BOARD_CHARACTERS} characters`);
  if (text.trimStart().startsWith('{')) throw new BadInput('it is JSON, not a board or a RAWVF replay');
  // Editors turn three dots into an ellipsis, and pages add characters that cannot be seen.
  const all = [...linesOf(text.normalize('NFKC').replaceAll(/\p{Default_Ignorable_Code_Point}/gu, ''))];
  if (all.length === 0) throw new BadInput('it is empty');
  if (all.some(isTathamId)) return board('tatham', readTathamId(all));

  const start = all.findIndex((line) => !isTitle(line));
  if (start < 0)
    throw new BadInput('it is not a text grid, an MBF board, a RAWVF replay or a Tatham game ID');
  const lines = all.slice(start);
  return isHex(lines) ? board('mbf', readHexMbf(lines)) : board('grid', readGrid(lines));
}

/** A word that cannot be cells or hex, on a line that has no look of a row. */
function isTitle({ text }: TextLine): boolean {
  return /\p{L}{3}/u.test(text) && /[^\P{L}a-fxom]/iu.test(text) && !/\*|\.\./.test(text);
}

function board(format: MinesFile['format'], setup: Setup): MinesFile {
  return { format, setup, warnings: [] };
}
