// Builds dist/nine-bit, which is both `pastimery/nine-bit` and a package that can be packed by itself.
import { execFileSync } from 'node:child_process';
import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };

const FOLDER = 'dist/nine-bit';

rmSync(FOLDER, { recursive: true, force: true });
await build({
  entryPoints: ['src/nine-bit/index.ts'],
  outdir: FOLDER,
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
});
execFileSync(process.execPath, ['node_modules/tsc7/bin/tsc', '-p', 'tsconfig.nine-bit.json'], {
  stdio: 'inherit',
});

copyFileSync('docs/nine-bit.md', `${FOLDER}/README.md`);
copyFileSync('LICENSE', `${FOLDER}/LICENSE`);
const own = {
  name: 'pastimery-nine-bit',
  version: manifest.version,
  description: 'Nine-bit serial words over an ordinary UART, for MDB and multidrop buses.',
  license: manifest.license,
  type: 'module',
  engines: manifest.engines,
  exports: { '.': { types: './types/index.d.ts', default: './index.js' } },
  dependencies: { koffi: manifest.dependencies.koffi },
};
writeFileSync(`${FOLDER}/package.json`, `${JSON.stringify(own, null, 2)}\n`);
