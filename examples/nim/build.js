// Bundles all that the game uses, so that it needs nothing at run time and no update can change its rules.
import { copyFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: ['src/game.ts', 'src/ui.ts', 'src/ui.css'],
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  minify: true,
});
copyFileSync('src/picture.svg', 'dist/picture.svg');
