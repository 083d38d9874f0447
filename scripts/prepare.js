// npm runs this after `npm ci`, before `npm pack`, and twice when installing from a git URL. So does `npm test`.
// It is plain JavaScript because it may have to run before anything is installed.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A build empties dist, so this is only ever there beside the build that it describes. */
const BUILT_FROM = 'dist/.built-from';
const SOURCE_FOLDERS = ['public', 'scripts', 'src'];

/** A digest of all that a build reads. The lockfile stands for the packages. */
function sourcesDigest() {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const hash = createHash('sha256').update(`${process.env.BROTLI_QUALITY}`);
  for (const file of [...readdirSync('.'), ...inFolders].toSorted()) {
    if (statSync(file, { throwIfNoEntry: false })?.isFile())
      hash.update(`\0${file}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

// With `npm install --global git+…`, npm passes `--global` on to the step that should fetch the build tools.
if (!existsSync('node_modules/vite')) {
  execSync('npm ci --global=false --include=dev --ignore-scripts', { stdio: 'inherit' });
}

const digest = sourcesDigest();
if (existsSync(BUILT_FROM) && readFileSync(BUILT_FROM, 'utf8') === digest) {
  console.log('dist is up to date.');
} else {
  execSync('npm run build --global=false', { stdio: 'inherit' });
  writeFileSync(BUILT_FROM, digest);
}
