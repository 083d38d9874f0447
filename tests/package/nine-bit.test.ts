import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { usersShell } from './users-shell.ts';

test('the nine-bit library packs and installs with koffi alone, and a program type-checks and runs', () => {
  const project = mkdtempSync(join(tmpdir(), 'nine-bit-package-'));
  onTestFinished(() => rmSync(project, { recursive: true, force: true }));
  const run = (program, ...words) =>
    execFileSync(program, words, { cwd: project, env: usersShell, encoding: 'utf8', stdio: 'pipe' });

  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  run('npm', '--prefix', resolve('.'), 'run', 'pack:nine-bit', '--', '--pack-destination', project);
  const tarball = readdirSync(project).find((name) => name.endsWith('.tgz'));
  run('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', `./${tarball}`);
  const installed = readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'));
  expect(installed.toSorted()).toEqual(['@koromix', 'koffi', 'pastimery-nine-bit']);
  const packed = readdirSync(join(project, 'node_modules/pastimery-nine-bit'));
  expect(packed.toSorted()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);

  cpSync('tests/package/nine-bit-program.ts', join(project, 'program.ts'));
  const flags = '--strict --module nodenext --target es2023 --types node --typeRoots'.split(' ');
  run(
    process.execPath,
    resolve('node_modules/tsc7/bin/tsc'),
    ...flags,
    resolve('node_modules/@types'),
    'program.ts',
  );
  expect(run(process.execPath, 'program.js')).toMatch(/^> cashless 1 RESET +110 010\nnot-a-port\n$/);
});
