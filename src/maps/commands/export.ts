import { basename, dirname, extname, join } from 'node:path';
import { BadInput } from '../../core/bad-input.ts';
import type { Sheet } from '../document/sheet.ts';
import { findVariant } from '../document/variants.ts';
import type { Exported, WRITERS } from '../formats/export.ts';
import type { PictureFormat, PictureOptions } from '../pictures/picture.ts';
import { checkOutput, writeWhole } from '../../terminal/files.ts';
import { openMap } from './files.ts';
import { jsonLine, print, printable, warn } from '../../terminal/report.ts';

export type ExportOptions = PictureOptions & {
  readonly output: string;
  readonly variant?: string;
  readonly base?: boolean;
  readonly json?: boolean;
};

type Format = (sheet: Sheet, options: ExportOptions) => Promise<Exported>;

/** By extension. Each loads its own code. */
const FORMATS = new Map<string, Format>([
  ['svg', asPicture('svg')],
  ['png', asPicture('png')],
  ['pdf', asPicture('pdf')],
  ['tmx', asData('tmx')],
  ['tmj', asData('tmj')],
  ['json', asData('json')],
  ['csv', asData('csv')],
]);

function asPicture(format: PictureFormat): Format {
  return async (sheet, options) => (await import('./pictures.ts')).exportPicture(format, sheet, options);
}

function asData(extension: keyof typeof WRITERS): Format {
  return async (sheet, { output }) =>
    (await import('../formats/export.ts')).WRITERS[extension](sheet, basename(output, extname(output)));
}

/** The map's document is let go, or each collection of a picture's garbage would go through all its records. */
async function openSheet(name: string, { variant, base }: ExportOptions): Promise<Sheet> {
  const map = await openMap(name);
  const chosen = variant === undefined ? map.variants[0] : findVariant(map, variant);
  return map.sheet(base ? undefined : chosen?.id);
}

export async function mapExport(name: string, options: ExportOptions): Promise<void> {
  const { output, variant, base, json } = options;
  const format = FORMATS.get(extname(output).slice(1).toLowerCase());
  if (!format)
    throw new BadInput(`${output}: the name should end in one of .${[...FORMATS.keys()].join(', .')}`);
  if (base && variant !== undefined) throw new BadInput('give either --base or --variant, not both');
  await checkOutput(output);
  const sheet = await openSheet(name, options);
  const { content, beside = [], warnings = [] } = await format(sheet, options);
  const files = [
    { path: output, content },
    ...beside.map((file) => ({ ...file, path: join(dirname(output), file.name) })),
  ];
  for (const { path } of files.slice(1)) await checkOutput(path);
  // Last comes the one that names the others.
  for (const file of files.toReversed()) await writeWhole(file.path, file.content);
  warnings.forEach(warn);
  const paths = files.map(({ path }) => path);
  const what = sheet.variant === undefined ? 'the base' : `the variant ${sheet.variant}`;
  await print(
    json
      ? jsonLine({ files: paths, variant: sheet.variant ?? null, warnings })
      : printable(`Wrote ${what} to ${paths.join(' and ')}`),
  );
}
