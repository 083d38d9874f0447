// The tests and the benchmarks need a real Chromium and a real PostgreSQL. This gets whichever the machine lacks.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findChromium } from '../tests/drivers/browser.ts';
import { FETCHED_POSTGRES, findPostgres } from '../tests/drivers/postgres.ts';

const isRoot = process.getuid?.() === 0;
const has = (program: string): boolean => !spawnSync(program, ['--version']).error;
const hasApt = has('apt-get') && has('dpkg');

function run(program: string, ...words: string[]): void {
  execFileSync(program, words, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

function aptInstall(packages: readonly string[], options: readonly string[] = []): void {
  run('apt-get', ...options, 'update', '-qq');
  run('apt-get', ...options, 'install', '-y', '-qq', '--no-install-recommends', ...packages);
}

/** Anyone may fetch packages, with the libraries that the machine lacks, and unpack them in a folder of their own. */
function aptUnpack(packages: readonly string[], folder: string): void {
  mkdirSync(dirname(folder), { recursive: true });
  const scratch = mkdtempSync(`${folder}-`);
  const [lists, archives, files] = [
    join(scratch, 'lists'),
    join(scratch, 'archives'),
    join(scratch, 'files'),
  ];
  try {
    for (const each of [lists, archives]) mkdirSync(join(each, 'partial'), { recursive: true });
    const settings = [
      `Dir::State::Lists=${lists}`,
      `Dir::Cache=${scratch}`,
      `Dir::Cache::Archives=${archives}`,
      'Debug::NoLocking=true',
      'APT::Get::Download-Only=true',
    ];
    aptInstall(
      packages,
      settings.map((setting) => `--option=${setting}`),
    );
    for (const name of readdirSync(archives))
      if (name.endsWith('.deb')) run('dpkg', '--extract', join(archives, name), files);
    // So a download that is cut short is never taken for a whole one.
    renameSync(files, folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function getChromium(): void {
  if (hasApt && isRoot) aptInstall(['chromium', 'chromium-headless-shell']);
  else run(process.execPath, 'node_modules/@playwright/test/cli.js', 'install', '--no-shell', 'chromium');
}

function getPostgres(): void {
  if (hasApt && isRoot) return aptInstall(['postgresql']);
  rmSync(FETCHED_POSTGRES, { recursive: true, force: true });
  if (hasApt) return aptUnpack(['postgresql'], FETCHED_POSTGRES);
  const conda = ['micromamba', 'mamba', 'conda'].find(has);
  const onlyForge = ['--override-channels', '--channel', 'conda-forge'];
  if (conda)
    run(conda, 'create', '--yes', '--quiet', '--prefix', FETCHED_POSTGRES, ...onlyForge, 'postgresql');
}

function provide(name: string, find: () => string | undefined, get: () => void, advice: string): void {
  if (!find()) {
    console.log(`No ${name} found. Getting one.`);
    try {
      get();
    } catch (error) {
      console.error(String(error));
    }
  }
  const found = find();
  if (found && existsSync(found)) return console.log(`Using ${name} at ${found}`);
  console.error(`There is no ${name}${found ? ` at ${found}` : ''}. Install one, and ${advice}.`);
  process.exitCode = 1;
}

provide('Chromium', findChromium, getChromium, 'set CHROMIUM to its path');
provide('PostgreSQL', findPostgres, getPostgres, 'put its initdb on the PATH');
