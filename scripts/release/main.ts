// Keeps samples of all that this build stores in tests/releases/VERSION, for every later build to open.
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { pinBrowser } from './browser.ts';
import { pinClub } from './club.ts';
import { pinFiles } from './files.ts';

const folder = join('tests/releases', manifest.version);
if (existsSync(folder)) {
  console.error(
    `${folder} is there already, and a release never changes. Raise the version in package.json.`,
  );
  process.exit(2);
}

mkdirSync(folder, { recursive: true });
try {
  await pinFiles(folder);
  await pinClub(folder);
  await pinBrowser(folder);
} catch (error) {
  rmSync(folder, { recursive: true });
  throw error;
}
console.log(`Pinned ${folder}`);
