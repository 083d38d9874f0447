import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { shellWithNoCompiler } from './users-shell.ts';

/** One global install from `npm pack`, for all the package's tests. They are given its prefix. */
export default function setUp(project) {
  const scratch = mkdtempSync(join(tmpdir(), 'pastimery-tarball-'));
  const env = shellWithNoCompiler(scratch);
  const npm = (cwd, ...words) => execFileSync('npm', words, { cwd, env, stdio: 'pipe' });
  // It is built already, and `npm run test:installs` shows that packing builds it.
  npm('.', 'pack', '--ignore-scripts', '--pack-destination', scratch);
  const tarball = readdirSync(scratch).find((name) => name.endsWith('.tgz'));
  const prefix = join(scratch, 'prefix');
  npm(
    scratch,
    'install',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    '--global',
    '--prefix',
    prefix,
    `./${tarball}`,
  );
  project.provide('prefix', prefix);
  return () => rmSync(scratch, { recursive: true, force: true });
}
