// A link to PTTACG's ZiNi calculator, `?b=SIZE&m=CELLS`. LlamaSweeper's links have the same query.
import { quote } from '../../../../core/bad-input.ts';
import { faultAt, type TextLine } from '../../../../core/files/lines.ts';
import { phrase } from '../../../../core/language.ts';
import { MAX_SIDE } from '../../rules/grid.ts';
import { rowsWith } from '../../rules/minefield.ts';
import { importedBoard, type Setup } from '../../rules/setup.ts';
import { atLine } from '../lines.ts';

const STANDARD_SIZES = new Map([
  ['1', { width: 9, height: 9 }],
  ['2', { width: 16, height: 16 }],
  ['3', { width: 30, height: 16 }],
]);
const CELLS_TO_A_DIGIT = 5;

export function isPttacgLink(line: TextLine): boolean {
  return /[?&]/.test(line.text) && /^\d/.test(field('b', line.text) ?? '');
}

/** The link may be wrapped over several lines. */
export function readPttacgLink(lines: readonly TextLine[]): { setup: Setup; warnings: string[] } {
  const [line, another] = lines.filter(isPttacgLink);
  if (!line) throw new Error('There is no link in these lines');
  if (another) throw faultAt(another, phrase('this is a second link. Give each board a file of its own'));
  const { width, height } = readSize(line);
  const length = Math.ceil((width * height) / CELLS_TO_A_DIGIT);

  let digits = field('m', line.text);
  if (!digits) throw faultAt(line, phrase('the link has no mines in it. It should go on with &m='));
  for (const { text } of lines.slice(lines.indexOf(line) + 1)) {
    if (digits.length >= length || !/^[\da-v]+$/.test(text)) break;
    digits += text;
  }
  const [stray] = /[^\da-v]/i.exec(digits) ?? [];
  if (stray)
    throw faultAt(
      line,
      phrase('the link is damaged: {text} is not a digit in base 32', { text: quote(stray) }),
    );
  if (digits.length !== length) {
    throw faultAt(
      line,
      phrase(
        'the link is {isShort, select, true {cut off} other {too long}}: a {width}×{height} board takes {length, plural, one {# digit} other {# digits}}, not {found}',
        { isShort: digits.length < length, width, height, length, found: digits.length },
      ),
    );
  }

  const bits = digits.replaceAll(/./g, (digit) =>
    Number.parseInt(digit, 32).toString(2).padStart(CELLS_TO_A_DIGIT, '0'),
  );
  if (bits.includes('1', width * height))
    throw faultAt(line, phrase('the link is damaged: a mine is off the board'));
  const mines = Array.from(bits.matchAll(/1/g), ({ index }) => index);
  return {
    setup: importedBoard(rowsWith({ width, height }, mines)),
    warnings: field('c', line.text)
      ? [atLine(line, phrase('the board starts afresh, without the clicks in the link'))]
      : [],
  };
}

/** The query may stand alone, follow a fragment, or lie in a sentence, so it is not parsed as an address. */
function field(name: string, text: string): string | undefined {
  return new RegExp(`(?<![^\\s?&;"'])${name}=(\\w*)`).exec(text)?.[1];
}

/** The width has the first half of the digits, rounded down. */
function readSize(line: TextLine): { width: number; height: number } {
  const digits = field('b', line.text)!;
  const half = digits.length >> 1;
  const size = STANDARD_SIZES.get(digits) ?? {
    width: Number(digits.slice(0, half)),
    height: Number(digits.slice(half)),
  };
  if (/^\d+$/.test(digits) && [size.width, size.height].every((side) => side >= 1 && side <= MAX_SIDE))
    return size;
  throw faultAt(
    line,
    phrase('{text} is not the size of a board, which has 1 to {most} cells a side', {
      text: quote(`b=${digits}`),
      most: MAX_SIDE,
    }),
  );
}
