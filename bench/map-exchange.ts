// A map ten times as large should take about ten times as long to export and to import.
import { createMap } from '../src/maps/document/plan.ts';
import type { Sheet } from '../src/maps/document/sheet.ts';
import { buildMap } from '../src/maps/formats/build-map.ts';
import { WRITERS } from '../src/maps/formats/export.ts';
import { readForeignMap } from '../src/maps/formats/import.ts';
import type { Figure } from './figure.ts';
import { samplesOf, timeGrowth } from './growth.ts';
import { planOf } from './map-document.ts';

type Sample = { readonly sheet: Sheet; readonly files: Readonly<Record<string, Buffer>> };

export async function measure(): Promise<Figure[]> {
  const samples = samplesOf(sampleOf);
  const figures: Figure[] = [];
  for (const [name, write] of Object.entries(WRITERS))
    figures.push(await timeGrowth(`Export ${name}`, samples, ({ sheet }) => write(sheet, 'map')));
  for (const name of Object.keys(samples.large.files)) {
    const read = async ({ files }: Sample): Promise<unknown> =>
      buildMap(await readForeignMap(files[name]!, 'map'));
    figures.push(await timeGrowth(`Import ${name}`, samples, read));
  }
  return figures;
}

function sampleOf(size: number): Sample {
  const map = createMap({ ...planOf(size), geography: { centre: [10, 50], km: 5 } });
  const sheet = map.sheet(map.variants[0]!.id);
  const rows = (count: number, line: (row: number) => string): string =>
    Array.from({ length: count }, (_, row) => line(row)).join('\n');
  const twoDigits = (number: number): string => String(number).padStart(2, '0');
  const texts = {
    tmx: WRITERS.tmx(sheet).content,
    tmj: WRITERS.tmj(sheet, 'map').content,
    json: WRITERS.json(sheet).content,
    Wesnoth: rows(size + 2, () => 'Gg^Fp, Ww, '.repeat(size / 2) + 'Hh, Mm'),
    'Text Mapper': rows(size, (y) => rows(size, (x) => `${twoDigits(x)}.${twoDigits(y)} green forest`)),
  };
  return {
    sheet,
    files: Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)])),
  };
}
