import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Packs this checkout's SQLite binary into a folder, and returns the variable that shows it to better-sqlite3's
 * installer. Without it, a machine that cannot download one would compile SQLite at every install.
 */
export function offerSqlite(folder) {
  const installed = 'node_modules/better-sqlite3';
  const { version } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}`;
  const binary = 'build/Release/better_sqlite3.node';
  execFileSync('tar', ['-czf', join(folder, `${name}.tar.gz`), '-C', installed, binary]);
  return { npm_config_better_sqlite3_local_prebuilds: folder };
}
