import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { repositoryIn } from './repository.ts';
import { NPM_FLAGS, shellWithNoCompiler } from './users-shell.ts';

/**
 * One global install for all the package's tests, which are given its prefix. Its tarball is packed from a git URL, so
 * npm has to fetch the tools and build.
 */
export default function setUp(project) {
  const scratch = mkdtempSync(join(tmpdir(), 'pastimery-tarball-'));
  const env = { ...shellWithNoCompiler(scratch), BROTLI_QUALITY: '1' };
  const npm = (...words) =>
    execFileSync('npm', [...words, ...NPM_FLAGS], { cwd: scratch, env, stdio: 'pipe' });
  npm('pack', repositoryIn(join(scratch, 'repository')));
  const tarball = readdirSync(scratch).find((name) => name.endsWith('.tgz'));
  const prefix = join(scratch, 'prefix');
  npm('install', '--ignore-scripts', '--global', '--prefix', prefix, `./${tarball}`);
  project.provide('prefix', prefix);
  return () => rmSync(scratch, { recursive: true, force: true });
}
