// A map ten times as large should take about ten times as long to export and to import.
import { createMap } from '../src/maps/document/plan.ts';
import { buildMap } from '../src/maps/formats/build-map.ts';
import { WRITERS } from '../src/maps/formats/export.ts';
import { readForeignMap } from '../src/maps/formats/import.ts';
import { leastCpuMs, cpuMsAwaited } from './cpu-time.ts';
import type { Figure } from './figure.ts';
import { planOf } from './map-document.ts';

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const size of [100, 320]) {
    const map = createMap(planOf(size));
    const sheet = map.sheet(map.variants[0]!.id);
    const rows = (count: number, line: (row: number) => string): string =>
      Array.from({ length: count }, (_, row) => line(row)).join('\n');
    const twoDigits = (number: number): string => String(number).padStart(2, '0');
    const files = {
      tmx: WRITERS.tmx(sheet).content,
      tmj: WRITERS.tmj(sheet, 'map').content,
      json: WRITERS.json(sheet).content,
      Wesnoth: rows(size + 2, () => 'Gg^Fp, Ww, '.repeat(size / 2) + 'Hh, Mm'),
      'Text Mapper': rows(size, (y) => rows(size, (x) => `${twoDigits(x)}.${twoDigits(y)} green forest`)),
    };
    const exports = Object.entries(WRITERS).map(
      ([name, write]) => `${name} ${leastCpuMs(() => write(sheet, 'map')).toFixed(0)} ms`,
    );
    const imports: string[] = [];
    for (const [name, text] of Object.entries(files)) {
      const bytes = Buffer.from(text);
      const ms = await cpuMsAwaited(async () => buildMap(await readForeignMap(bytes, 'map')));
      imports.push(`${name} ${ms.toFixed(0)} ms`);
    }
    figures.push(
      { what: `export ${size}×${size}`, value: exports.join(', ') },
      { what: `import ${size}×${size}`, value: imports.join(', ') },
    );
  }
  return figures;
}
