// A board as text, in whichever format its lines turn out to have.
import { BadInput, quote } from '../../../../core/bad-input.ts';
import { faultAt, type TextLine } from '../../../../core/files/lines.ts';
import { phrase } from '../../../../core/language.ts';
import type { Setup } from '../../rules/setup.ts';
import { readGrid } from './grid.ts';
import { MAX_BOARD_CHARACTERS } from '../limits.ts';
import { atLine, linesOf } from '../lines.ts';
import { isHex, readHexMbf } from './mbf.ts';
import { POSITION_SIZE } from '../positions.ts';
import { isPttacgLink, readPttacgLink } from './pttacg.ts';
import { isTathamId, readTathamId } from './tatham.ts';
import { isTathamSave, readTathamSave } from './tatham-save.ts';

export type TypedBoard = {
  readonly format: 'mbf' | 'tatham' | 'pttacg' | 'grid';
  readonly setup: Setup;
  /** What was left out. Each names its line. */
  readonly warnings: readonly string[];
};

export function readTypedBoard(text: string): TypedBoard {
  if (text.length > MAX_BOARD_CHARACTERS)
    throw new BadInput(
      phrase('it is no replay, and a board has at most {most} characters', { most: MAX_BOARD_CHARACTERS }),
    );
  if (text.trimStart().startsWith('{'))
    throw new BadInput(phrase('it is JSON, not a board or a RAWVF replay'));
  // Editors turn three dots into an ellipsis, and pages add characters that cannot be seen.
  const all = [...linesOf(text.normalize('NFKC').replaceAll(/\p{Default_Ignorable_Code_Point}/gu, ''))];
  if (all.length === 0) throw new BadInput(phrase('it is empty'));
  if (all.some(isTathamSave)) return { format: 'tatham', ...readTathamSave(all) };
  if (all.some(isPttacgLink)) return { format: 'pttacg', ...readPttacgLink(all) };
  if (all.some(isTathamId)) return { format: 'tatham', setup: readTathamId(all), warnings: [] };

  const start = all.findIndex((line) => !isTitle(line));
  if (start < 0)
    throw new BadInput(
      phrase('it is not a text grid, an MBF board, a replay, a PTTACG link or a Tatham game ID'),
    );
  const lines = all.slice(start);
  if (isPosition(lines)) {
    throw faultAt(
      lines[0]!,
      phrase(
        'this is a position, which does not say where its mines are. The command "pastimery mines odds" reads it',
      ),
    );
  }
  if (isHex(lines)) return { format: 'mbf', setup: readHexMbf(lines), warnings: [] };
  const setup = readGrid(lines);
  // A first row with a slip in it can look like a title.
  const warnings = all
    .slice(0, start)
    .slice(-1)
    .filter((title) => title.text.length === lines[0]!.text.length)
    .map((title) =>
      atLine(
        title,
        phrase('{text} was left out as a title, but is as long as a row', { text: quote(title.text) }),
      ),
    );
  return { format: 'grid', setup, warnings };
}

/** A word that cannot be cells or hex, on a line that has no look of a row. */
function isTitle({ text }: TextLine): boolean {
  return /\p{L}{3}/u.test(text) && /[^\P{L}a-fxom]/iu.test(text) && !/\*|\.\./.test(text);
}

/** Its first line alone could be a row of a grid, with two mines. */
function isPosition([size, ...rows]: readonly TextLine[]): boolean {
  return POSITION_SIZE.test(size!.text) && rows.some(({ text }) => /[HF]/.test(text));
}
