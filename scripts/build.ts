// Builds all that ships into dist/: the site, the command, the library and its types.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { build as bundle } from 'esbuild';
import { build as buildSite } from 'vite';
import { buildCardTable } from './build/card-table.ts';
import { compressSite } from './build/compress.ts';
import { licencesOf } from './build/licences.ts';
import { commandEarth } from './build/natural-earth.ts';

rmSync('dist', { recursive: true, force: true });

await buildSite({ logLevel: 'warn' });
await compressSite('dist/site');

// Everything is bundled, because installing from a tarball ignores the lockfile.
const shared = {
  bundle: true,
  splitting: true,
  format: 'esm',
  target: 'node20',
  outdir: 'dist',
  metafile: true,
  // jsonc-parser's main file is a UMD one that cannot be bundled.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
} as const;
// A thread of --jobs starts from a file of its own.
const workers = readdirSync('src/cli')
  .filter((file) => file.endsWith('-worker.ts'))
  .map((file) => ({ in: `src/cli/${file}`, out: file.replace(/\.ts$/, '') }));
const command = await bundle({
  ...shared,
  entryPoints: [{ in: 'src/cli/main.ts', out: 'cli' }, ...workers],
  chunkNames: 'cli-[name]-[hash]',
  platform: 'node',
  // Native code cannot be bundled. The PostgreSQL driver can do without its own.
  external: ['@photostructure/sqlite', 'koffi', 'pg-native'],
  loader: { '.ttf': 'file' },
  plugins: [commandEarth],
  // Fastify's CommonJS needs a `require`.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
});
// The library has no such banner, so that it also runs in a browser.
const library = await bundle({
  ...shared,
  entryPoints: {
    index: 'src/index.ts',
    testing: 'src/testing/index.ts',
    cards: 'src/kits/cards/published.ts',
  },
  chunkNames: 'library-[name]-[hash]',
  platform: 'neutral',
});
await buildCardTable();
writeFileSync(
  'dist/licences.txt',
  licencesOf(Object.keys({ ...command.metafile.inputs, ...library.metafile.inputs })),
);
// The command looks for it beside its own code.
copyFileSync('src/maps/europe/europe.hexmap', 'dist/europe.hexmap');
// So does the font reader, for its table of characters.
copyFileSync('node_modules/unicode-properties/data.trie', 'dist/data.trie');
chmodSync('dist/cli.js', 0o755);

execFileSync(process.execPath, ['node_modules/tsc7/bin/tsc', '-p', 'tsconfig.types.json'], {
  stdio: 'inherit',
});
await import('./build-nine-bit.ts');
