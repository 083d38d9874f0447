// Cuts the built-in scenarios' and tables' maps from Europe, or draws them. They are committed, so that the games need no Yjs.
import { readFileSync, writeFileSync } from 'node:fs';
import { freezeMap } from '../src/maps/frozen/freeze.ts';
import { AREA } from '../src/games/table/tables/area.ts';
import { AREAS } from '../src/games/wargame/scenarios/areas.ts';
import { SKETCHES } from '../src/games/wargame/scenarios/sketches.ts';
import { readHexmap } from '../src/maps/document/hexmap-file.ts';
import { EUROPE_URL } from '../src/maps/europe/file.ts';
import { sheetOfSketch } from './sketched-map.ts';

const europe = readHexmap(readFileSync(new URL(EUROPE_URL)));
const cuts = [
  ...Object.entries(AREAS).map(([name, area]) => [`wargame/scenarios/maps/${name}`, area] as const),
  ['table/tables/marengo', AREA] as const,
];
for (const [path, { variant, ...area }] of cuts) {
  const sheet = europe.sheet(europe.variants.find((each) => each.name === variant)!.id);
  // The scenarios were released without realms and borders, and Marengo was fought before those of 1805.
  const political = { realms: undefined, realm: undefined, lines: undefined, caption: undefined };
  write(path, { ...freezeMap(sheet, area), ...political });
}
for (const [name, sketch] of Object.entries(SKETCHES))
  write(`wargame/scenarios/maps/${name}`, freezeMap(sheetOfSketch(sketch)));

function write(path: string, map: object): void {
  const text = JSON.stringify(map, null, 2);
  // A line for each terrain and place.
  const compact = text.replaceAll(/\{[^{}]*\}/g, (item) => item.replaceAll(/\s+/g, ' '));
  writeFileSync(`src/games/${path}.json`, `${compact}\n`);
}
