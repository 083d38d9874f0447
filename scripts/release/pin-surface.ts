// Adds this build's new exports, flags and routes to the list of those that are promised. It takes none away.
import { writeFileSync } from 'node:fs';
import { startServer } from '../../tests/drivers/served.ts';
import { pinnedSurface, readSurface, SURFACE_FILE } from './surface.ts';

const server = await startServer();
const [pinned, present] = [pinnedSurface(), await readSurface(server.address).finally(() => server.stop())];
const added = present.filter((line) => !pinned.includes(line));
writeFileSync(SURFACE_FILE, `${[...pinned, ...added].toSorted().join('\n')}\n`);
for (const line of added) console.log(`Pinned ${line}`);
