// Builds the built-in map. The file is committed, so that every installation has the very same one.
import { writeFileSync } from 'node:fs';
import { writeHexmap } from '../src/maps/document/hexmap-file.ts';
import { createMap } from '../src/maps/document/plan.ts';
import { EUROPE_URL } from '../src/maps/europe/file.ts';
import { planEurope } from '../src/maps/europe/plan.ts';

writeFileSync(new URL(EUROPE_URL), writeHexmap(createMap(await planEurope(), { builtIn: true })));
