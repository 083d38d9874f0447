// Builds all that ships into dist/: the site, the command, the library and its types.
import { execFile } from 'node:child_process';
import { chmodSync, copyFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { build as bundle } from 'esbuild';
import { build as buildSite } from 'vite';
import { noteBuilt, sourcesDigest } from './build/built-from.js';
import { buildCardTable } from './build/card-table.ts';
import { compressSite } from './build/compress.ts';
import { licencesOf } from './build/licences.ts';
import { commandEarth, EARTH_CREDIT } from './build/natural-earth.ts';
import { requiredPackages } from './build/required.ts';

const digest = sourcesDigest();
rmSync('dist', { recursive: true, force: true });

// The site's build keeps only one core busy.
await Promise.all([
  buildSite({ logLevel: 'warn', configLoader: 'native' }),
  promisify(execFile)(process.execPath, ['node_modules/tsc7/bin/tsc', '-p', 'tsconfig.types.json']),
]);
await compressSite('dist/site');

const shared = {
  bundle: true,
  splitting: true,
  format: 'esm',
  target: 'node20',
  outdir: 'dist',
  metafile: true,
} as const;
// A thread starts from a file of its own, which is named for its game.
const workers = readdirSync('src/games', { recursive: true, encoding: 'utf8' }).flatMap((path) => {
  const [, game, name] = /^([\w-]+)[\\/]commands[\\/]([\w-]*worker)\.ts$/.exec(path) ?? [];
  return game ? [{ in: `src/games/${path}`, out: `${game}-${name}` }] : [];
});
const command = await bundle({
  ...shared,
  entryPoints: [
    { in: 'src/cli/main.ts', out: 'cli' },
    { in: 'src/cli/server/worker.ts', out: 'server-worker' },
    { in: 'src/cli/server/referee-worker.ts', out: 'referee-worker' },
    { in: 'src/cli/server/sqlite-worker.ts', out: 'sqlite-worker' },
    ...workers,
  ],
  chunkNames: 'cli-[name]-[hash]',
  platform: 'node',
  // A host can audit and patch what is installed. Of other packages, only fonts, coastlines and letters that look alike are bundled.
  external: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies),
  loader: { '.ttf': 'file' },
  plugins: [commandEarth, requiredPackages],
});
// The library holds all that it uses, so that a browser can import it as it is.
const library = await bundle({
  ...shared,
  entryPoints: {
    index: 'src/index.ts',
    testing: 'src/testing/index.ts',
    cards: 'src/kits/cards/published.ts',
  },
  chunkNames: 'library-[name]-[hash]',
  platform: 'neutral',
  mainFields: ['module', 'main'],
  define: { 'process.env.NODE_ENV': '"production"' },
  // jsonc-parser's main file is a UMD one that cannot be bundled.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
});
await buildCardTable();
writeFileSync(
  'dist/licences.txt',
  `${EARTH_CREDIT}\n\n${licencesOf(Object.keys({ ...command.metafile.inputs, ...library.metafile.inputs }))}`,
);
// The command looks for it beside its own code.
copyFileSync('src/maps/europe/europe.hexmap', 'dist/europe.hexmap');
chmodSync('dist/cli.js', 0o755);

await import('../packages/nine-bit/build.ts');
cpSync('packages/nine-bit/dist', 'dist/nine-bit', { recursive: true });
noteBuilt(digest);
