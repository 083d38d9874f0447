// Measures the built product. `npm run bench -- NAME...` runs some of the suites.
import { cpus } from 'node:os';
import type { Figure } from './figure.ts';

const SUITES: Record<string, () => Promise<{ measure: () => Promise<Figure[]> }>> = {
  weight: () => import('./weight.ts'),
  'first-load': () => import('./first-load.ts'),
  mines: () => import('./mines.ts'),
  'mines-solver': () => import('./mines-solver.ts'),
  'mines-archive': () => import('./mines-archive.ts'),
  freecell: () => import('./freecell.ts'),
  klondike: () => import('./klondike.ts'),
  patience: () => import('./patience.ts'),
  'patience-peer': () => import('./patience-peer.ts'),
  pegs: () => import('./pegs.ts'),
  'peg-frames': () => import('./peg-frames.ts'),
  bubbles: () => import('./bubbles.ts'),
  'bubbles-modes': () => import('./bubbles-modes.ts'),
  wargame: () => import('./wargame.ts'),
  'wargame-classic': () => import('./wargame-classic.ts'),
  'wargame-strength': () => import('./wargame-strength.ts'),
  'wargame-worst': () => import('./wargame-worst.ts'),
  'wargame-screen': () => import('./wargame-screen.ts'),
  'table-rules': () => import('./table-rules.ts'),
  'table-screen': () => import('./table-screen.ts'),
  'many-plays': () => import('./many-plays.ts'),
  daily: () => import('./daily.ts'),
  frames: () => import('./frames.ts'),
  'bubble-frames': () => import('./bubble-frames.ts'),
  'map-editor': () => import('./map-editor.ts'),
  replay: () => import('./replay.ts'),
  server: () => import('./server.ts'),
  memory: () => import('./memory.ts'),
  disk: () => import('./disk.ts'),
  stalls: async () => ({ measure: (await import('./stalls.ts')).measureSqlite }),
  host: async () => ({ measure: (await import('./host.ts')).onSqlite }),
  'host-postgres': async () => ({ measure: (await import('./host.ts')).onPostgres }),
  'stalls-postgres': async () => ({ measure: (await import('./stalls.ts')).measurePostgres }),
  'table-keeping': () => import('./table-keeping.ts'),
  'table-online': () => import('./table-online.ts'),
  'map-document': () => import('./map-document.ts'),
  'map-copies': () => import('./map-copies.ts'),
  'map-secrets': () => import('./map-secrets.ts'),
  'map-exchange': () => import('./map-exchange.ts'),
  'map-drawing': () => import('./map-drawing.ts'),
  'map-styles': () => import('./map-styles.ts'),
  'map-pictures': () => import('./map-pictures.ts'),
  'map-geography': () => import('./map-geography.ts'),
  'map-atlas': () => import('./map-atlas.ts'),
  'nine-bit': () => import('./nine-bit.ts'),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SUITES, name));
if (unknown !== undefined) {
  console.error(`There is no suite called "${unknown}". There are: ${Object.keys(SUITES).join(', ')}`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const [name, load] of Object.entries(SUITES)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name}`);
  for (const { what, value, target, met } of await (await load()).measure()) {
    console.log(`  ${what}: ${value}${target ? ` [${met ? 'meets' : 'MISSES'} ${target}]` : ''}`);
    if (met === false) process.exitCode = 1;
  }
}
