// A line for each hex that holds anything, for spreadsheets.
import { BadInput } from '../../core/bad-input.ts';
import { phrase, t } from '../../core/language.ts';
import { hexesIn, hexId } from '../../kits/hex/index.ts';
import { FEATURES, type FieldValue, USUAL_FEATURES } from '../document/fields.ts';
import type { Sheet } from '../document/sheet.ts';
import { compassPoints, directionsWith } from './common/details.ts';

const KNOWN = ['terrain', 'cover', 'settlement', 'name', 'label'];
/** Every line has a cell for every field, so the file grows as their product. */
const MOST_FIELDS = 1000;

export function writeCsv(sheet: Sheet): string {
  const { bounds, layout } = sheet;
  const features = FEATURES.filter(
    (feature) => USUAL_FEATURES.includes(feature) || sheet.sides(feature).length > 0,
  );
  const fixed = ['hex', 'column', 'row', ...KNOWN, ...features];
  const hexes = [...hexesIn(bounds)].filter(
    (hex) =>
      Object.keys(sheet.hex(hex)).length > 0 ||
      features.some((feature) => directionsWith(sheet, hex, feature).length > 0),
  );
  const all = new Set(hexes.flatMap((hex) => Object.keys(sheet.hex(hex))));
  const own = [...all].filter((field) => !KNOWN.includes(field)).toSorted();
  if (own.length > MOST_FIELDS)
    throw new BadInput(
      phrase('the map has over {most} different fields, too many for CSV. Export it as JSON', {
        most: MOST_FIELDS,
      }),
    );
  const pictureNames = new Map<unknown, string>(sheet.pictures.map(({ id, name }) => [id, name]));
  const lines = hexes.map((hex) => {
    const fields = new Map(Object.entries(sheet.hex(hex)));
    // A picture's id would mean nothing without the picture.
    if (sheet.pictures.length > 0 && fields.has('symbol'))
      fields.set(
        'symbol',
        [fields.get('symbol')!].flat().map((id) => pictureNames.get(id) ?? id),
      );
    return [
      hexId(bounds, hex),
      String(hex.x - bounds.left),
      String(hex.y - bounds.top),
      ...KNOWN.map((field) => asWords(String(fields.get(field) ?? ''))),
      ...features.map((feature) => compassPoints(layout, directionsWith(sheet, hex, feature))),
      ...own.map((field) => asValue(fields.get(field) ?? '')),
    ];
  });
  const header = [
    ...fixed,
    ...own.map((field) => disarmed(fixed.includes(field) ? `field ${field}` : field)),
  ];
  return [header, ...lines].map((cells) => `${cells.map(quoted).join(',')}\n`).join('');
}

/** What a table of hexes has no place for. */
export function leftOutOfCsv({ realms, pictures, caption }: Sheet): string[] {
  const parts = [
    realms.length > 0 && t('the realms’ tints'),
    pictures.length > 0 && t('your own pictures, but for their names'),
    caption && t('the caption'),
  ].filter(Boolean);
  return parts.length > 0 ? [t('CSV leaves out {parts}', { parts: parts.join('; ') })] : [];
}

/** A label such as 007, 1/2 or TRUE would otherwise turn into a number, a date or a truth value. */
function asWords(text: string): string {
  return /^\s*([$€£(.]?\d[\d\s.,:/%e+)-]*|true|false)$/i.test(text) ? `'${text}` : disarmed(text);
}

function asValue(value: FieldValue): string {
  const text = typeof value === 'object' ? value.join('|') : String(value);
  return /^-?\d+(\.\d+)?(e[+-]\d+)?$/.test(text) ? text : disarmed(text);
}

/** An apostrophe keeps text from running as a formula. Some spreadsheets also start a cell at a semicolon or a tab. */
function disarmed(text: string): string {
  const inner = text.replaceAll(/(?<=[;\t\r\n])(?=[=+@-])/g, "'");
  return /^(\s*[=+@＝＋＠－-]|[\t\r\n])/.test(text) ? `'${inner}` : inner;
}

function quoted(cell: string): string {
  return /[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}
