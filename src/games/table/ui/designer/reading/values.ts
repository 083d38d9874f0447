// What people type in a spreadsheet's cells. Each reader throws `BadInput`, whose message follows the cell's text.
import { BadInput } from '../../../../../core/bad-input.ts';
import { translated, t } from '../../../../../core/language.ts';
import {
  type FaceSymbol,
  type Shape,
  SHAPES,
  UNIT_SIZES,
  type UnitSize,
} from '../../../../../maps/counters/portable/face.ts';
import { SYMBOL_CHOICES } from '../../../../../maps/counters/symbol-list.ts';
import { typedNumber } from '../../../../../ui/words.ts';
import { LIMITS } from '../../../rules/table.ts';
import { SIDES } from '../state/edits.ts';

/** Without capitals, spaces or marks, by which people's spellings differ. */
export function plain(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, '');
}

/** A dash or a word for nothing, in a column where neither could be meant. */
function isNothing(text: string): boolean {
  return /^([-–—]+|none|n\/a)$/i.test(text);
}

function lookUp<T>(words: readonly (readonly [string, T])[], fault: string): (text: string) => T | undefined {
  // The first that claims a word keeps it.
  const known = new Map(words.toReversed().map(([word, value]) => [plain(word), value]));
  return (text) => {
    const found = known.get(plain(text));
    if (found === undefined && !isNothing(text)) throw new BadInput(fault);
    return found;
  };
}

export const symbolOf = lookUp<FaceSymbol>(
  [
    ...SYMBOL_CHOICES.flatMap(({ symbol, name }) => [
      [symbol, symbol] as const,
      [name, symbol] as const,
      [translated(name), symbol] as const,
    ]),
    ...SYMBOL_CHOICES.flatMap(({ symbol, words }) => words.map((word) => [word, symbol] as const)),
  ],
  t('is no symbol. Try infantry, cavalry, artillery or armour, or see the list in a counter’s form'),
);

const SIZE_MARKS = ['o', 'oo', 'ooo', 'I', 'II', 'III', 'X', 'XX', 'XXX', 'XXXX', 'XXXXX'];
const SIZE_WORDS = ['sqd', 'sec', 'plt', 'coy', 'bn', 'rgt', 'bde', 'div'];
export const unitSizeOf = lookUp<UnitSize>(
  [UNIT_SIZES, SIZE_MARKS, SIZE_WORDS].flatMap((words) =>
    words.map((word, at) => [word, UNIT_SIZES[at]!] as const),
  ),
  t('is no size of unit, such as battalion, division, II or XX. For millimetres, head the column Width'),
);

export const shapeOf = lookUp<Shape>(
  [...SHAPES.map((shape) => [shape, shape] as const), ['circle', 'round'], ['hexagon', 'hex']],
  t('is no shape. It may be square, round, hex or card'),
);

const colourNamed = lookUp(
  [
    ...SIDES.flatMap(({ name, colour }) => [[name, colour] as const, [translated(name), colour] as const]),
    ...Object.entries({
      grey: '#9a9a94',
      gray: '#9a9a94',
      brown: '#7d5634',
      tan: '#cdb385',
      khaki: '#b5a66e',
      olive: '#74783c',
      pink: '#e9a3b4',
      navy: '#22365f',
      gold: '#d9a92a',
      'light blue': '#9cc3e4',
      'dark blue': '#22365f',
      'light green': '#a9cc8a',
      'dark green': '#2e4d2a',
      'dark red': '#7c1f1a',
    }),
  ],
  t('is no colour. Give a name such as blue, or a code such as #3d6bb3'),
);

export function colourOf(text: string): string | undefined {
  const digits = /^#?([\da-f]{6})$|^#([\da-f]{3})$/i.exec(text);
  return digits ? `#${digits[1] ?? digits[2]!.replaceAll(/./g, '$&$&')}`.toLowerCase() : colourNamed(text);
}

/** A cell that is shown with decimals gives 4.00, or 4,00. */
function withoutZeros(text: string): string {
  return text.replace(/^([+-]?\d+)[.,]00?$/, '$1');
}

export function countOf(text: string): number {
  const count = typedNumber(withoutZeros(text));
  if (count === undefined || count > LIMITS.pile)
    throw new BadInput(t('should be a whole number from 0 to {pile}', { pile: LIMITS.pile }));
  return count;
}

export function lengthOf(text: string): number {
  const length = Number(
    /^(\d+(?:[.,]\d\d?0*)?)\s*(?:mm)?$/i.exec(text.normalize('NFKC'))?.[1]!.replace(',', '.'),
  );
  if (!(length >= 5 && length <= 500)) throw new BadInput(t('should be from 5 to 500 millimetres'));
  return length;
}

const MONTH = 'jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz]';
const DATE = new RegExp(
  String.raw`^(\d\d?[/.-]\d\d?[/.-]\d{4}|\d{4}[/.-]\d\d?[/.-]\d\d?|0\d[/.]\d\d[/.]\d\d|\d\d[/.]0\d[/.]\d\d|[34]\d{4}|\d\d?[. -]+(${MONTH})[a-z]*\b.*|(${MONTH})[a-z]*[. -]+\d+)$`,
  'i',
);

export function figuresOf(text: string): string {
  if (DATE.test(text))
    throw new BadInput(
      t(
        'is a date, which the spreadsheet made of your figures. Format the column as text, and type them again',
      ),
    );
  return withoutZeros(text);
}
