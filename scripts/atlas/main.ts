// Derives the atlas in public/atlas from its sources, which it unpacks into the folder given: npm run atlas -- FOLDER
import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { LEVELS } from '../../src/maps/geography/atlas/levels.ts';
import { coverOf } from './cover.ts';
import { encodePiece } from './encode.ts';
import { nameListsOf, regionsOf } from './names.ts';
import { countriesOf, watersOf } from './outlines.ts';
import { piecesOf } from './pieces.ts';
import { Raster } from './raster.ts';
import { CELLS_A_DEGREE, greysOf, reliefOf } from './relief.ts';
import { Sources } from './sources.ts';
import { streamsOf } from './streams.ts';
import { townsOf } from './towns.ts';

const FOLDER = 'public/atlas';
/** For each level: how far a line may be moved, and the parts of a degree to which positions are rounded. */
const PRECISION = [
  { toleranceKm: 0.35, perDegree: 200 },
  { toleranceKm: 1.6, perDegree: 100 },
  { toleranceKm: 5, perDegree: 50 },
];

if (!process.argv[2])
  throw new Error('Give a folder for the sources, such as: npm run atlas -- ../atlas-sources');
const sources = new Sources(process.argv[2]);

const countries = countriesOf(sources, 0);
const { lakes, rivers } = watersOf(sources);
const [land, waters] = [new Raster(CELLS_A_DEGREE), new Raster(CELLS_A_DEGREE)];
for (const [at, { paths }] of countries.entries()) land.fill(paths, at + 1);
for (const { paths } of lakes) waters.fill(paths, 1);
for (const { paths } of rivers) waters.stroke(paths[0]!, 1);
const towns = townsOf(sources, countries, land);
const greys = await greysOf(sources);
const relief = reliefOf(greys, land);
const cover = await coverOf(sources, { greys, land, waters, towns });
const streams = streamsOf({ greys, land, waters, relief, wet: cover.wet });
const regions = regionsOf().filter(({ kind }) => kind !== 'region');

const files = new Map<string, Uint8Array>();
for (const [at, level] of LEVELS.entries()) {
  const { toleranceKm, perDegree } = PRECISION[at]!;
  const world = {
    countries: countriesOf(sources, toleranceKm),
    lakes,
    rivers: [...rivers, ...streams],
    towns,
    regions,
    relief,
    cover,
  };
  for (const [name, parts] of piecesOf(world, level, LEVELS[at - 1]?.upTo ?? 0, toleranceKm))
    files.set(name, encodePiece(parts, perDegree));
}
for (const [name, entries] of nameListsOf(sources, { countries, lakes, rivers, towns, land }))
  files.set(name, encodePiece({ lists: { regions: entries } }, 100));

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
const hash = createHash('sha256');
for (const [name, bytes] of files) {
  writeFileSync(`${FOLDER}/${name}.bin`, bytes);
  hash.update(name).update(bytes);
}
const sizes = [...files].map(([name, { length }]) => `'${name}': ${length},`);
writeFileSync(
  'src/maps/geography/atlas/contents.ts',
  `// Written by \`npm run atlas\`.

export const EDITION = '${hash.digest('hex').slice(0, 8)}';

/** Every piece, with its bytes. */
// prettier-ignore
export const SIZES: Readonly<Record<string, number>> = {
${sizes.map((size, at) => (at % 5 === 0 ? `${at > 0 ? '\n' : ''}  ${size}` : ` ${size}`)).join('')}
};
`,
);
console.log(
  `${files.size} pieces, ${[...files.values()].reduce((sum, { length }) => sum + length, 0)} bytes`,
);
