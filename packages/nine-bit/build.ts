// Builds this package's dist, with the repository's tools. Pastimery's build copies it, as `pastimery/nine-bit`.
import { execFileSync } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const here = (path: string): string => join(import.meta.dirname, path);

rmSync(here('dist'), { recursive: true, force: true });
await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ['src/index.ts'],
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
});
execFileSync(process.execPath, [here('../../node_modules/tsc7/bin/tsc'), '-p', here('tsconfig.types.json')], {
  stdio: 'inherit',
});

// npm packs these only from the package's own folder, and follows no links.
copyFileSync(here('../../docs/nine-bit.md'), here('README.md'));
copyFileSync(here('../../LICENSE'), here('LICENSE'));
