import { gzipSync } from 'node:zlib';
import { buildMap } from '../../src/maps/formats/build-map.ts';
import { readForeignMap } from '../../src/maps/formats/import.ts';

/** Both steps, with the copy between them that a worker would make. */
export async function imported(content, { name = 'map', table, openFile, isChosen } = {}) {
  const foreign = structuredClone(await readForeignMap(Buffer.from(content), name, openFile, isChosen));
  const map = buildMap(foreign, table);
  return { foreign, map, sheet: map.sheet(map.variants[0].id) };
}

/** A map of 3×2 flat hexes, unless `attributes` says otherwise. */
export function tmx(inside, attributes = {}) {
  const all = {
    orientation: 'hexagonal',
    width: 3,
    height: 2,
    tilewidth: 32,
    tileheight: 28,
    hexsidelength: 16,
    staggeraxis: 'x',
    staggerindex: 'odd',
    ...attributes,
  };
  const pairs = Object.entries(all).map(([name, value]) => `${name}="${value}"`);
  return `<?xml version="1.0"?>\n<map ${pairs.join(' ')}>\n${inside}\n</map>\n`;
}

/** The XML of a Worldographer map. `columns` has each hex's terrain, by its place in `terrains`. */
export function worldXml(
  columns,
  inside = '',
  { terrains = ['Blank', 'Flat Farmland'], grid = 'COLUMNS' } = {},
) {
  const lists = columns.map(
    (column) => `<tilerow>\n${column.map((terrain) => `${terrain}\t100\t0\t0\t0\tZ\n`).join('')}</tilerow>\n`,
  );
  return `<?xml version='1.1' encoding='utf-16'?>
<map type="WORLD" hexOrientation="${grid}">
<terrainmap>${terrains.flatMap((name, index) => [name, index]).join('\t')}</terrainmap>
<tiles viewLevel="WORLD" tilesWide="${columns.length}" tilesHigh="${columns[0].length}">
${lists.join('')}</tiles>
${inside}
</map>`;
}

export const wxx = (xml) => gzipSync(Buffer.from(`\uFEFF${xml}`, 'utf16le').swap16());
