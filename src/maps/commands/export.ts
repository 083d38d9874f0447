import { realpath } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { BadInput, quote } from '../../core/bad-input.ts';
import type { HexMap } from '../document/hex-map.ts';
import type { Sheet } from '../document/sheet.ts';
import { hasSecrets, playersMap } from '../document/shown.ts';
import { withoutHistory } from '../document/standing.ts';
import { findVariant } from '../document/variants.ts';
import type { Exported, WRITERS } from '../formats/export.ts';
import type { PictureFormat, PictureOptions } from '../pictures/picture.ts';
import { checkOutput, writeWhole } from '../../terminal/files.ts';
import { openMap, saveMap } from './files.ts';
import { jsonLine, print, printable, warn } from '../../terminal/report.ts';

export type ExportOptions = PictureOptions & {
  readonly output: string;
  readonly variant?: string;
  readonly base?: boolean;
  readonly for?: 'players' | 'referee';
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
  ['geojson', asData('geojson')],
]);

function asPicture(format: PictureFormat): Format {
  return async (sheet, options) => (await import('./pictures.ts')).exportPicture(format, sheet, options);
}

function asData(extension: keyof typeof WRITERS): Format {
  return async (sheet, { output }) =>
    (await import('../formats/export.ts')).WRITERS[extension](sheet, basename(output, extname(output)));
}

/** An export is usually for others, so secrets are left out unless they are asked for. */
async function openFor(name: string, options: ExportOptions): Promise<{ map: HexMap; notices: string[] }> {
  const map = await openMap(name);
  if (options.for === 'referee' || (!options.for && !hasSecrets(map))) return { map, notices: [] };
  if (options.variant !== undefined && findVariant(map, options.variant).secret)
    throw new BadInput(`the variant ${quote(options.variant)} is secret. Add --for referee to export it`);
  const notices = options.for ? [] : ['the map has secrets, which are left out. --for referee includes them'];
  return { map: playersMap(map), notices };
}

/** The map's document is let go, or each collection of a picture's garbage would go through all its records. */
async function openSheet(name: string, options: ExportOptions): Promise<{ sheet: Sheet; notices: string[] }> {
  const { map, notices } = await openFor(name, options);
  const chosen = options.variant === undefined ? map.variants[0] : findVariant(map, options.variant);
  return { sheet: map.sheet(options.base ? undefined : chosen?.id), notices };
}

/** Every variant, and no history. */
async function exportHexmap(name: string, options: ExportOptions): Promise<void> {
  const { output, variant, base, json } = options;
  if (base || variant !== undefined) throw new BadInput('a .hexmap holds the base and all the variants');
  await checkOutput(output);
  if (await isSameFile(name, output))
    throw new BadInput(`${output}: the export has no history, so it must not replace the map`);
  const { map, notices } = await openFor(name, options);
  await saveMap(output, withoutHistory(map));
  notices.forEach(warn);
  await print(
    json
      ? jsonLine({ files: [output], variant: null, warnings: notices })
      : printable(`Wrote a copy without history to ${output}`),
  );
}

async function isSameFile(...paths: [string, string]): Promise<boolean> {
  const [a, b] = await Promise.all(paths.map((path) => realpath(path).catch(() => undefined)));
  return a !== undefined && a === b;
}

export async function mapExport(name: string, options: ExportOptions): Promise<void> {
  const { output, variant, base, json } = options;
  if (/\.hexmap$/i.test(output)) return exportHexmap(name, options);
  const format = FORMATS.get(extname(output).slice(1).toLowerCase());
  if (!format)
    throw new BadInput(
      `${output}: the name should end in one of .${[...FORMATS.keys(), 'hexmap'].join(', .')}`,
    );
  if (base && variant !== undefined) throw new BadInput('give either --base or --variant, not both');
  await checkOutput(output);
  const { sheet, notices } = await openSheet(name, options);
  const { content, beside = [], warnings: remarks = [] } = await format(sheet, options);
  const warnings = [...notices, ...remarks];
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
