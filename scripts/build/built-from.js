// Whether dist is a build of the sources as they are now. It needs nothing installed.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A build empties dist and writes this last, so it is only ever there beside the build that it describes. */
const BUILT_FROM = 'dist/.built-from';
const SOURCE_FOLDERS = ['locales', 'packages', 'public', 'scripts', 'src'];
/** What npm and the build leave in a workspace package. */
const MADE = /^packages.[\w-]+.(dist|node_modules|README\.md|LICENSE)\b/;
/** A host may keep logs and backups beside these. The lockfile stands for the packages. */
const SOURCE_FILE = /^(index\.html|LICENSE|package(-lock)?\.json|tsconfig.*\.json|vite\.config\.ts)$/;

export function sourcesDigest() {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  ).filter((file) => !MADE.test(file));
  const hash = createHash('sha256');
  for (const file of [
    ...readdirSync('.').filter((name) => SOURCE_FILE.test(name)),
    ...inFolders,
  ].toSorted()) {
    if (statSync(file, { throwIfNoEntry: false })?.isFile())
      hash.update(`\0${file}\0`).update(readFileSync(file));
  }
  return `${hash.digest('hex')} ${process.env.BROTLI_QUALITY ?? ''}`;
}

export function isBuilt() {
  return existsSync(BUILT_FROM) && readFileSync(BUILT_FROM, 'utf8') === sourcesDigest();
}

/** @param {string} digest Taken before the build, in case a source is edited during it. */
export function noteBuilt(digest) {
  writeFileSync(BUILT_FROM, digest);
}
