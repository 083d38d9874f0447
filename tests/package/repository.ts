import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const AUTHOR = '-c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false'.split(' ');

/** A repository of the files as they are now, so that changes not yet committed are tested too. Returns its URL. */
export function repositoryIn(folder, change = () => {}) {
  const git = (cwd, ...words) => execFileSync('git', words, { cwd, encoding: 'utf8', stdio: 'pipe' });
  const files = git('.', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(folder, file));
  change(folder);
  git(folder, 'init');
  git(folder, 'add', '--force', '.');
  git(folder, ...AUTHOR, 'commit', '--quiet', '--message', 'Copy');
  return `git+${pathToFileURL(folder).href}`;
}
