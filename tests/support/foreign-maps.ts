import { buildMap } from '../../src/maps/formats/build-map.ts';
import { readForeignMap } from '../../src/maps/formats/import.ts';

/** Both steps, with the copy between them that a worker would make. */
export async function imported(content, { name = 'map', table, openFile } = {}) {
  const foreign = structuredClone(await readForeignMap(Buffer.from(content), name, openFile));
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
