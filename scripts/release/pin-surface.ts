// Pins this build's public surface. It takes nothing away without --force.
import { writeFileSync } from 'node:fs';
import { startServer } from '../../tests/drivers/served.ts';
import { lacking, NAMES_FILE, pinnedSurface, readSurface, TYPES_FILE } from './surface.ts';

const server = await startServer();
const [pinned, present] = [pinnedSurface(), await readSurface(server.address).finally(() => server.stop())];
const lost = lacking(pinned, present);
for (const fact of lost) console.log(`- ${fact}`);
for (const fact of lacking(present, pinned)) console.log(`+ ${fact}`);
if (lost.length > 0 && !process.argv.includes('--force')) {
  console.error(
    'Nothing was pinned. If no program can be broken by the lines with "-", run "npm run pin -- --force".',
  );
  process.exit(1);
}
writeFileSync(NAMES_FILE, `${present.names.join('\n')}\n`);
writeFileSync(TYPES_FILE, present.types);
