import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** `npm test` hands its own package's details down in the environment. A user's shell has none of them. */
export const usersShell = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|INIT_CWD|NODE_ENV)/.test(name),
  ),
);

/** The shell of a machine that has Node, npm and git, but no compiler, no make and no Python. */
export function shellWithNoCompiler(scratch) {
  const [bin, folders] = [join(scratch, 'bin'), process.env.PATH.split(delimiter)];
  mkdirSync(bin);
  symlinkSync(process.execPath, join(bin, 'node'));
  // Git itself needs the last three.
  for (const name of ['npm', 'git', 'sh', 'basename', 'sed', 'uname'])
    symlinkSync(folders.map((folder) => join(folder, name)).find(existsSync), join(bin, name));
  return { ...usersShell, PATH: bin };
}

/** npm 12 refuses a git URL without the last flag. Earlier ones ignore it. */
export const NPM_FLAGS = ['--no-audit', '--no-fund', '--prefer-offline', '--allow-git=all'];
